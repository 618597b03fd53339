"""The show: each hand from pone's round to the dealer's, then the crib. Claims and muggins.

Each seat reads at its own pace. A count is pegged when the first reader reaches it.
"""

from dataclasses import dataclass
from typing import Literal

from cribbage.rules.board import peg
from cribbage.rules.cards import Card
from cribbage.rules.dealing import deal_cards, with_deal
from cribbage.rules.errors import IllegalAction
from cribbage.rules.events import Ended, FinishedReading, Shown, Step, Steps
from cribbage.rules.scoring import BEST_HAND, Line, Score, points_of, show_lines
from cribbage.rules.seats import Seat, left_of, put
from cribbage.rules.state import Award, Count, Deal, Game, changed

_NOTHING = 19


@dataclass(frozen=True, slots=True)
class Showing:
    seat: Seat
    part: Literal["hand", "crib"]
    cards: tuple[Card, ...]


def owner(deal: Deal, index: int) -> Seat:
    """Whose count this is."""
    seats = len(deal.dealt)
    return (deal.dealer + 1 + index) % seats if index < seats else deal.dealer


def showing(deal: Deal, index: int) -> Showing:
    seat = owner(deal, index)
    if index == len(deal.dealt):
        return Showing(seat, "crib", deal.crib)
    return Showing(seat, "hand", deal.kept(seat))


def true_count(deal: Deal, index: int) -> Score:
    return Score(_lines(deal, showing(deal, index)))


def _lines(deal: Deal, shown: Showing) -> tuple[Line, ...]:
    assert deal.starter is not None
    return show_lines(shown.cards, deal.starter, crib=shown.part == "crib")


def has_finished_reading(game: Game, seat: Seat) -> bool:
    if game.computers[seat]:
        return True
    deal = game.deal
    return deal.reading[seat] >= (len(deal.counts) if game.result else deal.counts_in_show)


def begin_show(steps: Steps, game: Game) -> Game:
    game = _count_unless_claimed(changed(game, phase="show"))
    steps.append(Step(Shown(), game))
    return game


def read_on(steps: Steps, game: Game, seat: Seat) -> Game:
    deal = game.deal
    index = deal.reading[seat] + 1
    game = with_deal(game, changed(deal, reading=put(deal.reading, seat, index)))
    if not has_finished_reading(game, seat):
        if index == len(deal.counts):
            game = _count_unless_claimed(game)
        steps.append(Step(Shown(), game, only=seat))
    elif game.result:
        steps.append(Step(Ended(), game, only=seat))
    elif _all_have_read(game):
        game = deal_cards(steps, game, deal.pone)
    else:
        steps.append(Step(FinishedReading(seat), game))
    return game


def deal_if_all_have_read(steps: Steps, game: Game) -> Game:
    return deal_cards(steps, game, game.deal.pone) if _all_have_read(game) else game


def _all_have_read(game: Game) -> bool:
    return all(has_finished_reading(game, seat) for seat in game.seats)


def hurry(steps: Steps, game: Game, seat: Seat) -> Game:
    if game.result or game.phase != "show" or not has_finished_reading(game, seat):
        raise IllegalAction("the next deal waits until the show has been read")
    return deal_cards(steps, game, game.deal.pone)


def claim(steps: Steps, game: Game, points: int) -> Game:
    if not 0 <= points <= BEST_HAND:
        raise IllegalAction(f"a claim is from 0 to {BEST_HAND}, not {str(points)[:20]}")
    index = len(game.deal.counts)
    game = changed(_count(game, 0 if points == _NOTHING else points), before=None)
    for seat in game.seats:
        if game.deal.reading[seat] == index:
            steps.append(Step(Shown(), game, only=seat))
    return game


def _count_unless_claimed(game: Game) -> Game:
    seat = owner(game.deal, len(game.deal.counts))
    return game if game.rules.own_count[seat] else _count(game, None)


def _count(game: Game, claimed: int | None) -> Game:
    deal = game.deal
    shown = showing(deal, len(deal.counts))
    lines = _lines(deal, shown)
    pegged, missed = points_of(lines), 0
    if claimed is not None and game.rules.muggins:
        pegged, missed = min(claimed, pegged), abs(claimed - pegged)
    game = peg(game, shown.seat, pegged)
    muggins = None
    if missed and not game.result:
        taken = Line("muggins", shown.cards, missed)
        muggins = Award(left_of(shown.seat, len(game.seats)), "muggins", (taken,), missed)
        game = peg(game, muggins.seat, missed)
    count = Count(Award(shown.seat, shown.part, lines, pegged), claimed, muggins, game.pegs)
    return with_deal(game, changed(deal, counts=(*deal.counts, count)))
