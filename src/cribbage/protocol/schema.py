"""The JSON Schema of every message, from which `npm run types` writes the page's types."""

import json
from typing import Any

from pydantic import BaseModel, ConfigDict
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from cribbage.competition.match import BEST_OF, MATCH_POINTS
from cribbage.protocol import (
    account,
    analysis,
    clubs,
    friends,
    guest,
    history,
    lessons,
    practice,
    ratings,
    records,
    review,
    slow,
    statistics,
)
from cribbage.protocol.base import message_from
from cribbage.protocol.requests import clubs as club_requests
from cribbage.protocol.requests import friends as requests
from cribbage.protocol.requests.device import DeviceGame
from cribbage.protocol.requests.http import Answer, GuestChange, Move
from cribbage.protocol.requests.socket import ClientMessage, SocketRequest
from cribbage.protocol.socket import ServerMessage
from cribbage.protocol.terms import Variant
from cribbage.protocol.v1.edge import schema_text
from cribbage.protocol.view import ScoreSheet
from cribbage.rules.variants import VARIANTS

# Fields of requests that a client need not know of.
_OPTIONAL_FIELDS = {"id", "ask", "choice", "terms", "later", "friend", "whole"}


class _Described(BaseModel):
    # Here, and not on each message, as reading their source would slow the server's start.
    model_config = ConfigDict(use_attribute_docstrings=True)


class Learning(_Described):
    """Each of these that is sent whole over HTTP."""

    reviewed: review.Reviewed
    past_games: history.PastGames
    imported_games: history.ImportedGames
    skill: statistics.Skill
    fairness: statistics.Fairness
    mistakes: practice.Mistakes
    daily_set: practice.DailySet
    answer: Answer
    solution: practice.Solution
    drill: practice.Drill
    finding: practice.Finding
    calculation: practice.Calculation
    imported: records.Imported
    import_line: records.ImportLine
    export_line: records.ExportLine
    erased: history.Erased
    move_code: guest.MoveCode
    move_code_status: guest.MoveCodeStatus
    move: Move


class Lessons(_Described):
    """Likewise, for the lessons and the analysis board."""

    courses: lessons.Courses
    lesson: lessons.Lesson
    analysis_board: analysis.Analysis
    pegging: analysis.Pegging
    played_on: analysis.PlayedOn
    stance: analysis.Stance
    chances: analysis.Chances


class AtAnyPace(_Described):
    """Likewise, for friends, slow games and keeping one's games."""

    inbox: friends.Inbox
    notes: friends.Notes
    friend_list: friends.Friends
    destination: slow.Destination
    slow_table: slow.SlowTable
    watched: slow.Watched
    own_ratings: ratings.Ratings
    sign_ins: account.SignIns
    push_key: account.PushKey
    new_offer: requests.NewOffer
    acceptance: requests.Acceptance
    slow_move: requests.SlowMove
    seen: requests.Seen
    new_note: requests.NewNote
    push_subscription: requests.PushSubscription
    credential: requests.Credential


class Clubs(_Described):
    """Likewise, for clubs."""

    night_results: clubs.NightResults
    season: clubs.Season
    imported_results: clubs.ImportedResults
    new_club: club_requests.NewClub
    joining: club_requests.Joining
    member_change: club_requests.MemberChange
    night_options: club_requests.NightOptions
    new_night: club_requests.NewNight
    check_in: club_requests.CheckIn
    board_score: club_requests.BoardScore
    new_ruling: club_requests.NewRuling
    new_season: club_requests.NewSeason


class Protocol(_Described):
    """Each type that is sent whole, over the socket or HTTP."""

    client: ClientMessage
    server: ServerMessage
    guest_change: GuestChange
    score_sheet: ScoreSheet
    statistics: statistics.Statistics
    learning: Learning
    at_any_pace: AtAnyPace
    clubs: Clubs
    lessons: Lessons
    device_game: DeviceGame
    received: history.Received


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def field_is_required(self, field: Any, total: bool) -> bool:
        return True

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        model = super().model_schema(schema)
        if issubclass(schema["cls"], SocketRequest):
            model["required"] = [name for name in model["required"] if name not in _OPTIONAL_FIELDS]
        return model

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        # The TypeScript generator knows only the older spelling of a fixed-length array.
        array = super().tuple_schema(schema)
        if "prefixItems" in array:
            array["items"] = array.pop("prefixItems")
        return array

    def union_schema(self, schema: core_schema.UnionSchema) -> JsonSchemaValue:
        """Messages are told apart by their `type`, and events by their `kind`."""
        union = super().union_schema(schema)
        members = union["anyOf"]
        if not all("$ref" in each for each in members):
            return union
        fields = {each["$ref"]: self.resolve_ref_schema(each)["properties"] for each in members}
        tag = "type" if all("type" in each for each in fields.values()) else "kind"
        mapping = {each[tag]["const"]: ref for ref, each in fields.items()}
        return {"oneOf": members, "discriminator": {"propertyName": tag, "mapping": mapping}}


def print_schema(version: int) -> None:
    if version == 1:
        print(schema_text())
        return
    choices = {
        "variants": [vars(message_from(Variant, variant)) for variant in VARIANTS],
        "best_of": BEST_OF,
        "match_points": list(MATCH_POINTS),
    }
    print(
        json.dumps(Protocol.model_json_schema(schema_generator=_Generator) | {"x-choices": choices})
    )
