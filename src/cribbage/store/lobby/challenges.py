"""Challenges. Each write locks both guests, which settles every race between them."""

from sqlalchemy import insert, select

from cribbage.competition.stored import read_terms, write_terms
from cribbage.competition.terms import USUAL_TERMS, Terms
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import (
    NotAllowed,
    PastLimit,
    Unavailable,
)
from cribbage.store.friends import friends
from cribbage.store.lobby import invites, open_challenges, rematches, seating, seeking, whereabouts
from cribbage.store.lobby.whereabouts import Whereabouts
from cribbage.store.players import blocks, guests
from cribbage.store.schema import challenges, sockets
from cribbage.store.slow import offers

LASTS_SECONDS = 60

_ADD = insert(challenges)


def challenge(tx: Transaction, me: str, them: str, terms: Terms, most_at_once: int) -> None:
    mine, theirs = _both_free(tx, me, them)
    standing = _standing(tx, me) if mine.has_challenges else {}
    if standing.get((them, me)) == terms:
        seating.seat(tx, (theirs, mine), terms.between_people())
    elif standing.get((me, them)) != terms:
        if terms != USUAL_TERMS and not _is_offered_every_game(tx, them):
            raise Unavailable(f"{theirs.name} can play only the usual game.")
        if sum(one == me and two != them for one, two in standing) >= most_at_once:
            raise PastLimit(f"You can have {most_at_once} challenges out at once.")
        if (me, them) in standing:
            open_challenges.drop(tx, me, them)
        offer = {"lapses": tx.now + LASTS_SECONDS, "terms": write_terms(terms)}
        tx.run(_ADD, challenger=me, challenged=them, **offer)
        tx.notify_guests(me, them)


def accept(tx: Transaction, me: str, them: str, terms: Terms) -> None:
    tx.lock(me, them)
    if _standing(tx, me).get((them, me)) != terms:
        raise Unavailable("That challenge is no longer open.")
    mine, theirs = _both_free(tx, me, them)
    seating.seat(tx, (theirs, mine), terms.between_people())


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
        invites.decline(tx, me, them)
        invites.decline(tx, them, me)
        seeking.answer(tx, me, them, accept=False)
        friends.remove(tx, me, them)
        offers.part(tx, me, them)
        if game_id := guests.find(tx, me).match_game:
            rematches.settle(tx, game_id)


def lapse(tx: Transaction, challenger: str, challenged: str) -> None:
    for row in open_challenges.involving(tx, challenger):
        if row.challenged == challenged and row.lapses <= tx.now:
            open_challenges.drop(tx, challenger, challenged, challenged, "lapsed")


def _standing(tx: Transaction, me: str) -> dict[tuple[str, str], Terms]:
    rows = open_challenges.involving(tx, me)
    return {(row.challenger, row.challenged): read_terms(row.terms) for row in rows}


def _is_offered_every_game(tx: Transaction, guest_id: str) -> bool:
    newer = select(sockets.c.id).filter_by(guest_id=guest_id, in_lobby=True)
    return tx.row(newer.where(sockets.c.protocol > 1).limit(1)) is not None


def _both_free(tx: Transaction, me: str, them: str) -> tuple[Whereabouts, Whereabouts]:
    if me == them:
        raise NotAllowed("You cannot challenge yourself.")
    mine, theirs = map(whereabouts.of_any(tx, me, them).get, (me, them))
    if not (mine and mine.entry) or mine.game_id:
        raise Unavailable("You must be in the lobby, and free to play.")
    if not (theirs and theirs.entry):
        raise Unavailable("That player has left the lobby.")
    if theirs.game_id:
        raise Unavailable(f"{theirs.name} is in a game.")
    if (mine.has_blocks or theirs.has_blocks) and blocks.either_blocks(tx, me, them):
        raise Unavailable(f"{theirs.name} cannot play with you.")
    return mine, theirs
