"""The coach at the table, in every game and with skunks counting."""

from itertools import combinations

import pytest

from cribbage import parse_cards
from cribbage.coach.grades import COSTLY
from cribbage.coach.grading import grade
from cribbage.coach.review import review
from cribbage.competition.terms import Setup
from cribbage.engine.analysis import rank_options
from cribbage.engine.levels import Level
from cribbage.engine.position import LEFT, Position
from cribbage.rules.actions import Cut, Discard, Hint
from cribbage.rules.cards import DECK
from cribbage.rules.game import move_due
from cribbage.rules.record import record_from
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import HouseRules
from cribbage.rules.variants import FIVE_CARD, PARTNERS, THREE_HAND
from cribbage.table import hints
from cribbage.table.table import Table
from tests.support.games import TWENTY_NINE_SEED

STAKES = (1, 2, 3)
HAND, SCORES = "JH 9C 2H 3H 9D 7D", (85, 111)


@pytest.mark.parametrize("variant", [FIVE_CARD, THREE_HAND, PARTNERS], ids=str)
def test_the_coachs_better_throw_is_the_hints(variant):
    setup = Setup(HouseRules(solo=True, variant=variant))
    table = Table("", Shuffle(TWENTY_NINE_SEED), setup, level=Level("easy"), time=0)
    while table.game.phase == "cut":
        seat = next(seat for seat in table.game.seats if move_due(table.game, seat))
        table.advance(table.try_action(seat, Cut()), time=0)
    advised = hints.hint(hints.question(table.try_action(0, Hint()), STAKES)).cards
    remarks = {
        cards: hints.remark(hints.question(table.try_action(0, Discard(cards)), STAKES))
        for cards in combinations(table.view(0).deal.hand, variant.discards)
    }
    assert remarks[advised] is None
    assert {remark.better for remark in remarks.values() if remark} == {advised}


def test_a_throw_to_get_past_the_skunk_line_is_no_mistake_where_skunks_count():
    hand = tuple(parse_cards(HAND))
    plain, staked = Position(LEFT, SCORES, hand), Position(LEFT, SCORES, hand, stakes=STAKES)
    past_the_line = rank_options(staked)[0].cards
    assert grade(plain, past_the_line).chosen.mark in COSTLY
    assert grade(staked, past_the_line).chosen.mark == "best"

    others = " ".join([card for card in DECK if card not in hand][:6])
    deal = {"dealer": 1, "hands": [HAND, others], "discards": [list(past_the_line), []]}
    written = {"format": 2, "game": "six-card", "players": ["Ann", "Bob"], "start": list(SCORES)}
    match = {"kind": "points", "length": 31}
    report = review(record_from(written | {"match": match, "deals": [deal]}))
    assert (report.for_stakes, report.decisions[0].grade.chosen.mark) == (True, "best")
