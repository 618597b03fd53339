"""Random games from the cut to the end, with every step checked."""

import json
import random
from dataclasses import replace

import pytest

from cribbage.rules.actions import Abandon, Claim, Cut, Forfeit, Go, Hint, Next, Play, Undo
from cribbage.rules.cards import DECK
from cribbage.rules.errors import IllegalAction
from cribbage.rules.game import apply, move_due, replay, start
from cribbage.rules.record import read_record, replay_record, write_record
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import HouseRules
from cribbage.rules.variants import VARIANTS
from cribbage.rules.view import score_sheet, view
from tests.support import quick
from tests.support.games import random_action
from tests.support.hidden import cards_in, known_to

RULES = [
    HouseRules(),
    HouseRules(solo=True),
    HouseRules((True, False), muggins=True, solo=True),
    HouseRules((True, True), muggins=True, skunks=False),
]
GAMES = [(number, RULES[number % len(RULES)]) for number in range(36)]
OTHER_GAMES = [
    (number, HouseRules(own_count, muggins=True, solo=solo, variant=variant))
    for number, (own_count, solo) in enumerate(
        [((), False), ((True,), True), ((True, True), False)]
    )
    for variant in VARIANTS[1:]
]


def happenings(number, rules):
    """Yields (seat, action, game after, steps)."""
    rng = random.Random(number)
    game = start(Shuffle(f"{rng.getrandbits(256):064x}"), rules)
    for _ in range(3000):
        due = [seat for seat in game.seats if move_due(game, seat)]
        if not due:
            assert game.result, "the game is stuck"
            return
        seat = rng.choice(due)
        seen = view(game, seat)
        action = random_action(seen, rng)
        if seen.can_undo and rng.random() < 0.08:
            action = Undo()
        elif seen.can_hint and rng.random() < 0.05:
            action = Hint()
        game, steps = apply(game, seat, action)
        yield seat, action, game, steps
    raise AssertionError("the game never ended")


@pytest.mark.parametrize(("number", "rules"), quick.first(8, GAMES) + quick.first(6, OTHER_GAMES))
def test_a_whole_game_keeps_its_promises(number, rules):
    log = []
    for seat, action, game, steps in happenings(number, rules):
        log.append((seat, action))
        for step in steps:
            check_nothing_leaks(step)
        if game.deals:
            check_cards_are_conserved(game.deal)
            check_scores_add_up(game)
    assert (
        max(game.scores)
        == game.scores[game.result.winner]
        == rules.variant.target
        > min(game.scores)
    )
    assert {view(game, seat).phase for seat in game.seats} == {"over"}
    assert replay(start(game.deck, rules), log) == game


def check_nothing_leaks(step):
    game = step.game
    for seat in game.seats:
        seen = view(game, seat)
        assert cards_in(repr((seen, step.event))) <= known_to(game, seat)
        assert game.deck.seed not in repr(seen)
        if game.deals:
            assert cards_in(repr(score_sheet(game, seat)[-1])) <= known_to(game, seat)
        if game.phase in ("discard", "starter", "play") and not game.result:
            assert view(with_other_secrets(game, seat), seat) == seen


def with_other_secrets(game, seat):
    """The same game, had every card that this seat has not seen been another."""
    deal, known = game.deal, known_to(game, seat)
    unseen = [card for card in DECK if card not in known]
    swap = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    deal = replace(
        deal,
        dealt=tuple(map(swapped, deal.dealt)),
        discards=tuple(map(swapped, deal.discards)),
        to_crib=swapped(deal.to_crib),
        under_cut=swap.get(deal.under_cut),
    )
    return replace(game, deck=Shuffle("another"), deals=(*game.deals[:-1], deal))


def check_cards_are_conserved(deal):
    everywhere = [*sum(deal.held, deal.crib), *(played.card for played in deal.plays)]
    assert sorted(everywhere) == sorted(sum(deal.dealt, deal.to_crib))
    assert len({*everywhere, deal.under_cut}) == len(everywhere) + 1
    assert deal.count <= 31


def check_scores_add_up(game):
    variant = game.rules.variant
    for seat in game.seats:
        totals = [0] * variant.sides
        for award in (award for deal in score_sheet(game, seat) for award in deal.awards):
            totals[award.seat % variant.sides] += award.points
        assert view(game, seat).scores == tuple(min(variant.target, total) for total in totals)


@pytest.mark.parametrize(("number", "rules"), GAMES[:4] + OTHER_GAMES[:6])
def test_only_the_move_that_is_due_is_allowed(number, rules):
    for _, _, game, _ in happenings(number, rules):
        for seat in game.seats:
            for action in (Cut(), Go(), Next(), Claim(3), Play(DECK[0])):
                if action.kind != move_due(game, seat):
                    with pytest.raises(IllegalAction):
                        apply(game, seat, action)


@pytest.mark.parametrize(("number", "rules"), quick.first(4, GAMES[:12]))
def test_a_record_gives_the_same_result_wherever_the_game_stops(number, rules):
    for index, (_, _, game, _) in enumerate(happenings(number, rules)):
        if not game.result:
            if index > 60 and index % 7:
                continue
            game, _ = apply(game, index % 2, Forfeit("absent") if index % 3 else Abandon())
        record = read_record(json.dumps(write_record(game, ("Ann", "Bob"))).encode())
        replayed = replay_record(record)
        assert replayed.game.scores == game.scores
        assert replayed.game.result == (None if game.result.winner is None else game.result)
        assert [deal.aided for deal in record.deals] == [deal.aided for deal in game.deals]
        assert replay(replayed.first, replayed.log) == replayed.game
