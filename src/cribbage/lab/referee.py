"""Plays one game by the same rules as the table."""

from collections.abc import Sequence
from dataclasses import dataclass

from cribbage.competition.match import WINS_ALONE, Stakes
from cribbage.lab.players import MatchStopped, Player
from cribbage.rules.errors import IllegalAction
from cribbage.rules.forced import forced_action
from cribbage.rules.game import apply, move_due, start
from cribbage.rules.seats import Seat
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import Game, HouseRules
from cribbage.rules.variants import USUAL, Variant
from cribbage.rules.view import view
from cribbage.table.bot import chosen_action


@dataclass(frozen=True, slots=True)
class Seating:
    players: Sequence[Player]
    """By side, as are their names."""
    names: Sequence[str]
    whims: int
    """The seed for their choices."""
    stakes: Stakes = WINS_ALONE

    def finish(self, game: Game) -> Game:
        while not game.result:
            game = self.play_deal(game)
        return game

    def play_deal(self, game: Game) -> Game:
        """Until the next is dealt, or the game is won."""
        deals = len(game.deals)
        while not game.result and len(game.deals) == deals:
            game = play_move(game, self.players, self.names, self.whims, self.stakes)
        return game


def play_game(
    players: Sequence[Player],
    names: Sequence[str],
    seed: str,
    dealer: Seat,
    whims: int,
    variant: Variant = USUAL,
    stakes: Stakes = WINS_ALONE,
) -> Game:
    return Seating(players, names, whims, stakes).finish(new_game(seed, dealer, variant))


def new_game(
    seed: str, dealer: Seat, variant: Variant = USUAL, scores: tuple[int, ...] = ()
) -> Game:
    """The seed fixes each hand by its place from the dealer."""
    return start(Shuffle(seed), HouseRules(variant=variant), dealer=dealer, scores=scores)


def play_move(
    game: Game,
    players: Sequence[Player],
    names: Sequence[str],
    whims: int,
    stakes: Stakes = WINS_ALONE,
) -> Game:
    seat = next(seat for seat in game.seats if move_due(game, seat))
    side = game.rules.variant.side_of(seat)
    try:
        action = forced_action(move_due(game, seat)) or chosen_action(
            view(game, seat), lambda position: players[side](position, whims), stakes
        )
        return apply(game, seat, action)[0]
    except IllegalAction as error:
        raise MatchStopped(f"{names[side]} made an illegal move: {error}") from error
