"""Cards entered from one player's side, against whole games whose every card is known."""

import random
from datetime import date

import pytest

from cribbage.coach import analysis, daily_pegging
from cribbage.coach.mistakes import commonest
from cribbage.coach.review import review
from cribbage.engine.analysis import rank_options
from cribbage.engine.explain.advice import advise
from cribbage.engine.explain.holdings import in_the_hand
from cribbage.engine.position import Position
from cribbage.protocol import analysing
from cribbage.rules.actions import Discard, Play
from cribbage.rules.cards import DECK
from cribbage.rules.entered.game import dealt_afresh, follow, record_of
from cribbage.rules.forced import forced_action
from cribbage.rules.game import apply, move_due, start
from cribbage.rules.parsing import parse_cards
from cribbage.rules.record import record_from, replay_record
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import HouseRules
from cribbage.rules.variants import USUAL, VARIANTS
from cribbage.rules.view import view
from cribbage.server.analysis.jobs.practice import daily_puzzle

FOR_TWO = [variant for variant in VARIANTS if variant.seats == 2]


def played(variant, seed, scores=()):
    """Each state of a random game."""
    rng = random.Random(seed)
    game = start(Shuffle(f"{seed}"), HouseRules(variant=variant), dealer=seed % 2, scores=scores)
    yield game
    while not game.result:
        seat = next(seat for seat in game.seats if move_due(game, seat))
        deal = view(game, seat).deal
        action = forced_action(move_due(game, seat)) or (
            Discard(tuple(rng.sample(deal.hand, variant.discards)))
            if game.phase == "discard"
            else Play(rng.choice(deal.playable))
        )
        game, _ = apply(game, seat, action)
        yield game


def entries_of(deal):
    """What seat 0 saw of a deal for two, with no go among them."""
    entries = [*deal.dealt[0], *deal.discards[0], deal.starter, *(p.card for p in deal.plays)]
    counted = [count.award for count in deal.counts]
    entries += deal.held[1] if any(each.seat == 1 for each in counted) else ()
    return [*entries, *(deal.discards[1] if len(counted) == 3 else ())]


def entered(cards, dealer=1, scores="0 0"):
    return analysis.Question.from_query({"cards": cards, "dealer": f"{dealer}", "scores": scores})


@pytest.mark.parametrize("variant", FOR_TWO, ids=str)
def test_a_game_entered_from_one_side_ends_as_it_did_and_so_does_its_record(variant):
    for seed in range(25):
        first, *_, last = played(variant, seed, (seed, 2 * seed))
        entries = [entry for deal in last.deals for entry in entries_of(deal)]
        game = follow(variant, seed % 2, first.scores, entries)
        while game.deal.can_say_go:
            game = follow(variant, seed % 2, first.scores, entries := [*entries, "go"])
        assert (game.refusal, game.deal.game.scores) == (None, last.scores)
        record = record_from(record_of(game, ("Ann", "Bob")))
        assert replay_record(record).game.scores == last.scores
        assert not any(deal.unseen for deal in record.deals[:-1])


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_each_position_is_the_real_one_and_cards_dealt_afresh_leave_it_so(variant):
    for seed in range(12):
        for game in played(variant, seed):
            if len(game.deals) > 1:
                break
            if move_due(game, 0) != "play":
                continue
            deal, entries = game.deal, [*game.deal.dealt[0], *game.deal.discards[0]]
            now = follow(variant, seed % 2, (0,) * variant.sides, [*entries, deal.starter]).deal
            for each in deal.plays:
                while now.game.deal.turn != each.seat or each.card.pips + now.game.deal.count > 31:
                    now = now.after("go")
                now = now.after(each.card)
            while now.can_say_go:
                now = now.after("go")
            afresh = dealt_afresh(now, random.Random(seed).sample(DECK, 52))
            real = Position.from_view(view(game, 0))
            assert [Position.from_view(view(each, 0)) for each in (now.game, afresh)] == [real] * 2
            cards = [*sum(afresh.deal.dealt, afresh.deal.to_crib), afresh.deal.starter]
            assert (
                len(set(cards))
                == len(cards)
                == variant.seats * variant.dealt + variant.from_pack + 1
            )


@pytest.mark.parametrize(
    ("cards", "why"),
    [
        ("5H 5H", "The 5 of hearts is in your hand already."),
        ("2C 5H 9D KS 3C 4C 7D", "The 7 of diamonds is not in your hand."),
        ("2C 5H 9D KS 3C 4C 3C 4C 4C", "The 4 of clubs is in the crib already."),
        ("2C 5H 9D KS skip 7D 8S", "The 8 of spades is not in your hand, and it is your turn: "),
        ("2C 5H 9D KS skip 7D KS 7D", "The 7 of diamonds is the starter."),
        ("2C 5H 9D KS skip 7D KS 9D", "The 9 of diamonds is yours, but your opponent must lay"),
        ("2C 5H 9D KS skip 7D KS QS KS", "The king of spades has been laid already."),
        ("2C 5H 9D KS skip 7D KS QS 2C 4S 9D", "The 9 of diamonds would take the count from 26"),
        ("2C 5H 9D KS skip 7D KS QS 5H 2C 3S", "Your opponent said go at 25, so cannot hold the 3"),
        ("2C 5H 9D KS skip 7D KS go", "“go” cannot come here."),
    ],
)
def test_an_impossible_entry_is_refused_by_name_at_that_card(cards, why):
    question = entered(f"{cards} AS")
    board = analysing.board(question, question.follow())
    assert (board.refusal[: len(why)], board.taken) == (why, len(cards.split()) - 1)


