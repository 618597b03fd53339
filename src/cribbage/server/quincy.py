"""Quincy's chair: he is handed his view, thinks off the event loop, and acts like any seat."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Literal, TypeVar

from cribbage.engine.levels import Level
from cribbage.engine.position import Position
from cribbage.engine.warmup import warm_up
from cribbage.rules.actions import Action, Cut, Discard, Go, Play
from cribbage.rules.cards import Card
from cribbage.rules.game import move_due
from cribbage.rules.view import View, view
from cribbage.server import metrics
from cribbage.server.problems import problem
from cribbage.server.table import Stale, Table
from cribbage.server.tasks import Tasks
from cribbage.store.errors import OutOfReach

T = TypeVar("T")

SEAT: Literal[1] = 1
# Loading the engine holds the interpreter, so the first page goes out before it.
_HEAD_START_SECONDS = 0.7


class Quincy:
    def __init__(self, tasks: Tasks) -> None:
        self.waiting = 0
        """Decisions asked for and not yet made."""
        self._tasks = tasks
        self._thinker = ThreadPoolExecutor(1, "quincy")
        self._playing: set[Table] = set()
        self._awake: Future[None] = Future()
        self._awake.set_running_or_notify_cancel()

    def wake_up(self) -> None:
        def load() -> None:
            try:
                warm_up()
            except Exception as error:
                self._awake.set_exception(error)
            else:
                self._awake.set_result(None)

        # A daemon, so that stopping the server never waits for the first compile.
        timer = threading.Timer(_HEAD_START_SECONDS, load)
        timer.daemon = True
        timer.start()

    async def engine_ready(self) -> None:
        if not self._awake.done():
            await asyncio.wrap_future(self._awake)
        self._awake.result()

    def close(self) -> None:
        self._thinker.shutdown(cancel_futures=True)

    def attend(self, table: Table) -> None:
        """Make whatever moves are his at this table."""
        if table.level and table not in self._playing and move_due(table.game, SEAT):
            self._playing.add(table)
            self._tasks.start(self._play(table, table.level))

    async def advise(self, seen: View, *, hide_count: bool) -> tuple[tuple[Card, ...], str]:
        def work() -> tuple[tuple[Card, ...], str]:
            from cribbage.engine.explain.advice import advise

            advice = advise(Position.from_view(seen), hide_count=hide_count)
            return advice.cards, advice.reason

        return await self.think(work)

    async def think(self, work: Callable[[], T]) -> T:
        """Run a few milliseconds of the engine's work in its turn."""
        await self.engine_ready()
        self.waiting += 1
        started = time.monotonic()
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thinker, work)
        finally:
            self.waiting -= 1
            metrics.THINKING_SECONDS.observe(time.monotonic() - started)

    async def _play(self, table: Table, level: Level) -> None:
        try:
            while table.followers and (move := move_due(table.game, SEAT)):
                if move in ("discard", "play") and not self._awake.done():
                    # Then look again: thinking for those who left meanwhile would fill his queue.
                    await self.engine_ready()
                    continue
                number = table.number
                action = await self._decide(view(table.game, SEAT), level, table.id)
                try:
                    await table.act(SEAT, action, number)
                except Stale:
                    continue
                except OutOfReach as error:
                    table.tell(problem(error))
                    await asyncio.sleep(1)
        except Exception as error:
            if not table.game.result:
                table.tell(problem(error))
        finally:
            self._playing.discard(table)

    async def _decide(self, seen: View, level: Level, game_id: str) -> Action:
        def work() -> tuple[Card, ...]:
            from cribbage.engine.quincy import choose

            # Seeded by the game alone, so that after an undo he answers as he did before.
            return choose(Position.from_view(seen), level, int(game_id[-12:], 16))

        match seen.move:
            case "cut":
                return Cut()
            case "go":
                return Go()
            case "discard":
                return Discard(await self.think(work))
        return Play((await self.think(work))[0])
