"""Offering a slow game, answering an offer, and where a link's code leads."""

from fastapi import APIRouter, Request

from cribbage.protocol.requests.base import Id
from cribbage.protocol.requests.friends import Acceptance, NewOffer
from cribbage.protocol.slow import Destination
from cribbage.protocol.terms import terms_for_the_rules
from cribbage.server import presenters
from cribbage.server.http.dependencies import PacedGuest, TheServices, read_request
from cribbage.server.http.guards import own_origin
from cribbage.server.links import link_to
from cribbage.store.db.transaction import Transaction
from cribbage.store.games import games
from cribbage.store.lobby import invites
from cribbage.store.slow import listing, offers, open_offers

router = APIRouter()


@router.get("/links/{code}")
async def follow_link(
    code: Id, request: Request, services: TheServices, guest_id: PacedGuest
) -> Destination:
    found = await services.database.read(_destination, code, guest_id)
    if found.offer and found.offer.people[0].id == guest_id:
        found.link = link_to(f"/offer/{code}", own_origin(request.scope), services.config)
    return found


@router.post("/offers")
async def make_offer(request: Request, services: TheServices, guest_id: PacedGuest) -> Destination:
    sent = await read_request(request, services, NewOffer)
    terms, invited = terms_for_the_rules(sent.terms), sorted({*sent.friends})
    terms.require_fit_for_people()
    services.limits.challenges.spend(guest_id)
    most = services.config.max_slow_games
    code = await services.database.write(offers.make, guest_id, terms, sent.days, invited, most)
    return await follow_link(code, request, services, guest_id)


@router.post("/slow/{game_id}/rematch")
async def offer_rematch(
    game_id: Id, request: Request, services: TheServices, guest_id: PacedGuest
) -> Destination:
    services.limits.challenges.spend(guest_id)
    most = services.config.max_slow_games
    code = await services.database.write(offers.make_rematch, guest_id, game_id, most)
    return await follow_link(code, request, services, guest_id)


@router.post("/offers/{code}/accept")
async def accept(
    code: Id, request: Request, services: TheServices, guest_id: PacedGuest
) -> Destination:
    sent, most = await read_request(request, services, Acceptance), services.config.max_slow_games
    await services.database.write(offers.accept, guest_id, code, sent.fingerprint, sent.value, most)
    return await follow_link(code, request, services, guest_id)


@router.post("/offers/{code}/start")
async def start(
    code: Id, request: Request, services: TheServices, guest_id: PacedGuest
) -> Destination:
    await services.database.write(offers.start_with_computers, guest_id, code)
    return await follow_link(code, request, services, guest_id)


@router.delete("/offers/{code}", status_code=204)
async def decline(code: Id, services: TheServices, guest_id: PacedGuest) -> None:
    await services.database.write(offers.decline, guest_id, code)


def _destination(tx: Transaction, code: str, guest_id: str) -> Destination:
    if offer := open_offers.with_code(tx, code):
        return Destination(kind="offer", id=code, offer=presenters.offer(offer))
    game = games.with_link(tx, code)
    if game and guest_id in game.guests:
        is_slow = listing.is_slow(tx, game.id)
        return (
            Destination(kind="slow", id=game.id) if is_slow else Destination(kind="none", id=code)
        )
    invite = invites.with_code(tx, code)
    is_full = invite and len(invites.waiting_on(tx, invite.host)) + 1 >= len(invite.chairs) > 0
    is_watchable = games.is_under_way(tx, game.id) if game else is_full
    return Destination(kind="watch" if is_watchable else "none", id=code)
