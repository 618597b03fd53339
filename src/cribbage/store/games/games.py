"""A stored game is its seed, its house rules, its match and its numbered actions."""

import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import bindparam, insert, select, text

from cribbage.competition.stored import read_match, write_match
from cribbage.competition.terms import Setup
from cribbage.rules import log_format
from cribbage.rules.actions import Action
from cribbage.rules.game import replay, start
from cribbage.rules.seats import BySeat, Seat
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import Game, HouseRules
from cribbage.store.db.transaction import Notification, Transaction
from cribbage.store.errors import (
    NoSuchGame,
    Refused,
    UnreadableGame,
)
from cribbage.store.players import guests
from cribbage.store.schema import actions, games, seats

ONLINE = "online"

_APPEND = text(
    "INSERT INTO actions (game_id, number, seat, action, made)"
    " SELECT id, :number, :seat, :action, :made FROM games WHERE id = :game ON CONFLICT DO NOTHING"
)
_GAME = select(games, seats).join(seats).where(games.c.id == bindparam("id")).order_by(seats.c.seat)
_LOG = (
    select(actions.c.number, actions.c.seat, actions.c.action, actions.c.made)
    .where(actions.c.game_id == bindparam("id"), actions.c.number > bindparam("after"))
    .order_by(actions.c.number)
)


class Logged(NamedTuple):
    number: int
    seat: Seat
    action: Action
    made: float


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

    @property
    def is_online(self) -> bool:
        return self.opponent == ONLINE

    def start(self) -> Game:
        return start(self.shuffle, self.setup.rules)

    def seat_of(self, guest_id: str) -> Seat:
        if guest_id not in self.guests:
            raise NoSuchGame()
        return self.guests.index(guest_id)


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
) -> str:
    """`players` are each a guest's id, None for a computer player, and a name."""
    now = time.time()
    # Ids in time order keep the games in play on neighbouring pages of the database.
    game_id = f"{int(now):08x}{secrets.token_hex(6)}"
    facts = {
        "opponent": opponent,
        "seed": seed or secrets.token_hex(32),
        "level": level,
        "rematch_of": rematch_of,
    }
    tx.run(insert(games), id=game_id, started=tx.now, started_at=now, **facts, **columns(setup))
    seat(tx, game_id, players, tally)
    return game_id


def columns(setup: Setup) -> dict[str, object]:
    return {"rules": log_format.write_rules(setup.rules), "match": write_match(setup.match)}


def seat(
    tx: Transaction, game_id: str, players: BySeat[tuple[str | None, str]], tally: BySeat[int] = ()
) -> None:
    for place, (guest_id, name) in enumerate(players):
        won = tally[place] if tally else 0
        who = {"guest_id": guest_id, "name": name, "tally": won, "rematch": False}
        tx.run(insert(seats), game_id=game_id, seat=place, **who)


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
        game_id = create(tx, level, setup, against_the_computer(guest, setup.rules))
        guests.change(tx, guest_id, quincy_game=game_id)


def find(tx: Transaction, game_id: str) -> StoredGame:
    try:
        rows = tx.run(_GAME, id=game_id).all()
        if not rows:
            raise NoSuchGame()
        first = rows[0]
        rules = log_format.read_rules(first.rules)
        setup = Setup(rules, read_match(first.match, rules.variant.sides))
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
    )


def log(tx: Transaction, game_id: str, after: int = 0) -> list[Logged]:
    rows = tx.run(_LOG, id=game_id, after=after).all()
    # Rows are unpacked, as reading their fields by name takes several times as long.
    try:
        entries = [Logged(n, by, log_format.read_action(text), made) for n, by, text, made in rows]
    except ValueError as error:
        raise UnreadableGame() from error
    if any(each.number != n for n, each in enumerate(entries, after + 1)):
        raise UnreadableGame()
    return entries


def load(tx: Transaction, game_id: str, guest_id: str) -> tuple[StoredGame, Game]:
    """One of this guest's games, as it stands."""
    stored = find(tx, game_id)
    stored.seat_of(guest_id)
    return stored, replayed(tx, stored)


def replayed(tx: Transaction, stored: StoredGame) -> Game:
    moves = [(entry.seat, entry.action) for entry in log(tx, stored.id)]
    try:
        return replay(stored.start(), moves)
    except ValueError as error:
        raise UnreadableGame() from error


def append(tx: Transaction, game_id: str, entry: Logged) -> bool:
    """False if someone else has taken that number, or the game has been erased."""
    action = log_format.write_action(entry.action)
    numbers = {"number": entry.number, "seat": entry.seat, "made": entry.made}
    if tx.run(_APPEND, game=game_id, action=action, **numbers).rowcount == 0:
        return False
    tx.notifications.append(Notification("game", game_id))
    return True


def is_in_play(tx: Transaction, game_id: str | None) -> bool:
    return tx.row(select(games.c.id).filter_by(id=game_id, ended_at=None)) is not None


def is_under_way(tx: Transaction, game_id: str | None) -> bool:
    """This game is, or the match that it belongs to."""
    row = tx.row(select(games.c.ended_at, games.c.match).filter_by(id=game_id))
    if row and game_id and row.ended_at is not None and row.match:
        with suppress(UnreadableGame):
            stored = find(tx, game_id)
            return stored.setup.next_in_match(replayed(tx, stored)) is not None
    return row is not None and row.ended_at is None


def is_playing_online(tx: Transaction, guest_id: str) -> bool:
    return is_in_play(tx, guests.find(tx, guest_id).match_game)
