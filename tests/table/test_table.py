"""The table by itself, as a host with no server would use it."""

import subprocess
import sys

import pytest

from cribbage.competition.terms import Setup
from cribbage.engine.levels import Level
from cribbage.rules.actions import Cut, Discard, Hint, Undo
from cribbage.rules.errors import IllegalAction
from cribbage.rules.forced import forced_action
from cribbage.rules.game import move_due
from cribbage.rules.shuffle import Shuffle
from cribbage.table import hints
from cribbage.table.bot import computers_action
from cribbage.table.table import Stale, Table
from tests.support.games import SOLO, TWENTY_NINE_SEED

GAME_ID = "00000000000000c0ffee"
SEATS = (0, 1)


def act(table, seat, action, after=None):
    outcome = table.try_action(seat, action, after)
    table.advance(outcome, time=0)
    return outcome


@pytest.fixture
def table():
    """With the first deal's cards in hand."""
    table = Table(GAME_ID, Shuffle(TWENTY_NINE_SEED), Setup(SOLO), level=Level("master"), time=0)
    while table.game.phase == "cut":
        for seat in SEATS:
            act(table, seat, Cut())
    return table


def first_two(table, seat):
    return Discard(table.view(seat).deal.hand[:2])


def test_trying_an_action_changes_nothing(table):
    before = table.number, table.game
    assert table.try_action(0, first_two(table, 0)).number == table.number + 1
    with pytest.raises(IllegalAction):
        table.try_action(0, Cut())
    assert (table.number, table.game) == before


def test_the_other_seats_discard_does_not_make_mine_stale_but_my_own_does(table):
    known, mine = table.number, first_two(table, 0)
    act(table, 1, first_two(table, 1), known)
    assert act(table, 0, mine, known).number == known + 2
    with pytest.raises(Stale):
        table.try_action(0, mine, known)


def test_a_number_from_the_future_is_stale(table):
    with pytest.raises(Stale):
        table.try_action(0, first_two(table, 0), table.number + 1)


def test_an_undo_sent_twice_takes_back_one_decision(table):
    known = act(table, 0, first_two(table, 0)).number
    act(table, 1, first_two(table, 1))
    act(table, 0, Undo(), known)
    with pytest.raises(Stale):
        table.try_action(0, Undo(), known)
    assert table.view(0).move == "discard"


def test_a_hint_keeps_the_three_fives_and_leaves_the_move_fresh(table):
    known = table.number
    advice = hints.hint(hints.question(act(table, 0, Hint(), known)))
    assert not {"5C", "5D", "5S"} & set(advice.cards)
    assert hints.remark(hints.question(act(table, 0, Discard(advice.cards), known))) is None


def test_the_coach_speaks_of_two_fives_thrown_to_the_other_crib(table):
    outcome = act(table, 0, Discard(tuple(c for c in table.view(0).deal.hand if c.rank == 5)[:2]))
    assert hints.can_be_coached(outcome)
    assert not {"5C", "5D", "5S"} & set(hints.remark(hints.question(outcome)).better)


def test_bots_play_a_whole_game_and_neither_is_shown_the_others_hand(table):
    while seats := [seat for seat in SEATS if move_due(table.game, seat)]:
        seen = table.view(seats[0])
        action = forced_action(seen.move) or computers_action(seen, Level("medium"), 0)
        outcome = act(table, seats[0], action, table.number)
        if outcome.game.phase == "play":
            for seat in SEATS:
                shown = repr(outcome.seen_by(seat))
                assert [card for card in outcome.game.deal.hand(1 - seat) if card in shown] == []
    assert max(table.game.scores) == 121


def test_opening_a_table_loads_only_the_standard_library():
    program = (
        "import sys; before = set(sys.modules);"
        "import cribbage.table.table, cribbage.table.bot, cribbage.table.hints,"
        "cribbage.table.clocks, cribbage.protocol.game;"
        "loaded = {name.partition('.')[0] for name in sys.modules.keys() - before};"
        "print(*sorted(loaded - sys.stdlib_module_names | loaded & {'asyncio'}))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "cribbage\n"
