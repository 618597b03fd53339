"""What master nets by playing for stakes, against a master who plays to win. Exits 1 on a miss.

Two who play to win net nothing from each other, and the one who knows the stakes seldom differs.
So each game is played by those two, and each seat's deal is played again, with the same cards,
from where he would differ. A deal that does not end the game is valued by the fitted table of
scores. `--to-the-end` plays the whole game again instead: it trusts no table, but is noisier.
"""

import argparse
import secrets
import sys
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from math import sqrt
from statistics import NormalDist, fmean, stdev

from cribbage.competition.match import WINS_ALONE, Stakes
from cribbage.engine.analysis import rank_options, ready_tables
from cribbage.engine.kernels.search import POINT
from cribbage.engine.master.board import before_deal
from cribbage.engine.master.pegging import MOST_PEGS
from cribbage.engine.position import Position
from cribbage.lab.progress import progress_bar
from cribbage.lab.referee import play_move
from cribbage.rules.cards import Card, in_order
from cribbage.rules.game import start
from cribbage.rules.seats import Seat
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import SKUNKS, Game, HouseRules
from cribbage.rules.variants import USUAL, Variant, variant_named

_SEATS = (0, 1)
_ranked = lru_cache(maxsize=64)(rank_options)


def master(position: Position, _seed: int, *, for_stakes: bool) -> tuple[Card, ...]:
    """One ranking serves both players, unless it leaves the best chance to win in doubt."""
    if not position.discarding and len({card.rank for card in position.playable}) == 1:
        return in_order(position.playable)[:1]
    if for_stakes:
        return _ranked(position)[0].cards
    if position.stakes != WINS_ALONE:
        best, *others = sorted(_ranked(position), key=lambda option: -option.win)
        if best.win > others[0].win + POINT * MOST_PEGS:
            return best.cards
    return _ranked(replace(position, stakes=WINS_ALONE))[0].cards


@dataclass(frozen=True)
class Trial:
    variant: Variant
    stakes: Stakes
    to_the_end: bool

    def gain(self, seed: str) -> float:
        """The mean of what each seat would have gained in this game."""
        game = start(Shuffle(seed), HouseRules(variant=self.variant), dealer=0)
        gained = 0.0
        while not game.result:
            began, branches = game, dict[Seat, Game]()
            while not self._is_done(game, began):
                after = self._move(game, None)
                for seat in _SEATS:
                    if seat not in branches and (other := self._move(game, seat)) != after:
                        branches[seat] = other
                game = after
            for seat, branch in branches.items():
                while not self._is_done(branch, began):
                    branch = self._move(branch, seat)
                gained += self._worth(branch, seat) - self._worth(game, seat)
        return gained / len(_SEATS)

    def _is_done(self, game: Game, began: Game) -> bool:
        return bool(game.result) or (not self.to_the_end and len(game.deals) > len(began.deals))

    def _move(self, game: Game, for_stakes: Seat | None) -> Game:
        players = [partial(master, for_stakes=seat == for_stakes) for seat in _SEATS]
        return play_move(game, players, ["master"] * len(_SEATS), 0, self.stakes)

    def _worth(self, game: Game, seat: Seat) -> float:
        if game.result:
            won = self.stakes[SKUNKS.index(game.result.skunk)]
            return won if game.result.winner == seat else -won
        tables, scores = ready_tables(self.variant), (game.scores[seat], game.scores[1 - seat])
        dealer = game.deal.dealer == seat
        value = before_deal(tables, self.variant, scores, dealer=dealer, stakes=self.stakes)
        return (2 * value - 1) * self.stakes[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**9))
    parser.add_argument("--game", choices=("six-card", "five-card"), default=USUAL.game)
    parser.add_argument("--target", type=int)
    parser.add_argument("--stakes", type=int, nargs=3, default=(1, 2, 3))
    parser.add_argument("--to-the-end", action="store_true")
    options = parser.parse_args()

    variant = variant_named(options.game, options.target)
    trial, gains = Trial(variant, tuple(options.stakes), options.to_the_end), []
    with progress_bar("Playing", options.games) as game_done:
        for number in range(options.games):
            gains.append(trial.gain(f"stakes {options.seed} {number}"))
            game_done()
    mean, margin = fmean(gains), NormalDist().inv_cdf(0.975) * stdev(gains) / sqrt(len(gains))
    print(f"{variant}, stakes {trial.stakes}, {options.games:,} games, seed {options.seed}")
    print(
        f"Playing for stakes nets {mean:+.4f} a game"
        f" ({mean - margin:+.4f} to {mean + margin:+.4f});"
        f" target above 0: {'met' if mean > margin else 'MISSED'}"
    )
    sys.exit(mean <= margin)


if __name__ == "__main__":
    main()
