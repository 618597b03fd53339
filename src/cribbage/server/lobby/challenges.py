"""Challenging another player, answering a challenge, and blocking someone."""

from cribbage.protocol.requests.socket import AboutGuest, MuteOrBlock
from cribbage.protocol.terms import terms_for_the_rules
from cribbage.server.errors import RequestError
from cribbage.server.websocket.caller import Caller
from cribbage.store.lobby import challenges


async def handle(caller: Caller, message: AboutGuest) -> None:
    services, me, them = caller.services, caller.guest_id, message.guest
    write, terms = services.database.write, terms_for_the_rules(message.terms)
    if terms.variant.seats > 2:
        raise RequestError("malformed", "A challenge is for two. Invite friends to a larger table.")
    match message.type:
        case "challenge":
            services.limits.challenges.spend(me)
            services.tables.require_room()
            await write(challenges.challenge, me, them, terms, services.config.max_challenges)
        case "accept":
            services.tables.require_room()
            await write(challenges.accept, me, them, terms)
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
