"""Coming to and going from online matches, and what was waiting on either."""

from sqlalchemy import select

from cribbage.store import schema
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import Unavailable
from cribbage.store.lobby import invites, listing, presence, rematches, seating
from cribbage.store.players import guests

_S, _G, _P = schema.seats.c, schema.guests.c, schema.presence.c


def leave(tx: Transaction, game_id: str, guest_id: str) -> bool:
    """Free a guest from a match that has ended. False if they were not seated at it."""
    if guests.find(tx, guest_id).match_game != game_id:
        return False
    guests.change(tx, guest_id, match_game=None)
    tx.notify_guests(
        *filter(None, tx.run(select(_S.guest_id).filter_by(game_id=game_id)).scalars())
    )
    arrive(tx, guest_id)
    return True


def set_aside(tx: Transaction, game_id: str, guest_id: str) -> None:
    """Stop taking a guest to a game that cannot be read. The game itself is kept."""
    if guests.find(tx, guest_id).quincy_game == game_id:
        guests.change(tx, guest_id, quincy_game=None)
    leave(tx, game_id, guest_id)


def arrive(tx: Transaction, guest_id: str) -> None:
    """Update a guest who may have just become able to play, and finish what waited on that."""
    presence.recompute(tx, guest_id)
    game_id = guests.find(tx, guest_id).match_game
    if game_id:
        rematches.settle(tx, game_id)
    elif waiting := invites.waiting_for(tx, guest_id, ask=False):
        _seat_friend(tx, guest_id, waiting[0].id)


def accept_invite(tx: Transaction, guest_id: str, code: str) -> None:
    host = invites.wait_for_host(tx, guest_id, code)
    arrive(tx, host)


def admit_friend(tx: Transaction, host: str, friend: str) -> None:
    """The host's yes to a friend who has opened their invitation."""
    if guests.find(tx, host).match_game:
        raise Unavailable("Leave the table you are at first.")
    if all(each.id != friend for each in invites.waiting_for(tx, host, ask=True)):
        raise Unavailable(f"{listing.name_of(tx, friend) or 'Your friend'} is no longer waiting.")
    _seat_friend(tx, host, friend)


def _seat_friend(tx: Transaction, host: str, friend: str) -> None:
    invites.withdraw(tx, host)
    seating.seat(tx, (host, friend))


def absent_since(tx: Transaction, moment: float) -> list[tuple[str, str]]:
    """Each guest who has been away from a game since before then, and that game."""
    away = select(_G.id, _G.match_game).join(schema.presence).where(_P.absent_since <= moment)
    return [(row.id, row.match_game) for row in tx.run(away)]
