"""A stored game is its seed, its house rules, its match and its numbered actions."""

import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Insert, bindparam, insert, select

from cribbage.competition.stored import read_match, write_match
from cribbage.competition.terms import Setup
from cribbage.rules import log_format
from cribbage.rules.game import replay, start
from cribbage.rules.record import write_record
from cribbage.rules.seats import BySeat, Seat
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import Game, HouseRules
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import (
    NoSuchGame,
    Refused,
    UnreadableGame,
)
from cribbage.store.games import active, log
from cribbage.store.players import guests
from cribbage.store.schema import games, seats

ONLINE = "online"

_ADD = insert(games)
_SEAT_COLUMNS = ("game_id", "seat", "guest_id", "name", "tally", "rematch", "active")
_GAMES = (
    select(games, *seats.c["guest_id", "name"], log.LAST_NUMBER.scalar_subquery().label("last"))
    .join_from(games, seats)
    .order_by(seats.c.seat)
)
_GAME = _GAMES.where(games.c.id == bindparam("id"))


@dataclass(frozen=True, slots=True)
class StoredGame:
    id: str
    opponent: str
    """Quincy's level, or ONLINE."""
    level: str | None
    """That of any computer player. None between two people."""
    shuffle: Shuffle
    setup: Setup
    started: float
    guests: BySeat[str | None]
    names: BySeat[str]
    on_device: bool
    has_actions: bool
    link: str | None
    """The code of the link that filled its table."""
    rematch_of: str | None
    club: str | None = None

    @property
    def is_online(self) -> bool:
        return self.opponent == ONLINE

    def start(self) -> Game:
        return start(self.shuffle, self.setup.rules)

    def seat_of(self, guest_id: str) -> Seat:
        if guest_id not in self.guests:
            raise NoSuchGame()
        return self.guests.index(guest_id)


class UnplayedGame(NamedTuple):
    """With its log as it is stored, which is quick to read and to hand to another process."""

    stored: StoredGame
    rows: list[log.Row]

    def replayed(self) -> Game:
        moves = [(entry.seat, entry.action) for entry in log.entries(self.rows)]
        try:
            return replay(self.stored.start(), moves)
        except ValueError as error:
            raise UnreadableGame() from error

    def played_out(self) -> Game:
        """Raises UnreadableGame unless the log leads to a result."""
        if not (game := self.replayed()).result:
            raise UnreadableGame()
        return game

    def record(self, game: Game) -> dict[str, Any]:
        return write_record(game, self.stored.names, self.stored.setup.match)


def create(
    tx: Transaction,
    opponent: str,
    setup: Setup,
    players: BySeat[tuple[str | None, str]],
    *,
    level: str | None = None,
    tally: BySeat[int] = (),
    seed: str | None = None,
    rematch_of: str | None = None,
    link: str | None = None,
    club: str | None = None,
    is_slow: bool = False,
) -> str:
    """`players` are each a guest's id, None for a computer player, and a name.

    Unless it is slow, it becomes each guest's active game of its kind, so they must have left the
    last.
    """
    now = time.time()
    # Ids in time order keep the games in play on neighbouring pages of the database.
    game_id = f"{int(now):08x}{secrets.token_hex(6)}"
    facts = {
        "opponent": opponent,
        "seed": seed or secrets.token_hex(32),
        "level": level,
        "rematch_of": rematch_of,
        "link": link,
        "club": club,
        "rated": setup.rated,
    }
    tx.run(_ADD, id=game_id, started=tx.now, started_at=now, **facts, **columns(setup))
    kind: active.Kind = "online" if opponent == ONLINE else "computer"
    seat(tx, game_id, players, tally, None if is_slow else kind)
    tx.notify_guests(*filter(None, (guest_id for guest_id, _ in players)))
    return game_id


def columns(setup: Setup) -> dict[str, object]:
    return {"rules": log_format.write_rules(setup.rules), "match": write_match(setup.match)}


