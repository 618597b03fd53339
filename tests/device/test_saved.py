import json
from dataclasses import replace

import pytest

from cribbage.competition.match import MatchLength, begin
from cribbage.competition.terms import Setup
from cribbage.device import saved
from cribbage.engine.levels import Level
from cribbage.protocol.base import message_from, to_json
from cribbage.protocol.history import PastGame
from cribbage.rules.state import HouseRules
from cribbage.rules.variants import variant_named
from cribbage.store.db.commands import transaction
from cribbage.store.db.connect import open_database
from cribbage.store.games.history import past_games
from cribbage.store.players import guests
from tests.support.games import play_until
from tests.support.records import seed, store_table


@pytest.mark.parametrize("game", ["three-hand", "partners"])
def test_a_device_lists_a_game_as_the_server_will(sqlite_url, game):
    rules = HouseRules(solo=True, variant=variant_named(game, 61))
    setup = Setup(rules, begin(MatchLength("best_of", 3), rules.variant.sides))
    _, log = play_until(seed(1), rules=rules)
    kept = saved.SavedGame("a", Level("easy"), seed(1), setup, "Ann", 0.0)
    table = kept.table()
    for seat, action in log:
        outcome = table.try_action(seat, action)
        table.advance(outcome, time=0)
        kept = kept.after(outcome, 0.0)
    engine = open_database(sqlite_url)
    with transaction(engine) as tx:
        guest_id = guests.create(tx)[0]
    store_table(sqlite_url, [guest_id], setup, seed(1), log)
    with transaction(engine) as tx:
        (listed,) = past_games(tx, guest_id, 0).games
    engine.dispose()
    on_server = message_from(PastGame, replace(listed, id="a", ended_at=0.0, on_device=True))
    assert saved.read(saved.write(kept)).result == json.loads(to_json(on_server))
