"""Plays one game between two players, by the same rules as the table."""

from collections.abc import Sequence

from cribbage.engine.position import Position
from cribbage.lab.players import MatchStopped, Player
from cribbage.rules.actions import Action, Cut, Discard, Go, Next, Play
from cribbage.rules.errors import IllegalAction
from cribbage.rules.game import apply, move_due, start
from cribbage.rules.seats import SEATS, Seat
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import Game
from cribbage.rules.view import view

_FORCED: dict[str | None, Action] = {"cut": Cut(), "go": Go(), "next": Next()}


def play_game(
    players: Sequence[Player], names: Sequence[str], seed: str, dealer: Seat, whims: int
) -> Game:
    """The seed fixes what each dealer and each pone is dealt, whichever seat they are in."""
    game = start(Shuffle(seed), dealer=dealer)
    while not game.result:
        seat = next(seat for seat in SEATS if move_due(game, seat))
        if forced := _FORCED.get(move_due(game, seat)):
            game, _ = apply(game, seat, forced)
            continue
        position = Position.from_view(view(game, seat))
        cards = players[seat](position, whims)
        try:
            if not position.discarding and len(cards) != 1:
                raise IllegalAction(f"one card is laid at a time, not {len(cards)}")
            game, _ = apply(game, seat, Discard(cards) if position.discarding else Play(cards[0]))
        except IllegalAction as error:
            raise MatchStopped(f"{names[seat]} made an illegal move: {error}") from error
    return game
