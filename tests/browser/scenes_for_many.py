"""Games for three and four against the computer, stopped where the table is at its fullest."""

from dataclasses import replace
from functools import cache

from cribbage.competition.match import Match
from cribbage.rules.actions import Discard, Play
from cribbage.rules.game import move_due
from cribbage.rules.state import HouseRules
from cribbage.rules.variants import FIVE_CARD, PARTNERS, THREE_HAND
from tests.browser.scenes import found
from tests.support.games import random_action

FOR_THREE = HouseRules(solo=True, variant=THREE_HAND)
FOR_FOUR = HouseRules(solo=True, variant=PARTNERS)
OF_FIVE_CARDS = HouseRules(solo=True, variant=FIVE_CARD)


def counting_for_oneself(rules):
    return replace(rules, own_count=(True,), muggins=True)


def in_a_race(scene, *tally, to=21):
    return replace(scene, match=Match("points", to, tally, number=sum(tally) + 1))


def _lay_low(seen, rng):
    if seen.move == "discard":
        return Discard(seen.deal.hand[-1:])
    return Play(seen.deal.playable[0]) if seen.move == "play" else random_action(seen, rng)


@cache
def cards_laid(rules, least):
    """The player can add to a pile of at least so many."""
    return found(lambda g: move_due(g, 0) == "play" and len(g.deal.pile) >= least, rules, _lay_low)


@cache
def after_a_go(rules):
    """The dealer has said go, and so must the player."""

    def stop(game):
        return move_due(game, 0) == "go" and game.deal.dealer in game.deal.said_go

    return found(stop, rules)


@cache
def long_count(rules):
    """Another player's count, of eight lines or more, is in view."""

    def stop(game):
        if game.phase != "show" or game.result or move_due(game, 0) != "next":
            return False
        award = game.deal.counts[game.deal.reading[0]].award
        return award.seat and len(award.lines) >= 8

    return found(stop, rules)


@cache
def ending(rules, *skunks, winner):
    """The winning count is in view, and Next leads to the result."""

    def stop(game):
        result = game.result
        return (
            result and game.phase == "show" and (result.winner, result.skunks) == (winner, skunks)
        )

    return found(stop, rules)
