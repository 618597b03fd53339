"""Play from here: a position played out against the computer, with nothing stored.

The page holds a seed and the moves so far, and each request plays them again. The moves name a
card by its place in its hand as dealt, so they show none.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from cribbage.competition.terms import Setup
from cribbage.engine.levels import Level
from cribbage.rules.actions import Action, Cut, Discard, Go, Hint, Next, Play, Undo
from cribbage.rules.cards import DECK
from cribbage.rules.entered.deal import EnteredDeal
from cribbage.rules.entered.game import dealt_afresh
from cribbage.rules.errors import CribbageError, IllegalAction
from cribbage.rules.forced import forced_action
from cribbage.rules.game import move_due
from cribbage.rules.seats import Seat
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import Game, changed
from cribbage.table.bot import computer_to_move, computers_action
from cribbage.table.table import Outcome, Table

MOST_LETTERS = 6000
_SEED = re.compile("[0-9a-f]{16,64}")
_MOVE = re.compile("([0-3])([cgnuh]|d[A-F]{1,2}|p[A-F])")
_PLACES = "ABCDEF"
_BARE: dict[str, Action] = {"c": Cut(), "g": Go(), "n": Next(), "u": Undo(), "h": Hint()}


def table_at(entered: EnteredDeal, seed: str, level: Level, moves: str) -> Table:
    if entered.wanted not in ("throw", "starter", "play"):
        raise CribbageError("a game can be played from a discard, or from a card of the play")
    if len(moves) > MOST_LETTERS:
        raise CribbageError("this game has had all the undos and hints that it can hold")
    if not _SEED.fullmatch(seed) or _MOVE.sub("", moves):
        raise CribbageError("that is not a game that this page began")
    game = dealt_afresh(entered, Random(seed).sample(DECK, len(DECK)))
    rules, shuffle = replace(game.rules, solo=True), Shuffle(seed)
    table = Table(seed, shuffle, Setup(rules), level=level, time=0)
    table.game = changed(game, rules=rules, deck=shuffle)
    for seat, move in _MOVE.findall(moves):
        table.advance(table.try_action(int(seat), _read(table.game, int(seat), move)), time=0)
    return table


def computers_moves(table: Table) -> Iterator[Outcome]:
    """Advance the table by each before taking the next."""
    assert table.level
    while (seat := computer_to_move(table.game)) is not None:
        forced = forced_action(move_due(table.game, seat))
        action = forced or computers_action(table.view(seat), table.level, table.computers_seed)
        yield table.try_action(seat, action)


def written(game: Game, outcome: Outcome) -> str:
    """`game` is as it stood before."""
    action, dealt = outcome.action, game.deal.dealt[outcome.seat]
    if action.kind[0] not in "dp" and action != _BARE.get(action.kind[0]):
        raise IllegalAction("that cannot be done in this game")
    cards = action.cards if isinstance(action, Discard) else ()
    cards = (action.card,) if isinstance(action, Play) else cards
    return f"{outcome.seat}{action.kind[0]}{''.join(_PLACES[dealt.index(c)] for c in cards)}"


def _read(game: Game, seat: Seat, move: str) -> Action:
    if move in _BARE:
        return _BARE[move]
    try:
        cards = tuple(game.deal.dealt[seat][_PLACES.index(place)] for place in move[1:])
    except IndexError:
        raise IllegalAction("that card was never dealt") from None
    return Discard(cards) if move[0] == "d" else Play(cards[0])
