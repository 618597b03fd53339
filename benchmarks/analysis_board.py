"""How long the analysis board takes to answer, from the server and on the device.

python -m benchmarks.analysis_board
"""

import json
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from benchmarks.bots import OPEN_DOORS
from benchmarks.device import install, launched
from benchmarks.page import report
from benchmarks.serving import ServerProcess
from benchmarks.slow.player import SlowPlayer
from cribbage.rules.actions import Discard, Play
from cribbage.rules.forced import forced_action
from cribbage.rules.game import apply, move_due, start
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.turns import can_lay

GAMES = 8
MOST_MILLISECONDS = {"The server": 200, "The device": 500}

_ON_DEVICE = """
import json, time
from cribbage.device import routes
taken = []
for address in json.loads(given):
    began = time.perf_counter()
    await routes.get(address, None)
    taken.append(1000 * (time.perf_counter() - began))
json.dumps(taken)
"""
_RUN = "([code, given]) => python.runPythonAsync(code, { globals: python.toPy({ given }) })"


def addresses(seed: int) -> Iterator[str]:
    """Each of seat 0's choices in a random game, with all that was entered before it."""
    rng, game = random.Random(seed), start(Shuffle(f"{seed}"), dealer=0)
    while not game.result:
        seat = next(seat for seat in game.seats if move_due(game, seat))
        action = forced_action(move_due(game, seat))
        if action is None and seat == 0:
            cards: list[str] = []
            for deal in game.deals:
                cards += (*deal.dealt[0], *deal.discards[0], *filter(None, [deal.starter]))
                cards += (played.card for played in deal.plays)
                cards += deal.discards[1] if deal.counts else ()
            yield f"/analysis?{urlencode({'cards': ' '.join([*cards, 'go1'])})}"
        if action is None:
            is_throw, held = game.phase == "discard", game.deal.held[seat]
            action = Discard(held[:2]) if is_throw else Play(rng.choice(can_lay(game.deal, seat)))
        game, _ = apply(game, seat, action)


def main() -> None:
    asked = [address for seed in range(GAMES) for address in addresses(seed)]
    taken: dict[str, list[float]] = {"The server": []}
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        ServerProcess(Path(folder), **OPEN_DOORS) as server,
    ):
        player = SlowPlayer(server.url)
        for address in asked:
            began = time.perf_counter()
            assert player.call("GET", address)["advice"]
            taken["The server"].append(1000 * (time.perf_counter() - began))
        with launched(playwright, Path(folder, "profile"), server.url) as page:
            install(page)
            (worker,) = page.workers
            answer = worker.evaluate(_RUN, [_ON_DEVICE, json.dumps(asked)])
            taken["The device"] = json.loads(answer)
    results = []
    for where, (first, *rest) in taken.items():
        figure = (
            f"median {statistics.median(rest):.0f} ms, worst {max(rest):.0f}, first {first:.0f}"
        )
        results.append(
            report(f"{where}, {len(rest)}", figure, max(rest) <= MOST_MILLISECONDS[where])
        )
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
