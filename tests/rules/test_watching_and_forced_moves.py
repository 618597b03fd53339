"""What a watcher is shown, and what a table does for a player, over whole random games."""

import re
from random import Random

import pytest

from cribbage.rules.actions import Claim, Discard, Play
from cribbage.rules.forced import made_by_the_table
from cribbage.rules.game import apply, move_due, start
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import HouseRules
from cribbage.rules.turns import can_lay
from cribbage.rules.variants import VARIANTS
from cribbage.rules.watching import watched


def moves_of(variant, seed):
    """Each game before a move, the seat, what the table would do for it, and the steps."""
    rng = Random(seed)
    game = start(Shuffle(f"{seed:064x}"), HouseRules((seed % 2 == 1,) * 2, variant=variant))
    while due := [seat for seat in game.seats if move_due(game, seat)]:
        seat = rng.choice(due)
        action = forced = made_by_the_table(game, seat)
        match None if forced else move_due(game, seat):
            case "discard":
                action = Discard(game.deal.hand(seat)[: variant.discards])
            case "play":
                action = Play(rng.choice(can_lay(game.deal, seat)))
            case "claim":
                action = Claim(4)
        after, steps = apply(game, seat, action)
        yield game, seat, forced, steps
        game = after


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
@pytest.mark.parametrize("seed", [1, 2])
def test_a_watcher_sees_every_count_and_no_card_before_it_is_face_up(variant, seed):
    counts, last = set(), None
    for before, _, _, steps in moves_of(variant, seed):
        for _, last in watched(before, steps, near=1):
            if not (seen := last.deal):
                continue
            deal = steps[-1].game.deals[seen.number - 1]
            face_up = {deal.starter, *(each.card for each in deal.plays)}
            if show := seen.show:
                assert show.index <= max(deal.reading)
                face_up |= {*show.cards}
                counts |= {(seen.number, show.index)} if show.verdict else set()
            assert set(re.findall(r"'([2-9TJQKA][CDHS])'", repr(last))) <= face_up
    assert last.phase == "over"
    assert len(counts) == sum(len(deal.counts) for deal in steps[-1].game.deals)


def test_whether_a_card_is_laid_for_a_player_follows_from_what_all_can_see():
    only_one_fits = 0
    for seed in range(6):
        for game, seat, forced, _ in moves_of(VARIANTS[0], seed):
            if move_due(game, seat) == "play":
                holds = len(game.deal.hand(seat))
                assert bool(forced) == (holds == 1)
                only_one_fits += len(can_lay(game.deal, seat)) == 1 < holds
    assert only_one_fits
