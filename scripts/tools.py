"""Find the programs that the tests drive, and install any that are missing."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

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


def find_postgres() -> Path | None:
    """The folder that holds `initdb` and `postgres`."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return debian[-1].parent if debian else None


# Debian's name for each package, and how to tell that it is there.
_PACKAGES: dict[str, Callable[[], object]] = {
    "chromium": find_chromium,
    "chromium-headless-shell": lambda: shutil.which("chromium-headless-shell"),
    "postgresql": find_postgres,
}
_PACKAGES_FOR_FULL: dict[str, Callable[[], object]] = {}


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
    if not find_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    for package, find in wanted.items():
        if not package.startswith("chromium") and not find():
            outcome = "FAIL" if os.environ.get("CI") else "be SKIPPED"
            print(f"{package} was not found and could not be installed: its tests will {outcome}.")
