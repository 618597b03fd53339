"""All that the lobby's rules ask about a guest, locked and read in one statement."""

from typing import Any, NamedTuple

from sqlalchemy import Integer, String, cast, exists, func, literal_column, select

from cribbage.store.db.lists import one_of
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import NoSuchGuest
from cribbage.store.lobby.open_challenges import HAS_CHALLENGES
from cribbage.store.players.guests import HAS_BLOCKS, HAS_INVITE
from cribbage.store.schema import games, guests, presence, seats, sockets

_OWN, _ANY = seats.alias("own"), seats.alias("anyone")
_AT_THE_TABLE = _ANY.c.game_id == _OWN.c.game_id
# At a table of three or four, the others can go on without someone who has gone.
_WANTED_FOR_REMATCH = games.c.level.is_not(None) & exists().where(_AT_THE_TABLE, _ANY.c.rematch)
# As a value, the space would be written into the statement again at every run.
_SPACE: Any = literal_column("' '")
_COMPANY = func.aggregate_strings(_ANY.c.guest_id, _SPACE).cast(String)
_IN_LOBBY = func.max(cast(sockets.c.in_lobby, Integer))
_FACTS = (
    select(
        guests.c.id,
        guests.c.name,
        _OWN.c.game_id,
        games.c.level.is_not(None),
        games.c.ended_at.is_(None) | _WANTED_FOR_REMATCH,
        select(_COMPANY).where(_AT_THE_TABLE).scalar_subquery(),
        select(_IN_LOBBY).where(sockets.c.guest_id == guests.c.id).scalar_subquery(),
        HAS_CHALLENGES,
        HAS_INVITE,
        HAS_BLOCKS,
        presence.c.name,
        presence.c.playing,
        presence.c.absent_since,
        presence.c.invite,
    )
    .select_from(guests)
    .outerjoin(
        _OWN, (_OWN.c.guest_id == guests.c.id) & (_OWN.c.active == literal_column("'online'"))
    )
    .outerjoin(games, games.c.id == _OWN.c.game_id)
    .outerjoin(presence, presence.c.guest_id == guests.c.id)
    .where(one_of(guests.c.id))
)


class Entry(NamedTuple):
    """Their row of `presence`."""

    name: str
    playing: bool
    absent_since: float | None
    invite: str | None


class Whereabouts(NamedTuple):
    id: str
    own_name: str
    game_id: str | None
    """The online game that they have not left."""
    at_larger_table: bool
    is_awaited: bool
    """That game, or a rematch, is waiting for them."""
    company: tuple[str, ...]
    """Every guest who began that game."""
    is_connected: bool
    in_lobby: bool
    has_challenges: bool
    has_invite: bool
    has_blocks: bool
    entry: Entry | None

    @property
    def name(self) -> str:
        """As others see it."""
        return self.entry.name if self.entry else self.own_name


def of_any(tx: Transaction, *guest_ids: str) -> dict[str, Whereabouts]:
    """Those who are no longer guests are left out."""
    tx.lock(*guest_ids)
    found = {}
    for guest_id, name, game_id, larger, awaited, company, in_lobby, *rest in tx.run(
        _FACTS, ids=guest_ids
    ).all():
        has_challenges, has_invite, has_blocks, *entry = rest
        found[guest_id] = Whereabouts(
            id=guest_id,
            own_name=name,
            game_id=game_id,
            at_larger_table=larger,
            is_awaited=awaited,
            company=tuple((company or "").split()),
            is_connected=in_lobby is not None,
            in_lobby=bool(in_lobby),
            has_challenges=has_challenges,
            has_invite=has_invite,
            has_blocks=has_blocks,
            entry=None if entry[0] is None else Entry(*entry),
        )
    return found


def of(tx: Transaction, *guest_ids: str) -> list[Whereabouts]:
    found = of_any(tx, *guest_ids)
    if found.keys() != set(guest_ids):
        raise NoSuchGuest
    return [found[guest_id] for guest_id in guest_ids]
