"""The search against a plain solver, and endings whose answer is known."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from cribbage import score_hand, score_play
from cribbage.engine.analysis import deal_chance, rank_discards, rank_plays, ready_tables
from cribbage.engine.kernels.graph import CERTAIN, PASS
from cribbage.engine.kernels.hands import HANDS, HOW_MANY, hand_number
from cribbage.engine.master.beliefs import believe
from cribbage.lab.graph import RANK_CARDS
from cribbage.rules.cards import DECK, pips
from cribbage.rules.scoring import playable
from tests.engine.positions import cards, dealt, met_in_games, pegging


def without(hand, card):
    at = hand.index(card)
    return hand[:at] + hand[at + 1 :]


def brute_force(position):
    """Each rank's chance to win, by trying everything. The graph only looks up their policy."""
    tables = ready_tables()
    graph, belief = tables.graph, believe(tables, position)
    cribs = defaultdict(float)
    for pair in combinations([card for card in DECK if card not in position.seen], 2):
        habit = tables.throws[int(not position.dealer), hand_number(c.rank - 1 for c in pair)]
        cribs[score_hand([*position.discards, *pair], position.starter, True).total] += habit
    my_count = score_hand(position.kept, position.starter).total

    @cache
    def after_show(mine, theirs, their_count):
        wins = 0
        for crib, weight in cribs.items():
            me = mine + my_count + crib * position.dealer
            them = theirs + their_count + crib * (not position.dealer)
            if max(me, them) >= 121:
                wins += weight * (them < 121 if position.dealer else me >= 121)
            else:
                wins += weight * deal_chance((me, them), int(position.dealer))
        return wins / sum(cribs.values())

    def their_cards(hand, holding, node, pile, theirs):
        legal = sorted(set(playable(hand, pile)))
        if winners := [c for c in legal if theirs + score_play((*pile, c)).total >= 121]:
            return {winners[0]: 1}
        if len(legal) <= 1:
            return {legal[0] if legal else None: 1}
        policy = tables.policy[belief.stance[holding], graph.choice[node] :][: 13 * 455] / CERTAIN
        return {
            card: policy[
                (card.rank - 1) * HOW_MANY[len(hand) - 1]
                + hand_number(rest.rank - 1 for rest in without(hand, card))
            ]
            for card in legal
        }

    def solve(node, hand, guesses, pile, scores, my_turn, stuck):
        """`stuck` is whether the player who is not to move has said go."""
        if max(scores) >= 121:
            return sum(weight for *_, weight in guesses) * (scores[0] >= 121)
        if not hand and not guesses[0][0]:
            total = 0
            for _, holding, weight in guesses:
                count, chance = belief.count[holding], belief.extra_chance[holding]
                total += weight * (1 - chance) * after_show(*scores, count)
                total += weight * chance * after_show(*scores, count + belief.extra[holding])
            return total
        if my_turn:
            legal = set(playable(hand, pile)) or {None}
            return max(move(c, node, hand, guesses, pile, scores, True, stuck) for c in legal)
        split = defaultdict(list)
        for held, holding, weight in guesses:
            for card, chance in their_cards(held, holding, node, pile, scores[1]).items():
                split[card].append(
                    (without(held, card) if card else held, holding, weight * chance)
                )
        return sum(move(c, node, hand, g, pile, scores, False, stuck) for c, g in split.items())

    def move(card, node, hand, guesses, pile, scores, mine, stuck):
        hand = without(hand, card) if card and mine else hand
        others_hold = bool(guesses[0][0] if mine else hand)
        if card:
            pile = (*pile, card)
            over, stuck = pips(pile) == 31, stuck or not others_hold
            points = score_play(pile).total + (not over and not hand and not guesses[0][0])
        else:
            over, points, stuck = stuck, int(stuck), True
        scores = (scores[0] + points * mine, scores[1] + points * (not mine))
        again = not others_hold if over else bool(card) and stuck
        node = graph.child[node, card.rank - 1 if card else PASS]
        pile, stuck = ((), False) if over else (pile, stuck)
        return solve(node, hand, guesses, pile, scores, mine == again, stuck)

    def ranks(some):
        return tuple(RANK_CARDS[card.rank - 1] for card in some)

    guesses = [
        (tuple(RANK_CARDS[rank] for rank in HANDS[belief.size][holding]), holding, chance)
        for holding, chance in enumerate(belief.chance)
        if chance > 0
    ]
    stuck = bool(position.pile) and position.plays[-1].mine
    start = (belief.node, ranks(position.hand), guesses, ranks(position.pile), position.scores)
    return {card.rank: move(card, *start, True, stuck) for card in ranks(position.playable)}


@pytest.mark.parametrize("scores", [(40, 45), (104, 110), (117, 116), (119, 120), (120, 118)])
def test_the_search_agrees_with_a_plain_solver(scores):
    small = [p for p in met_in_games(12) if len(p.their_cards) >= 2 and len(p.playable) > 1]
    for position in small[sum(scores) % 7 :: 30]:
        position = replace(position, scores=scores)
        found = {option.card.rank: option.win for option in rank_plays(position)}
        assert found == pytest.approx(brute_force(position), abs=1e-5), position


def test_the_search_agrees_with_a_plain_solver_against_three_hidden_cards():
    position = pegging("3C 3D 9H", "KS KD", "2H", "*4S 5C", dealer=False, scores=(110, 116))
    found = {option.card.rank: option.win for option in rank_plays(position)}
    assert found == pytest.approx(brute_force(position), abs=1e-5)


def test_the_card_that_pegs_out_is_a_certain_win():
    position = pegging("5H 9D 9S KC", "2C 3C", "7S", "TH", dealer=True, scores=(119, 120))
    best = rank_plays(position)[0]
    assert (best.card, best.win) == ("5H", 1)


def test_the_dealer_on_120_cannot_be_stopped_from_pegging():
    position = pegging("5H 5D 5S JC", "2C 3C", "5C", dealer=False, scores=(92, 120))
    assert [option.win for option in rank_plays(position)] == [0] * 4


def test_pone_counts_first_so_a_sure_hand_wins_unless_the_dealer_pegs_out():
    position = pegging("5H 5D JS KC", "2C 3C", "7S", dealer=False, scores=(111, 90))
    assert rank_plays(position)[0].win == pytest.approx(1)
    assert rank_discards(dealt("5H 5D JS KC 2C 3C", dealer=False, scores=(111, 90)))[0].win > 0.9999


def test_a_pair_is_declined_when_only_three_of_a_kind_can_lose_the_game():
    safe = pegging("7H 2C KS", "9C KC", "6S", "*2D 7D", dealer=False, scores=(116, 115))
    assert rank_plays(safe)[0].card != "7H"
    assert rank_plays(replace(safe, scores=(113, 110)))[0].card == "7H", "now the 2 are needed"


def test_pone_feeds_a_crib_that_will_never_be_counted():
    hand = "5H 5D 7C 8D 8S 9S"
    assert rank_discards(dealt("5H 5D 2C 2D 2S 9S", dealer=False))[0].discard != cards("5D 5H")
    best = rank_discards(dealt(hand, dealer=False, scores=(109, 112)))[0]
    assert best.keep == cards("7C 8D 8S 9S")


def test_the_dealer_keeps_pegging_cards_when_the_hand_will_never_be_counted():
    hand = "AC 3D 6H KS KD KH"
    assert set(cards("KS KD KH")) < set(rank_discards(dealt(hand, dealer=True))[0].keep)
    late = rank_discards(dealt(hand, dealer=True, scores=(118, 117)))[0]
    assert [card.rank for card in late.discard] == [13, 13]
