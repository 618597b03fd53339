"""Who has had to say go in this deal, which follows from the cards laid."""

from dataclasses import dataclass

from cribbage.engine.position import ME, Chair, Position
from cribbage.rules.cards import pips
from cribbage.rules.scoring import MAX_COUNT
from cribbage.rules.seats import round_from


@dataclass(frozen=True, slots=True)
class Go:
    by: Chair
    room: int
    """They held no card of this many pips or fewer."""
    after: int
    """How many cards of the deal had been laid."""


def goes(position: Position) -> list[Go]:
    """Each time that a chair was passed over, spoken or not, with or without cards."""
    seats, plays = position.variant.seats, position.plays
    found, count = [], 0
    for number, laid in enumerate(plays, 1):
        count += laid.card.pips
        room, passed = MAX_COUNT - count, round_from(laid.by, seats)
        if number < len(plays):
            next_by, count_over = plays[number].by, plays[number].card.pips > room
        else:
            next_by, count_over = ME, pips(position.pile) != count
        if count_over:
            count = 0
        else:
            passed = passed[: passed.index(next_by)]
        found += [Go(chair, room, number) for chair in passed if room]
    return found


def still_in(position: Position) -> list[Chair]:
    """The others who hold cards and have not said go in this count, in their order of play."""
    began = len(position.plays) - len(position.pile)
    out = {go.by for go in goes(position) if go.after > began}
    others = range(1, position.variant.seats)
    return [chair for chair in others if position.holds(chair) and chair not in out]
