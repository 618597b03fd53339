"""Offering a slow game to friends or by a link, and answering. A full table begins."""

import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256

from sqlalchemy import delete, insert, update

from cribbage.competition import pace
from cribbage.competition.stored import write_terms
from cribbage.competition.terms import Terms
from cribbage.rules.seats import computers_in
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import NotAllowed, PastLimit, Unavailable
from cribbage.store.friends import friends
from cribbage.store.games import games
from cribbage.store.lobby import invites
from cribbage.store.players import blocks, guests
from cribbage.store.push import queue
from cribbage.store.schema import offer_seats, offers
from cribbage.store.slow import listing, open_offers, table
from cribbage.store.slow.open_offers import Offer

LASTS_SECONDS = 30 * pace.DAY


def make(
    tx: Transaction,
    host: str,
    terms: Terms,
    days: pace.Days | None,
    invited: Sequence[str],
    most: int,
) -> str:
    """Gives its code. To ask the same friends to the same game again changes nothing."""
    if len(invited) >= terms.variant.seats:
        raise NotAllowed(f"This game has room for {terms.variant.seats} players.")
    for friend in invited:
        friends.require_friends(tx, host, friend)
    for offer in open_offers.involving(tx, host) if invited else ():
        asked = {each.id for each in offer.people if each.state != "declined"}
        if (offer.host, offer.terms, offer.days, asked) == (host, terms, days, {host, *invited}):
            return offer.code
    return _add(tx, secrets.token_hex(8), host, terms, days, invited, most)


def follow_invite(
    tx: Transaction, code: str, host: str, terms: Terms, most: int, *, wanted: bool
) -> bool:
    """Keep an offer under a live invitation's code, for a link that is opened too late."""
    if offer := open_offers.with_code(tx, code):
        if offer.terms == terms:
            return True
        open_offers.drop(tx, offer)
    if wanted and terms.variant.seats == 2:
        with suppress(PastLimit):
            return bool(_add(tx, code, host, terms, pace.USUAL_DAYS, (), most))
    return False


def make_rematch(tx: Transaction, host: str, game_id: str, most: int) -> str:
    """Its code follows from the game, so that two who ask at once meet in one offer."""
    last = table.SlowTable(tx, game_id)
    last.stored.seat_of(host)
    if not last.game.result or last.row.next_game:
        raise Unavailable("That game is not over yet.")
    code = sha256(f"rematch {last.stored.shuffle.seed}".encode()).hexdigest()[:16]
    offer = open_offers.with_code(tx, code)
    if games.with_link(tx, code) or (
        offer and not any(p.state == "declined" for p in offer.people)
    ):
        return code
    others = [each for each in last.stored.guests if each and each != host]
    if not others:
        raise Unavailable("Nobody is left from that game to ask.")
    for other in others:
        _require_playable(tx, host, other)
        if last.row.days is None:
            friends.require_friends(tx, host, other)
    if offer:
        open_offers.drop(tx, offer)
    return _add(tx, code, host, last.stored.setup.terms, last.row.days, others, most)


def accept(tx: Transaction, me: str, code: str, fingerprint: str, value: str, most: int) -> None:
    """The host sends their value by this too. Once the game has begun, it does nothing."""
    guests.require(tx, me)
    offer = open_offers.with_code(tx, code)
    if offer is None and (begun := games.with_link(tx, code)) and me in begun.guests:
        return
    offer = open_offers.require(tx, code)
    if fingerprint != offer.fingerprint:
        raise Unavailable("That invitation has just been changed. Please look at it again.")
    mine = offer.person(me)
    if mine and mine.state == "accepted":
        tx.run(update(offer_seats).filter_by(code=code, guest_id=me), value=mine.value or value)
        return
    if not (mine and mine.state == "invited") and not offer.empty_chairs:
        raise Unavailable(f"{offer.people[0].name}'s table is full.")
    for other in offer.accepted:
        _require_playable(tx, me, other.id)
    if offer.days is None and not friends.are_friends(tx, me, offer.host):
        raise NotAllowed(f"A game with no clock is only for {offer.people[0].name}'s friends.")
    _require_room(tx, me, most)
    _set(tx, offer, me, "accepted", value)
    offer = open_offers.require(tx, code)
    if len(offer.accepted) == offer.terms.variant.seats:
        _begin(tx, offer, me)


