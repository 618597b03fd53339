"""Plays a record through the rules, supplying the goes and counts that follow from its cards."""

from dataclasses import dataclass, replace
from typing import NoReturn

from cribbage.rules.actions import Abandon, Action, Claim, Cut, Discard, Go, Next, Play
from cribbage.rules.cards import DECK, Card, require_distinct
from cribbage.rules.dealing import dealer_by_cut, require_held
from cribbage.rules.errors import BadRecord, CribbageError
from cribbage.rules.game import apply, move_due, start
from cribbage.rules.record.leaving import computers_at_end, everyone_left
from cribbage.rules.record.model import Record, RecordedDeal, count_names
from cribbage.rules.seats import BySeat, Seat
from cribbage.rules.show import owner, true_count
from cribbage.rules.shuffle import Dealing, Stacked
from cribbage.rules.state import Game, changed
from cribbage.rules.turns import can_lay, is_played_out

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
        self._variant = record.rules.variant
        self._seats = range(self._variant.seats)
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
                self._deal_again(number)
            with _Within(f"deal {number}"):
                self._check_cards(deal, is_last=number == len(record.deals))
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
            cut = [card for card in cards if card]
            require_distinct(cut)
            if self._game.deals:
                raise BadRecord(f"{' and '.join(cut)} are cut after the deal was settled")
            self._check_who_cut(number, cards)
            if dealer_by_cut(cards) is not None and not self._record.deals:
                return
            for seat in self._seats:
                if cards[seat]:
                    self._do(seat, Cut())
        if self._record.deals and not self._game.deals:
            raise BadRecord("the last cut is a tie, which is cut again")

    def _check_who_cut(self, number: int, cards: BySeat[Card | None]) -> None:
        for seat, card in enumerate(cards):
            if card and self._game.has_cut[seat]:
                why = "only those tied for lowest cut again"
                raise BadRecord(f"cut {number}: {self._who(seat)} cuts {card}, but {why}")
            if not card and not self._game.has_cut[seat]:
                raise BadRecord(f"cut {number}: {self._who(seat)} has no card")

    def _deal_again(self, number: int) -> None:
        game, deal = self._game, self._game.deal
        if game.result:
            raise BadRecord(f"deal {number}: the game was already won in deal {number - 1}")
        if len(deal.counts) < deal.counts_in_show:
            lack = "it stops early"
            if deal.starter and not is_played_out(deal, self._variant):
                unlaid = can_lay(deal, deal.turn) or sum(deal.held, ())
                lack = f"{unlaid[0]} is never played"
            raise BadRecord(f"deal {number - 1}: {lack}, yet another deal follows")
        self._read_on()

    def _read_on(self) -> None:
        for seat in self._seats:
            self._do(seat, _NEXT)

    def _check_cards(self, deal: RecordedDeal, *, is_last: bool) -> None:
        if deal.dealer != self._game.deal.dealer:
            raise BadRecord(
                f"{self._who(deal.dealer)} cannot be the dealer, as {self._deal_rule()}"
            )
        variant = self._variant
        stops_at_dealing = is_last and not (any(deal.discards) or deal.starter or deal.plays)
        for seat, hand in enumerate(deal.hands):
            if len(hand) != variant.dealt and (hand or not stops_at_dealing):
                raise BadRecord(f"{self._who(seat)} is dealt {_listed(hand)}, not {variant.dealt}")
        if len(deal.to_crib) != variant.from_pack and (deal.to_crib or not stops_at_dealing):
            due = f"{variant.game} deals {variant.from_pack or 'none'} from the pack to the crib"
            raise BadRecord(f'"to_crib" has {_listed(deal.to_crib)}, but {due}')
        require_distinct((*sum(deal.hands, ()), *deal.to_crib, *filter(None, [deal.starter])))
        if self._game.result and not stops_at_dealing:
            raise BadRecord(f"{self._who(self._game.deal.pone)} had already won, with 3 for last")

    def _deal_rule(self) -> str:
        dealer = self._who(self._game.deal.dealer)
        if len(self._game.deals) == 1:
            return "the low cut deals" if self._record.cuts else f'"first_dealer" is {dealer}'
        return "the deal alternates" if len(self._seats) == 2 else f"it passes left, to {dealer}"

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
                raise BadRecord(f"play {position}, {card}: {error}{self._whose(card)}") from None
            if position in deal.goes:
                self._check_go(f"after {card}")
        if deal.stopped_before != "go":
            self._say_go()

    def _lay(self, card: Card) -> None:
        deal = self._game.deal
        if self._game.phase != "play" or card not in deal.held[deal.turn]:
            self._refuse(card)
        self._do(deal.turn, _PLAYS[card])

    def _holder(self, card: Card) -> Seat | None:
        return next((seat for seat in self._seats if card in self._game.deal.dealt[seat]), None)

    def _whose(self, card: Card) -> str:
        """With two, the place of a card among the plays is enough to find it."""
        holder = self._holder(card)
        return "" if holder is None or len(self._seats) == 2 else f" ({self._who(holder)}'s card)"

    def _refuse(self, card: Card) -> NoReturn:
        deal, holder = self._game.deal, self._holder(card)
        if holder is None:
            nobody = "neither player" if len(self._seats) == 2 else "no player"
            raise BadRecord(f"{nobody} was dealt that card")
        if self._variant.one_count and self._game.phase == "show":
            raise BadRecord(f"{self._variant.game} has one count, and the play ended with it")
        if self._game.result:
            raise BadRecord("the game was already won")
        require_held(deal, holder, card)
        raise BadRecord(f"it is {self._who(deal.turn)}'s turn, with the count at {deal.count}")

    def _check_go(self, where: str) -> None:
        """People write "go" where it is said, and also where its point is pegged."""
        deal = self._game.deal
        if deal.pile and not deal.said_go and can_lay(deal, deal.turn):
            fits = f"{self._who(deal.turn)} can lay {can_lay(deal, deal.turn)[0]}"
            raise BadRecord(f'"go" is written {where}, but {fits} with the count at {deal.count}')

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


def _listed(cards: tuple[Card, ...]) -> str:
    many = f"{len(cards)} card{'s' * (len(cards) > 1)}"
    return f"{many} ({' '.join(cards[:12])})" if cards else "no cards"
