"""Coming to and going from online tables, and what was waiting on either."""

from sqlalchemy import bindparam, literal_column, select

from cribbage.competition.terms import Terms
from cribbage.store import schema
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import Unavailable
from cribbage.store.games import active
from cribbage.store.lobby import (
    gatherings,
    invites,
    listing,
    presence,
    rematches,
    seating,
    whereabouts,
)
from cribbage.store.lobby.whereabouts import Whereabouts
from cribbage.store.players import guests

_S, _P = schema.seats.c, schema.presence.c
_ABSENT = (
    select(_S.guest_id, _S.game_id)
    .join(schema.presence, _P.guest_id == _S.guest_id)
    .where(_S.active == literal_column("'online'"), _P.absent_since <= bindparam("moment"))
)


def leave(tx: Transaction, game_id: str, guest_id: str) -> bool:
    """Free a guest from a game that is over for them. False if they were not seated at it."""
    (guest,) = whereabouts.of(tx, guest_id)
    if guest.game_id != game_id:
        return False
    active.vacate(tx, game_id, guest_id)
    tx.notify_guests(*guest.company)
    if guest.at_larger_table:
        # Nobody has yet agreed to go on with a computer player in this chair.
        rematches.ask_afresh(tx, game_id)
    _arrive(tx, guest._replace(game_id=None, company=()))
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
        active.vacate(tx, game_id, guest_id)
    leave(tx, game_id, guest_id)


def arrive(tx: Transaction, guest_id: str) -> None:
    """Update a guest who may have just become able to play, and finish what waited on that."""
    _arrive(tx, *whereabouts.of(tx, guest_id))


def _arrive(tx: Transaction, guest: Whereabouts) -> None:
    presence.follow(tx, guest)
    if guest.game_id:
        rematches.settle(tx, guest.game_id)
        return
    invite = invites.made_by(tx, guest.id) if guest.has_invite else None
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
    invites.use_up(tx, invite)
    chairs = seating.in_chairs(tx, (invite.host, friend))
    seating.seat(tx, chairs, invite.terms.between_people(), link=invite.code)


def absent_since(tx: Transaction, moment: float) -> list[tuple[str, str]]:
    """Each guest who has been away from a game since before then, and that game."""
    return [(row.guest_id, row.game_id) for row in tx.run(_ABSENT, moment=moment)]
