"""A seeded knock-out, worked out afresh from the seeds and the games played."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from cribbage.competition.club.night import ClubGame, Night
from cribbage.competition.match import Match


class KnockoutMatch(NamedTuple):
    round: int
    """From 1."""
    table: int
    players: tuple[str | None, str | None]
    """None for one who is not yet known, or in the first round for a bye."""
    wins: tuple[int, int]
    winner: str | None
    games: tuple[ClubGame, ...]
    """Those that belong to it, up to the one that decided it."""


def qualifiers(entrants: int) -> int:
    return ceil(entrants / 4)


def first_round(seeded: Sequence[str]) -> list[str | None]:
    """Neighbours meet. The top seed meets the lowest, so the byes go to the top seeds."""
    order = [0]
    while len(order) < len(seeded):
        order = [seed for each in order for seed in (each, 2 * len(order) - 1 - each)]
    return [seeded[seed] if seed < len(seeded) else None for seed in order]


def seeds_of(night: Night) -> list[str]:
    seeded = sorted((entry.seed, member) for member, entry in night.entries.items() if entry.seed)
    return [member for _, member in seeded]


def matches(night: Night) -> list[KnockoutMatch]:
    """Round by round, each from top to bottom."""
    found: list[KnockoutMatch] = []
    games = [game for game in night.games if game.is_knockout]
    left, number = first_round(seeds_of(night)), 1
    while len(left) > 1:
        pairs = enumerate(zip(left[::2], left[1::2], strict=True), 1)
        latest = [_match(night, number, table, pair, games) for table, pair in pairs]
        found += latest
        left, number = [match.winner for match in latest], number + 1
    return found


def champion(night: Night) -> str | None:
    played = matches(night)
    return played[-1].winner if played else next(iter(seeds_of(night)), None)


def standing_in(night: Night, wins: tuple[int, int]) -> Match:
    return Match("best_of", night.best_of or 3, wins, sum(wins) + 1)


def _match(
    night: Night,
    number: int,
    table: int,
    pair: tuple[str | None, str | None],
    games: list[ClubGame],
) -> KnockoutMatch:
    wins, own = [0, 0], []
    winner = pair[0] if number == 1 and pair[1] is None else None
    for game in games:
        if winner is None and (game.round, (game.one, game.two)) == (number, pair):
            own.append(game)
            if result := game.result:
                wins[game.winner or 0] += 1
                # As in any match, to forfeit a game is to lose it all.
                if game.is_forfeit or standing_in(night, (wins[0], wins[1])).is_over:
                    winner = result.winner
    return KnockoutMatch(number, table, pair, (wins[0], wins[1]), winner, tuple(own))
