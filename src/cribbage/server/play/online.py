"""What people at a table do besides playing: talk, look on, and agree to play on."""

from cribbage.protocol.requests.socket import FollowClub, Say
from cribbage.rules.errors import IllegalAction
from cribbage.server.websocket.caller import Caller
from cribbage.store.db.transaction import to_guest
from cribbage.store.lobby import rematches
from cribbage.table.table import NOT_OVER


async def ask_rematch(caller: Caller, game_id: str) -> None:
    table = await caller.online_table(game_id)
    await table.catch_up()
    if not table.is_over:
        raise IllegalAction(NOT_OVER)
    if table.stored.club:
        raise IllegalAction("at a club night, the club calls you to your next game")
    caller.services.tables.require_room()
    await caller.services.database.write(rematches.ask, game_id, caller.guest_id)


async def look_at(caller: Caller, game_id: str | None) -> None:
    if caller.connection.looking_at != game_id:
        caller.services.limits.guest_requests.spend(caller.guest_id)
        caller.connection.looking_at = game_id
        await caller.services.connections.save(caller.connection)


async def follow_club(caller: Caller, message: FollowClub) -> None:
    caller.services.limits.guest_requests.spend(caller.guest_id)
    await caller.services.club_followers.follow(caller.connection, message.key, whole=message.whole)


async def say(caller: Caller, message: Say) -> None:
    table = await caller.online_table(message.game)
    caller.services.limits.phrases.spend(caller.guest_id)
    detail = (table.id, caller.guest_id, str(caller.session.seat_at(table)), message.phrase)
    caller.services.database.notify([to_guest("said", g, *detail) for g in table.guests_playing])
