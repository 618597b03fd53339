"""Play without a connection, in Chromium: the download, a cold launch, decisions and memory.

python -m benchmarks.device
"""

import json
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from playwright.sync_api import Page, Playwright, Request, sync_playwright

from benchmarks.page import report
from benchmarks.serving import ServerProcess
from cribbage.rules.variants import USUAL
from scripts.tools import find_chromium

MOST_MEGABYTES = 20
TITLE_SECONDS = 1
HAND_SECONDS = {1: 6, 4: 15}
"""By how many times the browser is slowed."""
DECISION_MILLISECONDS = 100
OTHER_GAMES_MILLISECONDS = 400
WORKER_MEGABYTES = 200
LAUNCHES = 5

# Presses Play and cuts as soon as each can be done, and notes when by the page's own clock.
_HURRY = """
window.hand = new Promise((dealt) => {
  let title = 0;
  requestAnimationFrame(function frame() {
    const { phase, move } = document.querySelector("main")?.dataset ?? {};
    if (move === "discard") return dealt([title / 1000, performance.now() / 1000]);
    if (phase === "title" && !title) {
      title = performance.now();
      document.querySelector(".play button").click();
    } else if (move === "cut") document.querySelector("[data-next]")?.click();
    requestAnimationFrame(frame);
  });
});
"""
_FORGET_GAME = """() => {
  localStorage.removeItem("cribbage.lastTable");
  return new Promise((done) => (indexedDB.deleteDatabase("cribbage").onsuccess = done));
}"""
_DECISIONS = """
import json, time
from cribbage.engine.levels import Level
from cribbage.rules.game import apply, move_due, start
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import HouseRules
from cribbage.rules.variants import USUAL, VARIANTS
from cribbage.rules.view import view
from cribbage.rules.forced import forced_action
from cribbage.table.bot import computers_action

def decisions(variant, games):
    for number in range(games):
        game = start(Shuffle(str(number)), HouseRules(variant=variant), dealer=number % 2)
        while not game.result:
            seat = next(seat for seat in game.seats if move_due(game, seat))
            if not (action := forced_action(move_due(game, seat))):
                began = time.perf_counter()
                action = computers_action(view(game, seat), Level.master, 0)
                yield 1000 * (time.perf_counter() - began)
            game, _ = apply(game, seat, action)

json.dumps({str(each): list(decisions(each, 20 if each == USUAL else 4)) for each in VARIANTS})
"""


def browser_processes(kind: str = "") -> list[psutil.Process]:
    mine = psutil.Process().children(recursive=True)
    return [each for each in mine if "chrom" in each.name() and kind in " ".join(each.cmdline())]


@contextmanager
def launched(playwright: Playwright, profile: Path, url: str) -> Iterator[Page]:
    """A browser started afresh, so that only what is on disk carries over."""
    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=find_chromium(),
        args=["--disable-background-networking"],
        base_url=url,
        viewport={"width": 390, "height": 844},
    ) as context:
        context.set_default_timeout(240_000)
        time.sleep(2)  # Until the browser has finished its own start.
        yield context.pages[0]


@contextmanager
def slowed(times: int) -> Iterator[None]:
    """Chromium's own throttle spares workers, so its processes are stopped for part of the time."""
    done = threading.Event()

    def throttle() -> None:
        while times > 1 and not done.is_set():
            processes = browser_processes()
            for _ in range(10):
                for signal, seconds in (("suspend", 0.005 * (times - 1)), ("resume", 0.005)):
                    for process in processes:
                        with suppress(psutil.NoSuchProcess):
                            getattr(process, signal)()
                    time.sleep(seconds)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def megabytes_in_use() -> float:
    return max(int(each.memory_full_info().uss) for each in browser_processes("=renderer")) / 1e6


def install(page: Page) -> tuple[float, float]:
    """Megabytes on the wire, and seconds from the switch to being ready."""
    page.request.post("/api/v2/guest")
    page.request.patch("/api/v2/guest", data={"settings": {"speed": "instant", "level": "master"}})
    page.goto("/")
    page.get_by_role("button", name="More").click()
    page.get_by_role("button", name="Settings").click()
    asked: list[Request] = []
    page.context.on("requestfinished", lambda request: asked.append(request))
    began = time.monotonic()
    page.get_by_role("switch", name="Play without a connection").check()
    page.locator("html[data-offline=ready]").wait_for()
    seconds = time.monotonic() - began
    sizes = [request.sizes() for request in asked if request.service_worker]
    return sum(s["responseBodySize"] + s["responseHeadersSize"] for s in sizes) / 1e6, seconds


def launch(page: Page, times: int) -> tuple[float, float]:
    """Seconds to the title screen, and to the first hand."""
    page.add_init_script(_HURRY)
    with slowed(times):
        page.goto("/", wait_until="commit")
        title, hand = page.evaluate("hand")
    page.evaluate(_FORGET_GAME)
    return title, hand


def think(page: Page) -> tuple[dict[str, list[float]], float]:
    """Master's milliseconds in each game, and the megabytes that the worker adds to its page."""
    page.goto("/")
    page.wait_for_timeout(10_000)
    (worker,) = page.workers
    times = json.loads(worker.evaluate("program => python.runPython(program)", _DECISIONS))
    with_worker = megabytes_in_use()
    worker.evaluate("setTimeout(close)")
    page.wait_for_timeout(5000)
    return times, with_worker - megabytes_in_use()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        profile = Path(folder, "profile")
        with (
            ServerProcess(Path(folder)) as server,
            launched(playwright, profile, server.url) as page,
        ):
            size, seconds = install(page)
        figure = f"{size:.1f} MB; ready {seconds:.0f} s after the switch"
        results = [report("The download", figure, size <= MOST_MEGABYTES)]
        for times, target in HAND_SECONDS.items():
            runs = []
            for _ in range(LAUNCHES):
                with launched(playwright, profile, server.url) as page:
                    runs.append(launch(page, times))
            titles, hands = zip(*runs, strict=True)
            if times == 1:
                results.append(report("Title", _spread(titles), max(titles) <= TITLE_SECONDS))
            results.append(
                report(f"First hand, slowed {times}x", _spread(hands), max(hands) <= target)
            )
        with launched(playwright, profile, server.url) as page:
            decisions, memory = think(page)
    for game, taken in decisions.items():
        slow = statistics.quantiles(taken, n=100)[-1]
        most = DECISION_MILLISECONDS if game == str(USUAL) else OTHER_GAMES_MILLISECONDS
        figure = f"median {statistics.median(taken):.1f} ms, 99% within {slow:.0f}"
        results.append(report(game, f"{len(taken)} decisions, {figure}", slow <= most))
    results.append(report("The worker", f"{memory:.0f} MB", memory <= WORKER_MEGABYTES))
    sys.exit(not all(results))


def _spread(seconds: tuple[float, ...]) -> str:
    return f"median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f}"


if __name__ == "__main__":
    main()
