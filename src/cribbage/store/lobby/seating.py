"""Seating guests at an online table, and who sits at one. A guest has at most one."""

from dataclasses import dataclass

from sqlalchemy import select

from cribbage.competition.terms import Setup
from cribbage.rules.seats import BySeat
from cribbage.store import schema
from cribbage.store.db.lists import one_of
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import Unavailable
from cribbage.store.games import active, games
from cribbage.store.lobby import presence, whereabouts
from cribbage.store.lobby.whereabouts import Whereabouts
from cribbage.store.players import guests

_S, _P = schema.seats.c, schema.presence.c
_PLAYERS = (
    select(
        *_S["game_id", "guest_id", "name", "active", "tally", "rematch"],
        *_P["name", "absent_since", "returned"],
    )
    .outerjoin_from(schema.seats, schema.presence, _P.guest_id == _S.guest_id)
    .where(one_of(_S.game_id))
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
    return players_at(tx, game_id).get(game_id, ())


def players_at(tx: Transaction, *game_ids: str) -> dict[str, BySeat[SeatedPlayer]]:
    found: dict[str, BySeat[SeatedPlayer]] = {}
    rows = tx.locked_rows(_PLAYERS, "guest_id", ids=game_ids) if game_ids else ()
    for game_id, guest_id, seat_name, kind, tally, rematch, name, absent_since, returned in rows:
        seated = bool(guest_id and kind)
        player = SeatedPlayer(
            id=guest_id or "",
            name=name or seat_name,
            seated=seated,
            here=seated and name is not None and absent_since is None,
            absent_since=absent_since if seated else None,
            returned=returned,
            tally=tally,
            rematch=rematch and seated,
        )
        found[game_id] = (*found.get(game_id, ()), player)
    return found


def require_unseated(tx: Transaction, guest_id: str) -> None:
    if guests.find(tx, guest_id).match_game:
        raise Unavailable("Leave the table you are at first.")


def in_chairs(tx: Transaction, chairs: BySeat[str | None]) -> BySeat[Whereabouts | None]:
    found = iter(whereabouts.of(tx, *filter(None, chairs)))
    return tuple(next(found) if guest_id else None for guest_id in chairs)


def seat(
    tx: Transaction,
    chairs: BySeat[Whereabouts | None],
    setup: Setup,
    *,
    level: str | None = None,
    tally: BySeat[int] = (),
    rematch_of: str | None = None,
    link: str | None = None,
    club: str | None = None,
) -> None:
    """The one way into an online game. A chair with no guest has one of `setup`'s computers."""
    people = list(filter(None, chairs))
    for guest in people:
        active.vacate(tx, rematch_of, guest.id)
    named = tuple(
        (guest.id, guest.name) if guest else (None, computer or "")
        for guest, computer in zip(chairs, setup.rules.computers, strict=True)
    )
    game_id = games.create(
        tx,
        games.ONLINE,
        setup,
        named,
        level=level,
        tally=tally,
        rematch_of=rematch_of,
        link=link,
        club=club,
    )
    presence.follow(tx, *(guest._replace(game_id=game_id, is_awaited=True) for guest in people))
