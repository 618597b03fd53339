"""A game in memory. It is only ever a copy of the stored log: nothing is sent until saved."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from typing import NamedTuple

from cribbage.engine.levels import Level
from cribbage.rules.actions import Action, Hint, Undo
from cribbage.rules.errors import IllegalAction
from cribbage.rules.events import Step
from cribbage.rules.game import apply, move_due
from cribbage.rules.seats import SEATS, Seat
from cribbage.rules.state import Game
from cribbage.rules.view import view
from cribbage.server import metrics
from cribbage.server.protocol.base import Outgoing
from cribbage.server.protocol.table import SeenStep, Snapshot, Update
from cribbage.store import games, matches
from cribbage.store.database import Database
from cribbage.store.games import Logged, StoredGame

log = logging.getLogger("cribbage")


class Stale(Exception):
    """The action answers a position that has passed."""


class Asked(NamedTuple):
    """When a seat's present task, or its wait, began."""

    number: int
    time: float


class Table:
    def __init__(self, database: Database, stored: StoredGame) -> None:
        self.id = stored.id
        self.stored = stored
        self.level = None if stored.opponent == games.ONLINE else Level(stored.opponent)
        self.game = stored.start()
        self.number = 0
        self.asked = [Asked(0, stored.started)] * 2
        self.followers: dict[Seat, Callable[[Outgoing], None]] = {}
        self.on_change: Callable[[Table], None] = lambda _: None
        self._acted = [0, 0]
        self._database = database
        self._lock = asyncio.Lock()

    def snapshot(self, seat: Seat) -> Snapshot:
        return Snapshot(
            game=self.id,
            level=self.level,
            rules=self.game.rules,
            fingerprint=self.stored.shuffle.fingerprint,
            number=self.number,
            view=view(self.game, seat),
        )

    def tell(self, message: Outgoing) -> None:
        for send in self.followers.values():
            send(message)

    async def act(
        self, seat: Seat, action: Action, after: int | None, *, exactly: bool = False
    ) -> tuple[int, Game]:
        """Save the action and send its update. Gives its number and the game just after.

        With `exactly`, anything at all since `after` makes it stale; with None, nothing does.
        """
        async with self._lock:
            if after is not None and after > self.number:
                await self._catch_up()
            while True:
                if after is not None and self._is_stale(seat, action, after, exactly):
                    raise Stale
                game, steps = apply(self.game, seat, action)
                entry = Logged(self.number + 1, seat, action, self._database.clock.now())
                if await self._save(entry, game):
                    self._advance(entry, game, steps)
                    return self.number, game
                await self._catch_up()
                if self.number < entry.number:
                    raise games.no_such_game()

    async def catch_up(self) -> None:
        """Take in what other servers have added to the log."""
        async with self._lock:
            await self._catch_up()

    async def _catch_up(self) -> None:
        for entry in await self._database.read(games.log, self.id, self.number):
            try:
                self._advance(entry, *apply(self.game, entry.seat, entry.action))
            except IllegalAction as error:
                raise games.unreadable() from error

    def _is_stale(self, seat: Seat, action: Action, after: int, exactly: bool) -> bool:
        # Undo is meant for the player's own last decision, whatever Quincy has done since.
        since = self._acted[seat] if isinstance(action, Undo) else self.asked[seat].number
        return not (self.number if exactly else since) <= after <= self.number

    async def _save(self, entry: Logged, game: Game) -> bool:
        if not game.result or self.game.result:
            return await self._database.append(games.append, self.id, entry)
        saved = await self._database.write(matches.append_last, self.stored, entry, game)
        if saved:
            metrics.GAMES_ENDED.labels(self.stored.opponent, game.result.ending).inc()
            facts = (self.id, self.stored.opponent, *game.scores, game.result.ending)
            log.info("Game %s (%s) ended %d-%d: %s.", *facts)
        return saved

    def _advance(self, entry: Logged, game: Game, steps: Iterable[Step]) -> None:
        if not isinstance(entry.action, Hint):
            self._acted[entry.seat] = entry.number
            for seat in SEATS:
                moved = seat == entry.seat or isinstance(entry.action, Undo)
                if moved or _task(game, seat) != _task(self.game, seat):
                    self.asked[seat] = Asked(entry.number, entry.made)
        self.game, self.number = game, entry.number
        for seat, send in self.followers.items():
            seen = tuple(
                SeenStep(event=step.event, view=view(step.game, seat))
                for step in steps
                if step.only in (None, seat)
            )
            send(Update(game=self.id, number=self.number, steps=seen))
        self.on_change(self)


def _task(game: Game, seat: Seat) -> object:
    return len(game.cuts), len(game.deals), move_due(game, seat)
