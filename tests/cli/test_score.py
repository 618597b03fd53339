import json
import subprocess
import sys

import pytest

from tests.support.command import cribbage, cribbage_process, refusal


def test_it_shows_what_it_read_and_each_line():
    assert cribbage("score", "2h,4h,6♥,jh", "10H", "--crib").stdout.splitlines() == [
        "Crib 2H 4H 6H JH, starter TH",
        "  Flush    2H 4H 6H TH JH  5",
        "  His nobs JH              1",
        "Total 6",
    ]


def test_json():
    answer = json.loads(cribbage_process("score", "5C 5D 5H JS 5S", "--json").stdout)
    assert answer["total"] == 29
    assert answer["lines"][-1] == {"kind": "nobs", "cards": ["JS"], "points": 1}


def test_the_starter_may_be_set_apart_or_left_out():
    answer = json.loads(cribbage("score", "5S | 5H 5D 5C JS", "--json").stdout)
    assert (answer["total"], answer["starter"], len(answer["notes"])) == (29, "5S", 1)
    assert "Total 14 before the cut, and 16.29 on average" in cribbage("score", "5-5-5-J").stdout


@pytest.mark.parametrize(
    ("cards", "total"),
    [
        ("2H 4H 6H KS", 3),
        ("2H 4H 6H KH", 4),
        ("555J", 14),
        ("crib 2H 4H 6H 8H KS", 0),
        ("5 5 J", 6),
    ],
)
def test_five_card_counts_three_and_the_starter_but_a_crib_of_four(cards, total):
    answer = json.loads(cribbage("score", cards, "--game", "five-card", "--json").stdout)
    assert answer["total"] == total


def test_ranks_alone_say_what_is_left_out():
    assert "Total 28\nNo suits were given, so flush and nobs" in cribbage("score", "555J5").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["5H 5H 6C 7C 8C"], "5H appears twice"),
        (["5H 5X"], "'5X' is not a card"),
        (["5H", "6H"], "but read 2 (5H 6H)"),
        (["5 5 5 cut J"], "but read 3 (5 5 5) beside the starter J"),
        (["5 5 5 cut J"], "add --game five-card"),
        (["555J2", "--game", "five-card"], "only the crib has four, so add --crib"),
        (["55", "--game", "five-card"], "need 4 cards, three and the starter, but read 2"),
        (["555J2", "--game", "poker"], "there is no game 'poker'"),
        ([], "Missing argument"),
        (["--crab"], "--crab"),
    ],
)
def test_bad_input_is_one_line(arguments, cause):
    assert cause in refusal("score", *arguments)


def test_the_command_line_loads_nothing_heavy():
    code = "import sys, cribbage.cli; cribbage.cli._app([]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "numba", "pydantic", "fastapi", "sqlalchemy"} & set(loaded)
