"""Puts a game's grades together: the chance to win as it went, and luck against skill."""

from collections.abc import Sequence

from cribbage.coach.grades import FAULTS, Grade
from cribbage.coach.grading import grade
from cribbage.coach.report import Account, Decision, Review
from cribbage.coach.story import Miscount, Story, retell
from cribbage.engine.analysis import deal_chance
from cribbage.rules.record import Record
from cribbage.rules.seats import SEATS, BySeat, Seat, other

_EVEN = 0.5
_COSTLIEST = 3
BORNE_OUT = 0.85
"""The share of a graded loss that shows in results, by `benchmarks.borne_out`.

Counted in full, losses overstate the gap between two players, and the weaker seems lucky.
"""


def review(record: Record) -> Review:
    story = retell(record)
    return assemble(story, [grade(turn.position, turn.cards) for turn in story.turns])


def assemble(story: Story, grades: Sequence[Grade]) -> Review:
    """`grades` are those of `story.turns`."""
    decisions = tuple(
        Decision(turn.deal, turn.seat, turn.number, turn.moment, turn.aided, graded)
        for turn, graded in zip(story.turns, grades, strict=True)
        if not turn.forced
    )
    chances = _chances(story, grades, 0), _chances(story, grades, 1)
    first, second = (
        _account(story, decisions, _milestones(story, grades, seat), seat) for seat in SEATS
    )
    game = story.game
    return Review(
        players=story.players,
        scores=game.scores,
        result=game.result,
        skunks=game.rules.skunks,
        moments=story.moments,
        chances=chances,
        decisions=decisions,
        accounts=(first, second),
    )


def _before_deal(scores: BySeat[int], dealer: Seat, seat: Seat) -> float:
    return deal_chance((scores[seat], scores[other(seat)]), int(dealer != seat))


def _after_deal(story: Story, index: int, seat: Seat) -> float | None:
    """The chance once the deal is over, if it is over at this moment."""
    moment = story.moments[index]
    result = story.game.result
    won = result and result.ending == "pegged_out" and index == len(story.moments) - 1
    if not won and moment.what != "crib":
        return None
    return _before_deal((moment.pegs[0].front, moment.pegs[1].front), other(moment.dealer), seat)


def _chances(story: Story, grades: Sequence[Grade], seat: Seat) -> tuple[float | None, ...]:
    chances: list[float | None] = [None] * len(story.moments)
    for turn, graded in zip(story.turns, grades, strict=True):
        if turn.seat == seat:
            before = turn.moment - 1
            # The other seat's discard tells this one nothing.
            for index in range(before - (story.moments[before].what == "discard"), turn.moment):
                chances[index] = graded.best.win
            chances[turn.moment] = graded.chosen.win
    settled = (_after_deal(story, index, seat) for index in range(len(chances)))
    return tuple(was if now is None else now for was, now in zip(chances, settled, strict=True))


def _milestones(story: Story, grades: Sequence[Grade], seat: Seat) -> list[float]:
    """The chance before the cut, before the first deal, and where each deal ended or stopped."""
    if not story.moments:
        return [_EVEN, _EVEN]
    milestones = [_EVEN, _before_deal((0, 0), story.moments[0].dealer, seat)]
    latest = {
        turn.moment: graded.chosen.win if turn.seat == seat else 1 - graded.chosen.win
        for turn, graded in zip(story.turns, grades, strict=True)
    }
    for index, moment in enumerate(story.moments):
        if moment.what == "deal":
            milestones.append(milestones[-1])
        settled = _after_deal(story, index, seat)
        milestones[-1] = latest.get(index, milestones[-1]) if settled is None else settled
    return milestones


def _cost(miscount: Miscount) -> float:
    right, wrong = (
        _before_deal(scores, other(miscount.dealer), miscount.seat)
        for scores in (miscount.scores_if_right, miscount.scores)
    )
    return right - wrong


def _account(
    story: Story, decisions: Sequence[Decision], milestones: list[float], seat: Seat
) -> Account:
    losses = [
        (d.seat, d.deal, "plays" if d.number else "discards", BORNE_OUT * d.grade.loss)
        for d in decisions
    ]
    losses += [(each.seat, each.deal, "miscounts", _cost(each)) for each in story.miscounts]
    skill_by_deal = [0.0] * (len(milestones) - 1)
    given_up = dict.fromkeys(("discards", "plays", "miscounts"), 0.0)
    for loser, deal, where, loss in losses:
        skill_by_deal[deal] += -loss if loser == seat else loss
        given_up[where] += loss * (loser == seat)

    faults = [n for n, d in enumerate(decisions) if d.seat == seat]
    faults = [n for n in faults if decisions[n].grade.chosen.mark in FAULTS]
    faults.sort(key=lambda n: -decisions[n].grade.loss)
    result, skill = milestones[-1] - _EVEN, sum(skill_by_deal)
    return Account(
        result=result,
        luck=result - skill,
        skill=skill,
        discards=given_up["discards"],
        plays=given_up["plays"],
        miscounts=given_up["miscounts"],
        luck_by_deal=tuple(
            milestones[deal + 1] - milestones[deal] - earned
            for deal, earned in enumerate(skill_by_deal)
        ),
        costliest=tuple(faults[:_COSTLIEST]),
    )
