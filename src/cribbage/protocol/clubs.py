"""Clubs and their nights. Ids here are members', which are not guests'."""

from typing import Literal

from cribbage.competition.club.night import How, Odd, Stage, State, Venue, Where
from cribbage.competition.club.scores import Ruling
from cribbage.competition.club.standings import Measure
from cribbage.protocol.base import Message
from cribbage.protocol.guest import Person


class ClubMember(Person):
    is_organiser: bool
    has_phone: bool
    where: Where | None
    """On the latest night. Null if they have not checked in."""
    is_away: bool
    """They missed a call, and get no other until they check in again."""


class Scorecard(Message):
    game_points: int
    wins: int
    spread: int
    plus: int
    """The spread of their wins alone."""


class NightStanding(Person):
    place: int
    card: Scorecard
    games: int
    behind_on: Measure | None
    """What separates them from the player above."""


class ClubGame(Message):
    number: int
    round: int
    table: int
    players: tuple[Person, ...]
    """Only one for a bye, or against Quincy."""
    is_knockout: bool
    state: State
    how: How | None
    winner: int | None
    """A place in `players`. While `entered` or `disputed`, it is only what was entered."""
    loser_score: int | None
    game_points: int | None
    """The winner's, once it is `done`."""
    margin: int | None
    is_forfeit: bool
    answered: str | None
    """Who is ready to sit down online, or who entered the score."""
    link: str | None
    """The key by which to watch it."""


class Seeded(Person):
    seed: int
    wins: int


class KnockoutMatch(Message):
    round: int
    players: tuple[Seeded | None, Seeded | None]
    """Null for one not yet known, or in the first round for a bye."""
    winner: str | None


class ClubNight(Message):
    id: str
    title: str
    games_each: int
    venue: Venue
    odd: Odd
    best_of: int | None
    stage: Stage
    is_over: bool
    present: int
    games_left: int
    standings: tuple[NightStanding, ...]
    tables: tuple[ClubGame, ...]
    """The games that have been called and have no result yet."""
    is_whole: bool
    """Otherwise those two lists are cut short, to the first few and your own neighbours."""
    bracket: tuple[KnockoutMatch, ...]
    champion: Person | None


class OwnNight(Message):
    games: tuple[ClubGame, ...]
    """Yours, those only planned included."""
    waiting_for: tuple[Person, ...]


class Club(Message):
    id: str
    version: int
    """Of two that you are sent, the greater is the later."""
    name: str
    organisers: tuple[str, ...]
    you: ClubMember | None
    members: tuple[ClubMember, ...]
    """Only an organiser is sent these."""
    night: ClubNight | None
    """The latest."""
    own: OwnNight | None


class ClubChanged(Message):
    type: Literal["club"] = "club"
    key: str
    club: Club | None
    """Null once that key no longer shows it to you."""


class FinalScore(Message):
    winner: int
    loser_score: int


class Correction(Message):
    made_at: float
    organiser: str
    ruling: Ruling
    players: tuple[Person, ...]
    before: FinalScore | None
    after: FinalScore | None


class NightResults(Message):
    night: ClubNight
    games: tuple[ClubGame, ...]
    corrections: tuple[Correction, ...]


class SeasonStanding(Person):
    place: int
    season_points: int
    card: Scorecard
    nights: int


class ListedNight(Message):
    id: str
    title: str
    players: int
    winners: tuple[str, ...]
    """Empty until it is over."""


class Season(Message):
    number: int
    latest: int
    standings: tuple[SeasonStanding, ...]
    nights: tuple[ListedNight, ...]


class ImportedResults(Message):
    nights: int
    games: int
    members: tuple[str, ...]
    """The names that were new to the club."""
    passed_over: tuple[str, ...]
    """The nights that the season had already."""


class ClubCall(Message):
    night: str
    game: int
    opponent: str
    is_answered: bool


class ListedClub(Message):
    id: str
    name: str
    is_on: bool
    """A night is."""
    call: ClubCall | None
    """To an online game."""
