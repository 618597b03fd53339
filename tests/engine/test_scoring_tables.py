"""The kernels restate some rules for speed. Here each is held against the rules themselves."""

from itertools import combinations, product
from random import Random

import numpy as np
import pytest

from cribbage import Card, score_hand, score_play
from cribbage.engine.analysis import rank_discards, ready_tables
from cribbage.engine.kernels.graph import NONE, PASS, START
from cribbage.engine.kernels.hands import DEALER, HANDS, JACK, PONE, hand_number
from cribbage.engine.kernels.odds import HEELS
from cribbage.engine.kernels.show import COUNTS, crib_odds, hand_points
from cribbage.engine.master.beliefs import follow
from cribbage.engine.master.pegging import MOST_PEGS
from cribbage.engine.master.unseen_cards import numbered, unseen_but
from cribbage.engine.tables import SHIPPED
from cribbage.lab.fitting.graph import RANK_CARDS
from cribbage.rules.cards import DECK, SUITS
from cribbage.rules.scoring import playable, score_heels
from cribbage.rules.variants import FIVE_CARD, USUAL
from tests.engine.positions import cards, dealt, met_in_games


@pytest.mark.parametrize("variant", [USUAL, FIVE_CARD], ids=str)
def test_every_hand_of_ranks_counts_as_the_rules_say(variant):
    tables = ready_tables(variant)
    for (keep, ranks), starter in product(enumerate(HANDS[variant.kept].tolist()), range(13)):
        if ranks != [starter] * 4:
            hand = [RANK_CARDS[rank] for rank in ranks]
            score = score_hand(hand, RANK_CARDS[starter], game=variant.game)
            assert tables.show[keep, starter] == score.total
    assert np.array_equal(tables.crib_show, ready_tables().show)


@pytest.mark.parametrize(
    "ranks", ["2468Q", "J468Q", "24JJQ", "2468J", "2J68J", "246Q", "J46Q", "2JJQ", "2J6J"]
)
def test_every_pattern_of_suits_counts_as_the_rules_say(ranks):
    variant, cribs = (USUAL, (False, True)) if len(ranks) == 5 else (FIVE_CARD, (False,))
    show = ready_tables(variant).show
    for suits, crib in product(product(SUITS, repeat=len(ranks)), cribs):
        shown = [Card(rank + suit) for rank, suit in zip(ranks, suits, strict=True)]
        if len(set(shown)) == len(shown):
            numbers = numbered(shown)
            points = hand_points(show, numbers[:-1], int(numbers[-1]), crib, True)
            assert points == score_hand(shown[:-1], shown[-1], crib, game=variant.game).total


def test_his_heels():
    for card in DECK:
        assert score_heels(card).total == HEELS * (card.rank - 1 == JACK)


@pytest.mark.parametrize("known", ["2H 9H 5H", "JH 9H 5H", "JC 5D 5C", "4S JD JS", "3C 3D KH"])
def test_the_odds_of_a_crib_are_those_of_counting_every_one(known):
    tables = ready_tables()
    *thrown, starter = cards(known)
    expected = np.zeros(COUNTS)
    for pair in combinations([card for card in DECK if card not in cards(known)], 2):
        habit = tables.habits(PONE).throws[hand_number(card.rank - 1 for card in pair)]
        expected[score_hand([*thrown, *pair], starter, crib=True).total] += habit
    numbers, odds = numbered(cards(known)), np.empty(COUNTS, dtype=np.float32)
    unseen = unseen_but(numbers)
    crib_odds(
        tables.show, tables.habits(PONE).throws, unseen, numbers[:2], int(numbers[2]), True, odds
    )
    assert odds == pytest.approx(expected / expected.sum(), abs=1e-5)


@pytest.mark.full
def test_every_move_of_the_graph_pegs_as_the_rules_say():
    graph = ready_tables().graph
    child, points, held = graph.child.tolist(), graph.points.tolist(), graph.cards.tolist()
    piles, queue = {START: ((), False)}, [START]
    for node in queue:
        pile, passed = piles[node]
        if sum(held[node]) == 0:
            continue
        assert graph.fitting[node] == len(playable(RANK_CARDS, pile))
        alone = passed or held[node][1 - graph.turn[node]] == 0
        for move, onward in enumerate(child[node]):
            if onward == NONE or (move != PASS and pile.count(RANK_CARDS[move]) == 4):
                continue
            if move == PASS:
                expected, after = (1, ((), False)) if passed else (0, (pile, True))
            else:
                longer = (*pile, RANK_CARDS[move])
                full = sum(card.pips for card in longer) == 31
                expected = score_play(longer).total + (sum(held[node]) == 1 and not full)
                after = ((), False) if full else (longer, alone)
            assert points[node][move] == expected, (pile, move)
            if onward not in piles:
                piles[onward] = after
                queue.append(onward)


def test_any_route_through_the_graph_pegs_as_the_rules_say():
    """Many piles share a node, so it is not enough to try one way to each."""
    graph, rng = ready_tables().graph, Random(1)
    for _ in range(4000):
        low = rng.randrange(6)
        deck = rng.sample(DECK[4 * low : 4 * (low + rng.randint(2, 8))], 8)
        node, pile = START, []
        while deck and playable(deck[-1:], pile) and sum(card.pips for card in pile) < 31:
            pile.append(deck.pop())
            last_card = not deck and sum(card.pips for card in pile) < 31
            assert graph.points[node, pile[-1].rank - 1] == score_play(pile).total + last_card
            node = graph.child[node, pile[-1].rank - 1]


def test_the_graph_keeps_the_score_of_real_games_through_every_go():
    graph = ready_tables().graph
    for position in met_in_games(12):
        if position.discarding:
            before = position.scores[:: 1 if position.dealer else -1]
            continue
        scores = {DEALER: before[0] + score_heels(position.starter).total, PONE: before[1]}
        for node, move in follow(graph, position)[1]:
            scores[graph.turn[node]] += int(graph.points[node, move])
        assert (scores[DEALER], scores[PONE]) == position.scores[:: 1 if position.dealer else -1]


def test_no_line_of_play_runs_off_the_end_of_the_outlook():
    graph = ready_tables().graph
    for role in (PONE, DEALER):
        gain, most = graph.points * (graph.turn == role)[:, None], np.zeros(len(graph.turn))
        for _ in range(20):
            most = np.where(graph.child == NONE, 0, gain + most[graph.child]).max(axis=1)
        assert 20 < most[START] < MOST_PEGS


@pytest.mark.parametrize("hand", ["5H 5D JS 2C 3C 9D", "2H 6H 9H JH KH KD"])
def test_a_discards_spread_is_the_count_with_each_starter(hand):
    options = rank_discards(dealt(hand, dealer=False))
    assert len({option.discard for option in options}) == 15
    for option in options:
        counts = [score_hand(option.keep, card).total for card in DECK if card not in cards(hand)]
        assert option.spread == tuple((n, counts.count(n)) for n in sorted(set(counts)))
        assert option.hand == pytest.approx(sum(counts) / 46)


def test_the_tables_are_small_enough_to_ship():
    assert sum(path.stat().st_size for path in SHIPPED.values()) <= 10_000_000
    assert SHIPPED["six-card"].stat().st_size <= 5_000_000
