"""Agreeing to play again, at the table of a match that has ended."""

from sqlalchemy import select, update

from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import Unavailable
from cribbage.store.lobby import listing, seating
from cribbage.store.players import blocks, guests
from cribbage.store.schema import games, seats


def ask(tx: Transaction, game_id: str, guest_id: str) -> None:
    both = seating.players(tx, game_id)
    me, them = both if both[0].id == guest_id else both[::-1]
    if not me.seated:
        return
    if not them.seated or blocks.either_blocks(tx, me.id, them.id):
        raise Unavailable(f"{them.name} is not staying for a rematch.")
    if them.rematch and them.here:
        seating.seat(tx, (both[0].id, both[1].id), rematch_of=game_id)
    else:
        tx.run(update(seats).filter_by(game_id=game_id, guest_id=guest_id), rematch=True)
        tx.notify_guests(me.id, them.id)


def settle(tx: Transaction, game_id: str) -> None:
    """Start a rematch that both have asked for, or turn down one that a block has ruled out."""
    one, two = seating.players(tx, game_id)
    if not (one.rematch or two.rematch):
        return
    if blocks.either_blocks(tx, one.id, two.id):
        tx.run(update(seats).where(seats.c.game_id == game_id).values(rematch=False))
        tx.notify_guests(one.id, two.id)
        for asker, other in ((one, two), (two, one)):
            if asker.rematch:
                listing.tell(tx, asker.id, "declined", by=other.id)
    elif all(player.rematch and player.here for player in (one, two)):
        seating.seat(tx, (one.id, two.id), rematch_of=game_id)


def seated_at(tx: Transaction, game_id: str, guest_id: str) -> str | None:
    """The rematch of this game, if the guest is now at its table."""
    current = guests.find(tx, guest_id).match_game
    return tx.run(select(games.c.id).filter_by(id=current, rematch_of=game_id)).scalar()
