"""How a game gets its result: from its players, from its online table, or from an organiser."""

from typing import Literal, TypeAlias

from cribbage.competition.club.night import ClubGame, Night
from cribbage.competition.club.standings import UNPLAYED_MARGIN, UNPLAYED_SCORE, WINNING_SCORE
from cribbage.rules.errors import IllegalAction
from cribbage.rules.state import Game

Ruling: TypeAlias = Literal["result", "forfeit", "void", "restart"]


def enter(game: ClubGame, member: str, winner: int, loser_score: int) -> None:
    """The same score from the other player confirms it, and a different one disputes it."""
    is_same = (game.winner, game.loser_score) == (winner, loser_score)
    if game.state == "done" and is_same:
        return
    _require_open(game)
    if game.answered in (None, member):
        if not is_same:
            game.clear("entered")
            game.winner, game.loser_score, game.answered = winner, loser_score, member
    elif is_same:
        game.settle(winner, loser_score)
    else:
        game.state = "disputed"


def dispute(game: ClubGame, member: str) -> None:
    _require_open(game)
    if game.answered in (None, member):
        raise IllegalAction("your opponent has entered no score for that game")
    game.state = "disputed"


def end_online(game: ClubGame, played: Game) -> None:
    """One that was called off is called again."""
    assert played.result
    winner = played.result.winner
    if winner is None:
        game.clear("planned")
    elif played.result.ending == "pegged_out":
        game.settle(winner, played.scores[1 - winner])
    else:
        forfeit(game, winner, played)


def forfeit(game: ClubGame, winner: int, played: Game | None) -> None:
    lead = played.scores[winner] - played.scores[1 - winner] if played else 0
    game.settle(winner, WINNING_SCORE - max(lead, UNPLAYED_MARGIN), is_forfeit=True)


def rule(
    night: Night, game: ClubGame, ruling: Ruling, winner: int, loser_score: int, played: Game | None
) -> None:
    """`played` is its online game, if that is under way."""
    if ruling == "void" and (game.two or game.how):
        game.clear("void")
    elif game.two is None and game.how != "online":
        if ruling != "restart" or not game.how:
            raise IllegalAction("a bye is always a win by 10, and can only be made void once given")
        game.settle(0, UNPLAYED_SCORE)
    elif ruling == "result":
        game.settle(winner, loser_score)
    elif ruling == "restart":
        _restart(night, game)
    elif not (game.is_forfeit and game.winner == winner):
        forfeit(game, winner, played)


def _restart(night: Night, game: ClubGame) -> None:
    if night.is_closed or (night.stage == "knockout" and not game.is_knockout):
        raise IllegalAction("it is too late to play that game again")
    if any(night.entries[player].where == "left" for player in game.players):
        raise IllegalAction("one of its players has gone home: check them in first")
    later = (each.players for each in night.games if each.number > game.number)
    if game.is_knockout and game.players in later:
        # A match's games are played in order, so it gets another at its end.
        game.clear("void")
    elif game.state != "called":
        game.clear("planned")


def _require_open(game: ClubGame) -> None:
    if game.is_settled:
        raise IllegalAction("that game is settled, and only an organiser can change it")
    if game.how != "board" or game.state == "planned":
        raise IllegalAction("a score is entered only for a game that has been called to a board")
