"""Format 2."""

import copy
import json
import random
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cribbage.competition.match import Match
from cribbage.rules.actions import Abandon, Cut, Forfeit
from cribbage.rules.errors import BadRecord
from cribbage.rules.game import apply, move_due, start
from cribbage.rules.record import first_mismatch, games_in, record_from, replay_record, write_record
from cribbage.rules.record.reading import record_and_warnings
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import HouseRules
from cribbage.rules.variants import USUAL, VARIANTS
from cribbage.rules.view import view
from tests.rules.test_record import JUNK
from tests.support.games import random_action
from tests.support.records import PEOPLE, played

ROOT = Path(__file__).parents[2]
# Played and scored by a referee that shares no code with these rules.
REFEREED = [*map(json.loads, (ROOT / "tests/data/refereed-games.jsonl").read_text().splitlines())]
VECTORS = json.loads((ROOT / "tests/data/fair-deal-games.json").read_text())
FIVE, THREE, FOUR, LATER = VECTORS
SAMPLE = json.loads((ROOT / "tests/data/three-hand-deal.json").read_text())


def replayed(record):
    return replay_record(record_from(record)).game


def changed(record, top=(), **deal):
    record = copy.deepcopy(record)
    record["deals"][0] |= deal
    return record | dict(top)


@pytest.mark.parametrize("case", REFEREED, ids=lambda case: case["record"]["game"])
def test_a_refereed_game_has_the_referees_result(case):
    game = replayed(case["record"])
    result = {"scores": list(game.scores), "winner": game.result.winner, "skunk": game.result.skunk}
    assert result == case["result"]


def any_game(variant, number):
    """With claims, computer players, a given dealer and people who leave, each now and then."""
    rng, seats = random.Random(f"{variant} {number}"), range(variant.seats)
    computers = (*[None] * (variant.seats - 1), "Otis" if number % 2 else None)
    own_count = tuple(not computer and number % 3 == 0 for computer in computers)
    dealer = rng.choice([None, *seats])
    rules = HouseRules(own_count, rng.random() < 0.5, True, False, variant, computers, dealer)
    game, leaving = start(Shuffle(str(number)), rules), rng.choice([0.003, 0.02, 0.2])
    # A table of three or four that counts for itself has one person, who cannot be replaced.
    can_forfeit = variant.seats == 2 or not any(own_count)
    while not game.result:
        if rng.random() < leaving:
            seat = rng.choice(game.people)
            action = Forfeit("absent") if can_forfeit and rng.random() < 0.9 else Abandon()
        else:
            seat = rng.choice([seat for seat in seats if move_due(game, seat)])
            is_cut = game.phase == "cut"
            action = Cut(f"{seat}a") if is_cut else random_action(view(game, seat), rng)
        game, _ = apply(game, seat, action)
    return game


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_a_game_however_it_ended_is_read_back_as_written_and_verifies(variant):
    match = Match("points", 7, (1,) * variant.sides, 3)
    for number in range(12):
        game = any_game(variant, number)
        written = write_record(game, PEOPLE[: variant.seats], match)
        record = record_from(json.loads(json.dumps(written)))
        assert first_mismatch(record) is None
        again = replay_record(record).game
        assert (again.scores, again.departures) == (game.scores, game.departures)
        assert (again.result and again.result.winner) == game.result.winner
        rewritten = write_record(again, record.players, record.match)
        assert rewritten | {"proof": written["proof"]} == written


def test_the_usual_game_is_written_in_format_1_and_read_in_either():
    record = played()
    for other in ({"format": 2}, {"format": 2, "game": "six-card", "target": 121}):
        assert write_record(replayed(record | other), record["players"])["format"] == 1
        assert replayed(record | other).scores == replayed(record).scores


@pytest.mark.parametrize(
    "more",
    [
        {"match": "Club final"},
        {"match": {"round": 2}},
        {"start": "19:30"},
        {"computers": False},
        {"departures": ["Cal"]},
        {"settings": {"first_dealer": "whoever"}},
    ],
)
def test_format_1_still_passes_over_its_writers_own_keys(more):
    written = json.loads((ROOT / "tests/data/one-deal.json").read_text())
    record, (warning,) = record_and_warnings(written | more)
    assert record == record_and_warnings(written)[0]
    assert "was passed over" in warning


def test_a_start_is_honoured_in_format_1_and_written_in_format_2():
    record = record_from(
        json.loads((ROOT / "tests/data/one-deal.json").read_text()) | {"start": [115, 50]}
    )
    game = replay_record(record).game
    assert (game.rules.variant, game.scores, game.result.winner) == (USUAL, (121, 51), 0)
    written = write_record(game, record.players, start=record.start)
    assert (written["format"], replayed(written).scores) == (2, game.scores)


def test_a_computer_chooses_from_the_decision_at_which_a_person_left():
    record = record_from(THREE | {"departures": [{"seat": "bob", "deal": 1, "decision": 2}]})
    moments = [(1, 1), (1, 2), (2, 0)]
    assert [record.had_left(1, *moment) for moment in moments] == [False, True, True]
    assert not record.had_left(0, 2, 0)


@pytest.mark.parametrize(
    "record",
    [
        changed(SAMPLE, {"game": " Three Hand", "target": None}, dealer="ann", to_crib=["3♦"]),
        changed(SAMPLE, {"cuts": ["2H 9C 2D", "3S 8S"]}, discards=["9s", "3c", "8h"]),
        changed(SAMPLE, plays="6S KS 4H TD go AC 9H 2C QH TH QS 5C JC go"),
    ],
)
def test_it_may_be_written_as_people_write(record):
    (entry,) = games_in(json.dumps(record).encode())
    read, warnings = entry.read()
    assert (replay_record(read).game.scores, warnings) == (replayed(SAMPLE).scores, ())


