"""Uses the page as a person does, with a real pointer and real keys, in either browser."""

import re
from pathlib import Path

from tests.support.process import eventually

# The window is left at the last.
SIZES = [(1280, 800), (820, 1180), (667, 375), (320, 568), (390, 844)]
ESCAPE, ENTER = "\ue00c", "\ue007"


def _function(path):
    return (Path(__file__).parent / path).read_text().rstrip(";\n")


_LAYOUT_FAULTS = _function("../browser/layout_faults.js")
_PLACE_OF = _function("place_of.js")
_TEXT = "() => [...document.querySelectorAll('main, dialog[open]')].map((part) => part.textContent)"
_REQUEST = """async (method, path, body) => {
  const headers = { "Content-Type": "application/json" };
  const json = body && { headers, body: JSON.stringify(body) };
  const answer = await fetch(`/api/v2${path}`, { method, ...json });
  if (!answer.ok) throw new Error(await answer.text());
  return answer.json();
}"""


class Visitor:
    def __init__(self, browser, url, folder):
        self.browser, self.url, self._folder = browser, url, folder
        self.resize(*SIZES[-1])
        self.id = self.open().request("POST", "/guest")["id"]

    def open(self, path="/"):
        self.browser.goto(self.url + path)
        self._wait(lambda: self.state.get("phase"), f"{path} to open")
        return self

    def request(self, method, path, body=None):
        return self.browser.evaluate(_REQUEST, method, path, body)

    @property
    def errors(self):
        """What watcher.js has noted."""
        return self.browser.evaluate("() => sessionStorage.errors ?? ''").splitlines()

    @property
    def state(self):
        """The screen's `phase`, and the `move` that is due."""
        return self.browser.evaluate("() => ({ ...document.querySelector('main')?.dataset })")

    @property
    def text(self):
        return " ".join(" ".join(self.browser.evaluate(_TEXT)).split())

    def sees(self, text):
        self._wait(lambda: text in self.text, repr(text))

    def expect_phase(self, phase):
        self._wait(lambda: self.state.get("phase") == phase, f"the phase {phase}")

    def press(self, *names):
        """Each control in turn, by its accessible name or a pattern for that."""
        for name in names:
            self._click(name=name.pattern if isinstance(name, re.Pattern) else f"^{name}$")

    def awaits(self, name):
        """Wait until that control can be pressed."""
        self._place_of(name=f"^{name}$")

    def pick(self, *places):
        """Cards of the hand, counted from 1."""
        for place in places:
            self._click(selector=f"[aria-label='Your hand'] button:nth-child({place})")

    def type(self, keys):
        strokes = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self.browser.perform({"type": "key", "id": "keyboard", "actions": strokes})

    def due(self):
        """Wait until there is something to do. Gives the move, or "over"."""

        def move():
            state = self.state
            return "over" if state.get("phase") == "over" else state.get("move")

        return self._wait(move, "a move to be due")

    def move(self):
        """Make the move that is due: the first cards that will do, and a claim of 1."""
        move = self.due()
        if move == "discard":
            self.pick(1, 2)
            self.press("Send to crib")
        elif move == "claim":
            self.press("One more", "Peg it")
        else:
            self._click(selector="[data-next]")

    def play_until(self, stop="over"):
        while self.due() != stop:
            self.move()

    def resize(self, *size):
        self.browser.resize(*size)
        inner = "() => [innerWidth, innerHeight]"
        self._wait(lambda: tuple(self.browser.evaluate(inner)) == size, f"a window of {size}")

    def check(self, text=""):
        """Once the text shows: no layout fault at any size, and no error so far."""
        self.sees(text)
        faults = []
        for size in SIZES:
            self.resize(*size)
            if found := self.browser.evaluate(_LAYOUT_FAULTS):
                faults += [f"At {size}, in {self._screenshot()}:", *found]
        assert not faults, "\n".join(faults)
        assert self.errors == []

    def _place_of(self, **control):
        return self._wait(lambda: self.browser.evaluate(_PLACE_OF, control), control)

    def _click(self, **control):
        x, y = self._place_of(**control)
        steps = [
            {"type": "pointerMove", "x": x, "y": y, "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
            # Otherwise the page waits to see whether the click is the first of two.
            {"type": "pointerMove", "x": 1, "y": 1, "duration": 0},
        ]
        self.browser.perform({"type": "pointer", "id": "mouse", "actions": steps})

    def _wait(self, condition, what):
        try:
            return eventually(condition)
        except TimeoutError:
            seen = f"See {self._screenshot()}. Errors: {self.errors}"
            raise AssertionError(f"Waited in vain for {what}. {seen}") from None

    def _screenshot(self):
        file = self._folder / f"{len(list(self._folder.glob('*.png')))}.png"
        file.write_bytes(self.browser.screenshot())
        return file
