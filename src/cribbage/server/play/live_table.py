"""A table kept in step with its stored log. Nothing is sent until it is saved."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from cribbage.engine.levels import Level
from cribbage.protocol import game as messages
from cribbage.protocol.base import Message
from cribbage.rules.actions import Abandon, Action, Forfeit
from cribbage.rules.endings import giving_up
from cribbage.rules.errors import IllegalAction
from cribbage.rules.seats import Seat
from cribbage.server import metrics
from cribbage.store.db.batches import Batches
from cribbage.store.db.database import Database
from cribbage.store.errors import NoSuchGame, Refused, UnreadableGame
from cribbage.store.games import log as game_log
from cribbage.store.games.finish import append_last
from cribbage.store.games.games import StoredGame
from cribbage.store.games.log import Logged, Move
from cribbage.table.table import Outcome, Stale, Table

log = logging.getLogger("cribbage")


class LiveTable:
    def __init__(self, database: Database, moves: Batches[Move, bool], stored: StoredGame) -> None:
        level = Level(stored.level) if stored.level else None
        self.id = stored.id
        self.stored = stored
        self.state = Table(
            stored.id, stored.shuffle, stored.setup, level=level, time=stored.started
        )
        self.followers: dict[Seat, Callable[[Message], None]] = {}
        self.on_change: Callable[[LiveTable], None] = lambda _: None
        self._database = database
        self._moves = moves
        self._guests = tuple(filter(None, stored.guests))
        self._lock = asyncio.Lock()

    @property
    def is_over(self) -> bool:
        return self.state.game.result is not None

    @property
    def guests_playing(self) -> list[str]:
        return [each for s, each in enumerate(self.stored.guests) if each and not self.has_left(s)]

    def has_left(self, seat: Seat) -> bool:
        """Its cards are now a computer player's, and hidden from the person who sat there."""
        return self.state.game.departure_of(seat) is not None

    def snapshot(self, seat: Seat) -> messages.Snapshot:
        if self.has_left(seat):
            raise NoSuchGame
        return messages.snapshot(self.state, seat)

    def send(self, message: Message) -> None:
        for send in self.followers.values():
            send(message)

    async def act(
        self,
        seat: Seat,
        action: Action,
        after: int | None,
        *,
        exactly: bool = False,
        by_person: bool = False,
    ) -> Outcome:
        """Save the action, and then send its update.

        With `exactly`, anything at all since `after` makes it stale; with None, nothing does.
        """
        async with self._lock:
            if after is not None and after > self.state.number:
                await self._catch_up()
            # Each further turn follows a move by another server, and a game has only so many.
            while True:
                if exactly and after != self.state.number:
                    raise Stale
                if by_person and self.has_left(seat):
                    raise NoSuchGame
                outcome = self.state.try_action(seat, action, after)
                made = self._database.clock.now()
                if await self._save(outcome, made):
                    self._advance(outcome, made)
                    return outcome
                await self._catch_up()
                if self.state.number < outcome.number:
                    raise NoSuchGame

    async def abandon(self, seat: Seat) -> None:
        # The only way it can be illegal is that the game has just ended some other way.
        with suppress(IllegalAction):
            await self.act(seat, Abandon(), None)

    async def give_up(self, seat: Seat) -> None:
        # Whether it is a loss depends on the position, so any move in between means looking again.
        while not (self.is_over or self.has_left(seat)):
            action = giving_up(self.state.game, Forfeit("left"))
            with suppress(Stale):
                await self.act(seat, action, self.state.number, exactly=True)

    async def catch_up(self) -> None:
        """Take in what other servers have added to the log."""
        async with self._lock:
            await self._catch_up()

    async def catch_up_if_readable(self) -> None:
        with suppress(Refused):
            await self.catch_up()

    async def take_in(self, entry: Logged) -> None:
        """An action that another server says it has saved."""
        async with self._lock:
            if entry.number == self.state.number + 1:
                self.replay([entry])
            elif entry.number > self.state.number:
                await self._catch_up()

    async def _catch_up(self) -> None:
        self.replay(await self._database.read(game_log.read, self.id, self.state.number))

    def replay(self, entries: list[Logged]) -> None:
        for entry in entries:
            try:
                self._advance(self.state.try_action(entry.seat, entry.action), entry.made)
            except IllegalAction as error:
                raise UnreadableGame from error

    async def _save(self, outcome: Outcome, made: float) -> bool:
        """False if another server has taken that number."""
        entry = Logged(number=outcome.number, seat=outcome.seat, action=outcome.action, made=made)
        game = outcome.game
        if self.is_over or not (game.result or isinstance(outcome.action, Forfeit)):
            return await self._moves.add(Move(self.id, entry, self._guests))
        saved = await self._database.write(append_last, self.stored, entry, game)
        if saved and game.result:
            opponent, ending = self.stored.opponent, game.result.ending
            metrics.GAMES_ENDED.labels(opponent, ending).inc()
            scores = "-".join(map(str, game.scores))
            log.info("Game %s (%s) ended %s: %s.", self.id, opponent, scores, ending)
        return saved

    def _advance(self, outcome: Outcome, made: float) -> None:
        self.state.advance(outcome, made)
        for seat, send in self.followers.items():
            if not self.has_left(seat):
                send(messages.update(self.state, outcome, seat))
        self.on_change(self)
