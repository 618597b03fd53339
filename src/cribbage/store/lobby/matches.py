"""Online matches. A guest has at most one, as it is a column of their row."""

from dataclasses import dataclass

from sqlalchemy import bindparam, select, update

from cribbage.rules.seats import BySeat
from cribbage.rules.state import HouseRules
from cribbage.store import schema
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import (
    Unavailable,
)
from cribbage.store.games import games
from cribbage.store.lobby import invites, listing, open_challenges, presence
from cribbage.store.players import blocks, guests

_S, _G, _P = schema.seats.c, schema.guests.c, schema.presence.c
_PLAYERS = (
    select(
        _S.guest_id,
        _S.name.label("seat_name"),
        _S.tally,
        _S.rematch,
        _G.match_game,
        _P.name,
        _P.absent_since,
        _P.returned,
    )
    .select_from(schema.seats)
    .outerjoin(schema.guests, _G.id == _S.guest_id)
    .outerjoin(schema.presence, _P.guest_id == _S.guest_id)
    .where(_S.game_id == bindparam("game"))
    .order_by(_S.seat)
)


@dataclass(frozen=True, slots=True)
class MatchPlayer:
    """One of the two people in a match."""

    id: str
    name: str
    seated: bool = False
    """Has not left this table."""
    here: bool = False
    absent_since: float | None = None
    returned: float | None = None
    tally: int = 0
    rematch: bool = False


def players(tx: Transaction, game_id: str) -> BySeat[MatchPlayer]:
    found = []
    for row in tx.run(_PLAYERS, game=game_id):
        seated = row.match_game == game_id
        here = seated and row.name is not None and row.absent_since is None
        found.append(
            MatchPlayer(
                id=row.guest_id or "",
                name=row.name or row.seat_name,
                seated=seated,
                here=here,
                absent_since=row.absent_since,
                returned=row.returned,
                tally=row.tally,
                rematch=row.rematch and seated,
            )
        )
    # Only a damaged game lacks a seat, and it is set aside when its table is loaded.
    found += [MatchPlayer(id="", name="")] * 2
    return found[0], found[1]


def seat(tx: Transaction, pair: BySeat[str], tally: BySeat[int] = (0, 0)) -> None:
    first, second = ((guest_id, listing.name_of(tx, guest_id)) for guest_id in pair)
    game_id = games.create(tx, games.ONLINE, HouseRules(), (first, second), tally)
    open_challenges.drop(tx, *pair)
    open_challenges.drop(tx, pair[1], pair[0])
    for guest_id in pair:
        guests.change(tx, guest_id, match_game=game_id)
    for guest_id in pair:
        presence.recompute(tx, guest_id)


def ask_rematch(tx: Transaction, game_id: str, guest_id: str) -> None:
    both = players(tx, game_id)
    me, them = both if both[0].id == guest_id else both[::-1]
    if not me.seated:
        return
    if not them.seated or blocks.either_blocks(tx, me.id, them.id):
        raise Unavailable(f"{them.name} is not staying for a rematch.")
    if them.rematch and them.here:
        seat(tx, (both[0].id, both[1].id), (both[0].tally, both[1].tally))
    else:
        tx.run(update(schema.seats).filter_by(game_id=game_id, guest_id=guest_id), rematch=True)
        tx.notify_guests(me.id, them.id)


def leave(tx: Transaction, game_id: str, guest_id: str) -> None:
    """Free a guest from a match that has ended."""
    if guests.find(tx, guest_id).match_game != game_id:
        return
    guests.change(tx, guest_id, match_game=None)
    tx.notify_guests(
        *filter(None, tx.run(select(_S.guest_id).filter_by(game_id=game_id)).scalars())
    )
    arrive(tx, guest_id)


def set_aside(tx: Transaction, game_id: str, guest_id: str) -> None:
    """Stop taking a guest to a game that cannot be read. The game itself is kept."""
    if guests.find(tx, guest_id).quincy_game == game_id:
        guests.change(tx, guest_id, quincy_game=None)
    leave(tx, game_id, guest_id)


def arrive(tx: Transaction, guest_id: str) -> None:
    """Update a guest who may have just become able to play, and finish what waited on that."""
    presence.recompute(tx, guest_id)
    game_id = guests.find(tx, guest_id).match_game
    if game_id is None:
        if pair := invites.take_up(tx, guest_id):
            seat(tx, pair)
    elif all(player.rematch and player.here for player in players(tx, game_id)):
        ask_rematch(tx, game_id, guest_id)


def accept_invite(tx: Transaction, guest_id: str, code: str) -> None:
    host = invites.wait_for_host(tx, guest_id, code)
    arrive(tx, host)


def absent_since(tx: Transaction, moment: float) -> list[tuple[str, str]]:
    """Each guest who has been away from a game since before then, and that game."""
    away = select(_G.id, _G.match_game).join(schema.presence).where(_P.absent_since <= moment)
    return [(row.id, row.match_game) for row in tx.run(away)]
