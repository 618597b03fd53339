"""A typed hand, to count or to throw from, with notes on how it was understood."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from cribbage.rules.cards import JACK, Card, require_distinct
from cribbage.rules.errors import BadCards
from cribbage.rules.parsing.cards import ANY_TEN, STARTER_WORDS, Typed, split_cards
from cribbage.rules.parsing.starter import starter_signs, words_in
from cribbage.rules.scoring import score_hand
from cribbage.rules.variants import CRIB_HOLDS, USUAL, Variant

NO_SUITS = "No suits were given, so flush and nobs are not counted."
IN_WORDS = {3: "three", 4: "four", 5: "five", 6: "six"}
_TEN_CARDS = tuple(map(Card, "KQTJ"))


@dataclass(frozen=True, slots=True)
class TypedHand:
    hand: tuple[Card, ...]
    """As many as were typed, which the caller checks."""
    starter: Card | None = None
    crib: bool = False
    notes: tuple[str, ...] = ()
    """Sentences to show beside the answer."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*self.hand, self.starter) if self.starter else self.hand


def cards_counted(variant: Variant, *, crib: bool) -> int:
    """Beside the starter."""
    return CRIB_HOLDS if crib else variant.kept


def hand_to_count(text: str, variant: Variant = USUAL, *, crib: bool = False) -> TypedHand:
    """A hand and a starter, which is the last unless another is named or set apart."""
    typed = split_cards(text)
    cards, notes = _cards_of(typed)
    if _says_crib(typed) and not crib:
        crib = True
        notes.append("It is counted as a crib, where a flush needs all five cards.")
    starter = None
    if (place := _starter_place(typed, cards, variant, crib, notes)) is not None:
        starter = cards.pop(place)
    if len(cards) == cards_counted(variant, crib=crib):
        notes += _notes_on_suits(cards, starter)
    return TypedHand(tuple(cards), starter, crib, tuple(notes))


def hand_to_throw_from(text: str, variant: Variant = USUAL) -> TypedHand:
    """The cards dealt. They keep their suits only if all have one."""
    typed = split_cards(text)
    if any(words_in(gap) & STARTER_WORDS for gap in typed.gaps):
        dealt = IN_WORDS[variant.dealt]
        raise BadCards(f"the starter is cut after the discard: give only the {dealt} cards dealt")
    cards, notes = _cards_of(typed)
    if len(cards) == variant.dealt and not all(card.suit for card in cards):
        some = "Only some cards have suits, so flush and nobs are not counted."
        notes.append(some if any(card.suit for card in cards) else NO_SUITS)
        cards = [Card(card[0]) for card in cards]
    return TypedHand(tuple(cards), notes=tuple(notes))


def _cards_of(typed: Typed) -> tuple[list[Card], list[str]]:
    known = [Card(card) for card in typed.cards if card[0] != ANY_TEN]
    require_distinct(known)
    if len(known) == len(typed.cards):
        return known, []
    tens = _idle_tens(known, len(typed.cards) - len(known))
    spare = iter(tens)
    cards = [Card(next(spare) + card[1:] if card[0] == ANY_TEN else card) for card in typed.cards]
    *most, last = (ten.spoken for ten in tens)
    if not most:
        return cards, [f"The x was taken as a {last}, which pairs and runs with nothing here."]
    names = f"a {', a '.join(most)} and a {last}"
    return cards, [f"The x's were taken as {names}, which pair and run with nothing here."]


def _idle_tens(known: Sequence[Card], how_many: int) -> tuple[Card, ...]:
    """Ten-cards in no pair or run, and that the fewest starters would put in one."""
    held = {card.rank for card in known}

    def runs(tens: tuple[Card, ...], length: int) -> int:
        """How many stretches of three ranks hold one of these, and `length` cards in all."""
        added = {ten.rank for ten in tens}
        stretches = ({low, low + 1, low + 2} for low in range(8, 12))
        return sum(bool(s & added) and len(s & (held | added)) == length for s in stretches)

    free = [ten for ten in _TEN_CARDS if ten.rank not in held]
    choices = [tens for tens in combinations(free, how_many) if not runs(tens, 3)]
    if not choices:
        raise BadCards(
            "x is a ten-card that pairs and runs with nothing, and here too few do: "
            "say which of 10, J, Q and K each x is"
        )
    return min(choices, key=lambda tens: runs(tens, 2))


def _says_crib(typed: Typed) -> bool:
    places = [place for place, gap in enumerate(typed.gaps) if words_in(gap) & {"crib", "box"}]
    if any(1 < place < CRIB_HOLDS for place in places):
        raise BadCards('"crib" stands among the cards: count one hand or one crib at a time')
    return bool(places)


def _starter_place(
    typed: Typed, cards: list[Card], variant: Variant, crib: bool, notes: list[str]
) -> int | None:
    """Adds to `notes` whatever the player might not expect."""
    signs, held = starter_signs(typed.gaps), cards_counted(variant, crib=crib)
    if 0 < len(cards) <= held and signs.firmly and signs.marked:
        return max(signs.marked)
    if len(cards) != held + 1:
        return None

    def totals(places: Sequence[int]) -> set[int]:
        return {
            score_hand(cards[:at] + cards[at + 1 :], cards[at], crib, game=variant.game).total
            for at in places
        }

    marked = sorted(signs.marked)
    how_to_name = f'write "cut" and the starter after the other {IN_WORDS[held]}'
    if len(totals(marked)) > 1:
        either = " or ".join(cards[place] for place in marked)
        raise BadCards(f"the starter could be {either}: {how_to_name}")
    place = marked[-1] if marked else held
    unevenly_parted = len(set(typed.gaps[1:held])) > 1
    if place != held:
        notes.append(f"The {cards[place].spoken} was taken as the starter, as it is set apart.")
    elif not marked and unevenly_parted and len(totals(range(len(cards)))) > 1:
        notes.append(f"The last card was taken as the starter. If it is not, {how_to_name}.")
    return place


def _notes_on_suits(hand: Sequence[Card], starter: Card | None) -> list[str]:
    cards = (*hand, starter) if starter else hand
    if not any(card.suit for card in cards):
        return [NO_SUITS]
    notes = []
    bare_starter = starter is not None and not starter.suit
    if not all(card.suit for card in hand):
        notes.append("Not every card has a suit, so no flush was counted.")
    elif bare_starter and len({card.suit for card in hand}) == 1:
        notes.append("The starter has no suit, so it was not counted in a flush.")
    jacks = [card for card in hand if card.rank == JACK]
    if jacks and (bare_starter or not all(jack.suit for jack in jacks)):
        notes.append("His nobs is counted only if the jack and the starter both have suits.")
    return notes
