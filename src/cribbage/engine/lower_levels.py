"""The levels below master. Each sees part of the game, as a person of that standard does.

None looks at the board beyond taking a card that wins, or reasons about the other hands.
Their misjudgements are bounded, so a clearly best hand is never broken up.
"""

from dataclasses import dataclass
from math import comb, inf
from random import Random

from cribbage.engine.analysis import DiscardOption, count_throws
from cribbage.engine.levels import Level
from cribbage.engine.lookahead import Prospect, prospects, replier
from cribbage.engine.position import LEFT, Position
from cribbage.rules.cards import DECK, Card, in_order, pips

_INVITES_A_TEN = (5, 21)


@dataclass(frozen=True, slots=True)
class Skill:
    starter: float
    """How much of what the starter may add to a hand is allowed for, from 0 to 1."""
    crib: float
    """How much of the crib is."""
    discard_error: float
    """A throw is misjudged by up to this many points."""
    sees_points: float
    """The chance of noticing a fifteen, a pair or 31 that is there to be pegged."""
    sees_runs: float
    avoids_5_and_21: float
    """How many points it seems worth to keep the count off 5 and 21."""
    foresight: float
    """How much of the likely reply, and the answer to it, is allowed for."""
    play_error: float
    """A card is misjudged by up to this many points."""


SKILLS = {
    Level.easy: Skill(
        starter=0,
        crib=0,
        discard_error=1.4,
        sees_points=0.5,
        sees_runs=0.2,
        avoids_5_and_21=0,
        foresight=0,
        play_error=0.5,
    ),
    Level.medium: Skill(
        starter=0.7,
        crib=0.3,
        discard_error=0.6,
        sees_points=1,
        sees_runs=0.8,
        avoids_5_and_21=1,
        foresight=0,
        play_error=0.4,
    ),
    Level.hard: Skill(
        starter=1,
        crib=1,
        discard_error=0.2,
        sees_points=1,
        sees_runs=1,
        avoids_5_and_21=0,
        foresight=1,
        play_error=0.1,
    ),
}


def discard(position: Position, skill: Skill, rng: Random) -> tuple[Card, ...]:
    def worth(option: DiscardOption) -> float:
        sure = option.spread[0][0]
        crib = option.crib * position.share_of(position.dealt_by)
        seen = sure + skill.starter * (option.hand - sure) + skill.crib * crib
        return seen + rng.uniform(-skill.discard_error, skill.discard_error)

    options = sorted(count_throws(position), key=lambda option: option.discard)
    return max(options, key=worth).discard


def play(position: Position, skill: Skill, rng: Random) -> tuple[Card, ...]:
    ahead = prospects(position)
    attention = rng.random()

    def worth(card: Card) -> float:
        now = ahead[card].now
        if now.total >= position.needs[0]:
            return inf
        seen: float = sum(
            line.points
            for line in now.lines
            if attention < (skill.sees_runs if line.kind == "run" else skill.sees_points)
        )
        seen -= skill.avoids_5_and_21 * (pips((*position.pile, card)) in _INVITES_A_TEN)
        seen += skill.foresight * _next_two_cards(position, ahead[card])
        return seen + rng.uniform(-skill.play_error, skill.play_error)

    return (max(in_order(position.playable), key=worth),)


def _next_two_cards(position: Position, prospect: Prospect) -> float:
    """Net pegs from the reply and my answer, if any unseen card is as likely as another."""
    seen, chair = [card.rank for card in position.seen], replier(position) or LEFT
    others, held = len(DECK) - len(seen), position.holds(chair)
    share = position.share_of(chair)
    hands = comb(others, held)
    net = 0.0
    for reply in prospect.replies:
        without = others - (4 - seen.count(reply.rank.rank))
        chance = (comb(others, held) - comb(without, held)) / hands
        net += chance * (reply.answer_points + share * reply.points)
        others = without
    # High cards go first, which keeps the low ones for a go.
    return net + prospect.card.pips / 40
