"""WebKitGTK, which is Safari's engine, driven over WebDriver on a screen that nobody sees."""

import re
from base64 import b64decode
from contextlib import ExitStack, contextmanager, suppress

import httpx

from benchmarks.serving import free_port
from scripts.tools import find_webkit_driver, find_xvfb
from tests.other_browsers.processes import running
from tests.support.databases import required
from tests.support.process import eventually

_VARIABLES = {
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
    # Nothing of the desktop's is wanted, or should be started.
    "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    "NO_AT_BRIDGE": "1",
    "GIO_USE_PROXY_RESOLVER": "dummy",
    "GSETTINGS_BACKEND": "memory",
}


@contextmanager
def launch(folder):
    driver, xvfb = required(find_webkit_driver(), "WebKitGTK"), required(find_xvfb(), "Xvfb")
    (gtk := folder / ".config/gtk-3.0").mkdir(parents=True)
    # Without GTK's animations, the page is asked to reduce motion.
    (gtk / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    # Otherwise the toolbar keeps the window wider than a phone.
    (gtk / "gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0; border-width: 0 }")
    port = free_port()
    with ExitStack() as stack:
        arguments = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1400x24"]
        screen = stack.enter_context(running(xvfb, arguments, folder))
        display = eventually(lambda: re.search(r"^(\d+)\n", screen(), re.M))[1]
        arguments = ["--host=127.0.0.1", f"--port={port}"]
        stack.enter_context(running(driver, arguments, folder, DISPLAY=f":{display}", **_VARIABLES))
        http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False)
        yield WebKit(stack.enter_context(http))


class WebKit:
    def __init__(self, http):
        self._http, self._session = http, "/session"
        eventually(self._is_ready)
        # The driver starts WebKitGTK's own MiniBrowser.
        wanted = {"timeouts": {"script": 90_000}}
        self._session += "/" + self._call("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def _is_ready(self):
        with suppress(httpx.ConnectError):
            return self._http.get("/status").is_success

    def _call(self, path, **body):
        answer = self._http.request(
            "POST" if body else "GET", self._session + path, json=body or None
        )
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def goto(self, url):
        self._call("/url", url=url)

    def evaluate(self, function, *arguments):
        return self._call(
            "/execute/sync", script=f"return ({function})(...arguments)", args=arguments
        )

    def perform(self, actions):
        self._call("/actions", actions=[actions])

    def resize(self, width, height):
        toolbar = self._call("/window/rect")["height"] - self.evaluate("() => innerHeight")
        self._call("/window/rect", width=width, height=height + toolbar)

    def screenshot(self):
        return b64decode(self._call("/screenshot"))
