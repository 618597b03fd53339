"""What the store knows of a guest, as messages."""

from collections.abc import Iterable

from cribbage.protocol.base import message_from
from cribbage.protocol.guest import Guest, Person, Settings
from cribbage.protocol.online import Challenge, Countdown, InviteOpened, LeftMatch, Match, Standing
from cribbage.protocol.requests.http import settings_adapter
from cribbage.protocol.view import Result
from cribbage.rules.seats import BySeat, Seat, other
from cribbage.rules.state import Game
from cribbage.store.lobby.seating import MatchPlayer
from cribbage.store.players import guests, snapshot
from cribbage.table.clocks import Deadline


def settings(stored: guests.StoredGuest) -> Settings:
    return settings_adapter().validate_python(stored.settings)


def guest(stored: guests.StoredGuest) -> Guest:
    return Guest(
        id=stored.id,
        name=stored.name,
        named=stored.named,
        settings=settings(stored),
        muted=tuple(map(_person, stored.muted)),
        blocked=tuple(map(_person, stored.blocked)),
        erased_at=stored.erased_at,
    )


def standing(stored: snapshot.Standing, now: float) -> Standing:
    def listed(challenges: Iterable[snapshot.Challenge]) -> tuple[Challenge, ...]:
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


def invite_opened(friends: Iterable[guests.Person]) -> InviteOpened:
    return InviteOpened(friends=tuple(map(_person, friends)))


def match(
    game_id: str,
    seat: Seat,
    players: BySeat[MatchPlayer],
    deadlines: Iterable[Deadline],
    now: float,
) -> Match:
    opponent = players[other(seat)]
    return Match(
        game=game_id,
        opponent=Person(id=opponent.id, name=opponent.name),
        opponent_here=opponent.here,
        tally=(players[0].tally, players[1].tally),
        rematch=(players[0].rematch, players[1].rematch),
        countdowns=tuple(
            Countdown(seat=each.seat, why=each.why, seconds=_left(each.time, now))
            for each in deadlines
        ),
    )


def left_match(game_id: str, game: Game) -> LeftMatch:
    result = message_from(Result, game.result) if game.result else None
    return LeftMatch(game=game_id, result=result, scores=game.scores)


def _person(stored: guests.Person) -> Person:
    return Person(id=stored.id, name=stored.name)


def _left(deadline: float, now: float) -> float:
    return round(max(deadline - now, 0.0), 1)
