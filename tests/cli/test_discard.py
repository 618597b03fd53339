import json
from statistics import fmean

import pytest

from cribbage import score_hand
from cribbage.rules.cards import DECK
from tests.support.command import cribbage, refusal


def test_all_fifteen_as_json_best_first():
    options = json.loads(cribbage("discard", "5h 5d js 2c 3c 9d", "--dealer", "--json").stdout)
    options = options["options"]
    assert len(options) == 15
    assert set(options[0]) == {"discard", "keep", "hand", "crib", "pegging", "win"}
    assert (options[0]["discard"], options[0]["keep"]) == (["2C", "3C"], ["5D", "5H", "9D", "JS"])
    assert options[0]["hand"] == pytest.approx(412 / 46)
    assert 1 > options[0]["win"] > options[1]["win"] > options[-1]["win"] > 0


def test_ranks_alone_make_a_table_without_flush_or_nobs():
    lines = cribbage("discard", "555J2K", "--pone", "--score", 100, 110).stdout.splitlines()
    assert lines[0] == "5 5 5 J 2 K, your opponent's crib, you 100 and your opponent 110"
    assert lines[2].split() == ["Throw", "Keep", "Hand", "Crib", "Pegging", "Net", "Win"]
    # 14 in hand; 11 tens but jacks add 6, 3 jacks add 8, and the last 5 adds 14.
    (row,) = (line.split() for line in lines if line.startswith("2 K"))
    assert row[:7] == [*"2K555J", f"{14 + (11 * 6 + 3 * 8 + 14) / 46:.2f}"]
    assert "flush and nobs are not counted" in lines[-1]


def test_it_says_which_cards_it_took_for_an_x():
    answer = json.loads(cribbage("discard", "A-2-3-4-x-x", "--pone", "--json").stdout)
    assert answer["cards"] == list("A234KT")
    assert "taken as a king and a 10" in answer["notes"][0]


@pytest.mark.parametrize(
    ("game", "ways", "kept", "estimated"),
    [("five-card", 10, 3, False), ("three-hand", 5, 4, True), ("partners", 5, 4, True)],
)
def test_every_game_is_ranked_and_estimates_say_so(game, ways, kept, estimated):
    asked = "discard", "5h 5d js 2c 9d", "--pone", "--game", game, "--target", 61
    answer = json.loads(cribbage(*asked, "--json").stdout)
    assert len({tuple(option["discard"]) for option in answer["options"]}) == ways
    best = answer["options"][0]
    assert set(best) == {"discard", "keep", "hand", "crib", "pegging", "win"}
    assert (len(best["keep"]), {"5D", "5H", "JS"} <= set(best["keep"])) == (kept, True)
    starters = [card for card in DECK if card not in answer["cards"]]
    counts = [score_hand(best["keep"], card, game=game).total for card in starters]
    assert best["hand"] == pytest.approx(fmean(counts))
    assert answer.get("estimated", False) == estimated
    assert ("are estimates" in cribbage(*asked).stdout) == estimated


@pytest.mark.parametrize(
    ("arguments", "understood"),
    [
        (
            "--game three-hand --score 10 20 5 55J29 --dealt-by left",
            "the left player's crib, you 10, the left player 20 and the right player 5",
        ),
        ("55J29 --pone --game=three-hand", "the right player's crib, you 0, the left player 0"),
        (
            "55J29 --game partners --dealt-by partner --score 30 40",
            "your partner's crib, your side 30 and the other side 40",
        ),
    ],
)
def test_whose_crib_and_each_sides_score(arguments, understood):
    assert understood in cribbage("discard", *arguments.split()).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("5H 5D JS 2C 3C --pone", "need 6 cards, but read 5"),
        ("55J239 --dealer --pone", "one of --dealer and --pone"),
        ("55J239 --pone --score 121 0", "from 0 to 120, not 121"),
        ("55J29 --pone", "give --game five-card or three-hand or partners"),
        ("55J239 --pone --game partners", "need 5 cards, but read 6 (5 5 J 2 3 9)"),
        ("55J29 --game partners", "--dealt-by left or partner or right"),
        ("55J29 --game three-hand --dealt-by partner", "three-hand has no 'partner'"),
        ("55J29 --game three-hand --pone --score 1 2", "three-hand has 3 scores, not 2"),
        ("55J29 --game five-card --pone --target 121", "played to 61, not 121"),
        ("55J239 --pone --target 61 --score 61 0", "from 0 to 60, not 61"),
    ],
)
def test_bad_input_is_one_line(arguments, cause):
    assert cause in refusal("discard", *arguments.split())
