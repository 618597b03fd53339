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
from cribbage.rules.scoring import MAX_COUNT, Line, Score, score_heels, score_play
from cribbage.rules.seats import Seat, other
from cribbage.rules.show import begin_show
from cribbage.rules.state import Award, Deal, Game
from cribbage.rules.turns import after_card, after_go, new_count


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
    require_held(game.deal, seat, card)
    deal, count_over = after_card(game.deal, seat, card)
    game = with_deal(game, deal)
    yield Step(Laid(seat, card, deal.count), game)

    lines = score_play(deal.pile).lines
    if count_over and deal.count < MAX_COUNT:
        lines += (_closing_point(deal),)
    game = yield from _award(game, Award(seat, "play", lines, Score(lines).total))
    if count_over:
        game = yield from _close_count(game)
    return game


def say_go(game: Game, seat: Seat) -> Steps:
    deal, count_over = after_go(game.deal, seat)
    game = with_deal(game, deal)
    yield Step(SaidGo(seat), game)
    if not count_over:
        return game
    point = _closing_point(deal)
    # The go is among the last card's points, and the peg hops only once for those.
    hop = not score_play(deal.pile).lines
    game = yield from _award(game, Award(other(seat), "play", (point,), point.points), hop=hop)
    return (yield from _close_count(game))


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


def _close_count(game: Game) -> Steps:
    if game.result:
        return game
    deal = new_count(game.deal)
    game = with_deal(game, deal)
    if not deal.hand(deal.turn):
        return (yield from begin_show(game))
    yield Step(CountRestarted(), game)
    return game
