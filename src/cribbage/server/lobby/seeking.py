"""Find me a game."""

from cribbage.protocol.online import Seekers
from cribbage.protocol.requests.socket import AnswerFound
from cribbage.server.lobby import joining
from cribbage.server.websocket.caller import Caller
from cribbage.store.lobby import seeking


async def find_game(caller: Caller, *, on: bool) -> None:
    services = caller.services
    if not on:
        return await services.database.write(seeking.stop, caller.guest_id)
    services.limits.challenges.spend(caller.guest_id)
    if caller.connection.search is None:
        await joining.join(caller, "")
    return await services.database.write(seeking.start, caller.guest_id)


async def answer(caller: Caller, message: AnswerFound) -> None:
    if message.accept:
        caller.services.tables.require_room()
    await caller.services.database.write(
        seeking.answer, caller.guest_id, message.guest, accept=message.accept
    )


async def count(caller: Caller) -> None:
    waiting = await caller.services.database.read(seeking.count_for, caller.guest_id)
    caller.connection.send(Seekers(count=waiting))
