"""The show: pone's hand, the dealer's hand, the crib. Claims and muggins.

Each seat reads at its own pace. A count is pegged when the first reader reaches it.
"""

from dataclasses import dataclass, replace
from typing import Literal

from cribbage.rules.board import peg
from cribbage.rules.cards import Card
from cribbage.rules.dealing import deal_cards, with_deal
from cribbage.rules.errors import IllegalAction
from cribbage.rules.events import Ended, FinishedReading, Shown, Step, Steps
from cribbage.rules.scoring import BEST_HAND, Line, Score, score_hand
from cribbage.rules.seats import SEATS, Seat, other, put
from cribbage.rules.state import COUNTS_IN_SHOW, Award, Count, Deal, Game

_NOTHING = 19


@dataclass(frozen=True, slots=True)
class Showing:
    seat: Seat
    part: Literal["hand", "crib"]
    cards: tuple[Card, ...]


def showing(deal: Deal, index: int) -> Showing:
    if index == COUNTS_IN_SHOW - 1:
        return Showing(deal.dealer, "crib", deal.discards[0] + deal.discards[1])
    seat = (deal.pone, deal.dealer)[index]
    return Showing(seat, "hand", deal.kept(seat))


def true_count(deal: Deal, index: int) -> Score:
    shown = showing(deal, index)
    assert deal.starter is not None
    return score_hand(shown.cards, deal.starter, crib=shown.part == "crib")


def has_finished_reading(game: Game, seat: Seat) -> bool:
    to_read = len(game.deal.counts) if game.result else COUNTS_IN_SHOW
    return game.deal.reading[seat] >= to_read or (game.rules.solo and seat == 1)


def begin_show(game: Game) -> Steps:
    game = _count_unless_claimed(replace(game, phase="show"))
    yield Step(Shown(), game)
    return game


def read_on(game: Game, seat: Seat) -> Steps:
    deal = game.deal
    index = deal.reading[seat] + 1
    game = with_deal(game, replace(deal, reading=put(deal.reading, seat, index)))
    if not has_finished_reading(game, seat):
        if index == len(deal.counts):
            game = _count_unless_claimed(game)
        yield Step(Shown(), game, only=seat)
    elif game.result:
        yield Step(Ended(), game, only=seat)
    elif has_finished_reading(game, other(seat)):
        game = yield from deal_cards(game, deal.pone)
    else:
        yield Step(FinishedReading(seat), game)
    return game


def hurry(game: Game, seat: Seat) -> Steps:
    if game.result or game.phase != "show" or not has_finished_reading(game, seat):
        raise IllegalAction("the next deal waits until the show has been read")
    return (yield from deal_cards(game, game.deal.pone))


def claim(game: Game, points: int) -> Steps:
    if not 0 <= points <= BEST_HAND:
        raise IllegalAction(f"a claim is from 0 to {BEST_HAND}, not {str(points)[:20]}")
    index = len(game.deal.counts)
    game = replace(_count(game, 0 if points == _NOTHING else points), before=None)
    for seat in SEATS:
        if game.deal.reading[seat] == index:
            yield Step(Shown(), game, only=seat)
    return game


def _count_unless_claimed(game: Game) -> Game:
    owner = showing(game.deal, len(game.deal.counts)).seat
    return game if game.rules.own_count[owner] else _count(game, None)


def _count(game: Game, claimed: int | None) -> Game:
    deal = game.deal
    shown, score = showing(deal, len(deal.counts)), true_count(deal, len(deal.counts))
    pegged, missed = score.total, 0
    if claimed is not None and game.rules.muggins:
        pegged, missed = min(claimed, score.total), abs(claimed - score.total)
    game = peg(game, shown.seat, pegged)
    muggins = None
    if missed and not game.result:
        lines = (Line("muggins", shown.cards, missed),)
        muggins = Award(other(shown.seat), "muggins", lines, missed)
        game = peg(game, muggins.seat, missed)
    count = Count(Award(shown.seat, shown.part, score.lines, pegged), claimed, muggins, game.pegs)
    return with_deal(game, replace(deal, counts=(*deal.counts, count)))
