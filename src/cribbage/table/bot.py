"""A bot's next action, for a computer player at a table and for any engine in the arena."""

from collections.abc import Callable

from cribbage.competition.match import WINS_ALONE, Stakes
from cribbage.engine.levels import Level
from cribbage.engine.position import Position
from cribbage.rules.actions import Action, Discard, Play
from cribbage.rules.cards import Card
from cribbage.rules.errors import IllegalAction
from cribbage.rules.game import move_due
from cribbage.rules.seats import Seat
from cribbage.rules.state import Game
from cribbage.rules.view import View

PLAYER_SEAT: Seat = 0
"""In a game against the computer."""


def computer_to_move(game: Game) -> Seat | None:
    for seat, computer in enumerate(game.computers):
        if computer and move_due(game, seat):
            return seat
    return None


def chosen_action(
    seen: View, choose: Callable[[Position], tuple[Card, ...]], stakes: Stakes = WINS_ALONE
) -> Action:
    """The discard or the card that `choose` picks, given only what this seat knows."""
    position = Position.from_view(seen, stakes)
    cards = choose(position)
    if position.discarding:
        return Discard(cards)
    if len(cards) != 1:
        raise IllegalAction(f"one card is laid at a time, not {len(cards)}")
    return Play(cards[0])


def computers_action(seen: View, level: Level, seed: int, stakes: Stakes = WINS_ALONE) -> Action:
    """The seed is `Table.computers_seed`, so that after an undo it answers as it did before."""
    # Imported here, as it loads NumPy, and a table must open before the engine is ready.
    from cribbage.engine.quincy import choose

    return chosen_action(seen, lambda position: choose(position, level, seed), stakes)
