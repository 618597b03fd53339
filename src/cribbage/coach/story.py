"""A record retold a moment at a time with every card face up, and the choices made in it."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from cribbage.engine.position import Position
from cribbage.rules.actions import Action, Claim, Discard, Next, Play
from cribbage.rules.cards import Card, in_order
from cribbage.rules.events import Dealt, Discarded, Laid, SaidGo, Scored, StarterTurned, Step
from cribbage.rules.game import apply, move_due
from cribbage.rules.record import Record, replay_record
from cribbage.rules.scoring import Line
from cribbage.rules.seats import SEATS, BySeat, Seat
from cribbage.rules.show import showing, true_count
from cribbage.rules.state import Game, Pegs, Played
from cribbage.rules.view import view

Happening: TypeAlias = Literal["deal", "discard", "starter", "play", "go", "hand", "crib"]


@dataclass(frozen=True, slots=True)
class Moment:
    """The table just after something happened."""

    what: Happening
    seat: Seat
    """Who did it. The deal and the starter are the dealer's."""
    cards: tuple[Card, ...]
    """Those thrown, turned, laid or counted."""
    deal: int
    dealer: Seat
    hands: BySeat[tuple[Card, ...]]
    crib: tuple[Card, ...]
    starter: Card | None
    pile: tuple[Played, ...]
    count: int
    pegs: BySeat[Pegs]
    lines: tuple[Line, ...] = ()
    scorer: Seat | None = None
    """Whose `lines` they are."""
    muggins: int = 0
    """What the other seat pegged for a wrong claim."""


@dataclass(frozen=True, slots=True)
class Turn:
    """A discard or a card laid, with all that its maker knew."""

    seat: Seat
    deal: int
    number: int
    """0 is the discard, 1 to 4 the cards laid."""
    moment: int
    position: Position
    cards: tuple[Card, ...]
    aided: bool

    @property
    def forced(self) -> bool:
        """Suits mean nothing in the play, so cards of one rank are no choice."""
        position = self.position
        return not position.discarding and len({card.rank for card in position.playable}) == 1


@dataclass(frozen=True, slots=True)
class Miscount:
    """A wrong claim under muggins, and the board after the show with it and without it."""

    seat: Seat
    deal: int
    dealer: Seat
    scores: BySeat[int]
    scores_if_right: BySeat[int]


@dataclass(frozen=True, slots=True)
class Story:
    players: BySeat[str]
    game: Game
    moments: tuple[Moment, ...]
    turns: tuple[Turn, ...]
    miscounts: tuple[Miscount, ...]


def retell(record: Record) -> Story:
    """Raises BadRecord if the game could not have happened."""
    replay = replay_record(record)
    game = replay.first
    moments = [_moment(game, "deal", game.deal.dealer)] if game.deals else []
    turns, miscounts = [], []
    for seat, action in replay.log:
        if isinstance(action, Discard | Play):
            deal, number = len(game.deals), game.deal.decision(seat)
            cards = action.cards if isinstance(action, Discard) else (action.card,)
            aided = number in record.deals[deal - 1].aided[seat]
            position = Position.from_view(view(game, seat))
            turns.append(Turn(seat, deal, number, len(moments), position, cards, aided))
        elif isinstance(action, Claim) and (miscount := _miscount(game, seat, action)):
            miscounts.append(miscount)
        counted = len(game.deal.counts) if game.deals else 0
        game, steps = apply(game, seat, action)
        for step in steps:
            _note(step, moments)
        if game.deals and len(game.deal.counts) > counted:
            moments.append(_count(game))
    return Story(record.players, game, tuple(moments), tuple(turns), tuple(miscounts))


def _note(step: Step, moments: list[Moment]) -> None:
    game = step.game
    match step.event:
        case Dealt(dealer=dealer):
            moments.append(_moment(game, "deal", dealer))
        case Discarded(seat=seat):
            moments.append(_moment(game, "discard", seat, game.deal.discards[seat]))
        case StarterTurned(card=card):
            moments.append(_moment(game, "starter", game.deal.dealer, (card,)))
        case Laid(seat=seat, card=card):
            moments.append(_moment(game, "play", seat, (card,)))
        case SaidGo(seat=seat):
            moments.append(_moment(game, "go", seat))
        case Scored(award=award):
            moments[-1] = replace(moments[-1], pegs=game.pegs, lines=award.lines, scorer=award.seat)


def _moment(game: Game, what: Happening, seat: Seat, cards: tuple[Card, ...] = ()) -> Moment:
    deal = game.deal
    held = deal.kept if what in ("hand", "crib") else deal.hand
    return Moment(
        what=what,
        seat=seat,
        cards=in_order(cards),
        deal=len(game.deals),
        dealer=deal.dealer,
        hands=(in_order(held(0)), in_order(held(1))),
        crib=in_order(deal.discards[0] + deal.discards[1]),
        starter=deal.starter,
        pile=deal.plays[deal.pile_from :],
        count=deal.count,
        pegs=game.pegs,
    )


def _count(game: Game) -> Moment:
    count, shown = game.deal.counts[-1], showing(game.deal, len(game.deal.counts) - 1)
    return replace(
        _moment(game, shown.part, shown.seat, shown.cards),
        lines=count.award.lines,
        scorer=shown.seat,
        muggins=count.muggins.points if count.muggins else 0,
    )


def _miscount(game: Game, seat: Seat, claim: Claim) -> Miscount | None:
    right = _right_claim(game)
    if claim == right or not game.rules.muggins:
        return None
    return Miscount(
        seat=seat,
        deal=len(game.deals),
        dealer=game.deal.dealer,
        scores=_after_the_show(game, seat, claim),
        scores_if_right=_after_the_show(game, seat, right),
    )


def _right_claim(game: Game) -> Claim:
    return Claim(true_count(game.deal, len(game.deal.counts)).total)


def _after_the_show(game: Game, seat: Seat, action: Action) -> BySeat[int]:
    """The scores if every later count of this show is claimed rightly."""
    while True:
        game, _ = apply(game, seat, action)
        if game.result or len(game.deal.counts) == game.deal.counts_in_show:
            return game.scores
        seat = next(seat for seat in SEATS if move_due(game, seat))
        action = Next() if move_due(game, seat) == "next" else _right_claim(game)
