"""Positions for tests: typed as players would, or met in real games."""

from functools import cache

from cribbage import parse_cards
from cribbage.engine.position import Laid, Position
from cribbage.engine.protocol import read_request, write_request
from cribbage.lab.referee import play_game
from cribbage.lab.yardsticks import at_random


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


@cache
def met_in_games(games):
    """Every position of some games played at random."""
    met = []

    def player(position, seed):
        met.append(position)
        return at_random(position, seed)

    for number in range(games):
        play_game([player, player], "ab", f"met {number}", 0, number)
    return tuple(met)
