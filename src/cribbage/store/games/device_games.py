"""Games that were played on a device, and sent in when they were over."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import insert, select

from cribbage.competition.terms import Setup
from cribbage.rules import log_format
from cribbage.rules.actions import Action
from cribbage.rules.errors import IllegalAction
from cribbage.rules.game import apply, start
from cribbage.rules.seats import Seat
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import Game
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import Unavailable
from cribbage.store.games import games
from cribbage.store.games.finish import finish
from cribbage.store.players import guests
from cribbage.store.schema import actions
from cribbage.store.schema import games as games_table


@dataclass(frozen=True, slots=True)
class DeviceGame:
    id: str
    level: str
    seed: str
    setup: Setup
    log: Sequence[tuple[Seat, Action]]
    started_at: float
    ended_at: float


def replayed(sent: DeviceGame) -> Game:
    """Raises IllegalAction. Quincy's choices are trusted, as a near tie may fall either way."""
    rules = sent.setup.rules
    if not rules.solo or any(rules.own_count[1:]):
        raise IllegalAction("those are not the rules of a game against Quincy")
    game = start(Shuffle(sent.seed), rules)
    for number, (seat, action) in enumerate(sent.log, 1):
        try:
            game, _ = apply(game, seat, action)
        except IllegalAction as error:
            raise IllegalAction(f"move {number} is impossible: {error}") from None
    if not game.result:
        raise IllegalAction("that game is not over")
    return game


def add(tx: Transaction, guest_id: str, sent: DeviceGame, game: Game) -> bool:
    """Safe to do again. False if the guest has erased their history since the game ended."""
    tx.lock(guest_id, sent.id)
    if held := tx.row(select(games_table).filter_by(id=sent.id)):
        if not held.on_device or held.seed != sent.seed:
            raise Unavailable("Another game has that id.")
        return True
    guest = guests.find(tx, guest_id)
    if guest.erased_at and sent.ended_at <= guest.erased_at:
        return False
    facts = {"opponent": sent.level, "seed": sent.seed, **games.columns(sent.setup)}
    times = {"started": tx.now, "started_at": sent.started_at}
    tx.run(insert(games_table), id=sent.id, on_device=True, **facts, **times)
    games.seat(tx, sent.id, games.against_the_computer(guest, sent.setup.rules))
    rows = [
        {"number": number, "seat": seat, "action": log_format.write_action(action)}
        for number, (seat, action) in enumerate(sent.log, 1)
    ]
    tx.run_each(insert(actions).values(game_id=sent.id, made=tx.now), rows)
    finish(tx, games.find(tx, sent.id), game, sent.ended_at)
    return True
