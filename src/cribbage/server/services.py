"""The parts of one server, wired together. It holds no logic of its own."""

from sqlalchemy import Engine

from cribbage.server import metrics
from cribbage.server.analysis.engine_thread import EngineThread
from cribbage.server.analysis.pool import AnalysisPool
from cribbage.server.background.tasks import Tasks
from cribbage.server.config import Config
from cribbage.server.limits import Limits
from cribbage.server.lobby.player_list import PlayerList
from cribbage.server.play.computer_players import ComputerPlayers
from cribbage.server.play.live_table import LiveTable
from cribbage.server.play.tables import Tables
from cribbage.server.websocket.connections import Connections
from cribbage.server.websocket.notifications import deliver
from cribbage.store.cluster import servers
from cribbage.store.db.clock import Clock
from cribbage.store.db.database import Database
from cribbage.store.db.transaction import Notification


class Services:
    def __init__(self, config: Config, engine: Engine, clock: Clock) -> None:
        self.config = config
        self.cookie_name = ""
        self.tasks = Tasks()
        self.upkeep = Tasks()
        """The short tasks that notifications and the heartbeat set going."""
        self.limits = Limits(config, clock.monotonic)
        self.database = Database(
            engine, clock, self.notify, deadline_seconds=config.max_database_seconds
        )
        self.engine = EngineThread()
        self.tables = Tables(self.database, self.engine, config, self._table_changed)
        self.computer_players = ComputerPlayers(self.engine, self.tasks)
        self.analysis = AnalysisPool(config, self.engine, self.tables)
        self.player_list = PlayerList(self.database, self.tasks)
        self.connections = Connections(config, self.database, self.tables, self.player_list)

    async def open(self) -> None:
        # Browsers share cookies between ports, so each database's cookie has its own name.
        self.cookie_name = f"cribbage_{await self.database.read(servers.site_id)}"
        metrics.SOCKETS.set_function(lambda: len(self.connections.open))
        metrics.TABLES.set_function(lambda: len(self.tables.loaded))
        metrics.DATABASE_UP.set_function(lambda: self.database.is_healthy)
        self.engine.start_loading()

    async def close(self) -> None:
        self.connections.is_closing = True
        await self.tasks.stop()
        await self.upkeep.stop()
        await self.database.close()
        self.engine.close()
        self.analysis.close()

    def notify(self, notification: Notification) -> None:
        deliver(notification, self.connections, self.tables, self.player_list, self.upkeep)

    def _table_changed(self, table: LiveTable) -> None:
        self.computer_players.take_turns(table)
        self.connections.send_countdowns(table)
