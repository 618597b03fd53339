"""A real server on a real port, in this process, on a clock that the test moves."""

import asyncio
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import update

from cribbage.server.app import create_app
from cribbage.server.config import Config
from cribbage.server.process.children import Child, new_children
from cribbage.server.process.server import Server
from cribbage.server.process.websocket_protocol import Link
from cribbage.store import schema
from cribbage.store.db.clock import Clock
from cribbage.store.db.connect import open_database
from tests.support.player import Player
from tests.support.process import eventually

# Each takes seconds to load, so every site shares them.
CHILDREN = new_children()


# The clock stands still, so a test that asks again and again would run out of requests.
UNHURRIED = {"max_requests_a_second": 10**6, "max_guest_requests_a_second": 10**6}


class InThread(Child):
    def new_executor(self):
        return ThreadPoolExecutor(1)


class Site:
    def __init__(self, database, port=0, *, patchable=False, **settings):
        """`patchable` keeps the heavy work in this process, where monkeypatch can reach it."""
        self.database = database
        self._seconds = 0.0
        self._players = []
        config = Config(database=database, **settings)
        children = new_children(InThread) if patchable else CHILDREN
        clock = Clock(lambda: self._seconds)
        self._app = create_app(config, open_database(database), children, clock)
        self._listener = socket.create_server(("127.0.0.1", port))
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._loop = None
        self._server = Server(self._app, config, self._note_loop)
        self._thread = threading.Thread(
            target=self._server.run, args=([self._listener],), daemon=True
        )

    def _note_loop(self, _):
        self._loop = asyncio.get_running_loop()

    def __enter__(self):
        self._thread.start()
        eventually(lambda: self._loop)
        return self

    def stop(self):
        self._server.should_exit = True
        self._thread.join()

    def __exit__(self, *_):
        self.stop()
        for player in self._players:
            player.http.close()

    @property
    def services(self):
        return self._app.state.services

    @property
    def sockets(self):
        connections = list(self._server.server_state.connections)
        return [each for each in connections if isinstance(each, Link)]

    def guest(self, name=None, cookie=None, version=1):
        self._players.append(Player(self.url, cookie, name, version))
        return self._players[-1]

    def player(self, name=None, version=1):
        return self.guest(name, version=version).connect()

    def tab(self, player):
        """The same guest again, on this server."""
        return self.guest(cookie=player.cookie, version=player.version).connect()

    def in_lobby(self, name=None, version=1):
        player = self.player(name, version)
        player.send("join_lobby")
        player.expect("lobby")
        return player

    def drop(self, player):
        """Close a player's socket, and wait until the server has taken that in."""
        open_now = len(self.services.connections.open)
        player.close()
        eventually(lambda: len(self.services.connections.open) < open_now)
        self.pass_time(0)

    def read(self, query):
        async def run():
            return await self.services.database.read(query)

        return asyncio.run_coroutine_threadsafe(run(), self._loop).result()

    def write(self, work):
        async def run():
            return await self.services.database.write(work)

        return asyncio.run_coroutine_threadsafe(run(), self._loop).result()

    def skip_time(self, seconds):
        """In one leap, as for the days of a slow game."""
        self.write(lambda tx: tx.run(update(schema.site), seconds=tx.now + seconds))
        self.pass_time(1)

    def pass_time(self, seconds):
        """A second at a time, each with a heartbeat and all that it sets going."""

        async def run():
            for step in [1] * seconds or [0]:
                self._seconds += step
                await self._app.state.heartbeat.beat()
                await self.services.upkeep.finish()

        asyncio.run_coroutine_threadsafe(run(), self._loop).result()
