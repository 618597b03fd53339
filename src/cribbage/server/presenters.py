"""What the store knows of a guest, as messages."""

from collections.abc import Iterable

from cribbage.protocol import friends, online, slow
from cribbage.protocol.base import message_from
from cribbage.protocol.guest import Guest, Person, Settings
from cribbage.protocol.requests.http import settings_adapter
from cribbage.protocol.terms import terms_from
from cribbage.protocol.view import Result
from cribbage.rules.seats import BySeat, Seat
from cribbage.rules.state import Game
from cribbage.store.games.games import StoredGame
from cribbage.store.lobby.gatherings import Gathering
from cribbage.store.lobby.seating import SeatedPlayer
from cribbage.store.players import guests, snapshot
from cribbage.store.players.inbox import Inbox
from cribbage.store.slow import open_offers
from cribbage.table.clocks import Deadline
from cribbage.table.table import Table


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


def standing(stored: snapshot.Standing, now: float) -> online.Standing:
    def listed(challenges: Iterable[snapshot.Challenge]) -> tuple[online.Challenge, ...]:
        return tuple(
            online.Challenge(**who._asdict(), seconds=_left(lapses, now), terms=terms_from(terms))
            for who, lapses, terms in challenges
        )

    return online.Standing(
        name=stored.name,
        received=listed(stored.received),
        sent=listed(stored.sent),
        waiting_for=_person(stored.waiting_for) if stored.waiting_for else None,
    )


def invite_opened(player: snapshot.PlayerSnapshot) -> online.InviteOpened:
    friends = tuple(map(_person, player.friends_waiting))
    return online.InviteOpened(friends=friends, terms=terms_from(player.invited_to))


def gathering(stored: Gathering | None) -> online.GatheringChanged:
    if stored is None:
        return online.GatheringChanged(gathering=None)
    chairs = tuple(
        online.Chair(person=_person(person) if person else None, computer=computer)
        for person, computer in zip(stored.people, stored.computers, strict=True)
    )
    terms = terms_from(stored.terms)
    return online.GatheringChanged(gathering=online.Gathering(terms=terms, chairs=chairs))


def table(
    state: Table,
    club: str | None,
    seat: Seat,
    players: BySeat[SeatedPlayer],
    deadlines: Iterable[Deadline],
    now: float,
) -> online.OnlineTable:
    rules = state.setup.rules
    return online.OnlineTable(
        game=state.id,
        seat=seat,
        players=tuple(
            None if computer else message_from(online.Seated, player, left=not player.seated)
            for player, computer in zip(players, rules.computers, strict=True)
        ),
        tally=tuple(player.tally for player in players[: rules.variant.sides]),
        countdowns=tuple(
            online.Countdown(seat=each.seat, why=each.why, seconds=_left(each.time, now))
            for each in deadlines
        ),
        rated=state.setup.rated,
        club=club,
    )


def left_table(game_id: str, game: Game, seat: Seat) -> online.LeftTable:
    departure = game.departure_of(seat)
    return online.LeftTable(
        game=game_id,
        result=message_from(Result, game.result) if game.result else None,
        scores=game.scores,
        departure=message_from(online.Departure, departure) if departure else None,
    )


def seeking(player: snapshot.PlayerSnapshot, now: float) -> online.Seeking:
    found = player.found and message_from(
        online.Found,
        player.found,
        rating=player.found.rating.rating,
        provisional=player.found.rating.provisional,
        seconds=_left(player.found.lapses, now),
    )
    return online.Seeking(on=player.is_seeking, found=found)


def people_at(game: StoredGame) -> BySeat[Person | None]:
    """One who has erased the game has no id."""
    seats = zip(game.guests, game.names, game.setup.rules.computers, strict=True)
    return tuple(
        None if computer else Person(id=guest_id or "", name=name)
        for guest_id, name, computer in seats
    )


def offer(stored: open_offers.Offer) -> slow.Offer:
    return message_from(slow.Offer, stored, terms=terms_from(stored.terms))


def inbox(stored: Inbox) -> friends.Inbox:
    invitations = tuple(
        message_from(friends.FriendsInvitation, each, terms=terms_from(each.terms))
        for each in stored.invitations
    )
    offers = tuple(map(offer, stored.offers))
    return message_from(friends.Inbox, stored, offers=offers, invitations=invitations)


def _person(stored: guests.Person) -> Person:
    return Person(id=stored.id, name=stored.name)


def _left(deadline: float, now: float) -> float:
    return round(max(deadline - now, 0.0), 1)
