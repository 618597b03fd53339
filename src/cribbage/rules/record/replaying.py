"""Plays a record through the rules, supplying the goes and counts that follow from its cards."""

from dataclasses import dataclass
from typing import NoReturn

from cribbage.rules.actions import Action, Claim, Cut, Discard, Go, Next, Play
from cribbage.rules.cards import DEALT_EACH, DECK, Card, require_distinct
from cribbage.rules.dealing import dealer_by_cut, require_held
from cribbage.rules.errors import BadRecord, CribbageError
from cribbage.rules.game import apply, move_due, start
from cribbage.rules.record.model import COUNT_NAMES, Record, RecordedDeal
from cribbage.rules.seats import SEATS, Seat
from cribbage.rules.show import owner, true_count
from cribbage.rules.shuffle import Dealing, Stacked
from cribbage.rules.state import Game
from cribbage.rules.turns import can_lay

_NEXT = Next()
_PLAYS = {card: Play(card) for card in DECK}


@dataclass(frozen=True, slots=True)
class Replay:
    first: Game
    log: tuple[tuple[Seat, Action], ...]
    """Leads from `first` to `game`."""
    game: Game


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
        deck = Stacked(
            tuple(Dealing(deal.hands, deal.starter) for deal in record.deals), record.cuts
        )
        dealer = record.deals[0].dealer if record.deals and not record.cuts else None
        self._first = self._game = start(deck, record.rules, dealer=dealer)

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
        if record.forfeit:
            with _Within("forfeit"):
                self._do(*record.forfeit)
        return Replay(self._first, tuple(self._log), self._game)

    def _do(self, seat: Seat, action: Action) -> None:
        self._game, _ = apply(self._game, seat, action)
        self._log.append((seat, action))

    def _who(self, seat: Seat) -> str:
        return self._record.players[seat] or f"seat {seat}"

    def _cut_for_deal(self) -> None:
        for cards in self._record.cuts:
            require_distinct(cards)
            if self._game.deals:
                raise BadRecord(f"{' and '.join(cards)} are cut after the deal was settled")
            if dealer_by_cut(cards) is not None and not self._record.deals:
                return
            for seat in SEATS:
                self._do(seat, Cut())
        if self._record.deals and not self._game.deals:
            raise BadRecord("the last cut is a tie, which is cut again")

    def _deal_again(self, number: int) -> None:
        game = self._game
        if game.result:
            raise BadRecord(f"deal {number}: the game was already won in deal {number - 1}")
        if len(game.deal.counts) < len(COUNT_NAMES):
            unlaid = game.deal.hand(0) + game.deal.hand(1)
            lack = (
                f"{unlaid[0]} is never played" if game.deal.starter and unlaid else "it stops early"
            )
            raise BadRecord(f"deal {number - 1}: {lack}, yet another deal follows")
        self._read_on()

    def _read_on(self) -> None:
        for seat in SEATS:
            self._do(seat, _NEXT)

    def _check_cards(self, deal: RecordedDeal, *, is_last: bool) -> None:
        if deal.dealer != self._game.deal.dealer:
            why = "the deal alternates" if len(self._game.deals) > 1 else "the low cut deals"
            raise BadRecord(f"{self._who(deal.dealer)} cannot be the dealer, as {why}")
        stops_at_dealing = is_last and not (any(deal.discards) or deal.starter or deal.plays)
        for seat, hand in zip(SEATS, deal.hands, strict=True):
            if len(hand) != DEALT_EACH and (hand or not stops_at_dealing):
                held = f"{len(hand)} cards ({' '.join(hand[:12])})" if hand else "no cards"
                raise BadRecord(f"{self._who(seat)} is dealt {held}, not {DEALT_EACH}")
        require_distinct((*deal.hands[0], *deal.hands[1], *filter(None, [deal.starter])))

    def _discard_and_cut(self, deal: RecordedDeal) -> None:
        for seat, cards in zip(SEATS, deal.discards, strict=True):
            if cards:
                with _Within(f"{self._who(seat)}'s discard"):
                    self._do(seat, Discard(cards))
        if deal.starter and not all(deal.discards):
            raise BadRecord(f"the starter {deal.starter} is cut before both have discarded")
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
                raise BadRecord(f"play {position}, {card}: {error}") from None
            if position in deal.goes:
                self._check_go(f"after {card}")
        if deal.stopped_before != "go":
            self._say_go()

    def _lay(self, card: Card) -> None:
        deal = self._game.deal
        if self._game.result or card not in deal.held[deal.turn]:
            self._refuse(card)
        self._do(deal.turn, _PLAYS[card])

    def _refuse(self, card: Card) -> NoReturn:
        deal = self._game.deal
        holder = next((seat for seat in SEATS if card in deal.dealt[seat]), None)
        if holder is None:
            raise BadRecord("neither player was dealt that card")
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
        seat = self._game.deal.turn
        if move_due(self._game, seat) == "go":
            self._do(seat, Go())

    def _show(self, deal: RecordedDeal) -> None:
        reached = 0
        for index, name in enumerate(COUNT_NAMES):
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
        for name, claim in list(zip(COUNT_NAMES, deal.claims, strict=True))[reached:]:
            if claim is not None:
                raise BadRecord(f'claims: the game never reached the count of "{name}"')
