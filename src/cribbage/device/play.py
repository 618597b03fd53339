"""The game against the computer, in the socket's own messages. Nothing is sent until it is saved.

Each tab has one of these. They share the storage, which lets only one of them take each number.
"""

import json
import secrets
import time
from collections.abc import Callable
from typing import Any

from cribbage.competition.terms import Setup
from cribbage.device import saved
from cribbage.device.saved import SavedGame, Storage, Unreadable
from cribbage.engine.levels import Level
from cribbage.protocol import game as messages
from cribbage.protocol.base import Message
from cribbage.protocol.errors import RequestError
from cribbage.protocol.guest import Settings
from cribbage.protocol.terms import GameChoice
from cribbage.rules import log_format
from cribbage.rules.actions import Abandon, Action, Hint, Undo
from cribbage.rules.forced import forced_action
from cribbage.rules.game import move_due
from cribbage.rules.seats import Seat
from cribbage.table import hints
from cribbage.table.bot import PLAYER_SEAT, computer_to_move, computers_action
from cribbage.table.table import MOST_AIDS, TOO_MANY_AIDS, Outcome, Stale, Table

_GONE = "That game is no longer on the table."


class ComputerTable:
    """Its methods must be called one at a time."""

    def __init__(self, storage: Storage, send: Callable[[Message], None]) -> None:
        self._storage = storage
        self._send = send
        self._open: tuple[SavedGame, Table] | None = None

    async def resume(self) -> None:
        """Send the latest game as it stands."""
        self._open = None
        await self.catch_up()

    async def catch_up(self) -> None:
        """Take in what another tab has saved."""
        text = await self._storage.latest()
        known, self._open = self._open, None
        if text is None:
            return
        game = saved.read(text)
        if known and known[0].id == game.id and known[1].number <= len(game.log):
            table = known[1]
            for seat, action in game.log[table.number :]:
                self._advance(table, table.try_action(seat, action))
        else:
            table = game.table()
            self._send(messages.snapshot(table, PLAYER_SEAT))
        self._open = game, table

    async def new_game(
        self, replacing: str | None, name: str, settings: Settings, choice: GameChoice | None
    ) -> None:
        """A game or match under way is sent again instead, unless it is the one to be replaced."""
        try:
            await self.catch_up()
        except Unreadable:
            # It stays where it is, to be exported, and must not stand in the way of the next.
            following = json.loads(await self._storage.latest() or "{}").get("id")
        else:
            following = self._open[0].id if self._open else None
        unplayed = False
        if self._open and (table := self._open[1]).is_under_way and table.id != replacing:
            return self._send(messages.snapshot(table, PLAYER_SEAT))
        if self._open and not (table := self._open[1]).game.result:
            unplayed = not table.game.deals
            if not unplayed and not await self._save(table.try_action(PLAYER_SEAT, Abandon())):
                return await self.new_game(replacing, name, settings, choice)
        setup = settings.against_the_computer(choice)
        return await self._begin(Level(settings.level), setup, name, following, unplayed)

    async def next_in_match(self, game_id: str, name: str) -> None:
        await self.catch_up()
        if not self._open:
            raise RequestError("not_found", _GONE)
        game, table = self._open
        if game.id != game_id:
            return self._send(messages.snapshot(table, PLAYER_SEAT))
        return await self._begin(game.level, table.next_in_match(), name, game.id, False)

    async def _begin(
        self, level: Level, setup: Setup, name: str, following: str | None, forgetting: bool
    ) -> None:
        now = time.time()
        game_id = f"{int(now):08x}{secrets.token_hex(8)}"
        game = SavedGame(game_id, level, secrets.token_hex(32), setup, name, started_at=now)
        await self._storage.begin(saved.write(game), following, forgetting)
        await self.catch_up()

    async def act(self, game_id: str, after: int, sent: Any, settings: Settings) -> None:
        action = log_format.action_from(sent)
        await self.catch_up()
        if not self._open or self._open[0].id != game_id:
            raise RequestError("not_found", _GONE)
        table = self._open[1]
        if isinstance(action, Undo | Hint) and table.game.aids >= MOST_AIDS:
            raise RequestError("too_many", TOO_MANY_AIDS)
        if not (outcome := await self._take(table, PLAYER_SEAT, action, after)):
            return self._send(messages.snapshot(table, PLAYER_SEAT))
        if isinstance(action, Hint):
            self._send(
                messages.hint(table, outcome, hints.hint(hints.question(outcome, table.stakes)))
            )
        is_coached = settings.coach and hints.can_be_coached(outcome)
        if is_coached and (said := hints.remark(hints.question(outcome, table.stakes))):
            self._send(messages.remark(table, outcome, said))
        return None

    async def let_computers_play(self) -> None:
        while self._open and (seat := computer_to_move(self._open[1].game)) is not None:
            game, table = self._open
            action = forced_action(move_due(table.game, seat)) or computers_action(
                table.view(seat), game.level, table.computers_seed, table.stakes
            )
            # Another tab may have taken this turn already, or taken back the move before it.
            await self._save(table.try_action(seat, action))

    async def _take(self, table: Table, seat: Seat, action: Action, after: int) -> Outcome | None:
        """None if it is stale. Each further try follows a move by another tab."""
        while self._open and self._open[1] is table:
            try:
                outcome = table.try_action(seat, action, after)
            except Stale:
                break
            if await self._save(outcome):
                return outcome
        return None

    async def _save(self, outcome: Outcome) -> bool:
        """False if another tab has taken that number, whose move is then on the table."""
        assert self._open
        game, table = self._open
        longer = game.after(outcome, time.time())
        if not await self._storage.extend(saved.write(longer)):
            await self.catch_up()
            return False
        self._open = longer, table
        self._advance(table, outcome)
        return True

    def _advance(self, table: Table, outcome: Outcome) -> None:
        table.advance(outcome, time=0)
        self._send(messages.update(table, outcome, PLAYER_SEAT))
