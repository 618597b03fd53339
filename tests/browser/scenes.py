"""Games against Quincy, stopped at the moments that the tests need."""

from dataclasses import dataclass
from functools import cache

from cribbage.competition.match import Match
from cribbage.rules.actions import Claim, Discard, Play
from cribbage.rules.game import apply, move_due
from cribbage.rules.state import Game, HouseRules
from cribbage.rules.turns import can_lay
from tests.support.games import (
    SOLO,
    TWENTY_NINE_SEED,
    find_game,
    keeping,
    play_until,
    random_action,
)

OWN_COUNT = HouseRules(own_count=(True, False), solo=True)
MUGGINS = HouseRules(own_count=(True, False), muggins=True, solo=True)


@dataclass(frozen=True)
class Scene:
    seed: str
    game: Game
    log: list
    rules: HouseRules = SOLO
    match: Match | None = None


def found(stop, rules=SOLO, choose=random_action):
    return Scene(*find_game(stop, rules, choose), rules)


def _mine(game, move):
    return move_due(game, 0) == move and not any(move_due(game, seat) for seat in game.seats[1:])


@cache
def due(move, phase=None, deal=0, rules=SOLO):
    """The first time that this move is the player's, in this deal or later."""
    return found(
        lambda g: _mine(g, move) and phase in (None, g.phase) and len(g.deals) >= deal, rules
    )


@cache
def leading():
    return found(lambda g: _mine(g, "play") and not g.deal.plays)


@cache
def last_count():
    """The crib has been counted, and Next brings a new deal."""
    return found(lambda g: _mine(g, "next") and g.deal.reading[0] == 2)


@cache
def some_cards_fit():
    def stop(game):
        return _mine(game, "play") and len(can_lay(game.deal, 0)) < len(game.deal.hand(0))

    return found(lambda game: len(game.deals) > 3 and stop(game))


@cache
def seven_cards_laid():
    """The player holds an eighth, which fits."""

    def keep_low(seen, rng):
        return Discard(seen.deal.hand[4:]) if seen.move == "discard" else random_action(seen, rng)

    return found(lambda g: _mine(g, "play") and len(g.deal.pile) == 7, choose=keep_low)


@cache
def twenty_nine(rules=SOLO):
    """The player's 29 is up for counting."""
    choose = keeping("5C 5D 5S JH")
    game, log = play_until(TWENTY_NINE_SEED, lambda g: g.phase == "show", rules, choose)
    return Scene(TWENTY_NINE_SEED, game, log, rules)


@cache
def ending(winner, skunk="none", rules=SOLO):
    """The winning count is in view, and Next leads to the result."""

    def stop(game):
        result = game.result
        return result and game.phase == "show" and (result.winner, result.skunk) == (winner, skunk)

    def claim_nothing(seen, rng):
        if seen.move == "claim":
            return Claim(0)
        return random_action(seen, rng)

    return found(stop, rules, claim_nothing)


@cache
def quincy_pegs_out():
    """The player has one card, and so has Quincy, who wins by laying it in reply."""

    def stop(game):
        if not _mine(game, "play") or max(game.scores) < 115:
            return False
        for seat in (0, 1):
            if move_due(game, seat) != "play" or len(game.deal.hand(seat)) != 1:
                return False
            game, _ = apply(game, seat, Play(game.deal.hand(seat)[0]))
        return game.phase == "over" and game.result.winner == 1

    return found(stop)
