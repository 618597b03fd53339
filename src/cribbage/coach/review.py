"""Puts a game's grades together: the chance to win as it went, and luck against skill."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from cribbage.coach.chances import Chances
from cribbage.coach.grades import FAULTS, Grade
from cribbage.coach.grading import grade
from cribbage.coach.report import Account, Decision, Review
from cribbage.coach.story import Story, retell
from cribbage.competition.match import WINS_ALONE
from cribbage.engine.position import is_estimate
from cribbage.rules.record import Record
from cribbage.rules.seats import Seat, left_of

_COSTLIEST = 3
BORNE_OUT = 0.85
"""The share of a graded loss that shows in results, by `benchmarks.borne_out`.

Counted in full, losses overstate the gap between two players, and the weaker seems lucky.
"""


class _Loss(NamedTuple):
    seat: Seat
    deal: int
    moment: int
    where: Literal["discards", "plays", "miscounts"]
    chance: float


def review(record: Record) -> Review:
    story = retell(record)
    return assemble(story, [grade(turn.position, turn.cards) for turn in story.turns])


def assemble(story: Story, grades: Sequence[Grade]) -> Review:
    """`grades` are those of `story.turns`."""
    decisions = tuple(
        Decision(turn.deal, turn.seat, turn.number, turn.moment, turn.aided, turn.stand_in, graded)
        for turn, graded in zip(story.turns, grades, strict=True)
        if not turn.forced
    )
    game = story.game
    chances = [Chances(story, grades, seat) for seat in game.seats]
    losses = list(_losses(story, decisions, chances))
    return Review(
        variant=game.rules.variant,
        estimated=is_estimate(game.rules.variant),
        for_stakes=story.stakes != WINS_ALONE,
        players=story.players,
        scores=game.scores,
        result=game.result,
        skunks=game.rules.skunks,
        departures=story.departures,
        moments=story.moments,
        chances=tuple(each.by_moment() for each in chances),
        decisions=decisions,
        accounts=tuple(
            _account(story, decisions, losses, chances[seat], seat) for seat in game.seats
        ),
    )


def _losses(
    story: Story, decisions: Sequence[Decision], chances: Sequence[Chances]
) -> Iterator[_Loss]:
    for d in decisions:
        where: Literal["discards", "plays"] = "plays" if d.number else "discards"
        yield _Loss(d.seat, d.deal, d.moment, where, BORNE_OUT * d.grade.loss)
    for each in story.miscounts:
        right, wrong = (
            chances[each.seat].before_deal(scores, left_of(each.dealer, len(chances)), each.seat)
            for scores in (each.scores_if_right, each.scores)
        )
        yield _Loss(each.seat, each.deal, each.moment, "miscounts", right - wrong)


def _account(
    story: Story,
    decisions: Sequence[Decision],
    losses: Sequence[_Loss],
    chances: Chances,
    seat: Seat,
) -> Account:
    variant, milestones = story.game.rules.variant, chances.milestones()
    earned_by_deal = [0.0] * (len(milestones) - 1)
    given_up = dict.fromkeys(("discards", "plays", "miscounts"), 0.0)
    gained = given_up_by_partner = 0.0
    for loss in losses:
        if loss.moment >= chances.until:
            continue
        earned = -loss.chance
        if loss.seat == seat:
            given_up[loss.where] += loss.chance
        elif variant.side_of(loss.seat) == variant.side_of(seat):
            given_up_by_partner += loss.chance
        else:
            earned = loss.chance * chances.share_of(loss.seat, loss.deal)
            gained += earned
        earned_by_deal[loss.deal] += earned

    # Each partner is measured against half of the other side, so four equal players show nothing.
    partner = gained / 2 - given_up_by_partner if variant.seats > variant.sides else 0.0
    result, earned = milestones[-1] - milestones[0], sum(earned_by_deal)
    return Account(
        start=milestones[0],
        result=result,
        luck=result - earned,
        skill=earned - partner,
        partner=partner,
        discards=given_up["discards"],
        plays=given_up["plays"],
        miscounts=given_up["miscounts"],
        luck_by_deal=tuple(
            milestones[deal + 1] - milestones[deal] - earned
            for deal, earned in enumerate(earned_by_deal)
        ),
        costliest=_costliest(decisions, seat),
    )


def _costliest(decisions: Sequence[Decision], seat: Seat) -> tuple[int, ...]:
    faults = [
        place
        for place, each in enumerate(decisions)
        if each.seat == seat and not each.stand_in and each.grade.chosen.mark in FAULTS
    ]
    faults.sort(key=lambda place: -decisions[place].grade.loss)
    return tuple(faults[:_COSTLIEST])
