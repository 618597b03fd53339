"""Duplicate matches: every run of cards is played once from each side."""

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
from statistics import NormalDist, fmean, stdev
from typing import TypeAlias, cast

from cribbage.competition.match import WINS_ALONE, Stakes
from cribbage.engine.warmup import warm_up
from cribbage.lab.players import BUILT_IN, MatchStopped, require_player, seated
from cribbage.lab.processes import ending_descendants
from cribbage.lab.referee import Seating, new_game
from cribbage.lab.replays import replayed
from cribbage.rules.errors import CribbageError
from cribbage.rules.state import SKUNKS, Game
from cribbage.rules.variants import USUAL, Variant

PHASES = ("pone_play", "pone_hand", "dealer_play", "dealer_hand", "crib")
"""The dealer's play includes his heels. With three or four, all but the dealer count as pone."""

_Z = NormalDist().inv_cdf(0.975)

_TYPICAL_EDGE = 0.25

_Tally: TypeAlias = Counter[tuple[int, str]]


@dataclass(frozen=True, slots=True)
class _Run:
    """One run of cards, played from each side."""

    number: int
    share: float
    net: float
    tally: _Tally
    edge: float


_Results: TypeAlias = Generator[_Run, None, None]


@dataclass(frozen=True, slots=True)
class Match:
    names: tuple[str, str]
    """The first has one side, and the second all the rest."""
    runs: int
    seed: int
    patience: float
    """Seconds for an outside engine's answer."""
    variant: Variant = USUAL
    stakes: Stakes = WINS_ALONE
    score: int = 0
    """Where every side begins."""
    replays: bool = False
    """Whether each deal is also played from every other side, for `Outcome.estimate`."""


@dataclass(slots=True)
class Outcome:
    """Player 0 is the first named."""

    shares: list[float] = field(default_factory=list)
    """The first player's share of the games on each run of cards."""
    tally: _Tally = field(default_factory=Counter)
    nets: list[float] = field(default_factory=list)
    """The first player's mean stakes won less those lost, on each run of cards."""
    sides: int = 2
    edges: list[float] = field(default_factory=list)
    """With replays, what the first player's choices added to their chance, on each run of cards."""

    @property
    def games(self) -> int:
        return self.sides * len(self.shares)

    @property
    def win_rate(self) -> float:
        return fmean(self.shares)

    @property
    def interval(self) -> tuple[float, float]:
        """95%, over runs of cards, since the games of one run share their luck."""
        # As in Agresti and Coull's interval, a few made-up results keep a short match honest.
        padding, runs = _Z**2 / 2, len(self.shares) + _Z**2
        mean = (sum(self.shares) + padding) / runs
        square = (sum(share**2 for share in self.shares) + padding) / runs
        margin = _Z * sqrt((square - mean**2) / runs)
        return max(mean - margin, 0), min(mean + margin, 1)

    @property
    def estimate(self) -> float:
        """Of the win rate, with the luck of the cards taken out."""
        return 1 / self.sides + fmean(self.edges)

    @property
    def estimate_interval(self) -> tuple[float, float]:
        low, high = mean_interval(self.edges, _TYPICAL_EDGE)
        return max(1 / self.sides + low, 0), min(1 / self.sides + high, 1)

    @property
    def net(self) -> float:
        return fmean(self.nets)

    @property
    def net_interval(self) -> tuple[float, float]:
        return mean_interval(self.nets)

    def points(self, player: int) -> dict[str, float]:
        """A seat's mean points a deal in each phase. A game's last deal is left out."""
        deals = {phase: "pone" if phase.startswith("pone") else "dealer" for phase in PHASES}
        return {p: self.tally[player, p] / max(self.tally[player, deals[p]], 1) for p in PHASES}


def mean_interval(values: Sequence[float], size: float = 1) -> tuple[float, float]:
    """95%. A made-up win and loss of this size keep a short match honest."""
    margin = _Z * stdev((*values, -size, size)) / sqrt(len(values))
    return fmean(values) - margin, fmean(values) + margin


def play_match(match: Match, workers: int, run_done: Callable[[], None]) -> Outcome:
    """The outcome does not depend on `workers`. Raises MatchStopped if an engine fails."""
    for name in match.names:
        require_player(name)
    if match.replays or any(name in BUILT_IN for name in match.names):
        warm_up(match.variant)
    workers = min(workers, match.runs)
    results = _play_runs(match, range(match.runs)) if workers == 1 else _share_out(match, workers)
    runs, tally = [], _Tally()
    with closing(results):
        for run in results:
            runs.append(run)
            tally.update(run.tally)
            run_done()
    runs.sort(key=lambda run: run.number)
    shares, nets, edges = ([getattr(run, of) for run in runs] for of in ("share", "net", "edge"))
    return Outcome(shares, tally, nets, match.variant.sides, edges)


def _play_runs(match: Match, numbers: Sequence[int]) -> _Results:
    variant, stakes, others = match.variant, match.stakes, match.variant.sides - 1
    scores = (match.score,) * variant.sides
    with ExitStack() as seats:
        first, second = (seats.enter_context(seated(name, match.patience)) for name in match.names)
        players, names = (first,) + (second,) * others, match.names[:1] + match.names[1:] * others
        for number in numbers:
            seating, games, edges = Seating(players, names, match.seed + number, stakes), [], []
            for dealer in range(variant.sides):
                game = new_game(f"arena {match.seed} {number}", dealer, variant, scores)
                game, edge = replayed(game, seating) if match.replays else (seating.finish(game), 0)
                games.append(game)
                edges.append(edge)
            nets = [_net(game, stakes) for game in games]
            share = fmean(net > 0 for net in nets)
            yield _Run(number, share, fmean(nets), _tally(games), fmean(edges))


def _net(game: Game, stakes: Stakes) -> int:
    assert game.result
    worth = stakes[SKUNKS.index(game.result.skunk)]
    return worth if game.result.winner == 0 else -worth


def _tally(games: Sequence[Game]) -> _Tally:
    tally: _Tally = Counter()
    for game in games:
        players = [min(game.rules.variant.side_of(seat), 1) for seat in game.seats]
        for deal in game.deals[:-1]:
            roles = ["dealer" if seat == deal.dealer else "pone" for seat in game.seats]
            tally.update(zip(players, roles, strict=True))
            for award in (*deal.awards, *(count.award for count in deal.counts)):
                part = "play" if award.part == "heels" else award.part
                phase = part if part == "crib" else f"{roles[award.seat]}_{part}"
                tally[players[award.seat], phase] += award.points
    return tally


def _share_out(match: Match, workers: int) -> _Results:
    context = multiprocessing.get_context("spawn")
    pipes = []
    with ExitStack() as cleanup:
        for first in range(workers):
            pipe, theirs = context.Pipe(duplex=False)
            numbers = range(first, match.runs, workers)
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
            with closing(_play_runs(match, numbers)) as results:
                for result in results:
                    pipe.send(result)
            pipe.send(None)
        except CribbageError as error:
            pipe.send(error)
