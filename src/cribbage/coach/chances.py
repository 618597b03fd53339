"""A seat's chance to win through a game that has been graded."""

from collections.abc import Sequence
from statistics import fmean

from cribbage.coach.grades import Grade
from cribbage.coach.story import Story
from cribbage.engine.analysis import deal_chance
from cribbage.rules.seats import BySide, Seat, left_of, put


class Chances:
    def __init__(self, story: Story, grades: Sequence[Grade], seat: Seat) -> None:
        """`grades` are those of `story.turns`."""
        self._story, self._seat = story, seat
        self._variant = story.game.rules.variant
        self._graded = list(zip(story.turns, grades, strict=True))
        self._deals = [moment for moment in story.moments if moment.what == "deal"]
        self.until = story.left_at(seat)
        """The first moment that is not this seat's own: its person had left, or the game ended."""

    def before_deal(self, scores: BySide[int], dealer: Seat, seat: Seat) -> float:
        variant = self._variant
        side = variant.side_of(seat)
        return deal_chance(scores[side:] + scores[:side], (dealer - seat) % variant.seats, variant)

    def share_of(self, other: Seat, deal: int) -> float:
        """How much comes to this seat's side of a chance that another side gives up in this deal.

        With three sides, the other two share it as their own chances stood at the deal.
        """
        if self._variant.sides == 2:
            return 1.0
        dealt = self._deals[deal - 1]
        (third,) = set(self._story.game.seats) - {self._seat, other}
        mine, theirs = (
            self.before_deal(dealt.scores, dealt.dealer, seat) for seat in (self._seat, third)
        )
        return mine / (mine + theirs) if mine + theirs else 0.5

    def by_moment(self) -> tuple[float | None, ...]:
        """On what this seat knew. None where it was not judged."""
        moments = self._story.moments
        chances: list[float | None] = [None] * len(moments)
        for turn, graded in self._graded:
            if turn.seat == self._seat:
                first = turn.moment - 1
                # The other seats' discards tell this one nothing.
                while moments[first].what == "discard":
                    first -= 1
                chances[first : turn.moment] = [graded.best.win] * (turn.moment - first)
                chances[turn.moment] = graded.chosen.win
        for index in range(len(moments)):
            if index >= self.until:
                chances[index] = None
            elif (settled := self._after_deal(index)) is not None:
                chances[index] = settled
        return tuple(chances)

    def milestones(self) -> list[float]:
        """Before the cut, before the first deal, and where each deal ended or stopped."""
        moments, start = self._story.moments[: self.until], self._at_the_start()
        if not moments:
            return [start, start]
        milestones = [start, self.before_deal(moments[0].scores, moments[0].dealer, self._seat)]
        latest = {
            turn.moment: self._as_ours(graded.chosen.win, turn.seat, turn.deal)
            for turn, graded in self._graded
        }
        for index, moment in enumerate(moments):
            if moment.what == "deal":
                milestones.append(milestones[-1])
            settled = self._after_deal(index)
            milestones[-1] = latest.get(index, milestones[-1]) if settled is None else settled
        return milestones

    def _at_the_start(self) -> float:
        """From uneven scores, the mean over who may win the cut."""
        start, variant = self._story.start, self._variant
        if len(set(start)) == 1:
            return 1 / variant.sides
        chances = []
        for dealer in range(variant.seats):
            pone = variant.side_of(left_of(dealer, variant.seats))
            scores = put(start, pone, start[pone] + variant.for_last)
            chances.append(self.before_deal(scores, dealer, self._seat))
        return fmean(chances)

    def _as_ours(self, chance: float, seat: Seat, deal: int) -> float:
        if self._variant.side_of(seat) == self._variant.side_of(self._seat):
            return chance
        return (1 - chance) * self.share_of(seat, deal)

    def _after_deal(self, index: int) -> float | None:
        """The chance once the deal is over, if it is over at this moment."""
        moments, result = self._story.moments, self._story.game.result
        moment = moments[index]
        won = result and result.ending == "pegged_out" and index == len(moments) - 1
        if not won and moment.what != "crib":
            return None
        next_dealer = left_of(moment.dealer, self._variant.seats)
        return self.before_deal(moment.scores, next_dealer, self._seat)
