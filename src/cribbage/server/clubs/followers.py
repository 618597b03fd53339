"""The sockets that have a club on screen. Each is sent it again whenever its version goes up.

Versions are polled while anyone follows, so a change on any server reaches them all alike.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from cribbage.protocol.clubs import ClubChanged
from cribbage.server.background.job import Job
from cribbage.server.background.tasks import Tasks
from cribbage.server.clubs.views import ClubView
from cribbage.server.websocket.connection import Connection
from cribbage.store.clubs import club as clubs
from cribbage.store.db.database import Database
from cribbage.store.db.errors import OutOfReach
from cribbage.store.db.transaction import Transaction

_POLL_SECONDS = 0.2
_SENT_BETWEEN_MOVES = 20


@dataclass(slots=True)
class _Following:
    key: str
    club_id: str
    whole: bool
    version: int | None = None


class ClubFollowers:
    def __init__(self, database: Database, tasks: Tasks) -> None:
        self._database = database
        self._following: dict[Connection, _Following] = {}
        self._sending = Job(tasks, self._keep_sending)

    async def follow(self, connection: Connection, key: str | None, *, whole: bool) -> None:
        self.forget(connection)
        if key:
            club = await self._database.read(clubs.seen_by, key, connection.guest_id)
            self._following[connection] = _Following(key, club.id, whole)
            self._sending.start()

    def forget(self, connection: Connection) -> None:
        self._following.pop(connection, None)

    async def _keep_sending(self) -> None:
        while self._following:
            with suppress(OutOfReach):
                followed = list({each.club_id for each in self._following.values()})
                versions = await self._database.read(clubs.versions, followed)
                latest = {club_id: versions.get(club_id, -1) for club_id in followed}
                behind = (f for f in self._following.values() if f.version != latest.get(f.club_id))
                for club_id in {each.club_id for each in behind}:
                    await self._send(club_id, await self._database.read(_view_of, club_id))
            await asyncio.sleep(_POLL_SECONDS)

    async def _send(self, club_id: str, view: ClubView | None) -> None:
        own = [each for each in self._following.items() if each[1].club_id == club_id]
        for count, (connection, following) in enumerate(own, 1):
            key, guest_id = following.key, connection.guest_id
            if self._following.get(connection) is not following:
                continue
            if view is None or not view.club.admits(key, guest_id):
                self.forget(connection)
                connection.send(ClubChanged(key=key, club=None))
            elif following.version != view.club.version:
                following.version = view.club.version
                shown = view.shown_to(guest_id, whole=following.whole)
                connection.send(ClubChanged(key=key, club=shown))
            if count % _SENT_BETWEEN_MOVES == 0:
                await asyncio.sleep(0.002)


def _view_of(tx: Transaction, club_id: str) -> ClubView | None:
    club = clubs.with_id(tx, club_id)
    return ClubView(tx, club) if club else None
