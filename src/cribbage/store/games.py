"""A stored game is its seed, its house rules and its numbered actions."""

import secrets
import time
from dataclasses import asdict, dataclass
from functools import cache
from typing import Annotated, NamedTuple

from pydantic import Field, TypeAdapter
from sqlalchemy import bindparam, insert, select, text, update

from cribbage.rules.actions import Action
from cribbage.rules.game import replay, start
from cribbage.rules.seats import SEATS, BySeat, Seat
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import Game, HouseRules
from cribbage.store import guests, summary
from cribbage.store.errors import Refused
from cribbage.store.schema import actions, games, seats, summaries
from cribbage.store.transaction import Transaction, Wake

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

    def start(self) -> Game:
        return start(self.shuffle, self.rules)

    def seat_of(self, guest_id: str) -> Seat:
        for seat in SEATS:
            if self.guests[seat] == guest_id:
                return seat
        raise no_such_game()


def no_such_game() -> Refused:
    return Refused("not_found", "You have no such game.")


def unreadable() -> Refused:
    return Refused("unreadable", "That game's record is damaged. Your other games are unharmed.")


def create(
    tx: Transaction,
    opponent: str,
    rules: HouseRules,
    players: BySeat[tuple[str | None, str]],
    tally: BySeat[int] = (0, 0),
    seed: str | None = None,
) -> str:
    """`players` are each a guest's id, None for Quincy, and a name."""
    now = time.time()
    # Ids in time order keep the games in play on neighbouring pages of the database.
    game_id = f"{int(now):08x}{secrets.token_hex(6)}"
    facts = {"opponent": opponent, "seed": seed or secrets.token_hex(32), "rules": asdict(rules)}
    tx.run(insert(games), id=game_id, started=tx.now, started_at=now, **facts)
    for seat, (guest_id, name) in zip(SEATS, players, strict=True):
        who = {"guest_id": guest_id, "name": name, "tally": tally[seat], "rematch": False}
        tx.run(insert(seats), game_id=game_id, seat=seat, **who)
    return game_id


def start_against_quincy(
    tx: Transaction, guest_id: str, level: str, rules: HouseRules, following: str | None
) -> None:
    """Does nothing if another tab has already started the game after `following`."""
    guest = guests.find(tx, guest_id)
    if guest.quincy_game == following:
        game_id = create(tx, level, rules, ((guest_id, guest.name), (None, "Quincy")))
        guests.change(tx, guest_id, quincy_game=game_id)


def find(tx: Transaction, game_id: str) -> StoredGame:
    try:
        rows = tx.run(_GAME, id=game_id).all()
        if not rows:
            raise no_such_game()
        first, second = rows
        rules = _house_rules().validate_python(first.rules)
    except Refused:
        raise
    except ValueError as error:
        raise unreadable() from error
    return StoredGame(
        *(game_id, first.opponent, Shuffle(first.seed), rules, first.started),
        guests=(first.guest_id, second.guest_id),
        names=(first.name, second.name),
    )


def log(tx: Transaction, game_id: str, after: int = 0) -> list[Logged]:
    rows = tx.run(_LOG, id=game_id, after=after).all()
    if any(row.number != n or row.seat not in SEATS for n, row in enumerate(rows, after + 1)):
        raise unreadable()
    try:
        return [Logged(r.number, r.seat, _action().validate_json(r.action), r.made) for r in rows]
    except ValueError as error:
        raise unreadable() from error


def load(tx: Transaction, game_id: str, guest_id: str) -> tuple[StoredGame, Game]:
    """One of this guest's games, as it stands."""
    stored = find(tx, game_id)
    stored.seat_of(guest_id)
    moves = [(entry.seat, entry.action) for entry in log(tx, game_id)]
    try:
        return stored, replay(stored.start(), moves)
    except ValueError as error:
        raise unreadable() from error


def append(tx: Transaction, game_id: str, entry: Logged) -> bool:
    """False if someone else has taken that number, or the game has been erased."""
    action = _action().dump_json(entry.action).decode()
    numbers = {"number": entry.number, "seat": entry.seat, "made": entry.made}
    if tx.run(_APPEND, game=game_id, action=action, **numbers).rowcount == 0:
        return False
    tx.wakes.append(Wake("game", game_id))
    return True


def finish(tx: Transaction, stored: StoredGame, game: Game) -> None:
    """Goes in the same transaction as the action that gave the game its result."""
    assert game.result
    now = time.time()
    tx.run(update(games).where(games.c.id == stored.id).values(ended_at=now))
    if game.result.winner is not None:
        winner = update(seats).filter_by(game_id=stored.id, seat=game.result.winner)
        tx.run(winner.values(tally=seats.c.tally + 1))
    for seat, guest_id in zip(SEATS, stored.guests, strict=True):
        # A game dropped before any card was dealt is no game at all.
        if guest_id and (game.deals or game.result.winner is not None):
            keys = {"guest_id": guest_id, "game_id": stored.id, "opponent": stored.opponent}
            tx.run(insert(summaries), ended_at=now, **keys, **summary.summarise(game, seat))


@cache
def _action() -> TypeAdapter[Action]:
    return TypeAdapter(Annotated[Action, Field(discriminator="kind")])


@cache
def _house_rules() -> TypeAdapter[HouseRules]:
    return TypeAdapter(HouseRules)
