"""What this server does when a write, here or on another server, says that something changed."""

from typing import TYPE_CHECKING

from cribbage.protocol.guest import Person
from cribbage.protocol.online import Notice, Said
from cribbage.store.db.transaction import Notification
from cribbage.store.games import log

if TYPE_CHECKING:
    from cribbage.server.services import Services


def deliver(notification: Notification, services: "Services") -> None:
    connections, tasks = services.connections, services.upkeep
    if connections.is_closing:
        return
    topic, subject, detail, *_ = notification
    session = connections.sessions.get(subject)
    match topic:
        case "game":
            tasks.start(services.tables.take_in(subject, log.entry_from(*detail)))
        case "ruled" if table := services.tables.loaded.get(subject):
            tasks.start(table.catch_up_if_readable())
        case "guest" if session and not session.refresh_due:
            session.refresh_due = True
            tasks.start(connections.refresh(session))
        case "lobby":
            services.player_list.note_change()
        case "notice" if session:
            what, who, name = detail
            session.send(Notice(what=what, who=Person(id=who, name=name)))
        case "said" if session and session.player:
            game_id, speaker, seat, phrase = detail
            guest = session.player.guest
            if all(person.id != speaker for person in guest.muted + guest.blocked):
                session.send(Said(game=game_id, seat=int(seat), phrase=phrase))
        case "jobs":
            for job in services.jobs:
                job.start()
        case "everything":
            services.player_list.note_change()
            tasks.start(services.mending.mend_everything())
