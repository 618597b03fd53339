"""What the store knows of a guest, as messages."""

from collections.abc import Iterable

from cribbage.rules.seats import BySeat, Seat, other
from cribbage.server.deadlines import Deadline
from cribbage.server.protocol.guest import Guest, Person, Settings
from cribbage.server.protocol.online import Challenge, Countdown, Match, Standing
from cribbage.store import guests, place
from cribbage.store.matches import Sitter


def guest(stored: guests.StoredGuest) -> Guest:
    return Guest(
        id=stored.id,
        name=stored.name,
        named=stored.named,
        settings=Settings.model_validate(stored.settings),
        muted=tuple(map(_person, stored.muted)),
        blocked=tuple(map(_person, stored.blocked)),
    )


def standing(stored: place.Standing, now: float) -> Standing:
    def listed(challenges: Iterable[place.Challenge]) -> tuple[Challenge, ...]:
        return tuple(
            Challenge(id=who.id, name=who.name, seconds=_left(lapses, now))
            for who, lapses in challenges
        )

    return Standing(
        name=stored.name,
        received=listed(stored.received),
        sent=listed(stored.sent),
        waiting_for=_person(stored.waiting_for) if stored.waiting_for else None,
    )


def match(
    game_id: str, seat: Seat, sitters: BySeat[Sitter], deadlines: Iterable[Deadline], now: float
) -> Match:
    opponent = sitters[other(seat)]
    return Match(
        game=game_id,
        opponent=Person(id=opponent.id, name=opponent.name),
        opponent_here=opponent.here,
        tally=(sitters[0].tally, sitters[1].tally),
        rematch=(sitters[0].rematch, sitters[1].rematch),
        countdowns=tuple(
            Countdown(seat=each.seat, why=each.why, seconds=_left(each.time, now))
            for each in deadlines
        ),
    )


def _person(stored: guests.Person) -> Person:
    return Person(id=stored.id, name=stored.name)


def _left(deadline: float, now: float) -> float:
    return round(max(deadline - now, 0.0), 1)