def decline(tx: Transaction, me: str, code: str) -> None:
    """From the host, it calls the offer off."""
    offer = open_offers.with_code(tx, code)
    if offer and offer.host == me:
        _close(tx, offer)
    elif offer and offer.person(me):
        _set(tx, offer, me, "declined")


def start_with_computers(tx: Transaction, host: str, code: str) -> None:
    if games.with_link(tx, code):
        return
    offer = open_offers.require(tx, code)
    if offer.host != host:
        raise NotAllowed(f"Only {offer.people[0].name} can start this game.")
    if len(offer.accepted) < 2:
        raise Unavailable("Nobody has accepted yet.")
    _begin(tx, offer, host)


def part(tx: Transaction, me: str, them: str) -> None:
    """After a block, no offer may seat the two together."""
    for offer in open_offers.involving(tx, me):
        if (theirs := offer.person(them)) and theirs.state != "declined":
            _set(tx, offer, them if offer.host == me else me, "declined")


def _add(
    tx: Transaction,
    code: str,
    host: str,
    terms: Terms,
    days: pace.Days | None,
    invited: Sequence[str],
    most: int,
) -> str:
    guests.require(tx, host)
    _require_room(tx, host, most)
    facts = {"terms": write_terms(terms), "days": days, "seed": secrets.token_hex(32)}
    tx.run(insert(offers), code=code, host=host, lapses=tx.now + LASTS_SECONDS, **facts)
    for guest_id in (host, *invited):
        tx.lock(guest_id)
        state = "accepted" if guest_id == host else "invited"
        row = {"guest_id": guest_id, "state": state, "since": time.time(), "value": ""}
        tx.run(insert(offer_seats), code=code, **row)
    for friend in invited:
        queue.add(tx, friend, code)
    guests.change_inbox(tx, host, *invited)
    return code


def _set(tx: Transaction, offer: Offer, guest_id: str, state: str, value: str = "") -> None:
    key = {"code": offer.code, "guest_id": guest_id}
    tx.run(delete(offer_seats).filter_by(**key))
    tx.run(insert(offer_seats), **key, state=state, since=time.time(), value=value)
    guests.change_inbox(tx, guest_id, *(each.id for each in offer.people))


def _close(tx: Transaction, offer: Offer) -> None:
    open_offers.drop(tx, offer)
    if (invite := invites.made_by(tx, offer.host)) and invite.code == offer.code:
        invites.withdraw(tx, offer.host)


def _begin(tx: Transaction, offer: Offer, by: str) -> None:
    seats = offer.terms.variant.seats
    # At partners, the first to accept sits opposite the host.
    chairs = (0, 2, 1, 3) if seats == 4 else range(seats)
    people = {seat: (p.id, p.value) for seat, p in zip(chairs, offer.accepted, strict=False)}
    setup = offer.terms.between_people(computers_in(set(chairs) - people.keys(), seats))
    level = guests.find(tx, offer.host).settings.get("level", "medium") if seats > 2 else None
    _close(tx, offer)
    table.begin(
        tx,
        setup,
        people,
        days=offer.days,
        seed=offer.seed,
        level=level,
        link=offer.code,
        begun_by=by,
    )


def _require_playable(tx: Transaction, me: str, them: str) -> None:
    other = guests.find(tx, them)
    if other.banned or blocks.either_blocks(tx, me, them):
        raise Unavailable(f"{other.name} cannot play with you.")


def _require_room(tx: Transaction, guest_id: str, most: int) -> None:
    waiting = [each for o in open_offers.involving(tx, guest_id) for each in o.accepted]
    if len(listing.in_play(tx, guest_id)) + sum(each.id == guest_id for each in waiting) >= most:
        raise PastLimit(f"You can have {most} slow games and invitations at once.")
