"""What this server does when a write, here or on another server, says that something changed."""

from typing import Any

from cribbage.protocol.guest import Person
from cribbage.protocol.online import Notice, Said
from cribbage.server.background.tasks import Tasks
from cribbage.server.lobby.player_list import PlayerList
from cribbage.server.play.tables import Tables
from cribbage.server.websocket.connections import Connections
from cribbage.store.db.transaction import Notification


def deliver(
    notification: Notification,
    connections: Connections,
    tables: Tables,
    player_list: PlayerList,
    tasks: Tasks,
) -> None:
    if connections.is_closing:
        return
    session = connections.sessions.get(notification.subject)
    detail: tuple[Any, ...] = notification.detail
    match notification.topic:
        case "game" if table := tables.loaded.get(notification.subject):
            tasks.start(table.catch_up())
        case "guest" if session and not session.refresh_due:
            session.refresh_due = True
            tasks.start(connections.refresh(session))
        case "lobby":
            player_list.note_change()
        case "notice" if session:
            what, who, name = detail
            session.send(Notice(what=what, who=Person(id=who, name=name)))
        case "said" if session and session.player:
            game_id, speaker, seat, phrase = detail
            guest = session.player.guest
            if all(person.id != speaker for person in guest.muted + guest.blocked):
                session.send(Said(game=game_id, seat=int(seat), phrase=phrase))
        case "everything":
            player_list.note_change()
            tasks.start(_read_everything(connections, tables))


async def _read_everything(connections: Connections, tables: Tables) -> None:
    # One at a time, so that moves are served in between.
    for table in list(tables.loaded.values()):
        await table.catch_up_if_readable()
    for session in list(connections.sessions.values()):
        await connections.refresh(session)
