"""Takes the luck out of a match, by playing each deal from every side at the same score.

Whoever held them, the cards would have moved the chances about as much. What is left over is the
players' own doing, and over a game it adds up to the first player's edge. A deal that does not end
the game is valued by master's table, so an error of 2% in its slope is one of 2% in the edge.
"""

from dataclasses import replace
from statistics import fmean

from cribbage.engine.analysis import deal_chance
from cribbage.lab.referee import Seating
from cribbage.rules.seats import Side
from cribbage.rules.state import Game


def replayed(game: Game, seating: Seating) -> tuple[Game, float]:
    """The finished game, and what side 0's player added to an even share of the chances."""
    sides, edge = game.rules.variant.sides, 0.0
    seatings = [_turned(seating, side) for side in range(sides)]
    while not game.result:
        endings = [each.play_deal(game) for each in seatings]
        # Three sides' chances need not add up to 1 exactly, so each is set against the others'.
        chances = [[_chance(ending, side) for side in range(sides)] for ending in endings]
        edge += fmean(row[side] - fmean(row) for side, row in enumerate(chances))
        game = endings[0]
    return game, edge


def _turned(seating: Seating, side: Side) -> Seating:
    """With the first player on this side."""
    players, names = seating.players, seating.names
    return replace(
        seating,
        players=(*players[-side:], *players[:-side]),
        names=(*names[-side:], *names[:-side]),
    )


def _chance(game: Game, side: Side) -> float:
    variant = game.rules.variant
    scores = game.scores[side:] + game.scores[:side]
    return deal_chance(scores, (game.deal.dealer - side) % variant.seats, variant)
