"""The device's Python with no browser around it."""

import asyncio
import json
import random

from benchmarks.bots import choose
from cribbage.device.host import Host


class NoRoom(Exception):
    pass


class MemoryStorage:
    """As web/src/device/games.ts behaves."""

    def __init__(self):
        self.games = {}
        self.latest_id = None
        self.full = False
        self.before_writing = None

    async def latest(self):
        return await self.find(self.latest_id)

    async def find(self, game_id):
        return json.dumps(self.games[game_id]) if game_id in self.games else None

    async def begin(self, text, following, forgetting):
        game = await self._to_write(text)
        if following == self.latest_id:
            if forgetting:
                del self.games[following]
            self.games[game["id"]], self.latest_id = game, game["id"]

    async def extend(self, text):
        game = await self._to_write(text)
        fits = len(self.games[game["id"]]["log"]) == len(game["log"]) - 1
        if fits:
            self.games[game["id"]] = game
        return fits

    async def _to_write(self, text):
        if self.full:
            raise NoRoom
        if self.before_writing:
            interruption, self.before_writing = self.before_writing, None
            await interruption
        return json.loads(text)


class Tab:
    def __init__(self, storage=None, **settings):
        self.storage = storage or MemoryStorage()
        self.host = Host(self.storage, NoRoom, self._receive)
        self.guest = json.dumps({"name": "Ann", "settings": settings})
        self.received = []
        self.game = self.number = self.view = self.variant = None
        self.rng = random.Random(1)

    def _receive(self, text):
        message = json.loads(text)
        self.received.append(message)
        if message["type"] == "snapshot":
            self.game, self.number, self.view = message["game"], message["number"], message["view"]
            self.variant = message["variant"]
        elif message["type"] == "update":
            assert message["number"] == self.number + 1, "updates are numbered without gaps"
            assert len(self.saved["log"]) >= message["number"], "a move is saved before it is shown"
            self.number += 1
            self.view = message["steps"][-1]["view"] if message["steps"] else self.view

    @property
    def saved(self):
        return self.storage.games[self.game]

    def asking(self, type, **fields):
        return self.host.receive(json.dumps({"type": type, "id": "1", **fields}), self.guest)

    def ask(self, type, **fields):
        """Gives all that it brought."""
        before = len(self.received)
        asyncio.run(self.asking(type, **fields))
        return self.received[before:]

    def act(self, **action):
        return self.ask("act", game=self.game, after=self.number, action=action)

    def get(self, address):
        return json.loads(asyncio.run(self.host.get(address)))

    def play_until(self, stop=lambda view: False):
        if not self.game:
            self.ask("new_game")
        while self.view["move"] and not stop(self.view):
            self.act(**choose(self.view, self.rng, self.variant["discards"]))
        return self


def as_sent(saved, **changes):
    """As web/src/device/sending.svelte.ts posts it, the moment that it ends."""
    ended_at = saved["result"]["ended_at"]
    same = {key: saved[key] for key in ("id", "level", "seed", "rules", "log", "started_at")}
    same |= {"match": saved["match"]} if saved.get("match") else {}
    return same | {"ended_at": ended_at, "sent_at": ended_at} | changes
