"""The bodies of requests about clubs."""

from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from cribbage.competition.club.night import MOST_GAMES, USUAL_GAMES, Odd, Venue, Where
from cribbage.competition.club.scores import Ruling
from cribbage.competition.club.standings import WINNING_SCORE
from cribbage.protocol.requests.base import Request

Place: TypeAlias = Annotated[int, Field(ge=0, le=1)]
LosingScore: TypeAlias = Annotated[int, Field(ge=0, lt=WINNING_SCORE)]


class Named(Request):
    name: str


class NewClub(Named):
    own_name: str


class Joining(Named):
    is_listed: bool = False
    """You are the member of that name who has no phone."""


class MemberChange(Request):
    name: str | None = None
    is_organiser: bool | None = None
    has_phone: Literal[False] | None = None
    """Frees the name, for them to take on another phone."""


class NightOptions(Request):
    games_each: Annotated[int, Field(ge=1, le=MOST_GAMES)] = USUAL_GAMES
    venue: Venue = "both"
    odd: Odd = "bye"
    best_of: Literal[3, 5, 7] | None = None
    """Makes it a tournament."""

    @property
    def options(self) -> dict[str, Any]:
        return self.model_dump(include=set(NightOptions.model_fields))


class NewNight(NightOptions):
    title: str


class CheckIn(Request):
    where: Where


class BoardScore(Request):
    winner: Place
    loser_score: LosingScore


class NewRuling(Request):
    ruling: Ruling
    winner: Place | None = None
    loser_score: LosingScore | None = None

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.ruling in ("result", "forfeit") and self.winner is None:
            raise ValueError("it needs a winner")
        if self.ruling == "result" and self.loser_score is None:
            raise ValueError("it needs the loser's score")
        return self


class NewSeason(Request):
    after: int
    """The season that is ending."""
