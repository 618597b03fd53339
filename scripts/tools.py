"""Find the programs that the tests drive, and install any that are missing."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from scripts.unpack import UNPACKED, can_overlay, unpack

_BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)


def find_chromium() -> str | None:
    """$CHROMIUM or the system's. None means that Playwright's own build is to be used."""
    names = (os.environ.get("CHROMIUM", ""), *_BROWSERS)
    return next(filter(None, map(shutil.which, names)), None)


def find_headless_chromium() -> str | None:
    """The build with no window around the page, which opens one for a fraction of the work."""
    shell = None if os.environ.get("CHROMIUM") else shutil.which("chromium-headless-shell")
    return shell or find_chromium()


def _find_fixed(pattern: str) -> Path | None:
    """A program that needs its usual place in /usr. If unpacked, it is run by `as_installed`."""
    installed, unpacked = (next(root.glob(pattern), None) for root in (Path("/"), UNPACKED))
    return installed or (unpacked if unpacked and can_overlay() else None)


def find_firefox() -> Path | None:
    on_path = shutil.which("firefox-esr") or shutil.which("firefox")
    return Path(on_path) if on_path else _find_fixed("usr/lib/firefox-esr/firefox-esr")


def find_webkit_driver() -> Path | None:
    return _find_fixed("usr/bin/WebKitWebDriver")


def find_xvfb() -> Path | None:
    return _find_fixed("usr/bin/Xvfb")


def find_postgres() -> Path | None:
    """The folder that holds `initdb` and `postgres`."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    for root in (Path("/"), UNPACKED):
        if debian := sorted(root.glob("usr/lib/postgresql/*/bin/initdb")):
            return debian[-1].parent
    return None


def find_server(name: str) -> Path | None:
    """caddy, nginx or pgbouncer. Debian keeps the last two in a folder only on root's PATH."""
    unpacked = (str(UNPACKED / folder) for folder in ("usr/sbin", "usr/bin"))
    folders = (os.environ.get("PATH", os.defpath), "/usr/sbin", *unpacked)
    found = shutil.which(name, path=os.pathsep.join(folders))
    return Path(found) if found else None


# Debian's name for each package, and how to tell that it is there.
_PACKAGES: dict[str, Callable[[], object]] = {
    "chromium": find_chromium,
    "chromium-headless-shell": lambda: shutil.which("chromium-headless-shell"),
    "postgresql": find_postgres,
}
_PACKAGES_FOR_FULL: dict[str, Callable[[], object]] = {
    "firefox-esr": find_firefox,
    "webkit2gtk-driver": find_webkit_driver,
    "xvfb": find_xvfb,
}
# Unpacked and not installed, which would start them, two on port 80 of every network.
_SERVERS_FOR_FULL: dict[str, Callable[[], object]] = {
    "caddy": lambda: find_server("caddy"),
    "nginx": lambda: find_server("nginx"),
    "pgbouncer": lambda: find_server("pgbouncer"),
}


def _apt_install(packages: list[str]) -> None:
    if not packages or not shutil.which("apt-get"):
        return
    as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if as_root and not shutil.which("sudo"):
        return
    print(f"Installing {', '.join(packages)}...", flush=True)
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if subprocess.call([*apt, "update"]) != 0 and as_root:
        return
    # One at a time, so that a system which lacks one still gets the rest.
    for package in packages:
        install = [*apt, "install", "--yes", "--no-install-recommends", package]
        subprocess.call(install, stdout=subprocess.DEVNULL)


def install(*, full: bool) -> None:
    wanted = _PACKAGES | (_PACKAGES_FOR_FULL if full else {})
    _apt_install([package for package, find in wanted.items() if not find()])
    # PostgreSQL and the other browsers are still missing if there was no root to install them.
    rest = {"postgresql": find_postgres} | (_SERVERS_FOR_FULL | _PACKAGES_FOR_FULL if full else {})
    unpack([package for package, find in rest.items() if not find()])
    if not find_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    for package, find in (wanted | rest).items():
        if not package.startswith("chromium") and not find():
            outcome = "FAIL" if os.environ.get("CI") else "be SKIPPED"
            print(f"{package} was not found and could not be installed: its tests will {outcome}.")
