"""Coming to and going from online tables, and what was waiting on either."""

from sqlalchemy import select

from cribbage.competition.terms import Terms
from cribbage.store import schema
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import Unavailable
from cribbage.store.lobby import gatherings, invites, listing, presence, rematches, seating
from cribbage.store.players import guests

_S, _G, _P = schema.seats.c, schema.guests.c, schema.presence.c


def leave(tx: Transaction, game_id: str, guest_id: str) -> bool:
    """Free a guest from a game that is over for them. False if they were not seated at it."""
    if guests.find(tx, guest_id).match_game != game_id:
        return False
    guests.change(tx, guest_id, match_game=None)
    chairs = tx.run(select(_S.guest_id).filter_by(game_id=game_id)).scalars().all()
    tx.notify_guests(*filter(None, chairs))
    if len(chairs) > 2:
        # Nobody has yet agreed to go on with a computer player in this chair.
        rematches.ask_afresh(tx, game_id)
    arrive(tx, guest_id)
    return True


def unseat_absent(tx: Transaction, game_id: str, since: float) -> None:
    """After the end: free the chairs of those away since then, if anyone is here to play on."""
    players = seating.players(tx, game_id)
    gone = [p for p in players if p.absent_since is not None and p.absent_since <= since]
    if any(player.rematch and player.here for player in players):
        for player in gone:
            leave(tx, game_id, player.id)
    elif gone:
        rematches.ask_afresh(tx, game_id)


def set_aside(tx: Transaction, game_id: str, guest_id: str) -> None:
    """Stop taking a guest to a game that is damaged or given up. The game itself is kept."""
    if guests.find(tx, guest_id).quincy_game == game_id:
        guests.change(tx, guest_id, quincy_game=None)
    leave(tx, game_id, guest_id)


def arrive(tx: Transaction, guest_id: str) -> None:
    """Update a guest who may have just become able to play, and finish what waited on that."""
    presence.recompute(tx, guest_id)
    game_id = guests.find(tx, guest_id).match_game
    if game_id:
        rematches.settle(tx, game_id)
        return
    invite = invites.made_by(tx, guest_id)
    if invite and (waiting := invites.friends_waiting(tx, invite, ask=False)):
        _seat_friend(tx, invite, waiting[0].id)


def accept_invite(tx: Transaction, guest_id: str, code: str, terms: Terms) -> None:
    invite = invites.open_to(tx, guest_id, code)
    if invite.terms != terms:
        raise Unavailable("That invitation is to another game. Please open its link again.")
    if invite.chairs:
        gatherings.take_a_chair(tx, invite, guest_id)
    invites.wait_for_host(tx, guest_id, invite)
    arrive(tx, invite.host)


def admit_friend(tx: Transaction, host: str, friend: str) -> None:
    """The host's yes to a friend who has opened their invitation."""
    seating.require_unseated(tx, host)
    invite = invites.made_by(tx, host)
    if not invite or all(f.id != friend for f in invites.friends_waiting(tx, invite, ask=True)):
        raise Unavailable(f"{listing.name_of(tx, friend) or 'Your friend'} is no longer waiting.")
    _seat_friend(tx, invite, friend)


def _seat_friend(tx: Transaction, invite: invites.StoredInvite, friend: str) -> None:
    invites.withdraw(tx, invite.host)
    seating.seat(tx, (invite.host, friend), invite.terms.between_people())


def absent_since(tx: Transaction, moment: float) -> list[tuple[str, str]]:
    """Each guest who has been away from a game since before then, and that game."""
    away = select(_G.id, _G.match_game).join(schema.presence).where(_P.absent_since <= moment)
    return [(row.id, row.match_game) for row in tx.run(away)]
