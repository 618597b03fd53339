"""Challenges. These writes run one at a time, which settles every race between them."""

from sqlalchemy import insert, select

from cribbage.store import guests, matches
from cribbage.store.errors import Refused
from cribbage.store.guests import Shun
from cribbage.store.presence import CHALLENGES, PRESENCE, drop_challenge
from cribbage.store.schema import challenges
from cribbage.store.transaction import Transaction

LASTS_SECONDS = 60


def challenge(tx: Transaction, me: str, them: str, most_at_once: int) -> None:
    _require_both_free(tx, me, them)
    standing = {(row.challenger, row.challenged) for row in tx.run(CHALLENGES, id=me)}
    if (them, me) in standing:
        matches.seat(tx, (them, me))
    elif (me, them) not in standing:
        if sum(challenger == me for challenger, _ in standing) >= most_at_once:
            raise Refused("too_many", f"You can have {most_at_once} challenges out at once.")
        tx.run(insert(challenges), challenger=me, challenged=them, lapses=tx.now + LASTS_SECONDS)
        tx.wake_guests(me, them)


def accept(tx: Transaction, me: str, them: str) -> None:
    if not drop_challenge(tx, them, me):
        raise Refused("unavailable", "That challenge is no longer open.")
    _require_both_free(tx, me, them)
    matches.seat(tx, (them, me))


def decline(tx: Transaction, me: str, them: str) -> None:
    drop_challenge(tx, them, me, me, "declined")


def withdraw(tx: Transaction, me: str, them: str) -> None:
    drop_challenge(tx, me, them, me, "withdrawn")


def shun(tx: Transaction, me: str, them: str, kind: Shun, on: bool) -> None:
    guests.shun(tx, me, them, kind, on)
    if kind == "block" and on:
        decline(tx, me, them)
        withdraw(tx, me, them)


def lapse(tx: Transaction) -> None:
    for row in tx.run(select(challenges).where(challenges.c.lapses <= tx.now)).all():
        drop_challenge(tx, row.challenger, row.challenged, row.challenged, "lapsed")


def _require_both_free(tx: Transaction, me: str, them: str) -> None:
    if me == them:
        raise Refused("forbidden", "You cannot challenge yourself.")
    mine, theirs = tx.row(PRESENCE, id=me), tx.row(PRESENCE, id=them)
    if mine is None or mine.playing:
        raise Refused("unavailable", "You must be in the lobby, and free to play.")
    if theirs is None:
        raise Refused("unavailable", "That player has left the lobby.")
    if theirs.playing:
        raise Refused("unavailable", f"{theirs.name} is in a game.")
    if guests.either_blocks(tx, me, them):
        raise Refused("unavailable", f"{theirs.name} cannot play with you.")
