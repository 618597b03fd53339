"""One server's share of the site: the guests connected here, and the parts that serve them."""

import asyncio
import secrets
from collections import Counter
from contextlib import suppress

from sqlalchemy import Engine

from cribbage.rules.seats import SEATS
from cribbage.server import metrics
from cribbage.server.client import Client
from cribbage.server.config import Config
from cribbage.server.limits import Limits
from cribbage.server.lobby import Lobby
from cribbage.server.protocol.online import Notice, Said
from cribbage.server.quincy import Quincy
from cribbage.server.study import Study
from cribbage.server.table import Table
from cribbage.server.tables import Tables
from cribbage.server.tasks import Tasks
from cribbage.server.visit import Visit
from cribbage.store import servers
from cribbage.store.clock import Clock
from cribbage.store.database import Database
from cribbage.store.errors import OutOfReach, Refused
from cribbage.store.transaction import Wake

# About two seconds of Quincy's work.
_MOST_THOUGHTS_WAITING = 200


class Hall:
    def __init__(self, config: Config, engine: Engine, clock: Clock) -> None:
        self.id = secrets.token_hex(8)
        self.config = config
        self.cookie_name = ""
        self.is_closing = False
        self.tasks = Tasks()
        self.limits = Limits(config, clock.monotonic)
        self.database = Database(engine, clock, self.wake)
        self.tables = Tables(self.database, self._table_changed)
        self.quincy = Quincy(self.tasks)
        self.study = Study(self.quincy, self.tables)
        self.lobby = Lobby(self.database, self.tasks)
        self.visits: dict[str, Visit] = {}
        self.clients: dict[str, Client] = {}
        self._sockets_by_address: Counter[str] = Counter()

    async def open(self) -> None:
        # Browsers share cookies between ports, so each database's cookie has its own name.
        self.cookie_name = f"cribbage_{await self.database.read(servers.site_id)}"
        metrics.SOCKETS.set_function(lambda: len(self.clients))
        metrics.TABLES.set_function(lambda: len(self.tables.loaded))
        metrics.DATABASE_UP.set_function(lambda: self.database.reachable)
        self.quincy.wake_up()

    async def close(self) -> None:
        self.is_closing = True
        await self.tasks.stop()
        await self.database.close()
        self.quincy.close()
        self.study.close()

    def require_room(self) -> None:
        """Running games are kept; only new ones are turned away."""
        crowded = len(self.tables.loaded) >= self.config.max_games
        if (
            crowded and self.tables.in_play >= self.config.max_games
        ) or self.quincy.waiting > _MOST_THOUGHTS_WAITING:
            raise Refused("full", "Every table is taken just now. Please try again in a minute.")

    async def admit(self, client: Client) -> Visit:
        """Pair with `dismiss`, even if this raises."""
        self.clients[client.id] = client
        self._sockets_by_address[client.address] += 1
        visit = self.visits.get(client.guest_id)
        if self._sockets_by_address[client.address] > self.config.max_sockets_an_address:
            raise Refused("too_many", "Too many players are connected from this address.")
        if visit and len(visit.clients | visit.arriving) >= self.config.max_sockets_a_guest:
            raise Refused("too_many", "The game is open in too many tabs. Please close some.")
        if visit is None:
            visit = self.visits[client.guest_id] = Visit(
                client.guest_id, self.database, self.tables
            )
        visit.arriving.add(client)
        await self.record(client)
        await self.refresh(visit)
        return visit

    def record(self, client: Client) -> asyncio.Future[None]:
        """Queued at once, so that it cannot land after the socket's closing."""
        return self.database.write(servers.open_socket, self.id, client.socket)

    async def dismiss(self, client: Client) -> None:
        del self.clients[client.id]
        self._sockets_by_address[client.address] -= 1
        if not self._sockets_by_address[client.address]:
            del self._sockets_by_address[client.address]
        self.lobby.unwatch(client)
        visit = self.visits.get(client.guest_id)
        if visit is None or client not in visit.clients | visit.arriving:
            return
        visit.clients.discard(client)
        visit.arriving.discard(client)
        is_last = not visit.clients and not visit.arriving
        if is_last:
            del self.visits[client.guest_id]
        # A server that stops leaves its sockets to be swept, so a restart costs nobody a challenge.
        saving = (
            None if self.is_closing else self.database.write(servers.close_socket, client.socket)
        )
        if is_last:
            await visit.end()
        if saving:
            with suppress(OutOfReach):
                await saving

    async def refresh(self, visit: Visit) -> None:
        if self.visits.get(visit.guest_id) is not visit:
            return
        await visit.refresh()
        for client in visit.clients:
            self.lobby.set_watching(client, client.search is not None and not visit.match_table)

    def wake(self, wake: Wake) -> None:
        if self.is_closing:
            return
        visit = self.visits.get(wake.subject)
        match wake.topic:
            case "game" if table := self.tables.loaded.get(wake.subject):
                self.tasks.start(table.catch_up())
            case "guest" if visit and not visit.refresh_due:
                visit.refresh_due = True
                self.tasks.start(self.refresh(visit))
            case "lobby":
                self.lobby.note_change()
            case "notice" if visit:
                what, who, name = wake.detail
                visit.send(Notice.model_validate({"what": what, "who": {"id": who, "name": name}}))
            case "said" if visit and visit.place:
                game_id, speaker, seat, phrase = wake.detail
                guest = visit.place.guest
                if all(person.id != speaker for person in guest.muted + guest.blocked):
                    said = {"game": game_id, "seat": SEATS[int(seat)], "phrase": phrase}
                    visit.send(Said.model_validate(said))
            case "everything":
                self.tasks.start(self._read_everything())

    async def _read_everything(self) -> None:
        # One at a time, so that moves are served in between.
        self.lobby.note_change()
        for table in list(self.tables.loaded.values()):
            with suppress(Refused):
                await table.catch_up()
        for visit in list(self.visits.values()):
            await self.refresh(visit)

    def _table_changed(self, table: Table) -> None:
        self.quincy.attend(table)
        for guest_id in table.stored.guests:
            if guest_id and (visit := self.visits.get(guest_id)):
                visit.watch_clocks()
