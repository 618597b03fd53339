"""A record retold a moment at a time with every card face up, and the choices made in it."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from cribbage.competition.match import WINS_ALONE, Stakes, stakes_in
from cribbage.engine.position import Position
from cribbage.rules.actions import Action, Claim, Discard, Next, Play
from cribbage.rules.cards import Card, in_order
from cribbage.rules.events import Dealt, Discarded, Laid, SaidGo, Scored, StarterTurned, Step
from cribbage.rules.game import apply, move_due
from cribbage.rules.record import Record, replay_record
from cribbage.rules.scoring import Line
from cribbage.rules.seats import BySeat, BySide, Seat
from cribbage.rules.show import showing, true_count
from cribbage.rules.state import Departure, Game, Pegs, Played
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
    """With any card that was dealt to it from the pack."""
    starter: Card | None
    pile: tuple[Played, ...]
    count: int
    pegs: BySide[Pegs]
    lines: tuple[Line, ...] = ()
    scorer: Seat | None = None
    """Whose `lines` they are. Those of a deal are three for last."""
    muggins: int = 0
    """What the seat on the left pegged for a wrong claim."""

    @property
    def scores(self) -> BySide[int]:
        return tuple(pegs.front for pegs in self.pegs)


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
    stand_in: bool
    """A computer player made it, in the chair of a person who had left."""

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
    moment: int
    dealer: Seat
    scores: BySide[int]
    scores_if_right: BySide[int]


@dataclass(frozen=True, slots=True)
class Left:
    """A person whose chair a computer player took."""

    seat: Seat
    why: Literal["left", "absent", "stalled"]
    moment: int
    """The first after their last choice, or after the deal if they made none in it."""


@dataclass(frozen=True, slots=True)
class Story:
    players: BySeat[str]
    start: BySide[int]
    stakes: Stakes
    game: Game
    moments: tuple[Moment, ...]
    turns: tuple[Turn, ...]
    miscounts: tuple[Miscount, ...]
    departures: tuple[Left, ...]

    def left_at(self, seat: Seat) -> int:
        """Past the last moment, for a seat that stayed."""
        return next((e.moment for e in self.departures if e.seat == seat), len(self.moments))


def retell(record: Record) -> Story:
    """Raises BadRecord if the game could not have happened."""
    replay, match = replay_record(record), record.match
    stakes = stakes_in(match.kind, match.length, match.tally) if match else WINS_ALONE
    game = replay.first
    moments = [_dealt(game)] if game.deals else []
    turns, miscounts = [], []
    for seat, action in replay.log:
        if isinstance(action, Discard | Play):
            deal, number = len(game.deals), game.deal.decision(seat)
            cards = action.cards if isinstance(action, Discard) else (action.card,)
            aided = number in record.deals[deal - 1].aided[seat]
            position = Position.from_view(view(game, seat), stakes)
            if not (unseen := record.deals[deal - 1].unseen).isdisjoint(position.discards):
                position = replace(position, discards=())
            stand_in = record.had_left(seat, deal, number)
            turn = Turn(seat, deal, number, len(moments), position, cards, aided, stand_in)
            # A choice among cards that were made up cannot be judged.
            if unseen.isdisjoint(position.hand):
                turns.append(turn)
        elif isinstance(action, Claim) and game.rules.muggins and action != _right_claim(game):
            miscounts.append(_miscount(game, seat, action, len(moments)))
        counted = len(game.deal.counts) if game.deals else 0
        game, steps = apply(game, seat, action)
        for step in steps:
            _note(step, moments)
        if game.deals and len(game.deal.counts) > counted:
            moments.append(_count(game))
    return Story(
        players=record.players,
        start=record.start,
        stakes=stakes,
        game=replay.game,
        moments=tuple(_seen(each, record.deals[each.deal - 1].unseen) for each in moments),
        turns=tuple(turns),
        miscounts=tuple(miscounts),
        departures=tuple(_left(each, moments, turns) for each in record.departures),
    )


def _seen(moment: Moment, unseen: frozenset[Card]) -> Moment:
    if not unseen:
        return moment

    def seen(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(card for card in cards if card not in unseen)

    hands = tuple(map(seen, moment.hands))
    return replace(moment, cards=seen(moment.cards), hands=hands, crib=seen(moment.crib))


def _left(departure: Departure, moments: list[Moment], turns: list[Turn]) -> Left:
    seat = departure.seat
    deals = [n for n, m in enumerate(moments) if m.what == "deal" and m.deal <= departure.deal]
    own = [turn.moment for turn in turns if turn.seat == seat and not turn.stand_in]
    return Left(seat, departure.why, max([*deals, *own], default=-1) + 1)


def _note(step: Step, moments: list[Moment]) -> None:
    game = step.game
    match step.event:
        case Dealt():
            moments.append(_dealt(game))
        case Discarded(seat=seat):
            moments.append(_moment(game, "discard", seat, game.deal.discards[seat]))
        case StarterTurned(card=card):
            moments.append(_moment(game, "starter", game.deal.dealer, (card,)))
        case Laid(seat=seat, card=card):
            moments.append(_moment(game, "play", seat, (card,)))
        case SaidGo(seat=seat):
            moments.append(_moment(game, "go", seat))
        case Scored(award=award) if award.part != "for_last":
            moments[-1] = replace(moments[-1], pegs=game.pegs, lines=award.lines, scorer=award.seat)


def _dealt(game: Game) -> Moment:
    moment = _moment(game, "deal", game.deal.dealer)
    for award in game.deal.awards:
        moment = replace(moment, lines=award.lines, scorer=award.seat)
    return moment


def _moment(game: Game, what: Happening, seat: Seat, cards: tuple[Card, ...] = ()) -> Moment:
    deal = game.deal
    held = deal.kept if what in ("hand", "crib") else deal.hand
    return Moment(
        what=what,
        seat=seat,
        cards=in_order(cards),
        deal=len(game.deals),
        dealer=deal.dealer,
        hands=tuple([in_order(held(each)) for each in game.seats]),
        crib=in_order(deal.crib),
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


def _miscount(game: Game, seat: Seat, claim: Claim, moment: int) -> Miscount:
    return Miscount(
        seat=seat,
        deal=len(game.deals),
        moment=moment,
        dealer=game.deal.dealer,
        scores=_after_the_show(game, seat, claim),
        scores_if_right=_after_the_show(game, seat, _right_claim(game)),
    )


def _right_claim(game: Game) -> Claim:
    return Claim(true_count(game.deal, len(game.deal.counts)).total)


def _after_the_show(game: Game, seat: Seat, action: Action) -> BySide[int]:
    """The scores if every later count of this show is claimed rightly."""
    while True:
        game, _ = apply(game, seat, action)
        if game.result or len(game.deal.counts) == game.deal.counts_in_show:
            return game.scores
        seat = next(seat for seat in game.seats if move_due(game, seat))
        action = Next() if move_due(game, seat) == "next" else _right_claim(game)
