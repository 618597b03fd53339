"""Seating guests at an online table, and who sits at one. A guest has at most one."""

from dataclasses import dataclass
from itertools import permutations

from sqlalchemy import bindparam, select

from cribbage.competition.terms import Setup
from cribbage.rules.seats import BySeat
from cribbage.store import schema
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import Unavailable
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
class SeatedPlayer:
    """Whoever began the game in one chair. A computer player has no id, and is never `seated`."""

    id: str
    name: str
    seated: bool = False
    """Has not left this table."""
    here: bool = False
    absent_since: float | None = None
    returned: float | None = None
    tally: int = 0
    rematch: bool = False


def players(tx: Transaction, game_id: str) -> BySeat[SeatedPlayer]:
    found = []
    for row in tx.run(_PLAYERS, game=game_id):
        seated = row.match_game == game_id
        here = seated and row.name is not None and row.absent_since is None
        found.append(
            SeatedPlayer(
                id=row.guest_id or "",
                name=row.name or row.seat_name,
                seated=seated,
                here=here,
                absent_since=row.absent_since if seated else None,
                returned=row.returned,
                tally=row.tally,
                rematch=row.rematch and seated,
            )
        )
    return tuple(found)


def require_unseated(tx: Transaction, guest_id: str) -> None:
    if guests.find(tx, guest_id).match_game:
        raise Unavailable("Leave the table you are at first.")


def seat(
    tx: Transaction,
    chairs: BySeat[str | None],
    setup: Setup,
    *,
    level: str | None = None,
    tally: BySeat[int] = (),
    rematch_of: str | None = None,
) -> None:
    """The one way into an online game. A chair with no guest has one of `setup`'s computers."""
    named = tuple(
        (guest_id, listing.name_of(tx, guest_id) if guest_id else computer or "")
        for guest_id, computer in zip(chairs, setup.rules.computers, strict=True)
    )
    game_id = games.create(
        tx, games.ONLINE, setup, named, level=level, tally=tally, rematch_of=rematch_of
    )
    people = list(filter(None, chairs))
    for one, two in permutations(people, 2):
        open_challenges.drop(tx, one, two)
    for guest_id in people:
        guests.change(tx, guest_id, match_game=game_id)
    for guest_id in people:
        presence.recompute(tx, guest_id)
