"""Taking messages from the queue to send. One stays there until its push service has it."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, exists, select, update

from cribbage.store.db.transaction import Transaction
from cribbage.store.players import inbox
from cribbage.store.push.subscriptions import Subscription
from cribbage.store.schema import games, pushes, sockets, subscriptions, tokens

MOST_TRIES = 16
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 15, 60 * 60
_LOOK_AGAIN_SECONDS = 30

_P = pushes.c
# The end of a match's game leads on to the next.
_GAME_BEFORE = select(games.c.rematch_of).where(games.c.id == _P.subject).correlate(pushes)
_IS_LOOKING = exists().where(
    sockets.c.guest_id == tokens.c.guest_id,
    sockets.c.looking_at.in_((_P.subject, _GAME_BEFORE.scalar_subquery())),
)
_DUE = (
    select(pushes, tokens.c.guest_id, _IS_LOOKING.label("is_looking"))
    .add_columns(*subscriptions.c["endpoint", "p256dh", "auth"])
    .join_from(pushes, subscriptions)
    .join(tokens)
    .where(_P.due <= bindparam("now"))
    .order_by(_P.due)
    .limit(bindparam("most"))
)
_THIS_ONE = (
    _P.device == bindparam("to"),
    _P.subject == bindparam("about"),
    _P.stamp == bindparam("made"),
)
_PUT_OFF, _REMOVE = update(pushes).where(*_THIS_ONE), delete(pushes).where(*_THIS_ONE)


class Push(NamedTuple):
    guest_id: str
    device: str
    subject: str
    stamp: str
    to: Subscription
    inbox: inbox.Inbox
    """As it is now, since the message may have waited."""


def any_due(tx: Transaction) -> bool:
    return tx.row(select(_P.device).where(_P.due <= tx.now).limit(1)) is not None


def take(tx: Transaction, most: int) -> list[Push]:
    """Each falls due again after a while, so a server that dies with it in hand loses nothing."""
    taken = []
    for row in tx.locked_rows(_DUE, "guest_id", now=tx.now, most=most):
        key = {"to": row.device, "about": row.subject, "made": row.stamp}
        if row.is_looking:
            # Put off and not dropped, as a phone that has lost its signal still seems to look.
            tx.run(_PUT_OFF, **key, due=tx.now + _LOOK_AGAIN_SECONDS)
        elif row.tries >= MOST_TRIES:
            tx.run(_REMOVE, **key)
        else:
            wait = min(_FIRST_RETRY_SECONDS * 2**row.tries, _LONGEST_RETRY_SECONDS)
            tx.run(_PUT_OFF, **key, due=tx.now + wait, tries=row.tries + 1)
            to, waiting = Subscription(*row[-3:]), inbox.read(tx, row.guest_id)
            taken.append(Push(row.guest_id, row.device, row.subject, row.stamp, to, waiting))
    return taken


def done(tx: Transaction, push: Push) -> None:
    tx.lock(push.guest_id)
    tx.run(_REMOVE, to=push.device, about=push.subject, made=push.stamp)
