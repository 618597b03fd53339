"""Rough figures from the rules alone, for the games that master has no tables for yet."""

from collections import Counter
from itertools import combinations
from math import exp, sqrt

from cribbage.engine.lookahead import prospects
from cribbage.engine.master.discards import DiscardOption
from cribbage.engine.master.pegging import PlayOption
from cribbage.engine.master.unseen_cards import numbered
from cribbage.engine.position import Position
from cribbage.rules.cards import DECK, Card, in_order, pips
from cribbage.rules.scoring import points_of, show_lines
from cribbage.rules.variants import Variant


def chance(scores: tuple[float, ...], variant: Variant) -> float:
    spread = sqrt(max(variant.target - max(scores), 4))
    odds = [exp((score - scores[0]) / spread) for score in scores]
    return odds[0] / sum(odds)


def rank_discards(position: Position) -> tuple[DiscardOption, ...]:
    hand = in_order(position.hand)
    held = {DECK[number] for number in numbered(hand)}
    starters = [card for card in DECK if card not in held]
    options = []
    for places in combinations(range(len(hand)), position.variant.discards):
        thrown = tuple(hand[i] for i in places)
        keep = tuple(card for i, card in enumerate(hand) if i not in places)
        spread = Counter(points_of(show_lines(keep, starter, False)) for starter in starters)
        mean = sum(count * n for count, n in spread.items()) / len(starters)
        pair = len(thrown) == 2 and (thrown[0].rank == thrown[1].rank or pips(thrown) == 15)
        crib = 4.2 + 1.8 * (sum(card.rank == 5 for card in thrown) + pair)
        points = mean + crib * position.share_of(position.dealt_by)
        win = _after(position, points - 7)
        counts = tuple(sorted(spread.items()))
        options.append(DiscardOption(thrown, keep, mean, crib, 0, points, win, counts, win))
    return tuple(sorted(options, key=lambda option: -option.points))


def rank_plays(position: Position) -> tuple[PlayOption, ...]:
    ahead = prospects(position)

    def option(card: Card) -> PlayOption:
        risk = sum(reply.points for reply in ahead[card].replies) / 8
        points = ahead[card].now.total - risk + card.pips / 40
        return PlayOption(card, win := _after(position, points), points, win)

    options = map(option, in_order(position.playable))
    return tuple(sorted(options, key=lambda option: -option.points))


def _after(position: Position, points: float) -> float:
    return chance((position.scores[0] + points, *position.scores[1:]), position.variant)
