"""Master in five-card, where a hand is three cards and the play has one count."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from cribbage import score_hand
from cribbage.engine.analysis import rank_discards, ready_tables
from cribbage.engine.kernels.graph import PASS, START
from cribbage.engine.kernels.hands import DEALER, PONE
from cribbage.engine.position import LEFT, ME, Position
from cribbage.lab.referee import play_game
from cribbage.lab.yardsticks import at_random
from cribbage.rules.cards import DECK
from cribbage.rules.variants import FIVE_CARD
from tests.engine.positions import cards
from tests.engine.solver import brute_force, searched


@cache
def played_at_random():
    """Some games, and every position of their play that leaves a choice."""
    met = []

    def player(position, seed):
        met.append(position)
        return at_random(position, seed)

    games = [play_game([player] * 2, "ab", f"five {n}", 0, n, FIVE_CARD) for n in range(20)]
    return games, [each for each in met if not each.discarding and len(each.playable) > 1]


@pytest.mark.parametrize("stakes", [(1, 1, 1), (1, 2, 3)])
@pytest.mark.parametrize("scores", [(20, 25), (52, 55), (59, 58), (56, 29), (28, 57), (60, 0)])
def test_the_search_agrees_with_a_plain_solver(scores, stakes):
    small = [each for each in played_at_random()[1] if each.their_cards]
    for position in Random(f"{scores} {stakes}").sample(small, 4):
        position = replace(position, scores=scores, stakes=stakes)
        found = searched(position)
        assert found == pytest.approx(brute_force(position), abs=1e-5), position


def test_the_graph_pegs_what_real_deals_did_and_nothing_for_cards_left_unlaid():
    graph = ready_tables(FIVE_CARD).graph
    deals = [deal for game in played_at_random()[0] for deal in game.deals[:-1]]
    for deal in deals:
        seats = {PONE: deal.pone, DEALER: deal.dealer}
        to_lay = {
            role: [play.card for play in deal.plays if play.seat == seat] + list(deal.held[seat])
            for role, seat in seats.items()
        }
        node, pegs = START, {PONE: 0, DEALER: 0}
        while any(to_lay.values()):
            role = graph.turn[node]
            fits = to_lay[role] and to_lay[role][0].rank <= graph.fitting[node]
            move = to_lay[role].pop(0).rank - 1 if fits else PASS
            pegs[role] += graph.points[node, move]
            node = graph.child[node, move]
        for role, seat in seats.items():
            awards = [each for each in deal.awards if each.seat == seat and each.part == "play"]
            assert pegs[role] == sum(each.points for each in awards)
    assert {len(deal.plays) for deal in deals} == {3, 4, 5, 6}


def test_a_discards_spread_is_the_count_with_each_starter():
    hand = cards("2H 9H JH 5C 5D")
    options = rank_discards(Position(LEFT, (3, 0), hand, variant=FIVE_CARD))
    assert len({option.discard for option in options}) == 10
    for option in options:
        starters = [card for card in DECK if card not in hand]
        counts = [score_hand(option.keep, card, game="five-card").total for card in starters]
        assert option.spread == tuple((n, counts.count(n)) for n in sorted(set(counts)))


def test_fives_go_to_my_own_crib_and_not_to_theirs():
    mine = Position(ME, (0, 3), cards("5C 5D AH 7S 8D"), variant=FIVE_CARD)
    assert rank_discards(mine)[0].discard == cards("5C 5D")
    assert set(cards("5C 5D")) < set(rank_discards(replace(mine, dealt_by=LEFT))[0].keep)


def test_a_flush_of_three_is_kept_when_it_is_a_sure_way_out():
    position = Position(LEFT, (58, 45), cards("2H 8H QH 6C KD"), variant=FIVE_CARD)
    best = rank_discards(position)[0]
    assert (best.keep, best.win) == (cards("2H 8H QH"), pytest.approx(1, abs=1e-4))