def left(*seats, deal=1, **more):
    return {"departures": [{"seat": seat, "deal": deal, **more} for seat in seats]}


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (changed(SAMPLE, {"format": 1}), 'for "three-hand", write "format": 2'),
        (changed(SAMPLE, {"game": "seven-card"}), "game: there is no game 'seven-card'"),
        (changed(FIVE, {"target": 121}), "target: five-card is played to 61, not 121"),
        (changed(SAMPLE, {"game": "partners"}), "players: expected four entries"),
        (changed(FOUR, {"start": [0, 0, 0, 0]}), "start: expected two entries, one a side"),
        (changed(FIVE, {"start": [61, 0]}), "start: expected 0 to 60, not 61"),
        (changed(FIVE, {"start": [58, 0]}), "deal 1: Ann had already won, with 3 for last"),
        (changed(SAMPLE, to_crib=None), 'deal 1: "to_crib" has no cards, but three-hand deals 1'),
        (changed(SAMPLE, to_crib="2S"), "deal 1: 2S appears twice"),
        (changed(FOUR, to_crib="2S"), 'deal 1: "to_crib" has 1 card .* partners deals none'),
        (changed(SAMPLE, discards=["9S AC", "3C", "8H"]), "Ann's discard: one card goes to"),
        (changed(SAMPLE, discards=["9S", "3C"]), "starter 2S is cut before Cal has discarded"),
        (changed(SAMPLE, plays="6S 4H"), "deal 1: play 2, 4H: it is Cal's turn.*Ann's card"),
        (changed(SAMPLE, plays="6S KS 4H TD QS"), "play 5, QS: it is Ann's turn"),
        (changed(SAMPLE, plays="6S 3D"), "play 2, 3D: no player was dealt"),
        (changed(SAMPLE, plays="6S go"), '"go" is written after 6S, but Cal can lay'),
        (changed(SAMPLE, claims={"third": 2}), 'deal 1: claims: expected "pone" or "second" or'),
        (
            changed(FIVE, plays=[*FIVE["deals"][0]["plays"], FIVE["deals"][0]["hands"][0][0]]),
            r"deal 1: play \d, KD: five-card has one count",
        ),
        (SAMPLE | {"deals": SAMPLE["deals"] * 2}, "deal 2: Ann cannot be .* passes left, to Bob"),
        (SAMPLE | {"cuts": ["2H 9C 2D", "3S 7S 8S"]}, "cut 2: Bob cuts 7S, but only those tied"),
        (SAMPLE | {"cuts": [["2H", None, "3D"]]}, "cuts: cut 1: Bob has no card"),
        (SAMPLE | {"settings": {"first_dealer": 1}}, 'deal 1: Ann cannot .*"first_dealer" is Bob'),
        (LATER | {"cuts": ["2H 3H"]}, "cuts: there is no cut for deal"),
        (SAMPLE | {"forfeit": {"seat": 0}}, 'forfeit: .* list who left in "departures"'),
        (
            FIVE | {"match": {"kind": "best_of", "length": 3, "tally": [2, 0]}},
            "match: tally: with 2",
        ),
        (FIVE | left(0), 'departures: with two players, leaving is a "forfeit"'),
        (SAMPLE | left(1, 1), "departure 2: Bob had left already"),
        (SAMPLE | left(1, deal=2), "departure 1: Bob leaves in deal 2, but the record has 1"),
        (SAMPLE | left(1, decision=6), "departure 1: Bob leaves at decision 6 of deal 1"),
        (SAMPLE | left(0, 1, 2), "departure 3: Cal is the last person"),
        (SAMPLE | left(1) | {"computers": [None, "Otis", None]}, "Bob is a computer player"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_record_is_refused_with_its_place(record, cause):
    with pytest.raises(BadRecord, match=cause):
        replayed(record)


@pytest.mark.parametrize("record", VECTORS, ids=lambda record: record["game"])
def test_a_vector_verifies_only_with_every_value_and_is_in_the_docs(record):
    assert first_mismatch(record_from(record)) is None
    values = record["proof"]["values"]
    for seat in range(len(values)):
        without = record["proof"] | {"values": [*values[:seat], "", *values[seat + 1 :]]}
        assert first_mismatch(record_from(record | {"proof": without}))
    assert " ".join(record["deals"][0]["hands"][0]) in (ROOT / "docs/fair-deal.md").read_text()


def test_a_changed_card_to_the_crib_or_a_changed_dealer_is_found():
    assert "deal 1, the card to the crib" in first_mismatch(
        record_from(changed(THREE, to_crib="9C"))
    )
    assert "the dealer is Bob" in first_mismatch(
        record_from(LATER | {"settings": {"first_dealer": 1}})
    )


@settings(max_examples=150)
@given(st.randoms(use_true_random=False), JUNK)
def test_junk_anywhere_is_refused_or_harmless(rng, junk):
    more = {"start": [1, 2, 3], "match": {"kind": "points", "length": 5}} | left(1)
    record = holder = copy.deepcopy(rng.choice([*VECTORS, THREE | more]))
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not isinstance(holder[key], dict | list) or not holder[key] or rng.random() < 0.2:
            break
        holder = holder[key]
    holder[key] = junk
    with suppress(BadRecord):
        first_mismatch(record_from(record))
    with suppress(BadRecord):
        assert max(replayed(record).scores) <= 121
