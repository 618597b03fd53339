"""The parts of one server, wired together. It holds no logic of its own."""

from functools import partial

from sqlalchemy import Engine

from cribbage.server import metrics
from cribbage.server.analysis.daily import DailySets
from cribbage.server.analysis.pool import AnalysisPool
from cribbage.server.background.job import Job
from cribbage.server.background.mending import Mending
from cribbage.server.background.tasks import Tasks
from cribbage.server.clubs.followers import ClubFollowers
from cribbage.server.config import Config
from cribbage.server.limits import Limits
from cribbage.server.lobby.player_list import PlayerList
from cribbage.server.play.computer_players import ComputerPlayers
from cribbage.server.play.live_table import LiveTable
from cribbage.server.play.tables import Tables
from cribbage.server.process.children import Children
from cribbage.server.push.sender import Sender
from cribbage.server.slow.computer_players import take_turns
from cribbage.server.websocket.connections import Connections
from cribbage.server.websocket.notifications import deliver
from cribbage.store.cluster import servers
from cribbage.store.db.clock import Clock
from cribbage.store.db.database import Database
from cribbage.store.db.transaction import Notification


class Services:
    def __init__(self, config: Config, engine: Engine, children: Children, clock: Clock) -> None:
        self.config = config
        self.children = children
        self.cookie_name = ""
        self.tasks = Tasks()
        self.upkeep = Tasks()
        """The short tasks that notifications and the heartbeat set going."""
        self.limits = Limits(config, clock.monotonic)
        self.database = Database(
            engine,
            clock,
            self.notify,
            server_id=servers.new_id(),
            deadline_seconds=config.max_database_seconds,
        )
        self.tables = Tables(self.database, children.quincy, config, self._table_changed)
        self.computer_players = ComputerPlayers(children.quincy, self.tasks)
        self.analysis = AnalysisPool(config, children.analysis)
        self.daily_sets = DailySets(self.analysis, self.database)
        self.player_list = PlayerList(self.database, self.tasks)
        self.club_followers = ClubFollowers(self.database, self.tasks)
        self.connections = Connections(config, self.database, self.tables, self.player_list)
        self.mending = Mending(self.database, self.tables, self.connections)
        self._sender = Sender(self.database, config, self.tasks, lambda: self.jobs[0].start())
        self.jobs: tuple[Job, ...] = (
            Job(self.tasks, self._sender.start_those_due),
            Job(self.tasks, partial(take_turns, self.database, children.quincy)),
        )

    async def open(self) -> None:
        # Browsers share cookies between ports, so each database's cookie has its own name.
        self.cookie_name = f"cribbage_{await self.database.read(servers.site_id)}"
        metrics.SOCKETS.set_function(lambda: len(self.connections.open))
        metrics.TABLES.set_function(lambda: len(self.tables.loaded))
        metrics.DATABASE_UP.set_function(lambda: self.database.is_healthy)
        if bus := self.database.bus:
            metrics.NOTIFICATIONS.labels("sent").set_function(lambda: bus.sent)
            metrics.NOTIFICATIONS.labels("heard").set_function(lambda: bus.heard)
        self.children.quincy.start()

    async def close(self) -> None:
        self.connections.is_closing = True
        await self.tasks.stop()
        await self.upkeep.stop()
        self._sender.close()
        await self.tables.moves.finish()
        await self.database.close()

    def notify(self, notification: Notification) -> None:
        deliver(notification, self)

    def _table_changed(self, table: LiveTable) -> None:
        self.computer_players.take_turns(table)
        self.connections.send_countdowns(table)
        if table.is_over:
            # It takes some seconds to load, and a review may be wanted next.
            self.children.analysis.start()