def test_each_card_is_ranked_with_its_replies_and_a_go_tells_what_they_hold():
    advice = analysing.advised_board(entered("4C 4D 9H KS skip 2H")).advice
    assert [each.card for each in advice.plays[:2]] == ["4C", "4D"]
    assert advice.plays[0].replies[0].endswith("likely. Then your 4 pegs 6.")
    assert 3 < sum(advice.holdings[0].ranks) <= 4
    after_go = analysing.advised_board(entered("2C 5H 9D KS skip 7D KS QS 5H go")).advice
    assert [chance > 0 for chance in after_go.holdings[0].ranks] == [False] * 6 + [True] * 7


def test_no_reply_follows_the_end_of_the_game_and_an_implied_go_still_has_its_advice():
    def plays(cards, **more):
        return analysing.advised_board(entered(cards, **more)).advice.plays

    assert plays("5C 5D 9H KS skip 2H KD", dealer=0, scores="119 100")[0].replies == ()
    four = next(p for p in plays("4C 4D 9H KS skip 2H", scores="100 119") if p.card == "4C")
    assert four.replies[0].endswith("likely. That wins the game.")
    assert plays("2C 5H 9D KS skip 7D KS QS 5H 2C") == plays("2C 5H 9D KS skip 7D KS QS 5H go")


def test_goes_need_enough_high_cards_to_be_left():
    cards = "JC JD JH 2S JS JS QC QD QH 2S go go go"
    question = analysis.Question.from_query({"game": "partners", "dealer": "1", "cards": cards})
    assert question.follow().refusal.place == 12


def test_a_forgotten_throw_is_judged_in_a_review_as_on_the_board():
    question = entered("2C 7C 3D 3C skip 6D 2S 2C", dealer=0, scores="60 60")
    (decision,) = review(record_from(analysing.record(question, "Ann"))).decisions
    on_board = {each.card: each.win for each in analysing.advised_board(question).advice.plays}
    assert decision.grade.chosen.win == on_board["2C"]


def test_a_review_neither_shows_nor_judges_cards_that_were_never_seen():
    question = entered("2C 5H 9D KS 3C 4C 3C 4C 7D KS 5S 5H", scores="119 100")
    record = record_from(analysing.record(question, "Ann"))
    reviewed = review(record)
    assert (record.start, reviewed.scores, len(record.deals[0].unseen)) == (
        (119, 100),
        (121, 102),
        5,
    )
    assert {decision.seat for decision in reviewed.decisions} == {0}
    assert {card for moment in reviewed.moments for card in moment.hands[1]} == {"5S"}


@pytest.mark.parametrize(
    ("keep", "words"),
    [
        ("9C TD TS JH", "a double run, 8 for certain"),
        ("7H 8D 8S 9C", "a double run and two fifteens, 12 for certain"),
        ("5C 5D 5H JS", "three of a kind and four fifteens, 14 for certain"),
        ("2H 3H 4H 5H", "a run of four and a flush, 8 for certain"),
        ("2C 2D 8H 8S", "two pairs, 4 for certain"),
        ("2C 4D 8H QS", "no points for certain"),
    ],
)
def test_a_hand_is_named_as_players_name_it(keep, words):
    assert in_the_hand(parse_cards(keep), USUAL.game) == words


def test_a_hint_names_the_hand_first_unless_the_player_counts_their_own():
    position = Position(1, (0, 0), tuple(parse_cards("2S 4D 9C TD TS JH")))
    named, hidden = (advise(position, hide_count=each).reason for each in (False, True))
    assert named.startswith("Throwing the 2 and 4 keeps a double run, 8 for certain. The hand aver")
    assert hidden.startswith("Throw the 2 and 4. The hand averages")


@pytest.mark.parametrize("kind", ["pegging", "endgame"])
def test_a_daily_puzzle_has_one_clear_answer_that_is_not_the_greedy_one(kind):
    for number in range(3):
        position = daily_puzzle(date(2026, 5, 3), number, kind)
        best, *rest = options = rank_options(position)
        rivals = [o for o in rest if [c.rank for c in o.cards] != [c.rank for c in best.cards]]
        assert best.win > rivals[0].win
        assert daily_pegging.is_worth_setting(position, options)
        assert (min(position.scores) > 103) == (kind == "endgame")


def test_the_commonest_mistake_is_the_kind_made_most():
    def at(cards, chosen, **more):
        return analysis.choice_in(entered(cards, **more).follow())[0], parse_cards(chosen)

    lead, pair = at("2C 5H 9D KS skip 7D", "5H"), at("2C 5H 9D KS skip 7D 9S", "9D", dealer=0)
    late = at("2C 5H 9D KS skip 7D", "5H", scores="60 110")
    found = [commonest(each) for each in ([lead, pair, pair], [late], [lead, late, lead])]
    assert [(f.lesson, f.times) for f in found] == [("traps", 2), ("endgame", 1), ("leads", 2)]
    assert commonest([]) is None
