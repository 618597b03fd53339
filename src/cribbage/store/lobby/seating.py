"""Seating two guests at a match, and who sits at one. A guest has at most one."""

from dataclasses import dataclass

from sqlalchemy import bindparam, select

from cribbage.rules.seats import BySeat
from cribbage.rules.state import HouseRules
from cribbage.store import schema
from cribbage.store.db.transaction import Transaction
from cribbage.store.games import games
from cribbage.store.lobby import listing, open_challenges, presence
from cribbage.store.players import guests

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


def seat(tx: Transaction, pair: BySeat[str], rematch_of: str | None = None) -> None:
    tally = (0, 0)
    if rematch_of:
        one, two = players(tx, rematch_of)
        tally = (one.tally, two.tally)
    first, second = ((guest_id, listing.name_of(tx, guest_id)) for guest_id in pair)
    game_id = games.create(
        tx, games.ONLINE, HouseRules(), (first, second), tally, rematch_of=rematch_of
    )
    open_challenges.drop(tx, *pair)
    open_challenges.drop(tx, pair[1], pair[0])
    for guest_id in pair:
        guests.change(tx, guest_id, match_game=game_id)
    for guest_id in pair:
        presence.recompute(tx, guest_id)
