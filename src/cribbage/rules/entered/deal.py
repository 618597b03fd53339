"""One deal as seat 0 sees it, entered a card at a time.

It is played through the rules with stand-ins for the hidden cards. Each is as low as that seat's
goes allow, so nobody is taken to have said go until the entries show it.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, TypeAlias

from cribbage.rules.actions import Action, Cut, Go, Next, Play
from cribbage.rules.cards import DECK, RANKS, Card, in_order
from cribbage.rules.errors import IllegalAction
from cribbage.rules.events import Shown, Step
from cribbage.rules.game import apply, move_due, start
from cribbage.rules.scoring import MAX_COUNT
from cribbage.rules.seats import BySeat, BySide, Seat, computers_in, left_of, put
from cribbage.rules.show import owner
from cribbage.rules.shuffle import Stacked
from cribbage.rules.state import Deal, Game, HouseRules, Played, changed
from cribbage.rules.turns import can_lay
from cribbage.rules.variants import Variant

Word: TypeAlias = Literal["skip", "go", "go1", "go2", "go3"]
"""With `skip`, the cards so far are those kept, and the ones thrown are forgotten. With `go`, the
other player whose turn it is cannot lay. With a seat, it is passed over if already known."""
Entry: TypeAlias = Card | Word
Wanted: TypeAlias = Literal["hand", "throw", "starter", "play", "their_hand", "crib", "nothing"]

ME: Seat = 0
_HIGHEST_PIPS = 10
_THROWN = Card("K")
"""No stand-in in a hand is a king, so the two kinds are never confused."""


@dataclass(frozen=True)
class EnteredDeal:
    variant: Variant
    dealer: Seat
    scores: BySide[int]
    """Before it."""
    own: tuple[Card, ...] = ()
    thrown: tuple[Card, ...] = ()
    is_throw_forgotten: bool = False
    starter: Card | None = None
    laid: tuple[Played, ...] = ()
    passed_at: BySeat[int] = (0, 0, 0, 0)
    """The most room under 31 with which each seat has said go."""
    their_unlaid: tuple[Card, ...] = ()
    their_throw: tuple[Card, ...] = ()

    @property
    def seen(self) -> tuple[Card, ...]:
        theirs = (each.card for each in self.laid if each.seat != ME)
        starter = filter(None, [self.starter])
        return (*self.own, *starter, *theirs, *self.their_unlaid, *self.their_throw)

    def known_of(self, seat: Seat) -> tuple[Card, ...]:
        """Of the cards that another seat kept."""
        return (*(each.card for each in self.laid if each.seat == seat), *self.their_unlaid)

    @property
    def game(self) -> Game:
        """With stand-ins, so it is only for seat 0's view."""
        first, steps, _ = self._played
        return steps[-1].game if steps else first

    @property
    def steps(self) -> list[Step]:
        return self._played[1]

    @property
    def is_finished(self) -> bool:
        return len(self.game.deal.counts) == self.game.deal.counts_in_show

    @property
    def wanted(self) -> Wanted:
        variant = self.variant
        if not self.is_throw_forgotten and len(self.thrown) < variant.discards:
            return "hand" if len(self.own) < variant.dealt else "throw"
        if self.starter is None:
            return "starter"
        if self.game.result or self.is_finished:
            return "nothing"
        if (waiting := self._played[2]) is None:
            return "play"
        if variant.seats > 2 or (waiting == variant.seats and self.is_throw_forgotten):
            return "nothing"
        return "crib" if waiting == variant.seats else "their_hand"

    @property
    def can_skip(self) -> bool:
        """With three or four, the engine needs the card that was thrown."""
        is_whole = len(self.own) == self.variant.kept
        return self.wanted == "hand" and is_whole and self.variant.seats == 2

    @property
    def can_say_go(self) -> bool:
        deal = self.game.deal
        return self.wanted == "play" and deal.turn != ME and self._room < _HIGHEST_PIPS

    def after(self, entry: Entry) -> "EnteredDeal":
        """Raises IllegalAction, naming the card."""
        wanted = self.wanted
        if not isinstance(entry, Card):
            if entry == "skip" and self.can_skip:
                return replace(self, is_throw_forgotten=True)
            if self.can_say_go and entry in ("go", f"go{self.game.deal.turn}"):
                return self._after_go()
            if entry not in ("go", "skip"):
                return self
            raise IllegalAction(f"“{entry}” cannot come here")
        if wanted == "nothing":
            ended = "the game is won" if self.game.result else "the play is over"
            raise IllegalAction(f"the {entry.spoken} cannot come next, as {ended}")
        if wanted == "throw":
            if entry not in self.own or entry in self.thrown:
                raise IllegalAction(f"the {entry.spoken} is not in your hand")
            return replace(self, thrown=(*self.thrown, entry))
        if wanted == "play" and entry in self.game.deal.held[ME]:
            return self._after_own(entry)
        if entry in self.seen:
            raise IllegalAction(f"the {entry.spoken} {self._place_of(entry)}")
        match wanted:
            case "hand":
                return replace(self, own=(*self.own, entry))
            case "starter":
                return replace(self, starter=entry)
            case "play":
                return self._after_theirs(entry)
            case "their_hand":
                self._require_high_enough(1, entry)
                return replace(self, their_unlaid=(*self.their_unlaid, entry))
        return replace(self, their_throw=(*self.their_throw, entry))

    def played_with(
        self,
        dealt: BySeat[tuple[Card, ...]],
        thrown: BySeat[tuple[Card, ...]],
        to_crib: tuple[Card, ...],
    ) -> tuple[Game, list[Step], int | None]:
        """The game at the deal, its steps, and the count of the show that waits for its cards."""
        seats = self.variant.seats
        rules = HouseRules(variant=self.variant, computers=computers_in({*range(1, seats)}, seats))
        pone = left_of(self.dealer, seats)
        deal = Deal(self.dealer, dealt, self.starter, pone, to_crib=to_crib, discards=thrown)
        phase = "starter" if self.starter or all(thrown) or self.is_throw_forgotten else "discard"
        first = game = changed(
            start(Stacked(()), rules, scores=self.scores), phase=phase, deals=(deal,)
        )
        steps: list[Step] = []
        to_lay = [Play(each.card) for each in reversed(self.laid)]
        while self.starter and not game.result:
            seat, action = self._next_action(game, to_lay)
            if action is None:
                break
            game, made = apply(game, seat, action)
            for step in made:
                index = len(step.game.deal.counts) - 1
                if isinstance(step.event, Shown) and not self._is_known(step.game.deal, index):
                    return first, steps, index
                steps.append(step)
        return first, steps, None

    @staticmethod
    def _next_action(game: Game, to_lay: list[Play]) -> tuple[Seat, Action | None]:
        deal = game.deal
        if game.phase == "starter":
            return deal.pone, Cut()
        if game.phase == "show":
            return ME, Next() if len(deal.counts) < deal.counts_in_show else None
        if move_due(game, deal.turn) == "go":
            return deal.turn, Go()
        return deal.turn, to_lay.pop() if to_lay else None

    @cached_property
    def _played(self) -> tuple[Game, list[Step], int | None]:
        variant = self.variant
        is_made = self.is_throw_forgotten or len(self.thrown) == variant.discards
        dealt, thrown = [self.own], [self.thrown if is_made else ()]
        for seat in range(1, variant.seats):
            known, lowest = self.known_of(seat), Card(RANKS[self.passed_at[seat]])
            thrown.append(
                self.their_throw + (_THROWN,) * (variant.discards - len(self.their_throw))
            )
            dealt.append(known + (lowest,) * (variant.kept - len(known)) + thrown[-1])
        return self.played_with(tuple(dealt), tuple(thrown), (_THROWN,) * variant.from_pack)

    def _is_known(self, deal: Deal, index: int) -> bool:
        variant = self.variant
        if index == variant.seats:
            return len(self.their_throw) == variant.discards
        seat = owner(deal, index)
        return seat == ME or len(self.known_of(seat)) == variant.kept

    @property
    def _room(self) -> int:
        return MAX_COUNT - self.game.deal.count

    def _after_go(self) -> "EnteredDeal":
        deal = self.game.deal
        passed_at = put(self.passed_at, deal.turn, self._room)
        for room in filter(None, passed_at):
            needed = sum(
                len(hand) for hand, at in zip(deal.held, passed_at, strict=False) if at >= room
            )
            if needed > sum(card.pips > room and card not in self.seen for card in DECK):
                raise IllegalAction(f"too few high cards are left for a go at {deal.count}")
        return replace(self, passed_at=passed_at)

    def _after_own(self, card: Card) -> "EnteredDeal":
        if self.can_say_go:
            return self._after_go().after(card)
        deal = self.game.deal
        if deal.turn != ME:
            raise IllegalAction(
                f"the {card.spoken} is yours, but {self._name_of(deal.turn)} must lay a card first"
            )
        if card.pips > self._room:
            raise IllegalAction(
                f"the {card.spoken} would take the count from {deal.count} past {MAX_COUNT}, "
                f"and your {self._lowest_held.spoken} fits"
            )
        return replace(self, laid=(*self.laid, Played(ME, card)))

    def _after_theirs(self, card: Card) -> "EnteredDeal":
        seat = self.game.deal.turn
        if seat == ME:
            raise IllegalAction(
                f"the {card.spoken} is not in your hand, and it is your turn: "
                f"you can lay the {self._lowest_held.spoken}"
            )
        if card.pips > self._room:
            return self._after_go().after(card)
        self._require_high_enough(seat, card)
        return replace(self, laid=(*self.laid, Played(seat, card)))

    @property
    def _lowest_held(self) -> Card:
        return in_order(can_lay(self.game.deal, ME))[0]

    def _require_high_enough(self, seat: Seat, card: Card) -> None:
        if card.pips <= (room := self.passed_at[seat]):
            raise IllegalAction(
                f"{self._name_of(seat)} said go at {MAX_COUNT - room}, "
                f"so cannot hold the {card.spoken}"
            )

    def _place_of(self, card: Card) -> str:
        if card == self.starter:
            return "is the starter"
        if card in (*self.thrown, *self.their_throw):
            return "is in the crib already"
        if any(each.card == card for each in self.laid):
            return "has been laid already"
        return f"is in {'your' if card in self.own else 'their'} hand already"

    def _name_of(self, seat: Seat) -> str:
        seats = self.variant.seats
        if seats == 2:
            return "your opponent"
        side = {1: "left", seats - 1: "right"}.get(seat)
        return f"the player on your {side}" if side else "your partner"
