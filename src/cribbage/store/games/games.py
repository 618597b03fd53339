"""A stored game is its seed, its house rules and its numbered actions."""

import secrets
import time
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import bindparam, insert, select, text

from cribbage.rules import log_format
from cribbage.rules.actions import Action
from cribbage.rules.game import replay, start
from cribbage.rules.seats import QUINCY, SEATS, BySeat, Seat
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
    shuffle: Shuffle
    rules: HouseRules
    started: float
    guests: BySeat[str | None]
    names: BySeat[str]
    on_device: bool

    def start(self) -> Game:
        return start(self.shuffle, self.rules)

    def seat_of(self, guest_id: str) -> Seat:
        for seat in SEATS:
            if self.guests[seat] == guest_id:
                return seat
        raise NoSuchGame()


def create(
    tx: Transaction,
    opponent: str,
    rules: HouseRules,
    players: BySeat[tuple[str | None, str]],
    tally: BySeat[int] = (0, 0),
    seed: str | None = None,
    rematch_of: str | None = None,
) -> str:
    """`players` are each a guest's id, None for Quincy, and a name."""
    now = time.time()
    # Ids in time order keep the games in play on neighbouring pages of the database.
    game_id = f"{int(now):08x}{secrets.token_hex(6)}"
    facts = {
        "opponent": opponent,
        "seed": seed or secrets.token_hex(32),
        "rules": log_format.write_rules(rules),
        "rematch_of": rematch_of,
    }
    tx.run(insert(games), id=game_id, started=tx.now, started_at=now, **facts)
    seat(tx, game_id, players, tally)
    return game_id


def seat(
    tx: Transaction,
    game_id: str,
    players: BySeat[tuple[str | None, str]],
    tally: BySeat[int] = (0, 0),
) -> None:
    for place, (guest_id, name) in zip(SEATS, players, strict=True):
        who = {"guest_id": guest_id, "name": name, "tally": tally[place], "rematch": False}
        tx.run(insert(seats), game_id=game_id, seat=place, **who)


def against_quincy(guest: guests.StoredGuest) -> BySeat[tuple[str | None, str]]:
    return (guest.id, guest.name), (None, QUINCY)


def start_against_quincy(
    tx: Transaction, guest_id: str, level: str, rules: HouseRules, following: str | None
) -> None:
    """Does nothing if another tab has already started the game after `following`."""
    guest = guests.find(tx, guest_id)
    if guest.quincy_game == following:
        game_id = create(tx, level, rules, against_quincy(guest))
        guests.change(tx, guest_id, quincy_game=game_id)


def find(tx: Transaction, game_id: str) -> StoredGame:
    try:
        rows = tx.run(_GAME, id=game_id).all()
        if not rows:
            raise NoSuchGame()
        first, second = rows
        rules = log_format.read_rules(first.rules)
    except Refused:
        raise
    except ValueError as error:
        raise UnreadableGame() from error
    return StoredGame(
        id=game_id,
        opponent=first.opponent,
        shuffle=Shuffle(first.seed),
        rules=rules,
        started=first.started,
        guests=(first.guest_id, second.guest_id),
        names=(first.name, second.name),
        on_device=first.on_device,
    )


def log(tx: Transaction, game_id: str, after: int = 0) -> list[Logged]:
    rows = tx.run(_LOG, id=game_id, after=after).all()
    # Rows are unpacked, as reading their fields by name takes several times as long.
    try:
        entries = [Logged(n, by, log_format.read_action(text), made) for n, by, text, made in rows]
    except ValueError as error:
        raise UnreadableGame() from error
    if any(each.number != n or each.seat not in SEATS for n, each in enumerate(entries, after + 1)):
        raise UnreadableGame()
    return entries


def load(tx: Transaction, game_id: str, guest_id: str) -> tuple[StoredGame, Game]:
    """One of this guest's games, as it stands."""
    stored = find(tx, game_id)
    stored.seat_of(guest_id)
    moves = [(entry.seat, entry.action) for entry in log(tx, game_id)]
    try:
        return stored, replay(stored.start(), moves)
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


def is_in_a_match(tx: Transaction, guest_id: str) -> bool:
    return is_in_play(tx, guests.find(tx, guest_id).match_game)
