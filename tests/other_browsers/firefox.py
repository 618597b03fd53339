"""The system's Firefox, driven over its own WebDriver BiDi, which needs no geckodriver."""

import json
import re
from base64 import b64decode
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from scripts.tools import find_firefox
from tests.other_browsers.processes import running
from tests.support.databases import required
from tests.support.process import eventually

# Firefox turns off its updates and telemetry when driven. With no DNS, only 127.0.0.1 is left.
_PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "ui.prefersReducedMotion": 1,
}


@contextmanager
def launch(folder):
    program = required(find_firefox(), "Firefox")
    lines = [f"user_pref({json.dumps(pair)[1:-1]});" for pair in _PREFERENCES.items()]
    (folder / "user.js").write_text("\n".join(lines))
    arguments = ["--headless", "--profile", folder, "--remote-debugging-port=0"]
    with running(program, arguments, folder) as output:
        address = eventually(lambda: re.search(r"ws://127\.0\.0\.1:\d+", output()), 120)[0]
        with connect(f"{address}/session", max_size=None, proxy=None, ping_interval=None) as socket:
            yield Firefox(socket)


class Firefox:
    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self._call("session.new", capabilities={})
        self._tab = {"context": self._call("browsingContext.create", type="tab")["context"]}

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        message = json.loads(self._socket.recv(120))
        assert message["type"] == "success", message
        return message["result"]

    def goto(self, url):
        self._call("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def evaluate(self, function, *arguments):
        call = f"Promise.resolve(({function})(...{json.dumps(arguments)}))"
        script = f"{call}.then((value) => JSON.stringify(value ?? null))"
        answer = self._call(
            "script.evaluate", expression=script, target=self._tab, awaitPromise=True
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def perform(self, actions):
        self._call("input.performActions", actions=[actions], **self._tab)

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._call("browsingContext.setViewport", viewport=size, **self._tab)

    def screenshot(self):
        return b64decode(self._call("browsingContext.captureScreenshot", **self._tab)["data"])
