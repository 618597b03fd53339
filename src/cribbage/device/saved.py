"""A game as the device keeps it. Every later release must read what this one writes."""

import json
from dataclasses import dataclass, replace
from typing import Any, Protocol

from cribbage.competition.stored import read_match, write_match
from cribbage.competition.terms import Setup
from cribbage.engine.levels import Level
from cribbage.protocol.base import message_from, to_json
from cribbage.protocol.errors import RequestError
from cribbage.protocol.history import MatchPlace, PastGame
from cribbage.rules import log_format
from cribbage.rules.actions import Action
from cribbage.rules.seats import BySeat, Seat, left_of
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import Game
from cribbage.table.bot import PLAYER_SEAT
from cribbage.table.table import Outcome, Table

_FORMATS = (1, 2)
"""The second is for any game but the usual, which an older release would misread."""


class Storage(Protocol):
    """The device's games, as JSON. Every tab shares them, so a write says what it follows."""

    async def latest(self) -> str | None: ...

    async def find(self, game_id: str) -> str | None: ...

    async def begin(self, game: str, following: str | None, forgetting: bool) -> None:
        """Make it the latest, if that is still `following`, which `forgetting` deletes."""

    async def extend(self, game: str) -> bool:
        """Save it with one more action. False if the stored one is not just one short."""


class Unreadable(RequestError):
    def __init__(self) -> None:
        super().__init__("unreadable", "That game is damaged, and cannot be opened.")


@dataclass(frozen=True, slots=True)
class SavedGame:
    id: str
    level: Level
    seed: str
    setup: Setup
    name: str
    """The player's."""
    started_at: float
    log: tuple[tuple[Seat, Action], ...] = ()
    result: dict[str, Any] | None = None
    """As Past games lists it, so that the page can without waiting for Python.

    One from a release with only the usual game lacks the fields from `game` on.
    """

    @property
    def players(self) -> BySeat[str]:
        return tuple(name or self.name for name in self.setup.rules.computers)

    def table(self) -> Table:
        table = Table(self.id, Shuffle(self.seed), self.setup, level=self.level, time=0)
        try:
            for seat, action in self.log:
                table.advance(table.try_action(seat, action), time=0)
        except ValueError as error:
            raise Unreadable from error
        return table

    def after(self, outcome: Outcome, now: float) -> "SavedGame":
        result = self.result or self._listed(outcome.game, now)
        return replace(self, log=(*self.log, (outcome.seat, outcome.action)), result=result)

    def _listed(self, game: Game, now: float) -> dict[str, Any] | None:
        if not game.result:
            return None
        variant, winner, match = game.rules.variant, game.result.winner, self.setup.match
        side = variant.side_of(PLAYER_SEAT)
        listed = PastGame(
            id=self.id,
            ended_at=now,
            opponent=self.level.value,
            name=self.players[left_of(PLAYER_SEAT, variant.seats)],
            outcome="abandoned" if winner is None else "won" if winner == side else "lost",
            skunk=game.result.skunk_of(side) != "none",
            forfeit=False,
            aided=game.aids > 0,
            on_device=True,
            mine=game.scores[side],
            theirs=max(game.scores[:side] + game.scores[side + 1 :]),
            choices=None,
            sound=None,
            game=variant.game,
            target=variant.target,
            players=self.players,
            seat=PLAYER_SEAT,
            scores=game.scores,
            match=message_from(MatchPlace, match) if match else None,
            in_play=False,
        )
        result: dict[str, Any] = json.loads(to_json(listed))
        return result


def write(game: SavedGame) -> str:
    return json.dumps(
        {
            "format": 1 if game.setup.is_usual else 2,
            "id": game.id,
            "level": game.level.value,
            "seed": game.seed,
            "rules": log_format.write_rules(game.setup.rules),
            "match": write_match(game.setup.match),
            "name": game.name,
            "started_at": game.started_at,
            "log": [[seat, log_format.action_value(action)] for seat, action in game.log],
            "result": game.result,
        }
    )


def read(text: str) -> SavedGame:
    try:
        saved = json.loads(text)
        if saved["format"] not in _FORMATS:
            raise ValueError("it is from a later release")
        rules = log_format.read_rules(saved["rules"])
        return SavedGame(
            id=saved["id"],
            level=Level(saved["level"]),
            seed=saved["seed"],
            setup=Setup(rules, read_match(saved.get("match"), rules.variant.sides)),
            name=saved["name"],
            started_at=saved["started_at"],
            log=tuple((seat, log_format.action_from(action)) for seat, action in saved["log"]),
            result=saved["result"],
        )
    except (ValueError, TypeError, KeyError) as error:
        raise Unreadable from error
