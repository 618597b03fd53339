"""The Python in the browser is the server's: the same choices, and the same golden games."""

import gzip
import inspect
import json
import random

import pytest

from cribbage.engine.protocol import write_request
from cribbage.lab.referee import play_game
from cribbage.lab.yardsticks import at_random
from cribbage.rules import log_format
from cribbage.rules.game import apply, move_due, start
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.variants import ONCE_AROUND, VARIANTS
from cribbage.rules.view import view
from tests.browser import device
from tests.release.additions import as_known_then
from tests.release.test_golden_games import GOLDEN
from tests.support import both_sides
from tests.support.games import random_action

pytestmark = pytest.mark.full


def on_device(visitor, function, argument):
    program = f"{inspect.getsource(both_sides)}\n{function.__name__}(json.loads(given))"
    return device.run_python(device.install(visitor).page, program, argument)


def random_game(number):
    seed, log, rng = f"{number:064x}", [], random.Random(number)
    game = start(Shuffle(seed), dealer=0)
    while not game.result:
        seat = 0 if move_due(game, 0) else 1
        action = random_action(view(game, seat), rng)
        log.append((seat, log_format.action_value(action)))
        game, _ = apply(game, seat, action)
    return seed, log


def test_every_level_chooses_as_it_does_on_the_server(traveller):
    games = [random_game(number) for number in range(7)]
    here = json.loads(both_sides.choices(games))
    there = on_device(traveller, both_sides.choices, games)
    assert len(here) >= 600
    assert [cards for cards, _ in there] == [cards for cards, _ in here]
    assert [win for _, win in there] == pytest.approx([win for _, win in here], abs=1e-5)


def test_master_values_each_game_as_on_the_server_when_skunks_count(traveller):
    requests = []

    def player(position, seed):
        requests.append(write_request(position))
        return at_random(position, seed)

    for variant in (each for each in VARIANTS if each.seats == 2 or each.target == ONCE_AROUND):
        play_game([player] * variant.sides, "abc", "device", 0, 0, variant, (1, 2, 3))
    here = json.loads(both_sides.values(requests))
    assert on_device(traveller, both_sides.values, requests) == pytest.approx(here, abs=1e-5)


def test_the_golden_games_are_played_as_they_were(traveller):
    goldens = [json.loads(gzip.decompress(file.read_bytes())) for file in GOLDEN]
    then = [{key: golden[key] for key in ("sent", "scores", "record")} for golden in goldens]
    assert as_known_then(on_device(traveller, both_sides.played, goldens), then) == then
