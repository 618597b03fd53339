"""Plays one game between two players, by the same rules as the table."""

from collections.abc import Sequence

from cribbage.lab.players import MatchStopped, Player
from cribbage.rules.actions import Action
from cribbage.rules.errors import IllegalAction
from cribbage.rules.game import apply, move_due, start
from cribbage.rules.seats import SEATS, Seat
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import Game
from cribbage.rules.view import view
from cribbage.table.bot import chosen_action, forced_action


def play_game(
    players: Sequence[Player], names: Sequence[str], seed: str, dealer: Seat, whims: int
) -> Game:
    """The seed fixes what each dealer and each pone is dealt, whichever seat they are in."""
    game = start(Shuffle(seed), dealer=dealer)
    while not game.result:
        game = play_move(game, players, names, whims)
    return game


def play_move(game: Game, players: Sequence[Player], names: Sequence[str], whims: int) -> Game:
    seat = next(seat for seat in SEATS if move_due(game, seat))
    try:
        action = forced_action(move_due(game, seat)) or _ask(players[seat], game, seat, whims)
        return apply(game, seat, action)[0]
    except IllegalAction as error:
        raise MatchStopped(f"{names[seat]} made an illegal move: {error}") from error


def _ask(player: Player, game: Game, seat: Seat, whims: int) -> Action:
    return chosen_action(view(game, seat), lambda position: player(position, whims))
