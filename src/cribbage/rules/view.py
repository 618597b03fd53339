"""What one seat may know. Browsers, Quincy and hints are given this and nothing else.

A view is built up field by field, so anything new in a game is hidden until named here.
"""

from dataclasses import dataclass
from typing import Literal

from cribbage.rules.cards import Card, in_order
from cribbage.rules.endings import leaving_loses
from cribbage.rules.game import Move, can_hint, can_undo, move_due
from cribbage.rules.scoring import Line, points_of
from cribbage.rules.seats import BySeat, BySide, Seat, Side
from cribbage.rules.show import has_finished_reading, showing
from cribbage.rules.state import Award, Count, Deal, Game, Pegs, Phase, Played, Result
from cribbage.rules.turns import can_lay
from cribbage.rules.variants import Variant


@dataclass(frozen=True, slots=True)
class Verdict:
    lines: tuple[Line, ...]
    total: int
    claim: int | None
    """None when the table counted."""
    pegged: int
    muggins: int
    muggins_to: Seat | None
    """What was pegged for a wrong claim, and by whom."""


@dataclass(frozen=True, slots=True)
class ShowView:
    index: int
    """0 is pone's hand, and the crib is last."""
    seat: Seat
    part: Literal["hand", "crib"]
    cards: tuple[Card, ...]
    verdict: Verdict | None
    """None until its owner has claimed it."""


@dataclass(frozen=True, slots=True)
class DealView:
    number: int
    dealer: Seat
    hand: tuple[Card, ...]
    """Own cards not yet laid, by rank."""
    playable: tuple[Card, ...]
    """Those that fit under 31, whoever's turn it is."""
    discards: tuple[Card, ...]
    holds: BySeat[int]
    crib_holds: int
    starter: Card | None
    plays: tuple[Played, ...]
    """Every card laid in this deal."""
    pile: tuple[Played, ...]
    """The cards of the current count."""
    count: int
    said_go: tuple[Seat, ...]
    show: ShowView | None
    awards: int
    """How many of this deal's awards are on the score sheet so far."""


@dataclass(frozen=True, slots=True)
class View:
    variant: Variant
    seat: Seat
    side: Side
    phase: Phase
    move: Move | None
    """What this seat is to do now."""
    waiting_for: tuple[Seat, ...]
    """The other seats that have something to do."""
    computers: BySeat[str | None]
    scores: BySide[int]
    pegs: BySide[Pegs]
    cut: BySeat[Card | None] | None
    """The latest cut for deal, until the cards are dealt."""
    deal: DealView | None
    can_undo: bool
    can_hint: bool
    leaving_loses: bool
    result: Result | None


@dataclass(frozen=True, slots=True)
class SheetDeal:
    """One deal on the score sheet."""

    number: int
    dealer: Seat
    starter: Card | None
    awards: tuple[Award, ...]
    shown: tuple[ShowView, ...]
    """The hands and crib behind its `hand` and `crib` awards."""


def view(game: Game, seat: Seat) -> View:
    phase, pegs, result = game.phase, game.pegs, game.result
    counts = _counts_seen(game, seat)
    if phase == "show":
        if result and has_finished_reading(game, seat):
            phase = "over"
        elif counts and len(counts) < len(game.deal.counts):
            pegs, result = counts[-1].pegs, None
    others = () if result else [s for s in game.seats if s != seat and move_due(game, s)]
    return View(
        variant=game.rules.variant,
        seat=seat,
        side=game.rules.variant.side_of(seat),
        phase=phase,
        move=move_due(game, seat),
        waiting_for=tuple(others),
        computers=game.computers,
        scores=tuple([each.front for each in pegs]),
        pegs=pegs,
        cut=game.cuts[-1] if game.cuts and not game.deals else None,
        deal=_deal_view(game, seat, counts) if game.deals else None,
        can_undo=can_undo(game, seat),
        can_hint=can_hint(game, seat),
        leaving_loses=leaving_loses(game, seat),
        result=result,
    )


def score_sheet(game: Game, seat: Seat | None) -> tuple[SheetDeal, ...]:
    """Every point that this seat, or with None a watcher, has seen made."""
    sheet = []
    for number, deal in enumerate(game.deals, 1):
        counts = _counts_seen(game, seat) if deal is game.deal and seat is not None else deal.counts
        shown = tuple(show_view(deal, index) for index in range(len(counts)))
        sheet.append(SheetDeal(number, deal.dealer, deal.starter, awards_in(deal, counts), shown))
    return tuple(sheet)


def _counts_seen(game: Game, seat: Seat) -> tuple[Count, ...]:
    if not game.deals:
        return ()
    deal = game.deal
    if game.phase == "show" and not has_finished_reading(game, seat):
        return deal.counts[: deal.reading[seat] + 1]
    return deal.counts


def awards_in(deal: Deal, counts: tuple[Count, ...]) -> tuple[Award, ...]:
    return deal.awards + tuple(a for count in counts for a in (count.award, count.muggins) if a)


def _deal_view(game: Game, seat: Seat, counts: tuple[Count, ...]) -> DealView:
    deal = game.deal
    show = None
    if game.phase == "show":
        reading = not has_finished_reading(game, seat)
        if reading or counts:
            show = show_view(deal, deal.reading[seat] if reading else len(counts) - 1)
    return DealView(
        number=len(game.deals),
        dealer=deal.dealer,
        hand=in_order(deal.hand(seat)),
        playable=in_order(can_lay(deal, seat)) if game.phase == "play" else (),
        discards=deal.discards[seat],
        holds=tuple(map(len, deal.held)),
        crib_holds=len(deal.crib),
        starter=deal.starter,
        plays=deal.plays,
        pile=deal.plays[deal.pile_from :],
        count=deal.count,
        said_go=deal.said_go,
        show=show,
        awards=len(awards_in(deal, counts)),
    )


def show_view(deal: Deal, index: int) -> ShowView:
    shown = showing(deal, index)
    verdict = None
    if index < len(deal.counts):
        count = deal.counts[index]
        lines = count.award.lines
        taken = (count.muggins.points, count.muggins.seat) if count.muggins else (0, None)
        verdict = Verdict(lines, points_of(lines), count.claim, count.award.points, *taken)
    return ShowView(index, shown.seat, shown.part, in_order(shown.cards), verdict)
