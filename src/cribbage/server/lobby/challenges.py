"""Challenging another player, answering a challenge, and blocking someone."""

from cribbage.protocol.requests.socket import AboutGuest, MuteOrBlock
from cribbage.server.websocket.caller import Caller
from cribbage.store.lobby import challenges


async def handle(caller: Caller, message: AboutGuest) -> None:
    services, me, them = caller.services, caller.guest_id, message.guest
    write = services.database.write
    match message.type:
        case "challenge":
            services.limits.challenges.spend(me)
            services.tables.require_room()
            await write(challenges.challenge, me, them, services.config.max_challenges)
        case "accept":
            services.tables.require_room()
            await write(challenges.accept, me, them)
        case "decline":
            await write(challenges.decline, me, them)
        case "withdraw":
            await write(challenges.withdraw, me, them)


async def mute_or_block(caller: Caller, message: MuteOrBlock) -> None:
    await caller.services.database.write(
        challenges.mute_or_block,
        caller.guest_id,
        message.guest,
        message.type,
        on=message.on,
        most=caller.services.config.max_blocked,
    )
