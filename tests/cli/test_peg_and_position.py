import json

import pytest

from tests.support.command import cribbage


def answer(*arguments):
    return json.loads(cribbage(*arguments, "--json").stdout)


def test_peg_scores_each_card_and_starts_a_new_count_past_31():
    cards = answer("peg", "KS 9C 4D 5S 3H, 7C 8C 8D 8H go 8S")["cards"]
    assert [each["count"] for each in cards] == [10, 19, 23, 28, 31, 7, 15, 23, 31, 8]
    assert [each["points"] for each in cards] == [0, 0, 0, 0, 5, 0, 2, 2, 8, 0]
    assert [line["kind"] for line in cards[4]["lines"]] == ["run", "thirty_one"]
    assert "5H       15     5  fifteen for 2, run for 3" in cribbage("peg", "4C", "6D", "5H").stdout


def test_position_ranks_the_cards_that_fit_at_the_score_as_it_stands():
    asked = ("position", "5H", "5D", "8S", "2C", "--starter", "9C", "--dealer")
    options = answer(*asked, "--threw", "AC KD", "--laid", "7H", "--score", "119", "120")["options"]
    assert (options[0]["card"], options[0]["win"], len(options)) == ("8S", pytest.approx(1), 4)
    after_go = answer(*asked, "--laid", "KH 8S 6C 5H")["options"]
    assert [each["card"] for each in after_go] == ["2C"]
    with_go = answer("position", "K532", "--starter", "7", "--pone", "--laid", "K Q 5 go 3")
    assert [each["card"] for each in with_go["options"]] == ["2"]
    by_rank = answer("position", "5582", "--starter", "9", "--dealer", "--laid", "K")["options"]
    assert by_rank[0]["card"] == "5"


@pytest.mark.parametrize(
    ("more", "why"),
    [
        (("--pone", "--laid", "KH"), "the king of hearts is not in your hand, and it is your turn"),
        (("--dealer",), "your opponent lays next, with the count at 0"),
        (("--dealer", "--laid", "9C"), "the 9 of clubs is the starter"),
        (("--pone", "--threw", "5H AC"), "5H appears twice"),
        (("--pone", "--score", "121", "0"), "a score is from 0 to 120"),
        ((), "give one of --dealer and --pone"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(more, why):
    refused = cribbage("position", "5H 5D 8S 2C", "--starter", "9C", *more)
    assert (refused.returncode, refused.stdout, why in refused.stderr) == (2, "", True)
