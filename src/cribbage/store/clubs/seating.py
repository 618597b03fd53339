"""Answering a call to an online game. Its table is made once both players are ready."""

import secrets
from dataclasses import replace

from cribbage.competition.club import bracket
from cribbage.competition.club.night import ClubGame, Night
from cribbage.competition.terms import USUAL_TERMS, Setup
from cribbage.store.clubs.club import Club
from cribbage.store.clubs.names import QUINCY
from cribbage.store.clubs.night_rows import changing, read
from cribbage.store.clubs.nights import own_game
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import Unavailable
from cribbage.store.games import active, games
from cribbage.store.lobby import seating, whereabouts
from cribbage.store.lobby.whereabouts import Whereabouts

_QUINCYS_LEVEL = "hard"


def sit_down(tx: Transaction, club: Club, night_id: str, number: int, member: str) -> None:
    with changing(tx, club, read(tx, club, night_id)) as night:
        game = own_game(night, number, member)
        if game.state == "playing":
            return
        if not game.is_online_call:
            raise Unavailable("That game is not being called just now.")
        people = whereabouts.of(tx, *(club.members[p].guest_id or "" for p in game.players))
        are_free = [not games.is_under_way(tx, each.game_id) for each in people]
        if not are_free[game.players.index(member)]:
            raise Unavailable("Please finish your online game first.")
        both_agree = game.two is None or game.answered not in (None, member)
        # One who said that they were ready, and then went off, is asked again.
        if both_agree and all(are_free) and all(each.is_connected for each in people):
            _seat(tx, club, night, game, people)
        else:
            game.answered = member


def _seat(
    tx: Transaction, club: Club, night: Night, game: ClubGame, people: list[Whereabouts]
) -> None:
    for guest in people:
        active.vacate(tx, guest.game_id, guest.id)
        tx.notify_guests(*guest.company)
    game.clear("playing")
    game.link = secrets.token_hex(8)
    chairs = seating.in_chairs(tx, (people[0].id, people[1].id if game.two else None))
    level = None if game.two else _QUINCYS_LEVEL
    seating.seat(tx, chairs, _setup(night, game), level=level, link=game.link, club=club.id)


def _setup(night: Night, game: ClubGame) -> Setup:
    setup = USUAL_TERMS.between_people(() if game.two else (None, QUINCY))
    if not game.is_knockout:
        return setup
    match = next(each for each in bracket.matches(night) if game in each.games)
    losers = [1 - (each.winner or 0) for each in match.games if each.result]
    rules = replace(setup.rules, first_dealer=losers[-1] if losers else None)
    return Setup(rules, bracket.standing_in(night, match.wins))
