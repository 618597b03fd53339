"""Planning the games that a night has still to play.

From a clean start it is the circle method. After a late arrival or an early leaver it is made
round by round, and then improved by exchanging opponents.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

Pair: TypeAlias = tuple[str, str | None]
"""With None, the odd player out."""
Pick: TypeAlias = Callable[[int], int]
"""A number below this one, at random."""

_EXCHANGES_TRIED = 4000
# A second turn as odd player out is worse than any repeats, and an unplayable game is worse still.
_ODD_AGAIN, _UNPLAYABLE = 10**3, 10**6


class Planned(NamedTuple):
    round: int
    table: int
    one: str
    two: str | None


def circle(players: Sequence[str], rounds: int) -> Iterator[Planned]:
    """One seat stays put, and the rest move round. With an odd number, that seat is empty."""
    fixed, *moving = players if len(players) % 2 == 0 else (None, *players)
    for number in range(rounds):
        turn = number % len(moving)
        ring = [str(player) for player in moving[turn:] + moving[:turn]]
        pairs: list[Pair] = [(ring[n], ring[-n]) for n in range(1, len(ring) // 2 + 1)]
        pairs = [(fixed, ring[0]), *pairs] if fixed else [*pairs, (ring[0], None)]
        yield from (Planned(number, table, *pair) for table, pair in enumerate(pairs, 1))


def plan(
    owed: Mapping[str, int],
    played: Iterable[Pair],
    can_meet: Callable[[str, str], bool],
    pick: Pick,
) -> list[Planned]:
    """So many more games for each player, in order. Rounds count from 0."""
    meetings = _Meetings(played, can_meet)
    if not meetings.counts and len(set(owed.values())) == 1:
        games = list(circle(list(owed), max(owed.values())))
        if all(game.two is None or can_meet(game.one, game.two) for game in games):
            return games
    games = list(_round_by_round(dict(owed), meetings))
    # Exchanges within a round keep everyone busy at once, so they are tried first.
    for within_rounds in (True, False):
        games = _improved(games, meetings, pick, within_rounds=within_rounds)
    return [part for game in games for part in _playable(game, can_meet)]


class _Meetings:
    """How often each two have met, or are planned to."""

    def __init__(self, played: Iterable[Pair], can_meet: Callable[[str, str], bool]) -> None:
        self.counts = Counter(frozenset(pair) for pair in played)
        self._can_meet = can_meet

    def cost(self, one: str, two: str | None) -> int:
        """Of one more."""
        times = self.counts[frozenset((one, two))]
        if two is None:
            return times * _ODD_AGAIN
        return times if self._can_meet(one, two) else _UNPLAYABLE

    def add(self, *pairs: Pair) -> int:
        total = 0
        for pair in pairs:
            total += self.cost(*pair)
            self.counts[frozenset(pair)] += 1
        return total

    def remove(self, *pairs: Pair) -> int:
        total = 0
        for pair in pairs:
            self.counts[frozenset(pair)] -= 1
            total += self.cost(*pair)
        return total

    def is_poor(self, game: Planned) -> bool:
        """Some of its cost might be saved."""
        if self.counts[frozenset(game[2:])] > 1:
            return True
        return game.two is not None and not self._can_meet(game.one, game.two)

    def best_for(self, player: str, others: Sequence[str]) -> str:
        fresh = (other for other in others if not self.cost(player, other))
        return next(fresh, None) or min(others, key=lambda other: self.cost(player, other))


def _round_by_round(owed: dict[str, int], meetings: _Meetings) -> Iterator[Planned]:
    """Each round is for those who are owed most, so that all finish together."""
    for number, most in enumerate(range(max(owed.values(), default=0), 0, -1)):
        due = [player for player, games in owed.items() if games == most]
        ahead = sorted((p for p in owed if 0 < owed[p] < most), key=lambda p: -owed[p])
        pairs: list[Pair] = []
        if len(due) % 2:
            odd = min(due, key=lambda player: meetings.cost(player, None))
            due.remove(odd)
            pairs.append((odd, meetings.best_for(odd, ahead) if ahead else None))
        while due:
            one = due.pop()
            due.remove(two := meetings.best_for(one, due))
            pairs.append((one, two))
        meetings.add(*pairs)
        for table, pair in enumerate(reversed(pairs), 1):
            for player in filter(None, pair):
                owed[player] -= 1
            yield Planned(number, table, *pair)


def _improved(
    games: list[Planned], meetings: _Meetings, pick: Pick, *, within_rounds: bool
) -> list[Planned]:
    """An exchange that gains nothing is made too, as it can open the way to one that does."""
    best, trial = games, list(games)
    rounds: dict[int, list[int]] = {}
    for place, game in enumerate(games):
        rounds.setdefault(game.round, []).append(place)
    poor = [place for place, game in enumerate(games) if meetings.is_poor(game)]
    for _ in range(_EXCHANGES_TRIED):
        if not poor:
            break
        first = poor[pick(len(poor))]
        among = rounds[trial[first].round] if within_rounds else range(len(trial))
        second = among[pick(len(among))]
        gain = _exchange(trial, first, second, meetings, crosswise=pick(2) == 1)
        if gain is not None:
            poor = [place for place in {*poor, second} if meetings.is_poor(trial[place])]
            best = list(trial) if gain else best
    meetings.remove(*(game[2:] for game in trial))
    meetings.add(*(game[2:] for game in best))
    return best


def _exchange(
    games: list[Planned], first: int, second: int, meetings: _Meetings, *, crosswise: bool
) -> int | None:
    """What it gained, or None if it was not made."""
    (a, b), (c, d) = old = games[first][2:], games[second][2:]
    new: tuple[Pair, Pair] = (a, d), (c, b)
    if crosswise:
        new = (a, c), (b or d or a, d if b else None)
    if first == second or b == d or any(one == two for one, two in new):
        return None
    gain = meetings.remove(*old) - meetings.add(*new)
    if gain < 0:
        meetings.remove(*new)
        meetings.add(*old)
        return None
    for place, pair in zip((first, second), new, strict=True):
        games[place] = Planned(*games[place][:2], *pair)
    return gain


def _playable(game: Planned, can_meet: Callable[[str, str], bool]) -> tuple[Planned, ...]:
    """Two who cannot meet, and have nobody else, are each the odd player out."""
    if game.two is None or can_meet(game.one, game.two):
        return (game,)
    return game._replace(two=None), game._replace(one=game.two, two=None)
