"""The solver and the best response, on the play with two cards each, which can be enumerated."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod

import numpy as np
import pytest

from cribbage import score_play
from cribbage.engine.analysis import rank_plays, ready_tables
from cribbage.engine.kernels.graph import START
from cribbage.engine.kernels.hands import DEALER, PONE, hand_number
from cribbage.engine.master.pegging import MOST_PEGS
from cribbage.engine.master.unseen_cards import unseen_but, ways_to_hold
from cribbage.engine.position import Position
from cribbage.lab import response
from cribbage.lab.fitting.graph import RANK_CARDS, build_graph
from cribbage.lab.kernels.response import fill_odds
from cribbage.lab.solving import last_holes
from cribbage.lab.solving.goals import for_pegging_out, for_pegs, nearer
from cribbage.lab.solving.play import Play
from cribbage.lab.solving.solver import Solver
from cribbage.lab.solving.tree import Tree
from cribbage.rules.cards import DECK, pips
from cribbage.rules.scoring import playable
from tests.engine.positions import met_in_games

pytestmark = pytest.mark.full

HANDS = list(combinations_with_replacement(RANK_CARDS, 2))
ANY_HAND = np.ones((2, len(HANDS)))
STARTER = DECK[24]


@pytest.fixture(scope="module")
def play():
    tree = Tree(build_graph(2))
    return Play(tree, for_pegs(tree.graph, 0.5), ANY_HAND)


@pytest.fixture(scope="module")
def solved(play):
    return play.policy_from(Solver(play, play.tree.grabbing()).improved(150))


@cache
def pegs(pile):
    return score_play(pile).total


def without(hand, card):
    return hand[: hand.index(card)] + hand[hand.index(card) + 1 :]


def against_greedy(hand, role, seen):
    """The most that this hand can net, by the rules alone and by trying everything."""

    def turn(mine, guesses, pile, my_turn, laid_last):
        hands = {True: [mine], False: list(guesses)}
        weight, can = sum(guesses.values()), bool(playable(mine, pile))
        if not mine and not hands[False][0]:
            return weight * (1 if laid_last else -1) * bool(pile)
        if my_turn and can:
            return max(
                lay(card, without(mine, card), guesses, pile, True) for card in playable(mine, pile)
            )
        split = defaultdict(lambda: defaultdict(float))
        for held, chance in guesses.items():
            fits = set(playable(held, pile))
            best = [c for c in fits if pegs((*pile, c)) == max(pegs((*pile, d)) for d in fits)]
            for card in best or [None]:
                split[card][without(held, card) if card else held] += chance / max(len(best), 1)
        stuck, total = split.pop(None, None), 0
        if stuck and can:
            total += turn(mine, stuck, pile, True, laid_last)
        elif stuck:
            total += sum(stuck.values()) * (1 if laid_last else -1)
            total += turn(mine, stuck, (), not laid_last, laid_last)
        return total + sum(lay(card, mine, rest, pile, False) for card, rest in split.items())

    def lay(card, mine, guesses, pile, is_mine):
        pile = (*pile, card)
        now = sum(guesses.values()) * pegs(pile) * (1 if is_mine else -1)
        return now + turn(mine, guesses, pile if pips(pile) < 31 else (), not is_mine, is_mine)

    ways = {h: prod(comb(4 - seen.count(c), h.count(c)) for c in set(h)) for h in HANDS}
    guesses = {held: n / sum(ways.values()) for held, n in ways.items() if n}
    return turn(hand, guesses, (), role == PONE, False)


def trial(play):
    return response.Trial(play.tree.graph, ANY_HAND, np.empty((2, 0)), DECK.index(STARTER))


def follower(policy):
    """The seat is made for a whole hand, and then left with the two cards."""
    seated = response.following(ready_tables(), policy)
    seat = seated(Position(1, (0, 0), DECK[:4], starter=STARTER))

    def player(position):
        hand = np.bincount([card.rank - 1 for card in position.hand], minlength=13)
        return seat._replace(search=seat.search._replace(role=int(position.dealer), hand=hand))

    return player


@pytest.mark.parametrize("role", [PONE, DEALER])
def test_the_best_response_to_greedy_is_the_one_that_trying_everything_finds(play, role):
    rng, greedy = np.random.default_rng(1), follower(play.tree.grabbing())
    notes = trial(play).study(greedy, 1 - role, 1, rng)
    for keep in range(0, len(HANDS), 3):
        position = trial(play).position(role, keep, rng)
        exact = against_greedy(HANDS[keep], role, (*HANDS[keep], RANK_CARDS[STARTER.rank - 1]))
        found = trial(play).net(greedy, position, notes, responds=1)
        assert found == pytest.approx([exact, exact], abs=1e-5)


def test_a_response_made_for_two_samples_is_the_best_against_their_mean(play, solved):
    rng, greedy = np.random.default_rng(1), follower(play.tree.grabbing())
    notes, others = (trial(play).study(each, PONE, 1, rng) for each in (greedy, follower(solved)))
    notes.weights[:, 1] = others.weights[:, 1]
    merged = notes._replace(weights=notes.weights.mean(axis=1, keepdims=True).repeat(2, axis=1))
    hands = [trial(play).position(DEALER, keep, rng) for keep in range(len(HANDS))]

    def net(notes, responds):
        return np.mean([trial(play).net(greedy, hand, notes, responds=responds) for hand in hands])

    assert net(notes, 2) == pytest.approx(net(merged, 1), abs=1e-5)
    assert net(notes, 2) > net(notes, 1) + 1e-3


def test_a_response_gains_from_greedy_and_next_to_nothing_from_the_solution(play, solved):
    def gain(policy):
        rng = np.random.default_rng(1)
        return np.mean([trial(play).gain(follower(policy), role, 800, rng) for role in (0, 1)])

    assert gain(play.tree.grabbing()) > 0.1
    assert 0 <= gain(solved) < 0.015


@pytest.mark.parametrize("role", [PONE, DEALER])
def test_a_sweep_answers_greedy_as_well(play, role):
    greedy = play.tree.grabbing()
    nets = play.answer(role, greedy).keeps / play.met(role, greedy).keeps / 4
    exact = [against_greedy(hand, role, hand) for hand in HANDS[::3]]
    assert nets[::3] == pytest.approx(exact, abs=0.01)


def test_the_solution_knows_the_first_lessons_of_pegging(play, solved):
    four, five, nine, king = 3, 4, 8, 12
    assert solved[13 * four + five] > 0.9, "lead the 4, not the 5"
    reply = play.tree.graph.choice[play.tree.graph.child[START, king]]
    assert solved[reply + 13 * five + nine] > 0.9, "take the 15"


def test_in_the_last_hole_the_lead_is_the_card_that_fewest_can_peg_from(play, solved):
    race = replace(play, goal=for_pegging_out(play.tree.graph, (1, 1)))
    outs, policy = last_holes.solve(race, solved, 10, lambda _: ANY_HAND)
    two, five, eight = 1, 4, 7
    assert policy[13 * two + eight] > 0.9
    unseen = unseen_but(np.array([16, 17]))
    ways = ways_to_hold(2, unseen)
    scores = [any(card.pips == 10 or card.rank == 5 for card in hand) for hand in HANDS]
    assert outs[PONE, hand_number([five, five])] / 255 >= ways[scores].sum() / ways.sum()


def test_a_dealer_who_needs_one_always_pegs_out_if_pone_cannot(play, solved):
    defence = for_pegging_out(play.tree.graph, (MOST_PEGS, 3))

    def outs(need):
        goal = nearer(defence, (MOST_PEGS, need))
        return last_holes.solve(replace(play, goal=goal), solved, 10, lambda _: ANY_HAND)[0] / 255

    one, two, three = map(outs, (1, 2, 3))
    assert one == pytest.approx(1)
    assert 1 > two.mean() > three.mean() > 0


def test_the_master_who_is_measured_leads_as_the_real_one_does():
    tables, mixed = ready_tables(), 0
    leads = [p for p in met_in_games(12) if p.starter and not p.plays and max(p.scores) < 30]
    for position in leads:
        seat = response.master(tables)(position)
        fill_odds(tables.graph, seat, response.OPENING)
        real = {option.card: option.odds for option in rank_plays(position)}
        measured = [seat.odds[4, card.rank - 1] for card in real]
        assert measured == pytest.approx([*real.values()], abs=0.02)
        mixed += max(measured) < 0.9
    assert mixed >= 5
