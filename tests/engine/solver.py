"""A plain solver of the play for two, to hold the search against."""

from collections import defaultdict
from functools import cache
from itertools import combinations

from cribbage import score_hand, score_play
from cribbage.engine.analysis import ready_tables
from cribbage.engine.kernels.graph import CERTAIN, PASS
from cribbage.engine.kernels.hands import HANDS, HOW_MANY, hand_number
from cribbage.engine.master.beliefs import believe
from cribbage.engine.master.board import before_deal
from cribbage.engine.master.pegging import search_each_rank
from cribbage.lab.fitting.graph import RANK_CARDS
from cribbage.rules.cards import DECK, pips
from cribbage.rules.scoring import playable
from cribbage.rules.state import SKUNKS


def searched(position):
    """Each rank's value, as the search finds it."""
    tables = ready_tables(position.variant)
    found = search_each_rank(tables, position, believe(tables, position))
    return {rank: value for rank, (value, _) in found.items()}


def without(hand, card):
    at = hand.index(card)
    return hand[:at] + hand[at + 1 :]


def brute_force(position):
    """Each rank's value, by trying everything. The graph only looks up their policy."""
    variant, stakes = position.variant, position.stakes
    tables, target = ready_tables(variant), variant.target
    graph, belief = tables.graph, believe(tables, position)
    cribs = defaultdict(float)
    for pair in combinations([card for card in DECK if card not in position.seen], 2):
        habit = belief.throws[hand_number(c.rank - 1 for c in pair)]
        cribs[score_hand([*position.discards, *pair], position.starter, True).total] += habit
    my_count = score_hand(position.kept, position.starter, game=variant.game).total

    def result(scores):
        won = stakes[SKUNKS.index(variant.skunk_for(min(scores)))]
        return 0.5 + (won if scores[0] >= target else -won) / (2 * stakes[0])

    def counted(scores, counts):
        for side, points in counts:
            scores[side] += points
            if scores[side] >= target:
                return result(scores)
        return before_deal(tables, variant, scores, dealer=not position.dealer, stakes=stakes)

    @cache
    def after_show(mine, theirs, their_count):
        dealer = int(not position.dealer)
        hands = sorted(enumerate((my_count, their_count)), key=lambda hand: hand[0] == dealer)
        value = sum(n * counted([mine, theirs], [*hands, (dealer, c)]) for c, n in cribs.items())
        return value / sum(cribs.values())

    def shown(guesses, scores):
        total = 0
        for _, holding, weight in guesses:
            count, chance = int(belief.count[holding]), belief.extra_chance[holding]
            total += weight * (1 - chance) * after_show(*scores, count)
            total += weight * chance * after_show(*scores, count + int(belief.extra[holding]))
        return total

    def their_cards(hand, holding, node, pile, theirs):
        legal = sorted(set(playable(hand, pile)))
        if winners := [c for c in legal if theirs + score_play((*pile, c)).total >= target]:
            return {winners[0]: 1}
        if len(legal) <= 1:
            return {legal[0] if legal else None: 1}
        block = tables.policy.blocks[belief.stance[holding], node]
        policy = tables.policy.chances[block:][: 13 * 455] / CERTAIN
        return {
            card: policy[
                (card.rank - 1) * HOW_MANY[len(hand) - 1]
                + hand_number(rest.rank - 1 for rest in without(hand, card))
            ]
            for card in legal
        }

    def solve(node, hand, guesses, pile, scores, my_turn, stuck):
        """`stuck` is whether the player who is not to move has said go."""
        if max(scores) >= target:
            return sum(weight for *_, weight in guesses) * result(scores)
        if (not hand and not guesses[0][0]) or (variant.one_count and not pile):
            return shown(guesses, scores)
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
