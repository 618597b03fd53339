"""The page in a real browser: the size of the first load, the answer to a tap, and frame rates."""

import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.serving import ServerProcess
from scripts.tools import find_chromium

MOST_KILOBYTES = 300
SLOWEST_TAP = 50
LEAST_FRAMES = 55
CPU_SLOWED = 4
DEALS = 4
FINGER_DOWN_SECONDS = 0.08

# Times each tap from the finger's lifting to the end of the first frame after the page changed.
_TIME_TAPS = """
window.taps = [];
addEventListener("pointerup", ({ timeStamp }) => {
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => taps.push(performance.now() - timeStamp);
      port2.postMessage(null);
    });
  });
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
}, true);
"""
# Counts frames from the moment that the table is cleared for a deal, or a count is shown, until it
# is at rest. The frames in which either is built are included.
_COUNT_FRAMES = """
window.spells = { deal: [], show: [] };
let last = 0, shown = "", until = 0, spell = "";
requestAnimationFrame(function frame(now) {
  const phase = document.querySelector("main")?.dataset.phase;
  const dealing = shown !== "discard" && document.querySelector(".felt-grid.discard");
  const counting = document.querySelector("[data-tally] .total:not(.done)");
  if (dealing) [spell, until] = ["deal", now + 1200];
  if (counting) [spell, until] = ["show", now + 500];
  if (now < until) spells[spell].push(now - last);
  [last, shown] = [now, phase];
  requestAnimationFrame(frame);
});
"""
_PLACE = """(selector) => {
  const { x, y, height } = document.querySelector(selector).getBoundingClientRect();
  return { x: x + 20, y: y + height / 2 };
}"""
_READY = """() => {
  const { move, phase } = document.querySelector("main").dataset;
  const moving = document.getAnimations().some((a) => a.effect.target.matches("[data-travels]"));
  const counting = document.querySelector("[data-tally] .total:not(.done)");
  return phase === "over" ? phase : !moving && !counting && move;
}"""


def phone(browser: Browser, url: str) -> Page:
    page = browser.new_page(
        base_url=url, viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True
    )
    page.set_default_timeout(120_000)
    return page


def play(page: Page, deals: int) -> None:
    """Play so many deals by touch, letting each animation finish."""
    session = page.context.new_cdp_session(page)

    def tap(selector: str) -> None:
        # Playwright's own tap takes no time, and its checks run in the page during the answer.
        finger = [page.evaluate(_PLACE, selector)]
        session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
        time.sleep(FINGER_DOWN_SECONDS)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        time.sleep(0.4)

    page.get_by_role("button", name="Play", exact=True).wait_for()
    tap(".play button")
    while (move := page.wait_for_function(_READY, polling=250).json_value()) != "over":
        if move != "discard":
            tap("[data-next]")
        elif (deals := deals - 1) < 0:
            return
        else:
            tap("[data-hand] button:nth-child(1)")
            tap("[data-hand] button:nth-child(2)")
            tap(".felt-action button")


def first_load(page: Page, url: str) -> tuple[float, list[str]]:
    """Kilobytes on the wire, up to the first hand of cards, and any requests to other hosts."""
    sizes: list[float] = []
    addresses: list[str] = []
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    page.on("request", lambda request: addresses.append(request.url))
    page.goto("/")
    play(page, 0)
    page.wait_for_load_state("networkidle")
    return sum(sizes) / 1000, [address for address in addresses if not address.startswith(url)]


def measured(page: Page, script: str, name: str, slowed: int) -> Any:
    page.add_init_script(script)
    page.goto("/")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
    play(page, DEALS)
    return page.evaluate(name)


def report(what: str, figure: str, met: bool) -> bool:
    print(f"{what:<28}{figure:<52}{'met' if met else 'MISSED'}", flush=True)
    return met


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(
            executable_path=find_chromium(), args=["--disable-background-networking"]
        )
        with phone(browser, server.url) as page:
            size, elsewhere = first_load(page, server.url)
        with phone(browser, server.url) as page:
            taps = measured(page, _TIME_TAPS, "taps", 1)
        with phone(browser, server.url) as page:
            spells = measured(page, _COUNT_FRAMES, "spells", CPU_SLOWED)

    typical, slow = statistics.median(taps), statistics.quantiles(taps, n=20)[-1]
    results = [
        report("First load", f"{size:.0f} KB", size <= MOST_KILOBYTES),
        report("Requests to other hosts", str(len(elsewhere)), not elsewhere),
        report(
            f"Answer to a tap, of {len(taps)}",
            f"median {typical:.0f} ms, 95% within {slow:.0f}, slowest {max(taps):.0f}",
            slow <= SLOWEST_TAP,
        ),
    ]
    for what, gaps in spells.items():
        rate = 1000 / statistics.mean(gaps)
        figure = f"{rate:.1f} frames a second, longest frame {max(gaps):.0f} ms"
        results.append(
            report(f"The {what}, CPU slowed {CPU_SLOWED}x", figure, rate >= LEAST_FRAMES)
        )
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
