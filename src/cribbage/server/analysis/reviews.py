"""What must hold before a game is reviewed, or any advice is given."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from cribbage.coach import held
from cribbage.coach.calculator import Calculation
from cribbage.engine.position import Position
from cribbage.rules.cards import Card
from cribbage.rules.entered.deal import EnteredDeal
from cribbage.server.errors import RequestError
from cribbage.server.services import Services
from cribbage.store.db.transaction import Transaction
from cribbage.store.games import games
from cribbage.store.games.games import UnplayedGame
from cribbage.store.slow import listing


def finished_game(tx: Transaction, game_id: str, guest_id: str) -> UnplayedGame:
    """One of this guest's games that is over."""
    found = games.find_own(tx, game_id, guest_id)
    if games.is_in_play(tx, game_id):
        raise RequestError("forbidden", "A game can be reviewed only once it is over.")
    return found


async def require_not_held(
    services: Services, guest_id: str, read: Calculation, position: Position | None
) -> None:
    if position:
        is_held = partial(held.is_like_a_hand, read.cards)
    elif read.total is not None or read.mean is not None:
        is_held = partial(held.is_part_of_hand, [c for c in read.cards if c != read.starter])
    else:
        return
    await _refuse_if(is_held, services, guest_id)


async def require_not_in_play(services: Services, guest_id: str, deal: EnteredDeal) -> None:
    await require_no_match(services, guest_id)
    if kept := [card for card in deal.own if card not in deal.thrown]:
        await _refuse_if(partial(held.is_like_a_hand, kept), services, guest_id)


async def _refuse_if(
    is_held: Callable[[Iterable[Sequence[Card]]], bool], services: Services, guest_id: str
) -> None:
    if is_held(await services.database.read(listing.hands_held, guest_id)):
        raise RequestError("forbidden", held.REFUSAL)


async def require_no_match(services: Services, guest_id: str) -> None:
    if await services.database.read(games.is_playing_online, guest_id):
        raise RequestError(
            "forbidden", "Quincy gives no advice while you are in a game with a person."
        )
