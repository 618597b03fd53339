"""Game points and spreads, and the order in which they put a night's players and a season's."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from cribbage.rules.variants import USUAL

WINNING_SCORE = USUAL.target
UNPLAYED_MARGIN = 10
"""Of a bye, and the least of a forfeit."""
UNPLAYED_SCORE = WINNING_SCORE - UNPLAYED_MARGIN
SEASON_POINTS_FROM = 12
_THREE_POINTS_FROM = 31

Measure: TypeAlias = Literal["game_points", "wins", "spread", "plus", "meetings", "nothing"]
_ON_THE_CARD: tuple[Measure, ...] = ("game_points", "wins", "spread", "plus")


class Result(NamedTuple):
    winner: str | None
    loser: str | None
    """One of the two is None for a bye, or for Quincy."""
    loser_score: int

    @property
    def margin(self) -> int:
        return WINNING_SCORE - self.loser_score

    @property
    def game_points(self) -> int:
        return 3 if self.margin >= _THREE_POINTS_FROM else 2


class Card(NamedTuple):
    """In the order that ranks."""

    game_points: int = 0
    wins: int = 0
    spread: int = 0
    plus: int = 0

    def __str__(self) -> str:
        return f"{self.game_points}/{self.wins} {self.spread:+}"


class Standing(NamedTuple):
    player: str
    place: int
    card: Card
    games: int
    behind_on: Measure | None
    """What separates them from the player above. Those level on everything share a place."""


class SeasonStanding(NamedTuple):
    player: str
    place: int
    season_points: int
    card: Card
    nights: int


def rank(results: Sequence[Result], players: Iterable[str] = ()) -> list[Standing]:
    """All who have a result, and any other `players`, whose order is kept among equals."""
    games = Counter(player for result in results for player in result[:2] if player)
    everyone = list(dict.fromkeys([*players, *map(str, games)]))
    cards = _cards(results)
    ranked: list[Standing] = []
    for equals in _in_order(everyone, results):
        place = len(ranked) + 1
        for player in equals:
            behind_on = _separates(ranked[-1], cards[player], place) if ranked else None
            ranked.append(Standing(player, place, cards[player], games[player], behind_on))
    return ranked


def rank_season(nights: Sequence[Sequence[Result]]) -> list[SeasonStanding]:
    """By season points, and then by the nights' cards added up."""
    points, attended = Counter[str](), Counter[str]()
    for night in nights:
        for player, card in _cards(night).items():
            points[player] += card.game_points * (card.game_points >= SEASON_POINTS_FROM)
            attended[player] += 1
    totals = _cards(result for night in nights for result in night)
    ranked: list[SeasonStanding] = []
    figures = {player: (points[player], card) for player, card in totals.items()}
    for equals in _best_first(figures):
        place = len(ranked) + 1
        ranked += (SeasonStanding(p, place, points[p], totals[p], attended[p]) for p in equals)
    return ranked


def _cards(results: Iterable[Result]) -> defaultdict[str, Card]:
    cards: defaultdict[str, Card] = defaultdict(Card)
    for result in results:
        margin = result.margin
        if result.winner:
            points, wins, spread, plus = cards[result.winner]
            won = Card(points + result.game_points, wins + 1, spread + margin, plus + margin)
            cards[result.winner] = won
        if result.loser:
            card = cards[result.loser]
            cards[result.loser] = card._replace(spread=card.spread - margin)
    return cards


def _in_order(players: list[str], results: Sequence[Result]) -> Iterator[list[str]]:
    """Groups of equals. Those with the same card are ranked again on their own games."""
    cards = _cards(results)
    for tied in _best_first({player: (0, cards[player]) for player in players}):
        among = set(tied) if len(tied) > 1 else set()
        between = [r for r in results if r.winner in among and r.loser in among] if among else []
        if 0 < len(between) < len(results):
            yield from _in_order(tied, between)
        else:
            yield tied


def _best_first(figures: dict[str, tuple[int, Card]]) -> Iterator[list[str]]:
    ordered = sorted(figures, key=figures.__getitem__, reverse=True)
    return (list(equals) for _, equals in groupby(ordered, figures.__getitem__))


def _separates(above: Standing, card: Card, place: int) -> Measure:
    for measure, theirs, own in zip(_ON_THE_CARD, above.card, card, strict=True):
        if theirs != own:
            return measure
    return "nothing" if above.place == place else "meetings"
