"""A game with numbered actions: which of them are stale, and what each seat sees of them."""

from dataclasses import dataclass
from typing import NamedTuple

from cribbage.competition.match import WINS_ALONE, Match, Stakes
from cribbage.competition.terms import Setup
from cribbage.engine.levels import Level
from cribbage.rules.actions import Action, Hint, Undo
from cribbage.rules.errors import IllegalAction
from cribbage.rules.events import Event, Step
from cribbage.rules.game import apply, move_due, start
from cribbage.rules.seats import Seat
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import Game
from cribbage.rules.view import View, view

MOST_AIDS = 1000
"""Only undos and hints can lengthen a game's log without bringing its end nearer."""
TOO_MANY_AIDS = "This game has had all the undos and hints that it can hold."
NOT_OVER = "this game is not over yet"


class Stale(Exception):
    """The action answers a position that has passed."""


class Asked(NamedTuple):
    """When a seat's present task, or its wait, began."""

    number: int
    time: float


class SeenStep(NamedTuple):
    event: Event
    view: View


@dataclass(frozen=True, slots=True)
class Outcome:
    """A legal action, its number, and what it leads to."""

    number: int
    seat: Seat
    action: Action
    game: Game
    steps: tuple[Step, ...]

    def seen_by(self, seat: Seat) -> list[SeenStep]:
        return [
            SeenStep(step.event, view(step.game, seat))
            for step in self.steps
            if step.only in (None, seat)
        ]


class Table:
    """An action takes two calls, `try_action` and `advance`, so that it can be saved between."""

    def __init__(
        self, game_id: str, shuffle: Shuffle, setup: Setup, *, level: Level | None, time: float
    ) -> None:
        self.id = game_id
        self.level = level
        """That of the computer players. None in a game between two people."""
        self.setup = setup
        self.fingerprint = shuffle.fingerprint
        self.computers_seed = shuffle.computers_seed
        self.game = start(shuffle, setup.rules)
        self.number = 0
        self.asked = [Asked(0, time) for _ in self.game.seats]
        self._last_acted = [0 for _ in self.game.seats]

    @property
    def stakes(self) -> Stakes:
        return self.setup.match.stakes if self.setup.match else WINS_ALONE

    @property
    def is_under_way(self) -> bool:
        """This game is, or the match that it belongs to."""
        return not self.game.result or self.setup.next_in_match(self.game) is not None

    def next_in_match(self) -> Setup:
        if setup := self.setup.next_in_match(self.game):
            return setup
        raise IllegalAction("there is no match to go on with" if self.game.result else NOT_OVER)

    def match_seen(self, seen: View) -> Match | None:
        """The standing does not give away a result that this seat is still reading towards."""
        match = self.setup.match
        return match.after(seen.result) if match and seen.result and seen.phase == "over" else match

    def view(self, seat: Seat) -> View:
        return view(self.game, seat)

    def try_action(self, seat: Seat, action: Action, after: int | None = None) -> Outcome:
        """Changes nothing. Raises IllegalAction, or Stale.

        `after` is the last number that the seat knew of. Without it, nothing is stale.
        """
        if after is not None and self._is_stale(seat, action, after):
            raise Stale
        game, steps = apply(self.game, seat, action)
        return Outcome(number=self.number + 1, seat=seat, action=action, game=game, steps=steps)

    def advance(self, outcome: Outcome, time: float) -> None:
        assert outcome.number == self.number + 1
        if not isinstance(outcome.action, Hint):
            self._last_acted[outcome.seat] = outcome.number
            for seat in self.game.seats:
                moved = seat == outcome.seat or isinstance(outcome.action, Undo)
                if moved or _task(outcome.game, seat) != _task(self.game, seat):
                    self.asked[seat] = Asked(outcome.number, time)
        self.game, self.number = outcome.game, outcome.number

    def _is_stale(self, seat: Seat, action: Action, after: int) -> bool:
        # Undo is meant for the player's own last decision, whatever the computer has done since.
        since = self._last_acted[seat] if isinstance(action, Undo) else self.asked[seat].number
        return not since <= after <= self.number


def _task(game: Game, seat: Seat) -> object:
    # After a departure, everyone is asked afresh: to move is then to agree to go on.
    return len(game.cuts), len(game.deals), len(game.departures), move_due(game, seat)
