"""Making an invitation's link, following one, and seating those who did."""

from cribbage.protocol.base import message_from
from cribbage.protocol.guest import Person
from cribbage.protocol.online import Invitation, Invite
from cribbage.protocol.requests.socket import AnswerInvite, Arrange, MakeInvite, UseInvite
from cribbage.protocol.terms import terms_for_the_rules, terms_from
from cribbage.server.links import link_to
from cribbage.server.lobby import joining
from cribbage.server.websocket.caller import Caller
from cribbage.store.db.transaction import Transaction
from cribbage.store.lobby import arrivals, gatherings, invites, listing
from cribbage.store.slow import offers, open_offers


async def make(caller: Caller, message: MakeInvite) -> None:
    services, host, terms = caller.services, caller.guest_id, terms_for_the_rules(message.terms)
    terms.require_fit_for_people()
    if message.friend:
        services.limits.challenges.spend(host)

    def write(tx: Transaction) -> tuple[str, bool]:
        _keep_apart(tx, host, message)
        code = invites.make(tx, host, terms, ask=message.ask)
        if message.friend:
            invites.send_to_friend(tx, host, code, message.friend)
        most = services.config.max_slow_games
        return code, offers.follow_invite(tx, code, host, terms, most, wanted=message.later)

    code, later = await services.database.write(write)
    link = link_to(f"/?invite={code}", caller.origin, services.config)
    caller.connection.send(
        message_from(Invite, link, type="invite", terms=terms_from(terms), later=later)
    )


def _keep_apart(tx: Transaction, host: str, message: MakeInvite) -> None:
    """A friend's game must not use up the link that was sent to someone else for a slow one."""
    if was := invites.made_by(tx, host):
        has_offer = open_offers.with_code(tx, was.code) is not None
        is_for_friend = not was.chairs and invites.invited_to(tx, was.code)
        if has_offer if message.friend else message.later and is_for_friend:
            invites.withdraw(tx, host)


async def decline(caller: Caller, host: str) -> None:
    await caller.services.database.write(invites.decline, caller.guest_id, host)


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
