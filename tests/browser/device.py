"""Putting Quincy on a visitor's device, and looking at what is kept there."""

import json

from playwright.sync_api import expect

SWITCH = "Play without a connection"
# What a browser says, by itself, of a server that is not there.
NO_SERVER = ("net::ERR_", "WebSocket")

# For one page load, the worker is asked nothing until `releasePython()`: a slow start.
HOLD_PYTHON = """if (!sessionStorage.held) {
  sessionStorage.held = true;
  const [held, post] = [[], Worker.prototype.postMessage];
  Worker.prototype.postMessage = function (message) { held.push([this, message]); };
  window.releasePython = () => {
    Worker.prototype.postMessage = post;
    for (const [worker, message] of held) worker.postMessage(message);
  };
}"""

_IN_DATABASE = """async ([kept, latest]) => {
  const done = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
  const database = await done(indexedDB.open("cribbage"));
  const tx = database.transaction(["games", "table"], "readwrite");
  for (const each of kept) tx.objectStore("games").put(each);
  if (latest) tx.objectStore("table").put(latest, "latest");
  const all = await done(tx.objectStore("games").getAll());
  await new Promise((resolve) => (tx.oncomplete = resolve));
  database.close();
  return all;
}"""


def switch(visitor):
    return visitor.page.get_by_role("switch", name=SWITCH)


def wait_until_ready(page):
    expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=240_000)


def install(visitor):
    visitor.open().from_more("Settings")
    switch(visitor).check()
    wait_until_ready(visitor.page)
    visitor.key("Escape")
    return visitor


def kept_games(page):
    return page.evaluate(_IN_DATABASE, [[], None])


def keep(page, *games, latest=None):
    """Store these as a release would have."""
    page.evaluate(_IN_DATABASE, [[{"game": game} for game in games], latest])


def run_python(page, program, given):
    """In the page's worker, with `given` as a global. Gives the value of its last line, as JSON."""
    while not (workers := [each for each in page.workers if "python.worker" in each.url]):
        page.wait_for_timeout(50)
    script = """async ([program, given]) => {
      while (!self.python) await new Promise((resume) => setTimeout(resume, 50));
      return python.runPythonAsync(program, { globals: python.toPy({ given }) });
    }"""
    return json.loads(workers[-1].evaluate(script, [program, json.dumps(given)]))
