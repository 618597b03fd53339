"""Challenges. These writes run one at a time, which settles every race between them."""

from sqlalchemy import insert, select

from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import (
    NotAllowed,
    PastLimit,
    Unavailable,
)
from cribbage.store.lobby import invites, listing, open_challenges, rematches, seating
from cribbage.store.players import blocks, guests
from cribbage.store.schema import challenges

LASTS_SECONDS = 60


def challenge(tx: Transaction, me: str, them: str, most_at_once: int) -> None:
    _require_both_free(tx, me, them)
    standing = {(row.challenger, row.challenged) for row in open_challenges.involving(tx, me)}
    if (them, me) in standing:
        seating.seat(tx, (them, me))
    elif (me, them) not in standing:
        if sum(challenger == me for challenger, _ in standing) >= most_at_once:
            raise PastLimit(f"You can have {most_at_once} challenges out at once.")
        tx.run(insert(challenges), challenger=me, challenged=them, lapses=tx.now + LASTS_SECONDS)
        tx.notify_guests(me, them)


def accept(tx: Transaction, me: str, them: str) -> None:
    if not open_challenges.drop(tx, them, me):
        raise Unavailable("That challenge is no longer open.")
    _require_both_free(tx, me, them)
    seating.seat(tx, (them, me))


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
