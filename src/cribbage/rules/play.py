"""The starter and the play."""

from typing import Literal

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
from cribbage.rules.scoring import MAX_COUNT, Line, play_lines, points_of, score_heels
from cribbage.rules.seats import Seat
from cribbage.rules.show import begin_show
from cribbage.rules.state import Award, Deal, Game, changed
from cribbage.rules.turns import after_card, after_go, is_played_out, new_count


def turn_starter(steps: Steps, game: Game) -> Game:
    deal = game.deal
    starter = deal.under_cut
    if starter is None:
        raise IllegalAction("this deal's starter is not known")
    game = changed(with_deal(game, changed(deal, starter=starter)), phase="play")
    steps.append(Step(StarterTurned(starter), game))
    return _award(steps, game, deal.dealer, "heels", score_heels(starter).lines)


def lay(steps: Steps, game: Game, seat: Seat, card: Card) -> Game:
    deal = game.deal
    require_held(deal, seat, card)
    deal, count_over = after_card(deal, seat, card)
    game = with_deal(game, deal)
    steps.append(Step(Laid(seat, card, deal.count), game))

    lines = play_lines(deal.pile, deal.count)
    if count_over and deal.count < MAX_COUNT:
        lines += (_closing_point(deal),)
    game = _award(steps, game, seat, "play", lines)
    if count_over:
        game = _close_count(steps, game)
    return game


def say_go(steps: Steps, game: Game, seat: Seat) -> Game:
    deal, count_over = after_go(game.deal, seat)
    game = with_deal(game, deal)
    steps.append(Step(SaidGo(seat), game))
    if not count_over:
        return game
    # The go is among the last card's points, and the peg hops only once for those.
    hop = not play_lines(deal.pile, deal.count)
    game = _award(steps, game, deal.plays[-1].seat, "play", (_closing_point(deal),), hop=hop)
    return _close_count(steps, game)


def _closing_point(deal: Deal) -> Line:
    return Line("go" if any(deal.held) else "last_card", deal.pile[-1:], 1)


def _award(
    steps: Steps,
    game: Game,
    seat: Seat,
    part: Literal["heels", "play"],
    lines: tuple[Line, ...],
    *,
    hop: bool = True,
) -> Game:
    if not lines:
        return game
    award = Award(seat, part, lines, points_of(lines))
    deal = game.deal
    game = with_deal(game, changed(deal, awards=(*deal.awards, award)))
    game = peg(game, award.seat, award.points, hop=hop)
    steps.append(Step(Scored(award), game))
    if game.result:
        game = changed(game, phase="over")
        steps.append(Step(Ended(), game))
    return game


def _close_count(steps: Steps, game: Game) -> Game:
    if game.result:
        return game
    deal = new_count(game.deal)
    game = with_deal(game, deal)
    if is_played_out(deal, game.rules.variant):
        return begin_show(steps, game)
    steps.append(Step(CountRestarted(), game))
    return game
