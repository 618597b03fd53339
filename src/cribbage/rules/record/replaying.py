"""Plays a record through the rules, supplying the goes and counts that follow from its cards."""

from dataclasses import dataclass, replace

from cribbage.rules.actions import Abandon, Action, Claim, Cut, Discard, Go, Next, Play
from cribbage.rules.cards import DECK, Card
from cribbage.rules.dealing import dealer_by_cut
from cribbage.rules.errors import BadRecord, CribbageError
from cribbage.rules.game import apply, move_due, start
from cribbage.rules.record import checks
from cribbage.rules.record.leaving import computers_at_end, everyone_left
from cribbage.rules.record.model import Record, RecordedDeal, count_names
from cribbage.rules.seats import Seat
from cribbage.rules.show import owner, true_count
from cribbage.rules.shuffle import Dealing, Stacked
from cribbage.rules.state import Game, changed

_NEXT = Next()
_PLAYS = {card: Play(card) for card in DECK}


@dataclass(frozen=True, slots=True)
class Replay:
    first: Game
    log: tuple[tuple[Seat, Action], ...]
    """Leads from `first` to the end, with every seat played as a person, who reads the show."""
    game: Game
    """The end, with the record's computer players and departures."""


def replay_record(record: Record) -> Replay:
    """Raises BadRecord, naming the deal and the card, if the game could not have happened."""
    return _Replayer(record).run()


class _Within:
    """Names where in the record any error inside comes from."""

    def __init__(self, place: str) -> None:
        self._place = place

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, CribbageError):
            raise BadRecord(f"{self._place}: {error}") from None


class _Replayer:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._log: list[tuple[Seat, Action]] = []
        self._who = record.name_of
        self._seats = range(record.rules.variant.seats)
        dealings = tuple(Dealing(deal.hands, deal.starter, deal.to_crib) for deal in record.deals)
        dealer = record.rules.first_dealer
        if dealer is not None and record.cuts:
            raise BadRecord('cuts: there is no cut for deal when "first_dealer" is given')
        if dealer is None and record.deals and not record.cuts:
            dealer = record.deals[0].dealer
        self._first = self._game = start(
            Stacked(dealings, record.cuts),
            replace(record.rules, computers=()),
            dealer=dealer if record.deals else None,
            scores=record.start,
        )

    def run(self) -> Replay:
        record = self._record
        with _Within("cuts"):
            self._cut_for_deal()
        for number, deal in enumerate(record.deals, 1):
            if number > 1:
                checks.check_another_deal(self._game)
                self._read_on()
            with _Within(f"deal {number}"):
                checks.check_dealing(record, self._game, deal)
                self._discard_and_cut(deal)
                self._play(deal)
                self._show(deal)
        computers = computers_at_end(record, self._game)
        if record.forfeit:
            with _Within("forfeit"):
                if len(self._seats) > 2:
                    raise BadRecord('with three or four players, list who left in "departures"')
                self._do(*record.forfeit)
        if everyone_left(record):
            self._do(record.departures[-1].seat, Abandon())
        game = changed(
            self._game, rules=record.rules, computers=computers, departures=record.departures
        )
        return Replay(self._first, tuple(self._log), game)

    def _do(self, seat: Seat, action: Action) -> None:
        self._game, _ = apply(self._game, seat, action)
        self._log.append((seat, action))

    def _cut_for_deal(self) -> None:
        for number, cards in enumerate(self._record.cuts, 1):
            checks.check_cut(self._record, self._game, number, cards)
            if dealer_by_cut(cards) is not None and not self._record.deals:
                return
            for seat in self._seats:
                if cards[seat]:
                    self._do(seat, Cut())
        if self._record.deals and not self._game.deals:
            raise BadRecord("the last cut is a tie, which is cut again")

    def _read_on(self) -> None:
        for seat in self._seats:
            self._do(seat, _NEXT)

    def _discard_and_cut(self, deal: RecordedDeal) -> None:
        for seat, cards in enumerate(deal.discards):
            if cards:
                with _Within(f"{self._who(seat)}'s discard"):
                    self._do(seat, Discard(cards))
        if deal.starter and not all(deal.discards):
            late = self._who(deal.discards.index(()))
            who = "both have" if len(self._seats) == 2 else f"{late} has"
            raise BadRecord(f"the starter {deal.starter} is cut before {who} discarded")
        if deal.starter:
            self._do(self._game.deal.pone, Cut())
        elif deal.plays:
            raise BadRecord(f"{deal.plays[0]} is played, but there is no starter")

    def _play(self, deal: RecordedDeal) -> None:
        if 0 in deal.goes:
            raise BadRecord('"go" is written before any card is laid')
        for position, card in enumerate(deal.plays, 1):
            self._say_go()
            try:
                self._lay(card)
            except CribbageError as error:
                whose = checks.whose(self._record, self._game, card)
                raise BadRecord(f"play {position}, {card}: {error}{whose}") from None
            if position in deal.goes:
                checks.check_go(self._record, self._game, card)
        if deal.stopped_before != "go":
            self._say_go()

    def _lay(self, card: Card) -> None:
        deal = self._game.deal
        if self._game.phase != "play" or card not in deal.held[deal.turn]:
            checks.refuse_card(self._record, self._game, card)
        self._do(deal.turn, _PLAYS[card])

    def _say_go(self) -> None:
        while move_due(self._game, seat := self._game.deal.turn) == "go":
            self._do(seat, Go())

    def _show(self, deal: RecordedDeal) -> None:
        reached, names = 0, count_names(len(self._seats))
        for index, name in enumerate(names):
            game = self._game
            if game.phase != "show" or (index and game.result) or deal.stopped_before == name:
                break
            if index:
                self._read_on()
            seat, claim = owner(self._game.deal, index), deal.claims[index]
            if move_due(self._game, seat) == "claim":
                with _Within(f"claims: {name}"):
                    if claim is None:
                        claim = true_count(self._game.deal, index).total
                    self._do(seat, Claim(claim))
            reached = index + 1
        for name, claim in list(zip(names, deal.claims, strict=True))[reached:]:
            if claim is not None:
                raise BadRecord(f'claims: the game never reached the count of "{name}"')
