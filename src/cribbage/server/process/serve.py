"""`cribbage serve`: taking the port, running one server or several, and the greeting."""

import logging
import os
import sys
import threading
import webbrowser

import segno

from cribbage.server.config import Config, is_loopback
from cribbage.server.process import workers
from cribbage.server.process.addresses import EVERYWHERE, http_url, shared_urls
from cribbage.server.process.ports import listen
from cribbage.server.process.server import run_server
from cribbage.store.db.server_lock import server_lock


def serve(config: Config) -> None:
    workers.set_up_logging()
    workers.require_fit(config)
    with listen(config.bind_host, config.port) as listener, server_lock(config.database):
        run = run_server if config.workers == 1 else workers.supervise
        run(config, listener, lambda *_: _greet(config, listener.getsockname()[1]))
    logging.getLogger("cribbage").info("Stopped. Every game is saved.")


def _greet(config: Config, port: int) -> None:
    here = http_url(EVERYWHERE.get(config.bind_host, config.bind_host), port)
    print(f"Chickadee Hill Cribbage is open at {here}")
    shared = shared_urls(config, port)
    if shared:
        print(f"On a phone or another computer: {' or '.join(shared)}")
    elif config.bind_host == "::":
        print("This computer has no IPv6 address that phones can reach. Try --host 0.0.0.0.")
    elif not is_loopback(config.bind_host):
        print("This computer is on no network, so phones cannot reach it.")
    if shared and config.lan:
        can_draw = (sys.stdout.encoding or "").lower().startswith("utf")
        segno.make(shared[0], micro=False).terminal(sys.stdout, compact=can_draw, border=2)
    print("Press Ctrl+C to stop. Games are saved as they are played.", flush=True)
    # Without a display, Python would start a text browser in this very terminal.
    has_screen = sys.platform != "linux" or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    )
    if has_screen and not config.no_browser:
        address = config.public_url or here
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
