"""How much of the loss that a review finds shows in the score: `coach.review.BORNE_OUT`.

python -m benchmarks.borne_out DEALS

Each deal of master's games against itself is played again, from the same score and with the same
cards, with a weaker level in one seat. The fall in that seat's chance to win after the deal is set
against the losses that a review finds in its choices.
"""

import sys
from collections.abc import Iterator
from itertools import count, cycle, islice
from math import sqrt
from statistics import fmean, stdev

from cribbage.coach.grading import grade
from cribbage.engine.analysis import deal_chance
from cribbage.engine.position import Position
from cribbage.lab.players import BUILT_IN, Player
from cribbage.lab.referee import play_move
from cribbage.rules.cards import Card
from cribbage.rules.game import start
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import Game

MASTER = BUILT_IN["master"]
WEAKER = ("hard", "medium", "easy")


def play_deal(game: Game, player: Player, whims: int) -> Game:
    """`player` has seat 0, against master."""
    deals = len(game.deals)
    while not game.result and len(game.deals) == deals:
        game = play_move(game, (player, MASTER), ("seat 0", "master"), whims)
    return game


def chance(game: Game) -> float:
    return deal_chance(game.scores, game.deal.dealer)


def masters_deals() -> Iterator[tuple[Game, Game]]:
    """The game before and after each."""
    for number in count():
        game = start(Shuffle(f"borne out {number}"), dealer=number % 2)
        while not game.result:
            before, game = game, play_deal(game, MASTER, number)
            yield before, game


def play_graded(game: Game, level: str, whims: int) -> tuple[Game, float]:
    losses = []

    def graded(position: Position, seed: int) -> tuple[Card, ...]:
        cards = BUILT_IN[level](position, seed)
        losses.append(grade(position, cards).loss)
        return cards

    return play_deal(game, graded, whims), sum(losses)


def main(deals: int) -> None:
    falls, losses = [], []
    pairings = zip(islice(masters_deals(), deals), cycle(WEAKER))
    for number, ((before, by_master), level) in enumerate(pairings):
        by_weaker, loss = play_graded(before, level, number)
        falls.append(chance(by_master) - chance(by_weaker))
        losses.append(loss)
    share = sum(falls) / sum(losses)
    residuals = [fall - share * loss for fall, loss in zip(falls, losses, strict=True)]
    margin = 1.96 * stdev(residuals) / sqrt(deals) / fmean(losses)
    print(f"A deal: reviews find {fmean(losses):.2%}, and the score shows {fmean(falls):.2%}.")
    print(f"Borne out: {share:.0%} ± {margin:.0%} (95%), over {deals:,} deals.")


if __name__ == "__main__":
    match sys.argv[1:]:
        case [number]:
            main(int(number))
        case _:
            sys.exit(__doc__)
