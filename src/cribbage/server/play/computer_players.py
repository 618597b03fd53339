"""A computer player is handed its view, thinks in another process, and acts like any seat."""

import asyncio

from cribbage.engine.levels import Level
from cribbage.rules.forced import forced_action
from cribbage.rules.game import move_due
from cribbage.server import metrics
from cribbage.server.background.tasks import Tasks
from cribbage.server.errors import problem
from cribbage.server.play.live_table import LiveTable
from cribbage.server.process.children import Child
from cribbage.store.db.errors import OutOfReach
from cribbage.table.bot import computer_to_move, computers_action
from cribbage.table.table import Stale


class ComputerPlayers:
    def __init__(self, engine: Child, tasks: Tasks) -> None:
        self._engine = engine
        self._tasks = tasks
        self._playing: set[LiveTable] = set()

    def take_turns(self, table: LiveTable) -> None:
        """Make whatever moves are theirs at this table."""
        level = table.state.level
        if level and table not in self._playing and computer_to_move(table.state.game) is not None:
            self._playing.add(table)
            self._tasks.start(self._play(table, level))

    async def _play(self, table: LiveTable, level: Level) -> None:
        state = table.state
        try:
            while table.followers and (seat := computer_to_move(state.game)) is not None:
                number, action = state.number, forced_action(move_due(state.game, seat))
                if action is None and not self._engine.is_loaded:
                    # Then look again: thinking for those who left meanwhile would fill the queue.
                    await self._engine.loaded()
                    continue
                if action is None:
                    asked = state.view(seat), level, state.computers_seed, state.stakes
                    with metrics.THINKING_SECONDS.time():
                        action = await self._engine.run(computers_action, *asked)
                try:
                    await table.act(seat, action, number)
                except Stale:
                    continue
                except OutOfReach as error:
                    table.send(problem(error, game=table.id))
                    await asyncio.sleep(1)
        except Exception as error:
            if not table.is_over:
                table.send(problem(error, game=table.id))
        finally:
            self._playing.discard(table)
