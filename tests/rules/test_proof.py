import copy
import json
from pathlib import Path

import pytest

from cribbage.rules.cards import DECK
from cribbage.rules.errors import BadRecord
from cribbage.rules.proof import first_mismatch
from cribbage.rules.record import record_from
from cribbage.rules.record.bundle import as_line, unbundle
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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bundle_is_split_by_line_and_a_lone_record_is_not(encoding):
    record = played(2) | {"players": ["Zoë\u2028", "B"]}
    line = json.dumps(record, ensure_ascii=False)
    bundle = list(unbundle(f"{line}\r\n\r\n{line}\r\n".encode(encoding)))
    assert [place for place, _ in bundle] == ["line 1: ", "line 3: "]
    assert [json.loads(data) for _, data in bundle] == [record, record]
    for lone in (as_line(record), json.dumps(record, indent=2).encode(encoding)):
        assert list(unbundle(lone)) == [("", lone)]
