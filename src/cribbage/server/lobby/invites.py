"""Making an invitation's link, and following one."""

from urllib.parse import urlsplit

import segno

from cribbage.protocol.online import Invite
from cribbage.server.config import Config, is_loopback
from cribbage.server.lobby import joining
from cribbage.server.process.addresses import shared_urls
from cribbage.server.websocket.caller import Caller
from cribbage.store.lobby import invites, matches


async def make(caller: Caller) -> None:
    code = await caller.services.database.write(invites.make, caller.guest_id)
    caller.connection.send(_invite(code, caller.origin, caller.services.config))


async def use(caller: Caller, code: str) -> None:
    await joining.join(caller, caller.connection.search or "")
    caller.services.tables.require_room()
    await caller.services.database.write(matches.accept_invite, caller.guest_id, code)


def _invite(code: str, origin: str, config: Config) -> Invite:
    """`origin` is the address by which the host's own browser came."""
    own = urlsplit(origin)
    local = is_loopback(own.hostname or "")
    shared = shared_urls(config, own.port or 80) if local or config.public_url else [origin]
    url = f"{shared[0] if shared else origin}/?invite={code}"
    rows = segno.make(url, micro=False).matrix
    return Invite(url=url, qr=tuple("".join(map(str, row)) for row in rows), local=not shared)
