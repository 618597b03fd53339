"""The play for three or four, a card at a time.

A deal is played out thousands of times for each choice, so a hand or a pile is one integer with
four bits to a card. There a rank is 1 for an ace up to 13, and 0 is no card. A hand has its
highest card in the lowest bits, and a pile its latest.
"""

from typing import NamedTuple

from cribbage.engine.compiler.jit import Ints, kernel, wide

BITS = 4
CARD = 15
MAX_COUNT = 31
NOBODY = -1
_LONGEST_RUN = 7
_LATEST = (1 << BITS * _LONGEST_RUN) - 1


class Pile(NamedTuple):
    cards: int
    pips: int
    """The count."""
    gone: int
    """A bit for each chair that has been passed over in this count."""
    laid: int
    """Four bits for each rank: how many have been laid in this deal."""
    turn: int
    """The chair to lay, or NOBODY once all the cards are down."""


@kernel
def empty_pile(laid: int, turn: int) -> Pile:
    return Pile(wide(0), wide(0), wide(0), wide(laid), wide(turn))


@kernel
def rank_at(cards: int, place: int) -> int:
    return cards >> BITS * place & CARD


@kernel
def size_of(hand: int) -> int:
    return wide(hand > 0) + wide(hand > 0xF) + wide(hand > 0xFF) + wide(hand > 0xFFF)


@kernel
def packed(cards: Ints) -> int:
    """The hand that these cards make."""
    hand = 0
    for i in range(len(cards)):
        rank, shift = cards[i] // 4 + 1, 0
        while hand >> shift & CARD > rank:
            shift += BITS
        hand = (hand >> shift << BITS | rank) << shift | hand & (1 << shift) - 1
    return hand


@kernel
def without(hand: int, rank: int) -> int:
    shift = 0
    while hand >> shift & CARD > rank:
        shift += BITS
    return hand >> shift + BITS << shift | hand & (1 << shift) - 1


@kernel
def fits(rank: int, count: int) -> bool:
    return count + min(rank, 10) <= MAX_COUNT


@kernel
def pegs_for(pile: Pile, rank: int) -> int:
    """Without the go or last card."""
    count = pile.pips + min(rank, 10)
    points = 2 if count == 15 or count == MAX_COUNT else 0
    cards, alike = pile.cards, 1
    while cards & CARD == rank:
        cards >>= BITS
        alike += 1
    if alike > 1:
        return points + alike * (alike - 1)
    ranks, low, high, size, run = 1 << rank, rank, rank, 1, 0
    while cards and not ranks >> (cards & CARD) & 1 and high - low < _LONGEST_RUN:
        ranks |= 1 << (cards & CARD)
        low, high, size = min(low, cards & CARD), max(high, cards & CARD), size + 1
        if size > 2 and high - low < size:
            run = size
        cards >>= BITS
    return points + run


@kernel
def lay(hands: Ints, pile: Pile, rank: int) -> tuple[Pile, int]:
    """Take the card from the mover's hand. Gives the next pile, and what it pegs with any go."""
    mover, points = pile.turn, pegs_for(pile, rank)
    hands[mover] = without(hands[mover], rank)
    count, gone, laid = pile.pips + min(rank, 10), pile.gone, pile.laid + (1 << BITS * rank)
    chair, leader = mover, NOBODY
    for _ in range(len(hands)):
        chair = chair + 1 if chair + 1 < len(hands) else 0
        hand = hands[chair]
        if hand and fits(rank_at(hand, size_of(hand) - 1), count):
            return Pile((pile.cards << BITS | rank) & _LATEST, count, gone, laid, chair), points
        if hand and leader == NOBODY:
            leader = chair
        gone |= 1 << chair
    return empty_pile(laid, leader), points + (count < MAX_COUNT)
