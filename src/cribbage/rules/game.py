"""The game as a state machine: `start` one, then `apply` each seat's actions."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from cribbage.rules import dealing, endings, play, show
from cribbage.rules.actions import Action
from cribbage.rules.errors import IllegalAction
from cribbage.rules.events import Step, Steps, Undone
from cribbage.rules.seats import BySide, Seat, put
from cribbage.rules.shuffle import Deck
from cribbage.rules.state import Game, HouseRules, Pegs, changed
from cribbage.rules.turns import is_stuck

Move: TypeAlias = Literal["cut", "discard", "play", "go", "claim", "next"]

_DUE: dict[Move, str] = {
    "cut": "the deck must be cut",
    "discard": "{thrown} must go to the crib",
    "play": "a card can be laid, so it must be",
    "go": "no card fits under 31, so go must be said",
    "claim": "the count must be claimed",
    "next": "the show is being read",
}


def start(
    deck: Deck,
    rules: HouseRules | None = None,
    *,
    dealer: Seat | None = None,
    scores: BySide[int] = (),
) -> Game:
    """A new game. A record may name the first dealer, which skips the cut, and give the scores."""
    rules = rules or HouseRules()
    seats = rules.variant.seats
    game = Game(
        deck,
        rules,
        pegs=tuple(Pegs(0, score) for score in scores or (0,) * rules.variant.sides),
        values=("",) * seats,
        has_cut=(False,) * seats,
        computers=rules.computers,
    )
    return game if dealer is None else dealing.deal_cards([], game, dealer)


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


def apply(game: Game, seat: Seat, action: Action) -> tuple[Game, tuple[Step, ...]]:
    """The next game and what happened on the way. Raises IllegalAction, saying why."""
    steps: Steps = []
    return _dispatch(steps, game, seat, action), tuple(steps)


def replay(game: Game, log: Iterable[tuple[Seat, Action]]) -> Game:
    for seat, action in log:
        game = _dispatch([], game, seat, action)
    return game


def _dispatch(steps: Steps, game: Game, seat: Seat, action: Action) -> Game:
    if not 0 <= seat < len(game.values):
        raise IllegalAction(f"there is no seat {str(seat)[:20]} at this table")
    due = move_due(game, seat)
    if game.result and not action.kind == due == "next":
        raise IllegalAction("the game is over")
    if action.kind != due and action.kind in _DUE:
        raise IllegalAction(_why_not(game, due))
    if game.excused and action.kind == due:
        game = changed(game, excused=game.excused - {seat})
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
            return endings.forfeit(steps, game, seat, action)
        case "abandon":
            return endings.abandon(steps, game)


def _why_not(game: Game, due: Move | None) -> str:
    if due:
        return _DUE[due].format(thrown=dealing.thrown_in_words(game.rules.variant))
    return f"it is {'the other' if len(game.seats) == 2 else 'another'} player's turn"


def _undo(steps: Steps, game: Game, seat: Seat) -> Game:
    if not game.rules.solo:
        raise IllegalAction("there is no undo in an online game")
    if game.before is None or not can_undo(game, seat):
        raise IllegalAction("there is nothing to take back")
    back = changed(game.before, undos=game.undos + 1, hints=game.hints)
    back = _mark_aided(dealing.with_deal(back, changed(back.deal, aided=game.deal.aided)), seat)
    steps.append(Step(Undone(), back))
    return back


def _hint(game: Game, seat: Seat) -> Game:
    if not game.rules.solo:
        raise IllegalAction("there are no hints in an online game")
    if not can_hint(game, seat):
        raise IllegalAction("there is no card to choose just now")
    return changed(_mark_aided(game, seat), hints=game.hints + 1)


def _mark_aided(game: Game, seat: Seat) -> Game:
    deal = game.deal
    aided = put(deal.aided, seat, deal.aided[seat] | {deal.decision(seat)})
    return dealing.with_deal(game, changed(deal, aided=aided))
