"""Positions for tests: typed as players would, or met in real games."""

from functools import cache

from cribbage import parse_cards
from cribbage.engine.position import Laid, Position
from cribbage.engine.protocol import read_request, write_request
from cribbage.lab.referee import play_game
from cribbage.lab.yardsticks import at_random
from cribbage.rules.cards import pips
from cribbage.rules.variants import USUAL


def cards(text):
    return tuple(parse_cards(text))


def dealt(hand, *, dealer, scores=(0, 0)):
    return Position(int(not dealer), scores, cards(hand))


def pegging(hand, discards, starter, plays="", *, dealer, scores=(0, 0), pile=None):
    """In `plays`, my own cards are starred: `KH *5H 7C`. The pile is all of them unless given."""
    laid = tuple(Laid(int(word[0] != "*"), cards(word.lstrip("*"))[0]) for word in plays.split())
    on_table = tuple(play.card for play in laid) if pile is None else cards(pile)
    position = Position(
        int(not dealer), scores, cards(hand), cards(discards), cards(starter)[0], laid, on_table
    )
    return read_request(write_request(position))[0]


def dealt_in(variant, hand, dealt_by, scores=None):
    return Position(dealt_by, scores or (0,) * variant.sides, cards(hand), variant=variant)


def pegging_in(variant, hand, discards, starter, plays, dealt_by, scores=None):
    """Each play has its chair before it, `3KH 05H`. The pile is the count that they end in."""
    laid, pile = tuple(Laid(int(word[0]), cards(word[1:])[0]) for word in plays.split()), ()
    for play in laid:
        pile = (*pile, play.card) if pips((*pile, play.card)) <= 31 else (play.card,)
    known = cards(hand), cards(discards), cards(starter)[0], laid, pile
    position = Position(dealt_by, scores or (0,) * variant.sides, *known, variant)
    return read_request(write_request(position))[0]


@cache
def met_in_games(games, variant=USUAL):
    """Every position of some games played at random."""
    met = []

    def player(position, seed):
        met.append(position)
        return at_random(position, seed)

    for number in range(games):
        play_game([player] * variant.sides, "abc", f"met {number}", 0, number, variant)
    return tuple(met)
