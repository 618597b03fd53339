"""What a guest's games add up to: results, skill, and the cards against chance."""

from typing import get_args

from fastapi import APIRouter

from cribbage.coach.dealt import Measure, tally
from cribbage.protocol.base import message_from
from cribbage.protocol.statistics import Comparison, Fairness, Skill, Statistics, Tally
from cribbage.server.analysis import grading
from cribbage.server.http.dependencies import GuestId, TheServices
from cribbage.store.games.statistics import statistics
from cribbage.store.learning import grades

router = APIRouter()


@router.get("/statistics")
async def get_statistics(services: TheServices, guest_id: GuestId) -> Statistics:
    return message_from(Statistics, await services.database.read(statistics, guest_id))


@router.get("/skill")
async def get_skill(services: TheServices, guest_id: GuestId) -> Skill:
    skill = await services.database.read(grades.skill, guest_id)
    if skill.ungraded:
        grading.start(services, guest_id)
    return message_from(Skill, skill)


@router.get("/fairness")
async def get_fairness(services: TheServices, guest_id: GuestId) -> Fairness:
    ungraded = await grading.ungraded(services, guest_id)
    rows = {
        (row.online, row.mine, row.measure): row
        for row in await services.database.read(grades.dealt, guest_id)
    }

    def side(online: bool, mine: bool, measure: Measure) -> Tally:
        row = rows.get((online, mine, measure)) or grades.Dealt(online, mine, measure)
        sums = tally(measure, count=row.draws, seen=row.seen, mean=row.mean, variance=row.variance)
        return message_from(Tally, sums)

    quincy, online = (
        tuple(
            Comparison(measure=m, mine=side(online, True, m), theirs=side(online, False, m))
            for m in get_args(Measure)
            if (online, True, "fives") in rows
        )
        for online in (False, True)
    )
    return Fairness(quincy=quincy, online=online, ungraded=ungraded)
