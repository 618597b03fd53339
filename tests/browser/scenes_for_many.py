"""Games for three and four against the computer, stopped where the table is at its fullest."""

from dataclasses import replace
from functools import cache

from cribbage.competition.match import Match
from cribbage.rules.actions import Cut, Discard, Play
from cribbage.rules.game import move_due
from cribbage.rules.state import HouseRules
from cribbage.rules.variants import FIVE_CARD, PARTNERS, THREE_HAND
from tests.browser.scenes import Scene, found
from tests.support.games import play_until, random_action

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
def eleven_cards_laid():
    """In partners. The others have all said go, and the player holds a twelfth, which fits."""

    def stop(game):
        return move_due(game, 0) == "play" and len(game.deal.pile) == 11

    seed = f"{2400:064x}"
    return Scene(seed, *play_until(seed, stop, FOR_FOUR, _lay_low), FOR_FOUR)


@cache
def leading(rules):
    return found(lambda game: move_due(game, 0) == "play" and not game.deal.plays, rules)


@cache
def others_tie(rules):
    """The player is about to cut. If their random value is all zeros, two others will tie."""

    def cut(seen, rng):
        return (
            Cut("0" * 32 if seen.seat == 0 else "")
            if seen.move == "cut"
            else random_action(seen, rng)
        )

    tie = found(lambda game: len(game.cuts) == 2 and game.deals and not game.cuts[1][0], rules, cut)
    return replace(tie, log=tie.log[: rules.variant.seats - 1])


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
