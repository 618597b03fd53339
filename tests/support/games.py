"""Whole games played by chance or by a script, for the rules' tests and for staging."""

import random
from itertools import count

from cribbage import parse_cards, score_hand
from cribbage.rules.actions import Claim, Cut, Discard, Go, Next, Play
from cribbage.rules.game import apply, move_due, start
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import HouseRules
from cribbage.rules.view import view

SOLO = HouseRules(solo=True)
# With no cut values, its first deal gives seat 0, as pone, 5C 5D 5S JH and the starter 5H.
TWENTY_NINE_SEED = f"{71808:064x}"


def random_action(seen, rng):
    """Any legal action for this view. Claims are right half the time."""
    match seen.move:
        case "cut":
            return Cut()
        case "discard":
            return Discard(tuple(rng.sample(seen.deal.hand, seen.variant.discards)))
        case "play":
            return Play(rng.choice(seen.deal.playable))
        case "go":
            return Go()
        case "claim":
            shown = seen.deal.show
            crib = shown.part == "crib"
            true = score_hand(shown.cards, seen.deal.starter, crib, game=seen.variant.game).total
            return Claim(rng.choice([true, rng.randrange(13)]))
    return Next()


def keeping(cards):
    """A chooser that keeps these four cards when it is dealt them."""
    keep = set(parse_cards(cards))

    def choose(seen, rng):
        if seen.move == "discard" and keep <= set(seen.deal.hand):
            return Discard(tuple(card for card in seen.deal.hand if card not in keep))
        return random_action(seen, rng)

    return choose


def play_until(seed, stop=lambda game: False, rules=SOLO, choose=random_action):
    """Play every seat until `stop(game)` or the end. Gives the game and its log."""
    rng = random.Random(seed)
    game, log = start(Shuffle(seed), rules), []
    while not stop(game) and (seats := [seat for seat in game.seats[::-1] if move_due(game, seat)]):
        action = choose(view(game, seats[0]), rng)
        game, _ = apply(game, seats[0], action)
        log.append((seats[0], action))
    return game, log


def find_game(stop, rules=SOLO, choose=random_action):
    """The first seed whose game reaches `stop(game)`: gives the seed, the game and its log."""
    for number in count():
        assert number < 20_000, "no such game was found"
        seed = f"{number:064x}"
        game, log = play_until(seed, stop, rules, choose)
        if stop(game):
            return seed, game, log
    raise AssertionError
