"""A bot's next action, for Quincy at a table and for any engine in the arena."""

from collections.abc import Callable
from typing import Literal

from cribbage.engine.levels import Level
from cribbage.engine.position import Position
from cribbage.rules.actions import Action, Cut, Discard, Go, Next, Play
from cribbage.rules.cards import Card
from cribbage.rules.errors import IllegalAction
from cribbage.rules.game import Move
from cribbage.rules.view import View

PLAYER_SEAT: Literal[0] = 0
QUINCY_SEAT: Literal[1] = 1

_FORCED: dict[Move | None, Action] = {"cut": Cut(), "go": Go(), "next": Next()}


def forced_action(move: Move | None) -> Action | None:
    """The action for a move that needs no thought."""
    return _FORCED.get(move)


def chosen_action(seen: View, choose: Callable[[Position], tuple[Card, ...]]) -> Action:
    """The discard or the card that `choose` picks, given only what this seat knows."""
    position = Position.from_view(seen)
    cards = choose(position)
    if position.discarding:
        return Discard(cards)
    if len(cards) != 1:
        raise IllegalAction(f"one card is laid at a time, not {len(cards)}")
    return Play(cards[0])


def quincys_action(seen: View, level: Level, game_id: str) -> Action:
    """Seeded by the game alone, so that after an undo he answers as he did before."""
    # Imported here, as it loads NumPy, and a table must open before the engine is ready.
    from cribbage.engine.quincy import choose

    return chosen_action(seen, lambda position: choose(position, level, int(game_id[-12:], 16)))
