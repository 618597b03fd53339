"""What someone with no seat may know. Nothing here reads a hand before it is shown."""

from collections.abc import Iterator
from dataclasses import replace

from cribbage.rules.events import Ended, Event, FinishedReading, Shown, Step
from cribbage.rules.game import move_due
from cribbage.rules.seats import Seat
from cribbage.rules.state import Game
from cribbage.rules.view import DealView, View, awards_in, show_view


def watchers_view(game: Game, near: Seat) -> View:
    """From behind the chair `near`, whose cards are as hidden as any other's."""
    return View(
        variant=game.rules.variant,
        seat=near,
        side=game.rules.variant.side_of(near),
        phase="over" if game.result else game.phase,
        move=None,
        waiting_for=() if game.result else tuple(s for s in game.seats if move_due(game, s)),
        computers=game.computers,
        scores=game.scores,
        pegs=game.pegs,
        cut=game.cuts[-1] if game.cuts and not game.deals else None,
        deal=_deal_view(game) if game.deals else None,
        can_undo=False,
        can_hint=False,
        leaving_loses=False,
        result=game.result,
    )


def watched(before: Game, steps: tuple[Step, ...], near: Seat) -> Iterator[tuple[Event, View]]:
    """A watcher sees each count when it is pegged, whoever has yet to read it."""
    for step in steps:
        seen = watchers_view(step.game, near)
        if _counted(step.game) > _counted(before):
            yield Shown(), replace(seen, phase="show")
            if step.game.result:
                yield Ended(), seen
        elif step.only is None and not isinstance(step.event, FinishedReading):
            yield step.event, seen
        before = step.game


def _counted(game: Game) -> int:
    return len(game.deal.counts) if game.deals else 0


def _deal_view(game: Game) -> DealView:
    deal = game.deal
    return DealView(
        number=len(game.deals),
        dealer=deal.dealer,
        hand=(),
        playable=(),
        discards=(),
        holds=tuple(map(len, deal.held)),
        crib_holds=len(deal.crib),
        starter=deal.starter,
        plays=deal.plays,
        pile=deal.plays[deal.pile_from :],
        count=deal.count,
        said_go=deal.said_go,
        show=show_view(deal, max(len(deal.counts) - 1, 0)) if game.phase == "show" else None,
        awards=len(awards_in(deal, deal.counts)),
    )
