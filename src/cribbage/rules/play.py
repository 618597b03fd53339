"""The starter and the play."""

from dataclasses import replace

from cribbage.rules.board import peg
from cribbage.rules.cards import Card
from cribbage.rules.dealing import require_held, with_deal
from cribbage.rules.errors import IllegalAction
from cribbage.rules.events import (
    CountRestarted,
    Ended,
    Laid,
    SaidGo,
    Scored,
    StarterTurned,
    Step,
    Steps,
)
from cribbage.rules.scoring import MAX_COUNT, Line, Score, playable, score_heels, score_play
from cribbage.rules.seats import Seat, other
from cribbage.rules.show import begin_show
from cribbage.rules.state import Award, Deal, Game, Played


def can_lay(deal: Deal, seat: Seat) -> tuple[Card, ...]:
    return playable(deal.hand(seat), deal.pile)


def turn_starter(game: Game) -> Steps:
    deal = game.deal
    starter = deal.under_cut
    if starter is None:
        raise IllegalAction("this deal's starter is not known")
    game = replace(with_deal(game, replace(deal, starter=starter)), phase="play")
    yield Step(StarterTurned(starter), game)
    heels = score_heels(starter)
    return (yield from _award(game, Award(deal.dealer, "heels", heels.lines, heels.total)))


def lay(game: Game, seat: Seat, card: Card) -> Steps:
    deal = game.deal
    require_held(deal, seat, card)
    if card not in can_lay(deal, seat):
        raise IllegalAction(f"{card} would take the count from {deal.count} past {MAX_COUNT}")
    deal = replace(deal, plays=(*deal.plays, Played(seat, card)))
    following = _who_follows(deal, seat)
    game = with_deal(game, replace(deal, turn=other(seat) if following is None else following))
    yield Step(Laid(seat, card, deal.count), game)

    lines = score_play(deal.pile).lines
    if following is None and deal.count < MAX_COUNT:
        lines += (_closing_point(deal),)
    game = yield from _award(game, Award(seat, "play", lines, Score(lines).total))
    if following is None:
        game = yield from _close_count(game, seat)
    return game


def say_go(game: Game, seat: Seat) -> Steps:
    layer = other(seat)
    deal = replace(game.deal, said_go=seat, turn=layer)
    game = with_deal(game, deal)
    yield Step(SaidGo(seat), game)
    if can_lay(deal, layer):
        return game
    point = _closing_point(deal)
    # The go is among the last card's points, and the peg hops only once for those.
    hop = not score_play(deal.pile).lines
    game = yield from _award(game, Award(layer, "play", (point,), point.points), hop=hop)
    return (yield from _close_count(game, layer))


def _who_follows(deal: Deal, layer: Seat) -> Seat | None:
    """Who lays or says go next in this count, or None when the count is over."""
    if deal.count == MAX_COUNT:
        return None
    if deal.hand(other(layer)) and deal.said_go is None:
        return other(layer)
    return layer if can_lay(deal, layer) else None


def _closing_point(deal: Deal) -> Line:
    cards_left = deal.hand(0) or deal.hand(1)
    return Line("go" if cards_left else "last_card", deal.pile[-1:], 1)


def _award(game: Game, award: Award, *, hop: bool = True) -> Steps:
    if not award.points:
        return game
    game = with_deal(game, replace(game.deal, awards=(*game.deal.awards, award)))
    game = peg(game, award.seat, award.points, hop=hop)
    yield Step(Scored(award), game)
    if game.result:
        game = replace(game, phase="over")
        yield Step(Ended(), game)
    return game


def _close_count(game: Game, layer: Seat) -> Steps:
    if game.result:
        return game
    deal = game.deal
    leader = other(layer) if deal.hand(other(layer)) else layer
    game = with_deal(game, replace(deal, pile_from=len(deal.plays), said_go=None, turn=leader))
    if not deal.hand(leader):
        return (yield from begin_show(game))
    yield Step(CountRestarted(), game)
    return game
