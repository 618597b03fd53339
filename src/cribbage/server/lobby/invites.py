"""Making an invitation's link, following one, and answering the friend who did."""

from urllib.parse import urlsplit

import segno

from cribbage.protocol.online import Invite
from cribbage.protocol.requests.socket import AnswerInvite
from cribbage.server.config import Config, is_loopback
from cribbage.server.lobby import joining
from cribbage.server.process.addresses import shared_urls
from cribbage.server.websocket.caller import Caller
from cribbage.store.lobby import invites, matches


async def make(caller: Caller, *, ask: bool) -> None:
    code = await caller.services.database.write(invites.make, caller.guest_id, ask=ask)
    caller.connection.send(_invite(code, caller.origin, caller.services.config))


async def use(caller: Caller, code: str) -> None:
    await joining.join(caller, caller.connection.search or "")
    caller.services.tables.require_room()
    await caller.services.database.write(matches.accept_invite, caller.guest_id, code)


async def stop_waiting(caller: Caller) -> None:
    await caller.services.database.write(invites.stop_waiting, caller.guest_id)


async def answer(caller: Caller, message: AnswerInvite) -> None:
    services = caller.services
    if message.accept:
        services.tables.require_room()
        await services.database.write(matches.admit_friend, caller.guest_id, message.guest)
    else:
        await services.database.write(invites.turn_away, caller.guest_id, message.guest)


def _invite(code: str, origin: str, config: Config) -> Invite:
    """`origin` is the address by which the host's own browser came."""
    own = urlsplit(origin)
    local = is_loopback(own.hostname or "")
    shared = shared_urls(config, own.port or 80) if local or config.public_url else [origin]
    url = f"{shared[0] if shared else origin}/?invite={code}"
    qr = tuple("".join(map(str, row)) for row in segno.make(url, micro=False).matrix)
    return Invite(url=url, qr=qr, local=is_loopback(urlsplit(url).hostname or ""))
