"""A night as it stands: its players and its games. The other modules here change it in place."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from cribbage.competition.club import standings
from cribbage.competition.club.standings import Result, Standing
from cribbage.rules.errors import IllegalAction

USUAL_GAMES, MOST_GAMES, MOST_PLAYERS = 9, 30, 200

Stage: TypeAlias = Literal["check_in", "games", "knockout"]
Venue: TypeAlias = Literal["boards", "online", "both"]
Odd: TypeAlias = Literal["bye", "quincy"]
Where: TypeAlias = Literal["board", "online", "left"]
How: TypeAlias = Literal["board", "online", "bye"]
State: TypeAlias = Literal["planned", "called", "playing", "entered", "disputed", "done", "void"]


@dataclass(slots=True)
class Entry:
    """One member's part in a night."""

    member: str
    arrival: int
    where: Where
    missed: int = 0
    """The games that went by before they came."""
    is_away: bool = False
    """They missed a call or lost their phone, and are not called until they check in again."""
    seed: int | None = None


@dataclass(slots=True)
class ClubGame:
    number: int
    round: int
    table: int
    one: str
    two: str | None
    """None for a bye, or for Quincy."""
    is_knockout: bool = False
    state: State = "planned"
    how: How | None = None
    """Settled when it is called."""
    winner: int | None = None
    """0 for `one`. While it is entered or disputed, this is only what was entered."""
    loser_score: int | None = None
    is_forfeit: bool = False
    answered: str | None = None
    """Who is ready to sit down online, or who entered the score."""
    lapses: float | None = None
    link: str | None = None
    """The code of its online table."""

    @property
    def players(self) -> tuple[str, ...]:
        return (self.one, self.two) if self.two else (self.one,)

    @property
    def is_under_way(self) -> bool:
        return self.state in ("called", "playing")

    @property
    def is_settled(self) -> bool:
        return self.state in ("done", "void")

    @property
    def is_online_call(self) -> bool:
        return self.state == "called" and self.how == "online"

    @property
    def result(self) -> Result | None:
        if self.state != "done" or self.loser_score is None:
            return None
        winner, loser = (self.two, self.one) if self.winner else (self.one, self.two)
        return Result(winner, loser, self.loser_score)

    def clear(self, state: State) -> None:
        self.state, self.is_forfeit = state, False
        self.winner = self.loser_score = self.answered = self.lapses = self.link = None

    def settle(self, winner: int, loser_score: int, *, is_forfeit: bool = False) -> None:
        self.clear("done")
        self.winner, self.loser_score, self.is_forfeit = winner, loser_score, is_forfeit


@dataclass(slots=True)
class Night:
    games_each: int = USUAL_GAMES
    venue: Venue = "both"
    odd: Odd = "bye"
    best_of: int | None = None
    """Of each knock-out match. None unless it is a tournament."""
    stage: Stage = "check_in"
    is_closed: bool = False
    """No more games are to be played."""
    is_over: bool = False
    """It is closed, or has nothing left to play."""
    last_number: int = 0
    """A game's number is never used again, so a late request cannot reach another game."""
    entries: dict[str, Entry] = field(default_factory=dict)
    """In order of arrival."""
    games: list[ClubGame] = field(default_factory=list)
    """In order of number."""
    phones: frozenset[str] = frozenset()
    """The members who have one."""

    @property
    def present(self) -> list[str]:
        return [member for member, entry in self.entries.items() if entry.where != "left"]

    @property
    def planned(self) -> list[ClubGame]:
        return [game for game in self.games if game.state == "planned"]

    @property
    def results(self) -> list[Result]:
        """Those that count in the standings."""
        return [result for g in self.games if not g.is_knockout and (result := g.result)]

    def standings(self) -> list[Standing]:
        with_games = self.begun()
        players = (m for m, entry in self.entries.items() if entry.where != "left" or with_games[m])
        return standings.rank(self.results, players)

    def begun(self) -> Counter[str]:
        """How many of their games each player has been called to."""
        called = (g for g in self.games if g.state != "planned" and not g.is_knockout)
        return Counter(player for game in called for player in game.players)

    def game(self, number: int) -> ClubGame:
        for game in self.games:
            if game.number == number:
                return game
        raise IllegalAction("that game is no longer on the card, as the pairings have changed")

    def add_game(
        self, round: int, table: int, one: str, two: str | None, *, is_knockout: bool = False
    ) -> ClubGame:
        self.last_number += 1
        self.games.append(ClubGame(self.last_number, round, table, one, two, is_knockout))
        return self.games[-1]

    def can_meet(self, one: str, two: str) -> bool:
        return self.how_between(one, two) is not None

    def how_between(self, one: str, two: str) -> How | None:
        """None if one is not in the hall and the other has no phone."""
        if "online" not in (self.entries[one].where, self.entries[two].where):
            return "board"
        # Someone online who has lost their phone is away until they have another.
        can_play = (p in self.phones or self.entries[p].where == "online" for p in (one, two))
        return "online" if all(can_play) else None

    def lacks_a_player(self, game: ClubGame) -> bool:
        return any(self.entries[player].is_away for player in game.players)