def seat(
    tx: Transaction,
    game_id: str,
    players: BySeat[tuple[str | None, str]],
    tally: BySeat[int] = (),
    kind: active.Kind | None = None,
) -> None:
    values: dict[str, object] = {}
    for place, (guest_id, name) in enumerate(players):
        won = tally[place] if tally else 0
        row = game_id, place, guest_id, name, won, False, kind if guest_id else None
        values |= {f"{column}{place}": v for column, v in zip(_SEAT_COLUMNS, row, strict=True)}
    tx.run(_add_seats(len(players)), **values)


@cache
def _add_seats(count: int) -> Insert:
    rows = ({column: f"{column}{n}" for column in _SEAT_COLUMNS} for n in range(count))
    return insert(seats).values([{key: bindparam(name) for key, name in r.items()} for r in rows])


def against_the_computer(
    guest: guests.StoredGuest, rules: HouseRules
) -> BySeat[tuple[str | None, str]]:
    return tuple((None, name) if name else (guest.id, guest.name) for name in rules.computers)


def start_against_the_computer(
    tx: Transaction, guest_id: str, level: str, setup: Setup, following: str | None
) -> None:
    """Does nothing if another tab has already started the game after `following`."""
    guest = guests.find(tx, guest_id)
    if guest.quincy_game == following:
        active.vacate(tx, following, guest_id)
        create(tx, level, setup, against_the_computer(guest, setup.rules))


def find(tx: Transaction, game_id: str) -> StoredGame:
    try:
        rows = tx.run(_GAME, id=game_id).all()
        if not rows:
            raise NoSuchGame()
        first = rows[0]
        rules = log_format.read_rules(first.rules)
        setup = Setup(rules, read_match(first.match, rules.variant.sides), first.rated)
        if len(rows) != rules.variant.seats:
            raise UnreadableGame()
    except Refused:
        raise
    except ValueError as error:
        raise UnreadableGame() from error
    return StoredGame(
        id=game_id,
        opponent=first.opponent,
        level=first.level if first.opponent == ONLINE else first.opponent,
        shuffle=Shuffle(first.seed),
        setup=setup,
        started=first.started,
        guests=tuple(row.guest_id for row in rows),
        names=tuple(row.name for row in rows),
        on_device=first.on_device,
        has_actions=first.last is not None,
        link=first.link,
        rematch_of=first.rematch_of,
        club=first.club,
    )


def with_link(tx: Transaction, code: str) -> StoredGame | None:
    """The latest at the table that this link filled."""
    latest = select(games.c.id).filter_by(link=code).order_by(games.c.started_at.desc())
    game_id = tx.run(latest.limit(1)).scalar()
    return find(tx, game_id) if game_id else None


def find_with_log(tx: Transaction, game_id: str) -> UnplayedGame:
    stored = find(tx, game_id)
    return UnplayedGame(stored, log.rows(tx, game_id) if stored.has_actions else [])


def find_own(tx: Transaction, game_id: str, guest_id: str) -> UnplayedGame:
    stored = find(tx, game_id)
    stored.seat_of(guest_id)
    return UnplayedGame(stored, log.rows(tx, game_id))


def replayed(tx: Transaction, stored: StoredGame) -> Game:
    return UnplayedGame(stored, log.rows(tx, stored.id)).replayed()


def is_in_play(tx: Transaction, game_id: str | None) -> bool:
    return tx.row(select(games.c.id).filter_by(id=game_id, ended_at=None)) is not None


def is_under_way(tx: Transaction, game_id: str | None) -> bool:
    """This game is, or the match that it belongs to. A club's match is not kept at its table."""
    row = tx.row(select(*games.c["ended_at", "match", "club"]).filter_by(id=game_id))
    if row and game_id and row.ended_at is not None and row.match and not row.club:
        with suppress(UnreadableGame):
            stored = find(tx, game_id)
            return stored.setup.next_in_match(replayed(tx, stored)) is not None
    return row is not None and row.ended_at is None


def is_playing_online(tx: Transaction, guest_id: str) -> bool:
    return is_in_play(tx, guests.find(tx, guest_id).match_game)
