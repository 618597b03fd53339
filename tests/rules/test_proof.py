import copy
import json
from pathlib import Path

import pytest

from cribbage.rules.cards import DECK
from cribbage.rules.errors import BadRecord
from cribbage.rules.record import first_mismatch, proof_warning, record_from
from cribbage.rules.shuffle import Shuffle
from tests.support.records import played

ROOT = Path(__file__).parents[2]


def places_of_cards(value):
    for key in range(len(value)) if isinstance(value, list) else value:
        if isinstance(value[key], list | dict):
            yield from places_of_cards(value[key])
        elif value[key] in DECK:
            yield value, key


def test_any_one_changed_card_is_found():
    record = played(2)
    record["deals"] = record["deals"][:2]
    assert first_mismatch(record_from(record)) is None
    places = list(places_of_cards(record))
    assert len(places) >= 52
    for holder, key in places:
        card = holder[key]
        for step in (1, 4, 29):
            holder[key] = DECK[(DECK.index(card) + step) % 52]
            assert first_mismatch(record_from(record)), (card, holder[key])
        holder[key] = card


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda r: r["proof"].update(seed="0" * 64), "fingerprint"),
        (lambda r: r["proof"].update(fingerprint="0" * 64), "fingerprint"),
        (lambda r: r["proof"].update(seed="a", fingerprint=Shuffle("a").fingerprint), "cut 1"),
        (lambda r: r["proof"].update(values=["1", ""]), "cut 1"),
        (lambda r: r["proof"].update(values=["", "1"]), "cut 1"),
        (lambda r: r.pop("cuts"), "cut that settled the deal is missing"),
        (lambda r: r["cuts"][-1].reverse(), "cut"),
        (lambda r: r["cuts"].append(["2C", "3C"]), "already settled"),
        (lambda r: r["deals"].pop(0), "deal 1"),
        (lambda r: r["deals"][-1]["hands"].reverse(), "hand"),
    ],
)
def test_other_changes_are_found(change, named):
    record = copy.deepcopy(played(2))
    change(record)
    assert named in first_mismatch(record_from(record))


def test_a_record_with_no_proof_is_not_called_a_mismatch():
    with pytest.raises(BadRecord, match='no "proof"'):
        first_mismatch(record_from(played(2) | {"proof": None}))


def test_the_test_vector_verifies_and_is_the_one_in_the_docs():
    record = json.loads((ROOT / "tests/data/fair-deal.json").read_text())
    assert first_mismatch(record_from(record)) is None
    docs, proof = (ROOT / "docs/fair-deal.md").read_text(), record["proof"]
    hands = [hand for deal in record["deals"][:2] for hand in deal["hands"]]
    for text in (proof["seed"], proof["fingerprint"], *map(" ".join, record["cuts"] + hands)):
        assert text in docs


def test_only_a_proof_that_does_not_check_out_draws_a_warning():
    record = played(2)
    assert proof_warning(record_from(record)) is None
    record["deals"][0]["starter"] = record["deals"][0]["hands"][0][0]
    assert "does not check out: deal 1, the starter" in proof_warning(record_from(record))
    assert proof_warning(record_from(record | {"proof": None})) is None
