"""The game as a state machine: `start` one, then `apply` each seat's actions."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, TypeAlias

from cribbage.rules import dealing, play, show
from cribbage.rules.actions import (
    Abandon,
    Action,
    Claim,
    Cut,
    Discard,
    Forfeit,
    Go,
    Hint,
    Hurry,
    Next,
    Play,
    Undo,
)
from cribbage.rules.errors import IllegalAction
from cribbage.rules.events import Ended, Step, Steps, Undone
from cribbage.rules.seats import Seat, other, put
from cribbage.rules.shuffle import Deck
from cribbage.rules.state import Game, HouseRules, Result
from cribbage.rules.turns import can_lay

Move: TypeAlias = Literal["cut", "discard", "play", "go", "claim", "next"]

_DUE: dict[Move, str] = {
    "cut": "the deck must be cut",
    "discard": "two cards must go to the crib",
    "play": "a card can be laid, so it must be",
    "go": "no card fits under 31, so go must be said",
    "claim": "the count must be claimed",
    "next": "the show is being read",
}


def start(deck: Deck, rules: HouseRules | None = None, *, dealer: Seat | None = None) -> Game:
    """A new game. Naming the first dealer skips the cut, for records that do not give it."""
    game = Game(deck, rules or HouseRules())
    return game if dealer is None else dealing.dealt(game, dealer)


def move_due(game: Game, seat: Seat) -> Move | None:
    """What the game is waiting for this seat to do."""
    match game.phase:
        case "cut":
            return None if game.has_cut[seat] else "cut"
        case "discard":
            return None if game.deal.discards[seat] else "discard"
        case "starter":
            return "cut" if seat == game.deal.pone else None
        case "play" if seat == game.deal.turn and not game.result:
            return "play" if can_lay(game.deal, seat) else "go"
        case "show" if not show.has_finished_reading(game, seat):
            index = game.deal.reading[seat]
            if index < len(game.deal.counts):
                return "next"
            return "claim" if show.showing(game.deal, index).seat == seat else None
    return None


def can_undo(game: Game, seat: Seat) -> bool:
    return seat == 0 and game.before is not None


def can_hint(game: Game, seat: Seat) -> bool:
    return game.rules.solo and seat == 0 and move_due(game, seat) in ("discard", "play")


def apply(game: Game, seat: Seat, action: Action) -> tuple[Game, tuple[Step, ...]]:
    """The next game and what happened on the way. Raises IllegalAction, saying why."""
    happening = _dispatch(game, seat, action)
    steps = []
    try:
        while True:
            steps.append(next(happening))
    except StopIteration as end:
        return end.value, tuple(steps)


def replay(game: Game, log: Iterable[tuple[Seat, Action]]) -> Game:
    for seat, action in log:
        game, _ = apply(game, seat, action)
    return game


def _dispatch(game: Game, seat: Seat, action: Action) -> Steps:
    due = move_due(game, seat)
    if game.result and not (isinstance(action, Next) and due == "next"):
        raise IllegalAction("the game is over")
    if action.kind in _DUE and action.kind != due:
        raise IllegalAction(_DUE[due] if due else "it is the other player's turn")
    if isinstance(action, Discard | Play) and game.rules.solo and seat == 0:
        game = replace(game, before=game)
    match action:
        case Cut() if game.phase == "cut":
            return dealing.cut_for_deal(game, seat, action.value)
        case Cut():
            return play.turn_starter(game)
        case Discard():
            return dealing.discard(game, seat, action.cards)
        case Play():
            return play.lay(game, seat, action.card)
        case Go():
            return play.say_go(game, seat)
        case Claim():
            return show.claim(game, action.points)
        case Next():
            return show.read_on(game, seat)
        case Hurry():
            return show.hurry(game, seat)
        case Undo():
            return _undo(game, seat)
        case Hint():
            return _hint(game, seat)
        case Forfeit():
            return _end(game, Result(other(seat), "none", action.why))
        case Abandon():
            return _end(game, Result(None, "none", "abandoned"))


def _undo(game: Game, seat: Seat) -> Steps:
    if not game.rules.solo:
        raise IllegalAction("there is no undo in a game between two people")
    if game.before is None or not can_undo(game, seat):
        raise IllegalAction("there is nothing to take back")
    back = replace(game.before, undos=game.undos + 1, hints=game.hints)
    back = _mark_aided(dealing.with_deal(back, replace(back.deal, aided=game.deal.aided)), seat)
    yield Step(Undone(), back)
    return back


def _hint(game: Game, seat: Seat) -> Steps:
    if not game.rules.solo:
        raise IllegalAction("there are no hints in a game between two people")
    if not can_hint(game, seat):
        raise IllegalAction("there is no card to choose just now")
    yield from ()
    return replace(_mark_aided(game, seat), hints=game.hints + 1)


def _mark_aided(game: Game, seat: Seat) -> Game:
    deal = game.deal
    aided = put(deal.aided, seat, deal.aided[seat] | {deal.decision(seat)})
    return dealing.with_deal(game, replace(deal, aided=aided))


def _end(game: Game, result: Result) -> Steps:
    game = replace(game, phase="over", result=result, before=None)
    yield Step(Ended(), game)
    return game
