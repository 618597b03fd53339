"""What a best response gains against a way of pegging, in points a deal.

The score is 0 all. Both players hold what a strong player keeps, and know their own two discards
and the starter. The gain is what the response nets from a seat, less what the player nets from
that seat against himself. Over both seats that is its gain over the value of the game, as his own
net is then 0.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeAlias

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.graph import NONE, START, Graph
from cribbage.engine.kernels.hands import DEALER, HANDS, PONE, RANKS
from cribbage.engine.master.board import board_for
from cribbage.engine.master.mixing import belief_for_mixing, manner
from cribbage.engine.master.pegging import plan_search
from cribbage.engine.master.unseen_cards import ORDERINGS, numbered, unseen_but, ways_to_hold
from cribbage.engine.position import LEFT, ME, Position
from cribbage.engine.tables import LEAN, Tables, unpacked
from cribbage.lab.kernels.response import Line, Notes, Seat, meet, record
from cribbage.rules.cards import DECK

Player: TypeAlias = Callable[[Position], Seat]
"""Given a hand as the play begins."""

OPENING = Line(START, 0, 0, 0, 0, 0, 1.0)


class Gain(NamedTuple):
    """The player's discards can only be sampled, and the true gain lies between these."""

    judged_afresh: float
    """Of a response made for one sample, against another. Too low, as it could be better made."""
    as_chosen: float
    """Of one made for both samples, against those. Too high, as it has learnt their luck."""


def master(tables: Tables) -> Player:
    leans = np.float32(LEAN) * unpacked(tables.leans)

    def seated(position: Position) -> Seat:
        belief = belief_for_mixing(tables, position)
        plan = plan_search(board_for(tables, position), position, belief)
        # The notes serve every opposing hand, even one with a card that was sampled as a discard.
        unseen = unseen_but(numbered(replace(position, discards=()).seen))
        plan.belief[0] += 1e-12 * (ways_to_hold(plan.hidden, unseen) > 0)
        a_peg, _ = manner(tables, position)
        return Seat(plan, True, leans, a_peg, np.zeros((len(HANDS), RANKS)))

    return seated


def following(tables: Tables, policy: Floats) -> Player:
    """The policy may be for another graph than that of the tables."""
    seated = master(tables)
    return lambda position: seated(position)._replace(searches=False, policy=policy)


@dataclass(frozen=True)
class Trial:
    graph: Graph
    keeps: Floats
    """[role, keep]: how readily it is kept."""
    throws: Floats
    """[role, pair]: likewise, or with no pairs at all where nothing is thrown."""
    starter: int

    def gain(self, player: Player, role: int, hands: int, rng: np.random.Generator) -> Gain:
        """For a response in this role. `hands` is about how many of each role are sampled."""
        notes, gains = self.study(player, 1 - role, hands, rng), []
        odds = self._odds(role)
        # Evenly spaced through the hands, which varies less than drawing each by itself.
        spaced = (rng.random() + np.arange(hands // 8)) / (hands // 8)
        for keep in odds.cumsum().searchsorted(spaced):
            position = self.position(role, keep, rng)
            own, one, both = (self.net(player, position, notes, responds=n) for n in (0, 1, 2))
            gains.append(((one - own)[1], (both - own).mean()))
        return Gain(*np.mean(gains, axis=0).tolist())

    def study(self, player: Player, role: int, hands: int, rng: np.random.Generator) -> Notes:
        """Every keep is tried in both samples, and the usual ones with several discards."""
        onward, slots = _slots(self.graph, role)
        notes, odds = Notes(onward, np.zeros((slots, 2), dtype=np.float32)), self._odds(role)
        for keep in np.flatnonzero(odds).tolist():
            times = max(round(hands * odds[keep]), 1)
            weight = self.keeps[role, keep] / ORDERINGS[self._size][keep] / times
            for sample in (0, 1) * times:
                position = self.position(role, keep, rng)
                left = _left(replace(position, discards=()))
                record(self.graph, player(position), notes, sample, left, OPENING, float(weight))
        return notes

    def net(self, player: Player, position: Position, notes: Notes, *, responds: int) -> Floats:
        """[sample]: the mean net pegs of this hand. `responds` is as in `meet`."""
        seat, left = player(position), _left(position)
        seat = seat._replace(searches=seat.searches and not responds)
        *nets, met = meet(self.graph, seat, responds, notes, left, OPENING, (0, RANKS))
        return np.array([net / met for net in nets])

    def position(self, role: int, keep: int, rng: np.random.Generator) -> Position:
        """These ranks in any suits, with a throw drawn from what is left."""
        seen = [self.starter]

        def take(ranks: Ints) -> None:
            for rank in ranks:
                seen.append(4 * rank + rng.choice(np.flatnonzero(unseen_but(np.array(seen))[rank])))

        take(HANDS[self._size][keep])
        if self.throws.size:
            odds = self.throws[role] * ways_to_hold(2, unseen_but(np.array(seen)))
            take(HANDS[2][rng.choice(len(odds), p=odds / odds.sum())])
        starter, *cards = (DECK[number] for number in seen)
        return Position(
            dealt_by=ME if role == DEALER else LEFT,
            scores=(0, 0),
            hand=tuple(cards[: self._size]),
            discards=tuple(cards[self._size :]),
            starter=starter,
        )

    @cached_property
    def _size(self) -> int:
        return int(self.graph.cards[START, PONE])

    def _odds(self, role: int) -> Floats:
        ways = self.keeps[role] * ways_to_hold(self._size, unseen_but(np.array([self.starter])))
        odds: Floats = ways / ways.sum()
        return odds


def _left(position: Position) -> Ints:
    return 4 - np.bincount([card.rank - 1 for card in position.seen], minlength=RANKS + 1)


def _slots(graph: Graph, role: int) -> tuple[Ints, int]:
    """`Notes.onward`, and how many slots there are."""
    under, onward = np.full(len(graph.turn), RANKS), np.zeros(graph.child.shape, dtype=np.int64)
    for node in np.flatnonzero(graph.cards[:, role] > 1)[::-1]:  # Children come after.
        each = np.where(graph.child[node] == NONE, 0, under[graph.child[node]])
        under[node], onward[node] = each.sum(), each.cumsum() - each
    return onward, int(under[START])
