"""The game as a state machine: `start` one, then `apply` each seat's actions."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from cribbage.rules import dealing, play, show
from cribbage.rules.actions import Abandon, Action, Forfeit
from cribbage.rules.errors import IllegalAction
from cribbage.rules.events import Ended, Step, Steps, Undone
from cribbage.rules.seats import Seat, other, put
from cribbage.rules.shuffle import Deck
from cribbage.rules.state import Game, HouseRules, Result, changed
from cribbage.rules.turns import is_stuck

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
    if game.phase == "cut":
        return None if game.has_cut[seat] else "cut"
    if game.phase == "over":
        return None
    deal = game.deal
    match game.phase:
        case "discard":
            return None if deal.discards[seat] else "discard"
        case "starter":
            return "cut" if seat == deal.pone else None
        case "play" if seat == deal.turn and not game.result:
            return "go" if is_stuck(deal, seat) else "play"
        case "show" if not show.has_finished_reading(game, seat):
            index = deal.reading[seat]
            if index < len(deal.counts):
                return "next"
            return "claim" if show.owner(deal, index) == seat else None
    return None


def can_undo(game: Game, seat: Seat) -> bool:
    return seat == 0 and game.before is not None


def can_hint(game: Game, seat: Seat) -> bool:
    return game.rules.solo and seat == 0 and move_due(game, seat) in ("discard", "play")


def has_begun(game: Game) -> bool:
    """Each seat has cut once, so each is known to have come to the table."""
    return bool(game.cuts or game.deals)


def giving_up(game: Game, forfeit: Forfeit) -> Forfeit | Abandon:
    """A game that has not begun is void, and nobody loses it.

    This chooses the action. One that is already in a log means what it always did.
    """
    return forfeit if has_begun(game) else Abandon()


def apply(game: Game, seat: Seat, action: Action) -> tuple[Game, tuple[Step, ...]]:
    """The next game and what happened on the way. Raises IllegalAction, saying why."""
    steps: Steps = []
    return _dispatch(steps, game, seat, action), tuple(steps)


def replay(game: Game, log: Iterable[tuple[Seat, Action]]) -> Game:
    for seat, action in log:
        game = _dispatch([], game, seat, action)
    return game


def _dispatch(steps: Steps, game: Game, seat: Seat, action: Action) -> Game:
    due = move_due(game, seat)
    if game.result and not action.kind == due == "next":
        raise IllegalAction("the game is over")
    if action.kind != due and action.kind in _DUE:
        raise IllegalAction(_DUE[due] if due else "it is the other player's turn")
    if game.rules.solo and seat == 0 and action.kind in ("discard", "play"):
        game = changed(game, before=game)
    # The commonest come first.
    match action.kind:
        case "play":
            return play.lay(steps, game, seat, action.card)
        case "next":
            return show.read_on(steps, game, seat)
        case "discard":
            return dealing.discard(steps, game, seat, action.cards)
        case "go":
            return play.say_go(steps, game, seat)
        case "cut" if game.phase == "cut":
            return dealing.cut_for_deal(steps, game, seat, action.value)
        case "cut":
            return play.turn_starter(steps, game)
        case "claim":
            return show.claim(steps, game, action.points)
        case "hurry":
            return show.hurry(steps, game, seat)
        case "undo":
            return _undo(steps, game, seat)
        case "hint":
            return _hint(game, seat)
        case "forfeit":
            return _end(steps, game, Result(other(seat), "none", action.why))
        case "abandon":
            return _end(steps, game, Result(None, "none", "abandoned"))


def _undo(steps: Steps, game: Game, seat: Seat) -> Game:
    if not game.rules.solo:
        raise IllegalAction("there is no undo in a game between two people")
    if game.before is None or not can_undo(game, seat):
        raise IllegalAction("there is nothing to take back")
    back = changed(game.before, undos=game.undos + 1, hints=game.hints)
    back = _mark_aided(dealing.with_deal(back, changed(back.deal, aided=game.deal.aided)), seat)
    steps.append(Step(Undone(), back))
    return back


def _hint(game: Game, seat: Seat) -> Game:
    if not game.rules.solo:
        raise IllegalAction("there are no hints in a game between two people")
    if not can_hint(game, seat):
        raise IllegalAction("there is no card to choose just now")
    return changed(_mark_aided(game, seat), hints=game.hints + 1)


def _mark_aided(game: Game, seat: Seat) -> Game:
    deal = game.deal
    aided = put(deal.aided, seat, deal.aided[seat] | {deal.decision(seat)})
    return dealing.with_deal(game, changed(deal, aided=aided))


def _end(steps: Steps, game: Game, result: Result) -> Game:
    game = changed(game, phase="over", result=result, before=None)
    steps.append(Step(Ended(), game))
    return game
