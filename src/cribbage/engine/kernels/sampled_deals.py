"""Deals for three or four that agree with what one seat knows.

A deal is a row of all 52 cards: five for each chair, of which the last is thrown, and then the
starter. With three, the fourth chair's last card is the one dealt to the crib.
"""

from typing import NamedTuple

from cribbage.engine.compiler.jit import Floats, Ints, kernel, wide
from cribbage.engine.kernels.hands import KEPT, keep_number
from cribbage.engine.kernels.sampled_play import Pile, empty_pile, fits, lay, packed, rank_at
from cribbage.engine.kernels.sampled_policy import Policy, appeal, dice, drawn, weigh_cards

DEALT = KEPT + 1
CHAIRS = 4
STARTER = CHAIRS * DEALT
IN_USE = STARTER + 1
FAR = 1000
"""A need that no card meets."""

_FLUSH_WORTH = 4.2
_SURPRISE = 0.01
"""However poor a choice looks, people do make it."""
_IMPOSSIBLE = 1e-12
_SWEEPS = 3
"""Over the hidden cards, between one sample and the next."""
_SETTLING = 25
"""Samples that are dropped, as they still show where the shuffling began."""


class Throwing(NamedTuple):
    """How players choose their card for the crib."""

    keeps: Floats
    """[chair, keep]: what it is worth in the show and the play, without a flush."""
    cribs: Floats
    """[chair, rank]: what the crib is worth to them with this card in it."""
    tolerance: float
    appeals: Floats
    """[place in the hand]: room to work in."""


class History(NamedTuple):
    """The play so far."""

    leader: int
    chairs: Ints
    ranks: Ints
    pips: int
    """The count."""
    hands: Ints
    """[chair]: as they began, with a king for each hidden card, which allows every go."""


@kernel
def weigh_throws(throwing: Throwing, deal: Ints, chair: int) -> float:
    """Fill `appeals` for this chair's five cards, and give their sum."""
    cards, appeals, best, suits = deal[chair * DEALT :], throwing.appeals, -1.0 * FAR, 0
    for place in range(DEALT):
        suits += 1 << 4 * (cards[place] & 3)
    a, b, c, d = cards[1] >> 2, cards[2] >> 2, cards[3] >> 2, cards[4] >> 2
    for place in range(DEALT):
        thrown = cards[place] >> 2
        flush = (suits - (1 << 4 * (cards[place] & 3))) & 0x4444 > 0
        worth = throwing.keeps[chair, keep_number(a, b, c, d)] + throwing.cribs[chair, thrown]
        appeals[place] = worth + _FLUSH_WORTH * flush
        best = max(best, appeals[place])
        a, b, c, d = b, c, d, thrown
    total = 0.0
    for place in range(DEALT):
        appeals[place] = appeal(best - appeals[place], throwing.tolerance)
        total += appeals[place]
    return total


@kernel
def deal_and_throw(throwing: Throwing, deal: Ints, first_chair: int, key: int) -> None:
    """Deal afresh to the chairs from this one on, who throw. The starter stays where it is."""
    for place in range(first_chair * DEALT, STARTER):
        other = place + wide(dice(key + place) * (len(deal) - place - 1))
        _swap(deal, place, other + (other >= STARTER))
    for chair in range(first_chair, len(throwing.keeps)):
        weigh_throws(throwing, deal, chair)
        thrown = drawn(throwing.appeals, dice(key + STARTER + chair))
        _swap(deal, chair * DEALT + thrown, chair * DEALT + KEPT)


@kernel
def sample_before_throw(throwing: Throwing, deal: Ints, samples: Ints) -> None:
    """Fill each sample with the others' cards. Each unseen card is the starter equally often."""
    unseen = len(deal) - DEALT
    for sample in range(len(samples)):
        samples[sample, STARTER] = deal[DEALT + sample % unseen]
    for sample in range(len(samples)):
        for place in range(DEALT, len(deal)):
            if deal[place] == samples[sample, STARTER]:
                _swap(deal, place, wide(STARTER))
        deal_and_throw(throwing, deal, wide(1), sample * len(deal))
        for place in range(IN_USE):
            samples[sample, place] = deal[place]


@kernel
def sample_in_play(
    throwing: Throwing,
    policy: Policy,
    history: History,
    deal: Ints,
    hidden: Ints,
    in_use: int,
    likelihoods: Floats,
    weights: Floats,
    hands: Ints,
    samples: Ints,
) -> None:
    """Swap hidden cards about, keeping a swap as often as it explains what has happened.

    This is Metropolis sampling. `hidden` lists the places that I cannot see, and first those that
    are `in_use`. `likelihoods[chair, keep]` and `weights[chair]` begin as 0, and are filled in.
    """
    key, seats = 0, len(hands)
    for sample in range(-_SETTLING, len(samples)):
        for step in range(_SWEEPS * in_use):
            key += 2
            here, there = hidden[step % in_use], hidden[wide(dice(key) * len(hidden))]
            _swap(deal, here, there)
            one, two = min(here // DEALT, seats), min(there // DEALT, seats)
            before, after = weights[one] * weights[two], 1.0
            earlier = weights[one], weights[two]
            for chair in (one, two):
                weights[chair] = 1.0
                if chair < seats:
                    total = weigh_throws(throwing, deal, chair)
                    played = _likelihood(policy, history, deal, chair, likelihoods, hands)
                    weights[chair] = (throwing.appeals[KEPT] / total + _SURPRISE) * played
                after *= weights[chair]
            if after < before * dice(key + 1):
                _swap(deal, here, there)
                weights[one], weights[two] = earlier
        for place in range(IN_USE):
            samples[max(sample, 0), place] = deal[place]


@kernel
def _likelihood(
    policy: Policy, history: History, deal: Ints, chair: int, known: Floats, hands: Ints
) -> float:
    """The chance that this chair's cards would have been played as they were."""
    cards = deal[chair * DEALT : chair * DEALT + KEPT]
    keep = keep_number(cards[0] >> 2, cards[1] >> 2, cards[2] >> 2, cards[3] >> 2)
    if not known[chair, keep]:
        for other in range(len(hands)):
            hands[other] = packed(cards) if other == chair else history.hands[other]
        pile, chance = empty_pile(0, history.leader), 1.0
        for n in range(len(history.ranks)):
            rank = history.ranks[n]
            if pile.turn != history.chairs[n] or not fits(rank, pile.pips):
                chance = 0.0
                break
            if pile.turn == chair:
                chance *= _chance_of_laying(policy, hands, pile, rank) + _SURPRISE
            pile, _ = lay(hands, pile, rank)
        known[chair, keep] = chance * (pile.turn == 0 and pile.pips == history.pips) + _IMPOSSIBLE
    return float(known[chair, keep])


@kernel
def _chance_of_laying(policy: Policy, hands: Ints, pile: Pile, rank: int) -> float:
    weigh_cards(policy, hands, pile, wide(FAR))
    this = total = 0.0
    for place in range(KEPT):
        total += policy.appeals[place]
        this += policy.appeals[place] * (rank_at(hands[pile.turn], place) == rank)
    return this / total


@kernel
def _swap(deal: Ints, one: int, other: int) -> None:
    deal[one], deal[other] = deal[other], deal[one]
