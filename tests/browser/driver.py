"""Plays through the page as a person does: by mouse, by touch or by keyboard."""

from playwright.sync_api import expect

from scripts.tools import find_headless_chromium
from tests.support.games import SOLO

SIZES = [(320, 568), (390, 844), (844, 390), (820, 1180), (1280, 800), (1920, 1080)]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
ALL_TIPS = ["cut", "discard", "starter", "play", "go", "claim", "next"]
# Only a failure waits this long. On a slow, busy machine Python has taken a minute to start.
PATIENCE = 180_000

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
_STATE = """() => {
  const { move, phase } = document.querySelector("main")?.dataset ?? {};
  return phase === "over" ? phase : move;
}"""
_PLACE = """async (selector) => {
  const control = document.querySelector(selector);
  await Promise.allSettled(control.getAnimations({ subtree: true }).map((a) => a.finished));
  const { x, y, height } = control.getBoundingClientRect();
  return [x + 22, y + height / 2];
}"""
# Playwright's own clock would stop requestAnimationFrame too, which the layout needs.
_STOP_TIME = """() => {
  let [now, ids] = [Math.ceil(performance.now()), 1e6];
  const [timers, cancel] = [new Map(), clearTimeout];
  performance.now = () => now;
  window.setTimeout = (run, wait = 0) => (timers.set(++ids, { run, at: now + wait }), ids);
  window.clearTimeout = (id) => timers.delete(id) || cancel(id);
  window.passTime = (milliseconds) => {
    for (const end = now + milliseconds; now < end; ) {
      now += 10;
      for (const [id, { run, at }] of [...timers]) if (at <= now && timers.delete(id)) run();
    }
  };
}"""


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_headless_chromium(), args=QUIET)


class Visitor:
    """One browser with its own guest. `by` is "mouse", "touch" or "keyboard"."""

    def __init__(self, browser, url, by="mouse", **options):
        self.url, self.by = url, by
        device = PHONE if by == "touch" else {"viewport": {"width": 1280, "height": 800}}
        self.context = browser.new_context(base_url=url, **device | options)
        self.context.set_default_timeout(PATIENCE)
        self.page = self.context.new_page()
        self.errors = []
        """Uncaught exceptions and console errors, which include breaches of the CSP."""
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        self.page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        self._updates = []
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._note))
        self.id = self.context.request.post("/api/v2/guest").json()["id"]

    def _note(self, frame):
        if '"type":"update"' in frame:
            self._updates.append(frame)

    def change(self, name=None, **settings):
        change = {"settings": settings} | ({"name": name} if name else {})
        assert self.context.request.patch("/api/v2/guest", data=change).ok
        return self

    def open(self, path="/"):
        self.page.goto(path)
        self.page.locator("main[data-phase]").wait_for()
        return self

    def sit_at(self, server, scene, level="medium"):
        """Open a staged game: see scenes.py."""
        rules = scene.rules or SOLO
        self.game = server.stage(self.id, scene.seed, scene.log, rules, level, scene.match)
        return self.open()

    def stop_time(self):
        """From now on the page's timers run only in `pass_time`. Frames are still drawn."""
        self.page.evaluate(_STOP_TIME)

    def await_reply(self, part='"seat":1,"card"'):
        """Wait until an update with this part (Quincy's card) has come, drawn or not."""
        while not any(part in frame for frame in self._updates):
            self.page.wait_for_timeout(20)
        # Let the page take in what the browser has received.
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def pass_time(self, milliseconds):
        self.page.evaluate("milliseconds => passTime(milliseconds)", milliseconds)

    def pass_time_until_due(self):
        """An answer may come at any moment, and set a timer of its own."""
        while not self.page.evaluate(_STATE):
            self.pass_time(100)

    def let_tap_show(self):
        """With time stopped: pass the moment for which a tap holds back the server's answer."""
        self.pass_time(210)

    def forgive(self, *phrases):
        """Drop the errors that a test meant to cause."""
        self.errors[:] = [e for e in self.errors if not any(phrase in e for phrase in phrases)]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, target):
        """Click or tap a locator, or the button of that name."""
        locator = self.button(target) if isinstance(target, str) else target
        (locator.tap if self.by == "touch" else locator.click)()
        self._move_away()

    def _move_away(self):
        """Otherwise the page waits to see whether the tap is the first of two."""
        self.page.mouse.move(0, 0)

    def key(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def from_menu(self, entry):
        self.press("Menu")
        self.press(entry)

    def from_more(self, entry):
        """On the title screen."""
        self.press("More")
        self.press(entry)

    @property
    def main(self):
        return self.page.locator("main")

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    @property
    def hand(self):
        return self.page.get_by_role("group", name="Your hand").get_by_role("button")

    @property
    def pile(self):
        return self.page.get_by_role("group", name="Cards laid").get_by_role("img")

    @property
    def spoken(self):
        return self.page.get_by_role("log")

    def cards(self, within="[data-hand]"):
        faces = self.page.locator(f"{within} [data-face]")
        return faces.evaluate_all("cards => cards.map(card => card.dataset.face)")

    def scores(self):
        """Each side's as on the slates, mine first."""
        return [int(text) for text in self.page.locator("[data-score]").all_text_contents()]

    def expect_phase(self, phase):
        expect(self.main).to_have_attribute("data-phase", phase)

    def due(self):
        """Wait until there is something to do. Gives the move, or "over"."""
        return self.page.evaluate(_STATE) or self.page.wait_for_function(_STATE).json_value()

    def move(self, move=None):
        """Make whatever move is due: the first cards that will do, and a claim of 2."""
        move = move or self.due()
        if self.by == "keyboard" and move == "discard":
            self.key("Enter", *["ArrowRight", "Space"] * (self._discards() - 1), "C")
        elif self.by == "keyboard":
            self.key(*_KEYS[move])
        elif move == "discard":
            for place in range(self._discards()):
                self.touch(f"[data-hand] button:nth-child({place + 1})")
            self.press("Send to crib")
        elif move == "claim":
            for name in ("One more", "One more", "Peg it"):
                self.press(name)
        else:
            self.touch("[data-next]")

    def _discards(self):
        """With three or four at the table, each throws one card."""
        return 1 if self.page.locator("[data-seat]").count() else 2

    def touch(self, selector):
        """Quicker than `press`, which waits some frames: a real tap at the control's place."""
        place = self.page.evaluate(_PLACE, selector)
        (self.page.touchscreen.tap if self.by == "touch" else self.page.mouse.click)(*place)
        self._move_away()

    def play_until(self, stop=lambda move: False):
        """Play until `stop(move)` or the end. Gives the move then due, or "over"."""
        while (move := self.due()) != "over" and not stop(move):
            self.move(move)
        return move


_KEYS = {
    "cut": ["c"],
    "play": ["Enter"],
    "go": ["g"],
    "claim": ["2", "Enter"],
    "next": ["n"],
}
