"""Run by the tests on this computer and, as source, in a browser's worker. It imports no test."""

import json

from cribbage.coach.grading import grade
from cribbage.competition.terms import Setup
from cribbage.engine.analysis import rank_options
from cribbage.engine.levels import Level
from cribbage.engine.position import Position
from cribbage.engine.protocol import read_request
from cribbage.engine.quincy import choose
from cribbage.protocol.base import to_json
from cribbage.protocol.game import snapshot, update
from cribbage.protocol.v1.edge import V1Edge
from cribbage.protocol.view import score_sheet
from cribbage.rules import log_format
from cribbage.rules.game import apply, move_due, start
from cribbage.rules.record import write_record
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.view import view
from cribbage.table.table import Table


def choices(games):
    """At each decision of these games: every level's cards, and master's chance to win."""
    found = []
    for seed, log in games:
        game = start(Shuffle(seed), dealer=0)
        for seat, action in log:
            if move_due(game, seat) in ("discard", "play"):
                position = Position.from_view(view(game, seat))
                cards = {level.value: choose(position, level, len(found)) for level in Level}
                found.append([cards, grade(position, cards["master"]).best.win])
            game, _ = apply(game, seat, log_format.action_from(action))
    return json.dumps(found)


def values(requests):
    """The value of master's best option in each of these positions."""
    return json.dumps([rank_options(read_request(line)[0])[0].value for line in requests])


def played(goldens):
    """What each person is sent in each golden game, with its score sheets and record."""
    return json.dumps([_played(golden) for golden in goldens])


def _played(golden):
    level = golden["sent"][0][0]["level"]
    rules = log_format.read_rules(golden["rules"])
    table = Table("", Shuffle(golden["seed"]), Setup(rules), level=level and Level(level), time=0)
    seats = range(len(golden["sent"]))
    sent = [[snapshot(table, seat)] for seat in seats]
    for actor, action in golden["actions"]:
        outcome = table.try_action(actor, log_format.action_from(action))
        table.advance(outcome, time=0)
        for seat in seats:
            sent[seat].append(update(table, outcome, seat))
    return {
        "sent": [
            [json.loads(to_json(V1Edge().translate(message))) for message in each] for each in sent
        ],
        "scores": [json.loads(to_json(score_sheet(table.game, seat))) for seat in seats],
        "record": write_record(table.game, golden["record"]["players"]),
    }
