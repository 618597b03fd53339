"""Making an invitation's link, following one, and seating those who did."""

from urllib.parse import urlsplit

import segno

from cribbage.competition.terms import Terms
from cribbage.protocol.guest import Person
from cribbage.protocol.online import Invitation, Invite
from cribbage.protocol.requests.socket import AnswerInvite, Arrange, MakeInvite, UseInvite
from cribbage.protocol.terms import terms_for_the_rules, terms_from
from cribbage.server.config import Config, is_loopback
from cribbage.server.lobby import joining
from cribbage.server.process.addresses import shared_urls
from cribbage.server.websocket.caller import Caller
from cribbage.store.db.transaction import Transaction
from cribbage.store.lobby import arrivals, gatherings, invites, listing


async def make(caller: Caller, message: MakeInvite) -> None:
    services, terms = caller.services, terms_for_the_rules(message.terms)
    terms.require_fit_for_people()
    code = await services.database.write(invites.make, caller.guest_id, terms, ask=message.ask)
    caller.connection.send(_invite(code, terms, caller.origin, services.config))


async def withdraw(caller: Caller) -> None:
    await caller.services.database.write(invites.call_off, caller.guest_id)


async def read(caller: Caller, code: str) -> None:
    def invitation(tx: Transaction) -> Invitation:
        invite = invites.open_to(tx, caller.guest_id, code)
        host = Person(id=invite.host, name=listing.name_of(tx, invite.host))
        return Invitation(code=code, host=host, terms=terms_from(invite.terms))

    caller.connection.send(await caller.services.database.read(invitation))


async def use(caller: Caller, message: UseInvite) -> None:
    services, terms = caller.services, terms_for_the_rules(message.terms)
    await joining.join(caller, caller.connection.search or "")
    services.tables.require_room()
    await services.database.write(arrivals.accept_invite, caller.guest_id, message.code, terms)


async def arrange(caller: Caller, message: Arrange) -> None:
    services = caller.services
    if message.type == "start_table":
        services.tables.require_room()
        await services.database.write(gatherings.start, caller.guest_id, message.chairs)
    else:
        await services.database.write(gatherings.arrange, caller.guest_id, message.chairs)


async def stop_waiting(caller: Caller) -> None:
    await caller.services.database.write(invites.stop_waiting, caller.guest_id)


async def answer(caller: Caller, message: AnswerInvite) -> None:
    services = caller.services
    if message.accept:
        services.tables.require_room()
        await services.database.write(arrivals.admit_friend, caller.guest_id, message.guest)
    else:
        await services.database.write(invites.turn_away, caller.guest_id, message.guest)


def _invite(code: str, terms: Terms, origin: str, config: Config) -> Invite:
    """`origin` is the address by which the host's own browser came."""
    own = urlsplit(origin)
    local = is_loopback(own.hostname or "")
    shared = shared_urls(config, own.port or 80) if local or config.public_url else [origin]
    url = f"{shared[0] if shared else origin}/?invite={code}"
    qr = tuple("".join(map(str, row)) for row in segno.make(url, micro=False).matrix)
    is_local = is_loopback(urlsplit(url).hostname or "")
    return Invite(url=url, qr=qr, local=is_local, terms=terms_from(terms))
