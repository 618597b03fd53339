import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cribbage.rules.errors import BadRecord
from cribbage.rules.record import read_record, replay_record, write_record
from cribbage.rules.state import HouseRules
from tests.support.games import play_until

SAMPLE = (Path(__file__).parents[1] / "data/one-deal.json").read_text()
WHOLE = json.dumps(
    write_record(play_until("7", rules=HouseRules((True, False), True))[0], ("A", "B"))
)


def scores(record):
    data = record if isinstance(record, bytes) else json.dumps(record).encode()
    return replay_record(read_record(data)).game.scores


def changed(top=(), **deal):
    record = json.loads(SAMPLE)
    record["deals"][0] |= deal
    return record | dict(top)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_any_editors_file_is_read(encoding):
    # Ann has the last card and 11 in hand. Quincy has a go, 16 in hand and 2 in the crib.
    text = SAMPLE.replace("Ann", "Zoë").replace("\n", "\r\n")
    assert scores(text.encode(encoding)) == (12, 19)


def test_cards_may_be_spelled_as_people_type_them():
    hands = ["5♥ 5♦ j♠ 2♣ 3♣ 9♦", ["kh", "4♠️", "6d", "7c", "8c", "1S"]]
    assert scores(changed(hands=hands, starter="7♤", plays="3c,8c,js,7c,as,5h,6d,5d")) == scores(
        changed()
    )


@pytest.mark.parametrize(
    ("deal", "expected"),
    [
        ({"hands": None, "discards": None, "starter": None, "plays": None}, (0, 0)),
        ({"discards": [], "starter": None, "plays": []}, (0, 0)),
        ({"discards": [[], ["KH", "4S"]], "starter": None, "plays": []}, (0, 0)),
        ({"starter": "JD", "plays": []}, (0, 2)),
        ({"plays": ["3C", "8C", "JS", "7C", "AS"]}, (0, 1)),
    ],
)
def test_an_unfinished_record_may_stop_anywhere(deal, expected):
    assert scores(changed(**deal)) == expected


@pytest.mark.parametrize(
    "deal",
    [
        {"dealer": "quincy "},
        {"plays": "3C 8C JS 7C AS go 5H 6D 5D"},
        {"plays": "3C, 8C, JS, 7C, (Go), AS, go!, 5H, 6D, 5D, go"},
        {"plays": ["3C", "8C", "JS", "7C", "GO", "AS", "5H", "6D", "5D"]},
    ],
)
def test_goes_may_be_written_and_the_dealer_named(deal):
    assert scores(changed(**deal)) == (12, 19)


def test_muggins_changes_the_scores():
    assert scores(changed(claims={"pone": 5})) == (12, 19)
    assert scores(changed({"settings": {"muggins": True}}, claims={"pone": 5})) == (6, 25)


def twice(**second):
    record = changed()
    record["deals"].append(record["deals"][0] | second)
    return record


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (changed(starter="5H"), "deal 1: 5H appears twice"),
        (changed(starter="1X"), "deal 1: starter: '1X' is not a card"),
        (changed(starter="7"), "deal 1: starter: 7 has no suit"),
        (changed(starter=None), "deal 1: 3C is played, but there is no starter"),
        (changed(hands=["5H 5D JS 2C 3C", "KH 4S 6D 7C 8C AS"]), "deal 1: Ann is dealt 5 cards"),
        (changed(discards=["2C KH", "KH 4S"]), "deal 1: Ann's discard: KH is not in this hand"),
        (changed(discards=["2C 9D", []]), "deal 1: the starter 7S is cut before both"),
        (changed(plays="3C JS"), "deal 1: play 2, JS: it is Quincy's turn"),
        (changed(plays="3C KH"), "deal 1: play 2, KH: KH is in the crib"),
        (changed(plays="3C QH"), "deal 1: play 2, QH: neither player was dealt"),
        (changed(plays=["3C", "8C", "3C"]), "deal 1: play 3, 3C: 3C has been laid"),
        (changed(plays="3C 8C JS 7C 6D"), "deal 1: play 5, 6D: 6D would take the count from 28"),
        (changed(dealer=2), "deal 1: dealer: expected 0 or 1, not 2"),
        (changed(dealer=True), "deal 1: dealer: expected a whole number"),
        (changed(claims={"pone": 31}), "deal 1: claims: pone: a claim is from 0 to 29"),
        (changed(plays="3C", claims={"crib": 2}), "deal 1: claims: the game never reached"),
        (twice(), "deal 2: Quincy cannot be the dealer, as the deal alternates"),
        (changed({"cuts": [["2H", "KD"]]}), "deal 1: Quincy cannot be the dealer, as the low cut"),
        (changed({"cuts": [["2H", "2D"]]}), "cuts: the last cut is a tie"),
        (changed({"format": 3}), "reads formats 1 and 2, and the record is format 3"),
        (changed({"players": ["Ann"]}), "players: expected two entries"),
        ({"format": 1, "players": ["A", "B"]}, '"deals" is missing'),
        ([], "an empty list"),
        ([5], "expected an object"),
        (changed(dealer="Bob"), 'dealer: expected 0 or 1 .*"Ann" or "Quincy", not "Bob"'),
        (changed({"players": ["Al", "al"]}, dealer="Al"), "both players are called"),
        (changed(plays="3C 8C go JS"), 'deal 1: "go" is written after 8C, but Ann can lay'),
        (b"", "empty"),
        (b'{"format": 1,}', "not JSON: take out the comma before }"),
        (b'{"format": 1, "format": 1}', "'format' is given twice"),
        (b'{"players": "\xe9"}', "not UTF-8"),
        (b"9" * 9000, "number too long"),
        (b'{"a":' + b"[" * 900_000, "nested"),
        (b'"\\' * 450_000, "not JSON"),
        (b'"' + b" " * 1_000_000 + b'"', "over 1 MB"),
        (b" " * 40_000_001, "over 40 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_record_is_refused_with_its_place(record, cause):
    with pytest.raises(BadRecord, match=cause):
        scores(record)


def test_only_the_last_deal_may_stop_early():
    record = twice(dealer=0)
    record["deals"][0]["plays"] = record["deals"][0]["plays"][:-1]
    with pytest.raises(BadRecord, match="deal 1: 5D is never played"):
        scores(record)


def test_nothing_follows_the_win():
    record = json.loads(WHOLE)
    record["deals"].append(record["deals"][-2])
    with pytest.raises(BadRecord, match=f"deal {len(record['deals'])}: the game was already won"):
        scores(record)


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 30) | st.floats() | st.text() | st.just("5H"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=4,
)


@settings(max_examples=400)
@given(st.randoms(use_true_random=False), JUNK)
def test_junk_anywhere_in_a_record_is_refused_or_harmless(rng, junk):
    record = holder = json.loads(WHOLE)
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not isinstance(holder[key], dict | list) or not holder[key] or rng.random() < 0.2:
            break
        holder = holder[key]
    holder[key] = junk
    with suppress(BadRecord):
        assert max(scores(record)) <= 121
