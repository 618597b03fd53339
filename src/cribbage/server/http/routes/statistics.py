"""What a guest's games add up to: results, skill, and the cards against chance."""

from dataclasses import replace
from typing import Annotated, get_args

from fastapi import APIRouter, Depends

from cribbage.coach.dealt import Measure, tally
from cribbage.coach.mistakes import commonest
from cribbage.protocol.base import message_from
from cribbage.protocol.statistics import (
    CommonestMistake,
    Comparison,
    Fairness,
    Skill,
    Statistics,
    Tally,
)
from cribbage.rules.parsing import parse_cards
from cribbage.rules.variants import USUAL, Variant, variant_named
from cribbage.server.analysis import grading
from cribbage.server.analysis.positions import from_stored
from cribbage.server.http.dependencies import GuestId, OnlyListed, TheServices, Typed
from cribbage.store.games.statistics import statistics
from cribbage.store.learning import grades, puzzles

router = APIRouter()


async def _asked(only: OnlyListed, game: Typed = USUAL.game, target: int | None = None) -> Variant:
    return only or variant_named(game, target)


Asked = Annotated[Variant, Depends(_asked)]


@router.get("/statistics")
async def get_statistics(
    services: TheServices, guest_id: GuestId, variant: Asked, only: OnlyListed
) -> Statistics:
    found = await services.database.read(statistics, guest_id, variant)
    listed = tuple(each for each in found.variants if only in (None, each))
    return message_from(Statistics, replace(found, variants=listed))


@router.get("/skill")
async def get_skill(services: TheServices, guest_id: GuestId, variant: Asked) -> Skill:
    skill = await services.database.read(grades.skill, guest_id, variant)
    if skill.ungraded or skill.outdated:
        grading.start(services, guest_id)
    kept = await services.database.read(puzzles.kept, guest_id) if variant == USUAL else []
    most = commonest([(from_stored(each.position), parse_cards(each.chosen)) for each in kept])
    return message_from(Skill, skill, commonest=most and message_from(CommonestMistake, most))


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
    others = await services.database.read(grades.count_other_games, guest_id)
    return Fairness(quincy=quincy, online=online, ungraded=ungraded, other_games=others)
