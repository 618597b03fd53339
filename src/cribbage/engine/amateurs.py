"""The levels below master. Each sees part of the game, as a person of that standard does.

None looks at the board beyond taking a card that wins, or reasons about the opponent's hand.
Their misjudgements are bounded, so a clearly best hand is never broken up.
"""

from dataclasses import dataclass
from math import comb
from random import Random

from cribbage.engine.discards import DiscardOption, rank_discards
from cribbage.engine.levels import Level
from cribbage.engine.position import Position
from cribbage.engine.replies import Prospect, prospects
from cribbage.engine.tables import Tables
from cribbage.rules.cards import DECK, Card, in_order, pips
from cribbage.rules.state import GAME_HOLE

_INVITES_A_TEN = (5, 21)


@dataclass(frozen=True, slots=True)
class Amateur:
    starter: float
    """How much of what the starter may add to a hand is allowed for, from 0 to 1."""
    crib: float
    """How much of the crib is."""
    blur: float
    """A throw is misjudged by up to this many points."""
    sees_points: float
    """The chance of noticing a fifteen, a pair or 31 that is there to be pegged."""
    sees_runs: float
    maxim: float
    """How many points it seems worth to keep the count off 5 and 21."""
    foresight: float
    """How much of the likely reply, and the answer to it, is allowed for."""
    whim: float
    """A card is misjudged by up to this many points."""


AMATEURS = {
    Level.easy: Amateur(
        starter=0,
        crib=0,
        blur=1.4,
        sees_points=0.5,
        sees_runs=0.2,
        maxim=0,
        foresight=0,
        whim=0.5,
    ),
    Level.medium: Amateur(
        starter=0.7,
        crib=0.3,
        blur=0.6,
        sees_points=1,
        sees_runs=0.8,
        maxim=1,
        foresight=0,
        whim=0.4,
    ),
    Level.hard: Amateur(
        starter=1, crib=1, blur=0.2, sees_points=1, sees_runs=1, maxim=0, foresight=1, whim=0.1
    ),
}


def discard(tables: Tables, position: Position, player: Amateur, rng: Random) -> tuple[Card, ...]:
    def worth(option: DiscardOption) -> float:
        sure = option.spread[0][0]
        crib = option.crib if position.dealer else -option.crib
        seen = sure + player.starter * (option.hand - sure) + player.crib * crib
        return seen + rng.uniform(-player.blur, player.blur)

    options = sorted(rank_discards(tables, position), key=lambda option: option.discard)
    return max(options, key=worth).discard


def play(tables: Tables, position: Position, player: Amateur, rng: Random) -> tuple[Card, ...]:
    ahead = prospects(tables.graph, position)
    attention = rng.random()

    def worth(card: Card) -> float:
        now = ahead[card].now
        if position.scores[0] + now.total >= GAME_HOLE:
            return GAME_HOLE
        seen: float = sum(
            line.points
            for line in now.lines
            if attention < (player.sees_runs if line.kind == "run" else player.sees_points)
        )
        seen -= player.maxim * (pips((*position.pile, card)) in _INVITES_A_TEN)
        seen += player.foresight * _next_two_cards(position, ahead[card])
        return seen + rng.uniform(-player.whim, player.whim)

    return (max(in_order(position.playable), key=worth),)


def _next_two_cards(position: Position, prospect: Prospect) -> float:
    """Net pegs from the reply and my answer, if any unseen card is as likely as another."""
    seen = [card.rank for card in position.seen]
    others, held = len(DECK) - len(seen), 4 - len(position.their_cards)
    hands = comb(others, held)
    net = 0.0
    for reply in prospect.replies:
        without = others - (4 - seen.count(reply.rank.rank))
        chance = (comb(others, held) - comb(without, held)) / hands
        net += chance * (reply.answer_points - reply.points)
        others = without
    # High cards go first, which keeps the low ones for a go.
    return net + prospect.card.pips / 40
