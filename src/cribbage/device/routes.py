"""The HTTP routes that the device can answer for itself."""

import json
from random import Random
from typing import cast
from urllib.parse import parse_qsl, urlsplit

from cribbage.coach import calculator, drill
from cribbage.device import saved
from cribbage.device.saved import Storage
from cribbage.protocol.base import Message, message_from, to_json
from cribbage.protocol.errors import RequestError
from cribbage.protocol.practice import Calculation, Drill, Finding
from cribbage.protocol.review import Review, Reviewed
from cribbage.protocol.view import score_sheet
from cribbage.rules.record import record_from, write_record
from cribbage.rules.variants import USUAL, variant_named
from cribbage.table.bot import PLAYER_SEAT

_NEEDS_CONNECTION = "That needs a connection."


async def get(address: str, storage: Storage) -> str:
    """The answer's JSON. `address` is what follows /api/v2."""
    url = urlsplit(address)
    query = dict(parse_qsl(url.query))
    answer: Message
    match url.path.split("/")[1:]:
        case ["games", game_id, part]:
            return await _of_game(storage, game_id, part)
        case ["calculator"]:
            answer = message_from(Calculation, _calculate(query))
        case ["lessons" | "analysis", *_] as parts:
            answer = _lessons_and_analysis(parts, query)
        case ["practice", "count"]:
            answer = message_from(Drill, drill.new_drill(Random()))
        case ["practice", "count", "check"]:
            cards, picked = query.get("cards", ""), query.get("picked", "")
            kind, crib = cast(drill.Combination, query["kind"]), query.get("crib") == "true"
            answer = message_from(Finding, drill.check(cards, picked, kind, crib=crib))
        case _:
            raise RequestError("not_found", _NEEDS_CONNECTION)
    return to_json(answer)


def _lessons_and_analysis(parts: list[str], query: dict[str, str]) -> Message:
    # Imported here, so that a launch does not wait for them.
    from cribbage.coach.analysis import Question
    from cribbage.protocol import analysing, teaching

    match parts:
        case ["lessons"]:
            return teaching.listed()
        case ["lessons", lesson_id]:
            return teaching.lesson(lesson_id)
        case ["analysis"]:
            return analysing.advised_board(Question.from_query(query))
        case ["analysis", "pegging"]:
            return analysing.pegging(query.get("cards", ""))
        case ["analysis", "play"]:
            return analysing.play_on(query)
        case ["analysis", "stance"]:
            return analysing.stance(Question.from_query(query))
        case ["analysis", "chances"]:
            return analysing.chances(Question.from_query(query))
    raise RequestError("not_found", _NEEDS_CONNECTION)


async def _of_game(storage: Storage, game_id: str, part: str) -> str:
    if (text := await storage.find(game_id)) is None:
        raise RequestError("not_found", "That game is not on this device.")
    stored = saved.read(text)
    game = stored.table().game
    if part == "scores":
        return to_json(score_sheet(game, PLAYER_SEAT))
    if not game.result:
        raise RequestError("forbidden", "A game's cards are shown only once it is over.")
    record = write_record(game, stored.players, stored.setup.match)
    if part == "record":
        return json.dumps(record)
    # Imported here, as it loads NumPy.
    from cribbage.coach.review import review

    reviewed = message_from(Review, review(record_from(record)))
    return to_json(Reviewed(seat=PLAYER_SEAT, review=reviewed))


def _calculate(query: dict[str, str]) -> calculator.Calculation:
    target = int(query["target"]) if "target" in query else None
    read, position = calculator.Question(
        variant_named(query.get("game", USUAL.game), target),
        cast(calculator.Mode, query.get("mode", "hand")),
        query.get("cards", ""),
        tuple(int(query.get(side, 0)) for side in ("mine", "theirs", "third")),
    ).read()
    return calculator.ranked(read, position) if position else read
