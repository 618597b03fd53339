"""Challenges. These writes run one at a time, which settles every race between them."""

from sqlalchemy import insert, select

from cribbage.competition.stored import read_terms, write_terms
from cribbage.competition.terms import USUAL_TERMS, Terms
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import (
    NotAllowed,
    PastLimit,
    Unavailable,
)
from cribbage.store.lobby import invites, listing, open_challenges, rematches, seating
from cribbage.store.players import blocks, guests
from cribbage.store.schema import challenges, sockets

LASTS_SECONDS = 60


def challenge(tx: Transaction, me: str, them: str, terms: Terms, most_at_once: int) -> None:
    _require_both_free(tx, me, them)
    standing = _standing(tx, me)
    if standing.get((them, me)) == terms:
        seating.seat(tx, (them, me), terms.between_people())
    elif standing.get((me, them)) != terms:
        if terms != USUAL_TERMS and not _is_offered_every_game(tx, them):
            raise Unavailable(f"{listing.name_of(tx, them)} can play only the usual game.")
        if sum(one == me and two != them for one, two in standing) >= most_at_once:
            raise PastLimit(f"You can have {most_at_once} challenges out at once.")
        open_challenges.drop(tx, me, them)
        offer = {"lapses": tx.now + LASTS_SECONDS, "terms": write_terms(terms)}
        tx.run(insert(challenges), challenger=me, challenged=them, **offer)
        tx.notify_guests(me, them)


def accept(tx: Transaction, me: str, them: str, terms: Terms) -> None:
    if _standing(tx, me).get((them, me)) != terms:
        raise Unavailable("That challenge is no longer open.")
    _require_both_free(tx, me, them)
    seating.seat(tx, (them, me), terms.between_people())


def decline(tx: Transaction, me: str, them: str) -> None:
    open_challenges.drop(tx, them, me, me, "declined")


def withdraw(tx: Transaction, me: str, them: str) -> None:
    open_challenges.drop(tx, me, them, me, "withdrawn")


def mute_or_block(
    tx: Transaction, me: str, them: str, kind: blocks.Kind, *, on: bool, most: int
) -> None:
    blocks.change(tx, me, them, kind, on=on, most=most)
    if kind == "block" and on:
        decline(tx, me, them)
        withdraw(tx, me, them)
        invites.turn_away(tx, me, them)
        invites.turn_away(tx, them, me)
        if game_id := guests.find(tx, me).match_game:
            rematches.settle(tx, game_id)


def lapse(tx: Transaction) -> None:
    for row in tx.run(select(challenges).where(challenges.c.lapses <= tx.now)).all():
        open_challenges.drop(tx, row.challenger, row.challenged, row.challenged, "lapsed")


def _standing(tx: Transaction, me: str) -> dict[tuple[str, str], Terms]:
    rows = open_challenges.involving(tx, me)
    return {(row.challenger, row.challenged): read_terms(row.terms) for row in rows}


def _is_offered_every_game(tx: Transaction, guest_id: str) -> bool:
    newer = select(sockets.c.id).filter_by(guest_id=guest_id, in_lobby=True)
    return tx.row(newer.where(sockets.c.protocol > 1).limit(1)) is not None


def _require_both_free(tx: Transaction, me: str, them: str) -> None:
    if me == them:
        raise NotAllowed("You cannot challenge yourself.")
    mine, theirs = listing.entry(tx, me), listing.entry(tx, them)
    if mine is None or mine.playing:
        raise Unavailable("You must be in the lobby, and free to play.")
    if theirs is None:
        raise Unavailable("That player has left the lobby.")
    if theirs.playing:
        raise Unavailable(f"{theirs.name} is in a game.")
    if blocks.either_blocks(tx, me, them):
        raise Unavailable(f"{theirs.name} cannot play with you.")
