"""The offers of slow games that stand, and taking them away."""

from typing import Literal, NamedTuple

from sqlalchemy import delete, select

from cribbage.competition.pace import Days
from cribbage.competition.stored import read_terms
from cribbage.competition.terms import Terms
from cribbage.rules.shuffle import Shuffle
from cribbage.store.db.lists import one_of
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import NotFound
from cribbage.store.players import guests
from cribbage.store.schema import guests as guests_table
from cribbage.store.schema import offer_seats, offers

_O, _S = offers.c, offer_seats.c
_ASKED = (
    select(*_S["code", "guest_id"], guests_table.c.name, *_S["state", "value"])
    .join(guests_table)
    .where(one_of(_S.code))
    .order_by(_S.since, _S.guest_id)
)


class NoSuchOffer(NotFound):
    sentence = "That invitation has been used, or has lapsed."


class Asked(NamedTuple):
    id: str
    name: str
    state: Literal["invited", "accepted", "declined"]
    value: str


class Offer(NamedTuple):
    code: str
    host: str
    terms: Terms
    days: Days | None
    seed: str
    people: tuple[Asked, ...]
    """The host first, and then in the order of their answers."""

    @property
    def fingerprint(self) -> str:
        return Shuffle(self.seed).fingerprint

    @property
    def accepted(self) -> list[Asked]:
        return [each for each in self.people if each.state == "accepted"]

    @property
    def empty_chairs(self) -> int:
        """Those that anyone with the link can take."""
        return self.terms.variant.seats - sum(each.state != "declined" for each in self.people)

    def person(self, guest_id: str) -> Asked | None:
        return next((each for each in self.people if each.id == guest_id), None)


def with_code(tx: Transaction, code: str) -> Offer | None:
    tx.lock(code)
    return next(iter(_read(tx, [code])), None)


def require(tx: Transaction, code: str) -> Offer:
    if offer := with_code(tx, code):
        return offer
    raise NoSuchOffer


def involving(tx: Transaction, guest_id: str) -> list[Offer]:
    """The oldest first."""
    tx.lock(guest_id)
    own = select(_S.code).where(_S.guest_id == guest_id, _S.state != "declined")
    codes = list(tx.run(own).scalars())
    tx.lock(*codes)
    return _read(tx, codes) if codes else []


def drop(tx: Transaction, offer: Offer) -> None:
    tx.run(delete(offers).filter_by(code=offer.code))
    guests.change_inbox(tx, *(each.id for each in offer.people))


def lapse(tx: Transaction, code: str) -> None:
    offer = with_code(tx, code)
    if offer and tx.row(select(_O.code).where(_O.code == code, _O.lapses <= tx.now)):
        drop(tx, offer)


def _read(tx: Transaction, codes: list[str]) -> list[Offer]:
    people = tx.locked_rows(_ASKED, "guest_id", ids=codes)
    found = []
    for row in tx.run(select(offers).where(one_of(_O.code)).order_by(_O.lapses), ids=codes):
        asked = [Asked(*each[1:]) for each in people if each.code == row.code]
        asked = [p for p in asked if p.id == row.host] + [p for p in asked if p.id != row.host]
        terms = read_terms(row.terms)
        found.append(Offer(row.code, row.host, terms, row.days, row.seed, tuple(asked)))
    return found
