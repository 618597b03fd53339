"""What the handler of a message is given: who sent it, and the server's parts."""

from dataclasses import dataclass

from cribbage.server.errors import RequestError
from cribbage.server.play.live_table import LiveTable
from cribbage.server.services import Services
from cribbage.server.websocket.connection import Connection
from cribbage.server.websocket.session import Session
from cribbage.store.errors import NoSuchGame


@dataclass(frozen=True, slots=True)
class Caller:
    services: Services
    session: Session
    connection: Connection
    origin: str
    """This server, as the caller named it."""

    @property
    def guest_id(self) -> str:
        return self.session.guest_id

    async def refresh(self) -> None:
        await self.services.connections.refresh(self.session)

    async def table(self, game_id: str) -> LiveTable:
        if game_id not in self.session.tables:
            # Another server may have told this guest of the game before it told us.
            await self.refresh()
        if game_id in self.session.tables and self.connection.can_show(game_id):
            return self.session.tables[game_id]
        raise NoSuchGame

    async def online_table(self, game_id: str) -> LiveTable:
        table = await self.table(game_id)
        if not table.stored.is_online:
            raise RequestError("forbidden", "That is only for an online game.")
        return table
