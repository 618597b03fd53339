"""The moves that a table may make for a player, as in a slow game."""

from cribbage.rules.actions import Action, Cut, Go, Next, Play
from cribbage.rules.game import Move, move_due
from cribbage.rules.seats import Seat
from cribbage.rules.state import Game

_THOUGHTLESS: dict[Move | None, Action] = {"cut": Cut(), "go": Go(), "next": Next()}


def forced_action(move: Move | None) -> Action | None:
    """The action for a move that needs no thought."""
    return _THOUGHTLESS.get(move)


def made_by_the_table(game: Game, seat: Seat, value: str = "") -> Action | None:
    """`value` is what the seat adds to the shuffle, if this is its first cut.

    Only a player's last card is laid for them, as everyone can count their cards. To lay at once
    the only one of several that fits would tell the others that the rest do not.
    """
    move = move_due(game, seat)
    if game.phase == "cut" and move and not game.cuts:
        return Cut(value)
    if move == "play" and len(hand := game.deal.hand(seat)) == 1:
        return Play(hand[0])
    return forced_action(move)
