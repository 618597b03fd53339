"""Checking a game that was played on a device, in the records process."""

from cribbage.competition.stored import read_match
from cribbage.competition.terms import Setup
from cribbage.protocol.requests import device
from cribbage.protocol.requests.actions import for_the_rules
from cribbage.rules.actions import Abandon
from cribbage.rules.errors import CribbageError
from cribbage.rules.log_format import read_rules
from cribbage.rules.state import Game
from cribbage.store.games.device_games import DeviceGame, replayed


def checked(body: bytes, arrived: float) -> tuple[DeviceGame, Game]:
    sent = _for_the_store(device.DeviceGame.model_validate_json(body), arrived)
    return sent, replayed(sent)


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
