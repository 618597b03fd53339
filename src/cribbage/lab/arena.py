"""Duplicate matches: every run of cards is played twice, with the players changing seats."""

import multiprocessing
import signal
import sys
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from math import sqrt
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from statistics import NormalDist, fmean
from typing import TypeAlias, cast

from cribbage.engine.warmup import warm_up
from cribbage.lab.players import BUILT_IN, MatchStopped, require_player, seated
from cribbage.lab.processes import ending_descendants
from cribbage.lab.referee import play_game
from cribbage.rules.errors import CribbageError
from cribbage.rules.seats import SEATS, Seat
from cribbage.rules.state import Game

PHASES = ("pone_play", "pone_hand", "dealer_play", "dealer_hand", "crib")
"""The dealer's play includes his heels."""

_Z = NormalDist().inv_cdf(0.975)

_Tally: TypeAlias = Counter[tuple[Seat, str]]
_Results: TypeAlias = Generator[tuple[float, _Tally], None, None]


@dataclass(frozen=True, slots=True)
class Match:
    names: tuple[str, str]
    pairs: int
    seed: int
    patience: float
    """Seconds for an outside engine's answer."""


@dataclass(slots=True)
class Outcome:
    """Seat 0 is the first player named."""

    shares: list[float] = field(default_factory=list)
    """The first player's share of each pair of games: 0, a half or 1."""
    tally: _Tally = field(default_factory=Counter)

    @property
    def games(self) -> int:
        return 2 * len(self.shares)

    @property
    def win_rate(self) -> float:
        return fmean(self.shares)

    @property
    def interval(self) -> tuple[float, float]:
        """95%, over pairs, since the two games of a pair share their luck."""
        # As in Agresti and Coull's interval, a few made-up results keep a short match honest.
        padding, pairs = _Z**2 / 2, len(self.shares) + _Z**2
        mean = (sum(self.shares) + padding) / pairs
        square = (sum(share**2 for share in self.shares) + padding) / pairs
        margin = _Z * sqrt((square - mean**2) / pairs)
        return max(mean - margin, 0), min(mean + margin, 1)

    def points(self, seat: Seat) -> dict[str, float]:
        """Mean points a deal in each phase. A game's last deal is cut short, and is left out."""
        deals = {phase: "pone" if phase.startswith("pone") else "dealer" for phase in PHASES}
        return {p: self.tally[seat, p] / max(self.tally[seat, deals[p]], 1) for p in PHASES}


def play_match(match: Match, workers: int, pair_done: Callable[[], None]) -> Outcome:
    """The outcome does not depend on `workers`. Raises MatchStopped if an engine fails."""
    for name in match.names:
        require_player(name)
    if any(name in BUILT_IN for name in match.names):
        warm_up()
    workers = min(workers, match.pairs)
    results = _play_pairs(match, range(match.pairs)) if workers == 1 else _share_out(match, workers)
    outcome = Outcome()
    with closing(results):
        for share, tally in results:
            outcome.shares.append(share)
            outcome.tally.update(tally)
            pair_done()
    return outcome


def _play_pairs(match: Match, numbers: Sequence[int]) -> _Results:
    with ExitStack() as seats:
        players = [seats.enter_context(seated(name, match.patience)) for name in match.names]
        for number in numbers:
            seed, players_seed = f"arena {match.seed} {number}", match.seed + number
            games = [
                play_game(players, match.names, seed, dealer, players_seed) for dealer in SEATS
            ]
            wins = sum(game.result is not None and game.result.winner == 0 for game in games)
            yield wins / 2, _tally(games)


def _tally(games: Sequence[Game]) -> _Tally:
    tally: _Tally = Counter()
    for deal in (deal for game in games for deal in game.deals[:-1]):
        tally.update(((deal.dealer, "dealer"), (deal.pone, "pone")))
        for award in (*deal.awards, *(count.award for count in deal.counts)):
            role = "dealer" if award.seat == deal.dealer else "pone"
            part = "play" if award.part == "heels" else award.part
            tally[award.seat, part if part == "crib" else f"{role}_{part}"] += award.points
    return tally


def _share_out(match: Match, workers: int) -> _Results:
    context = multiprocessing.get_context("spawn")
    pipes = []
    with ExitStack() as cleanup:
        for first in range(workers):
            pipe, theirs = context.Pipe(duplex=False)
            numbers = range(first, match.pairs, workers)
            worker = context.Process(target=_work, args=(match, numbers, theirs))
            worker.start()
            theirs.close()
            cleanup.callback(_stop, worker)
            pipes.append(cleanup.enter_context(pipe))
        while pipes:
            ready = wait(pipes)
            for pipe in [each for each in pipes if each in ready]:
                try:
                    result = pipe.recv()
                except EOFError:
                    raise MatchStopped("one of the arena's own processes died") from None
                if isinstance(result, CribbageError):
                    raise result
                if result is None:
                    pipes.remove(pipe)
                else:
                    yield result


def _stop(worker: BaseProcess) -> None:
    # On Windows a terminated process has no chance to end its own engines.
    with ending_descendants(cast(int, worker.pid)):
        worker.terminate()
        worker.join()


def _work(match: Match, numbers: Sequence[int], pipe: Connection) -> None:
    def leave(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        sys.exit()

    # The parent says when to stop, and leaving by an exception ends any outside engines too.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, leave)
    with suppress(BrokenPipeError):
        try:
            with closing(_play_pairs(match, numbers)) as results:
                for result in results:
                    pipe.send(result)
            pipe.send(None)
        except CribbageError as error:
            pipe.send(error)
