"""Taking in a game that was played on a device."""

import time

from fastapi import APIRouter, Request

from cribbage.competition.stored import read_match
from cribbage.competition.terms import Setup
from cribbage.protocol.history import Received
from cribbage.protocol.requests import device
from cribbage.protocol.requests.actions import for_the_rules
from cribbage.rules.actions import Abandon
from cribbage.rules.errors import CribbageError
from cribbage.rules.log_format import read_rules
from cribbage.rules.state import Game
from cribbage.server.http.dependencies import GuestId, TheServices, read_body
from cribbage.store.games import device_games
from cribbage.store.games.device_games import DeviceGame

router = APIRouter()


@router.post("/device-games")
async def receive_game(request: Request, services: TheServices, guest_id: GuestId) -> Received:
    arrived = time.time()
    services.limits.device_games.spend(guest_id)
    body = await read_body(request, services, services.config.max_device_game_bytes)

    def check() -> tuple[DeviceGame, Game]:
        sent = _for_the_store(device.DeviceGame.model_validate_json(body), arrived)
        return sent, device_games.replayed(sent)

    sent, game = await services.analysis.background.do(check)
    return Received(kept=await services.database.write(device_games.add, guest_id, sent, game))


def _setup(sent: device.DeviceGame) -> Setup:
    try:
        rules = read_rules(sent.rules.model_dump(mode="json"))
        match = sent.match and sent.match.model_dump(mode="json")
        return Setup(rules, read_match(match, rules.variant.sides))
    except CribbageError:
        raise
    except ValueError:
        wrong = "own_count, first_dealer or match.tally"
        raise CribbageError(f"{wrong} does not fit the seats of {sent.rules.game}") from None


def _for_the_store(sent: device.DeviceGame, arrived: float) -> DeviceGame:
    def by_our_clock(then: float) -> float:
        return max(arrived - max(sent.sent_at - then, 0), 0)

    return DeviceGame(
        id=sent.id,
        level=sent.level.value,
        seed=sent.seed,
        setup=_setup(sent),
        log=[
            (seat, Abandon() if isinstance(action, device.Abandon) else for_the_rules(action))
            for seat, action in sent.log
        ],
        started_at=by_our_clock(sent.started_at),
        ended_at=by_our_clock(sent.ended_at),
    )
