"""Find the programs that the tests drive. Run as a script, it installs any that are missing."""

import os
import shutil
import subprocess
import sys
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


def find_postgres() -> Path | None:
    """The folder that holds `initdb` and `postgres`."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return debian[-1].parent if debian else None


def _apt_install(package: str) -> None:
    if not shutil.which("apt-get"):
        return
    as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if as_root and not shutil.which("sudo"):
        return
    print(f"Installing {package}...", flush=True)
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"], check=False)
    install = [*apt, "install", "--yes", "--no-install-recommends", package]
    subprocess.run(install, check=False, stdout=subprocess.DEVNULL)


def main() -> None:
    if not find_chromium():
        _apt_install("chromium")
    if not find_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    if not find_postgres():
        _apt_install("postgresql")
    if not find_postgres():
        if os.environ.get("CI"):
            sys.exit("PostgreSQL could not be installed, and CI must run its tests.")
        print("PostgreSQL was not found and could not be installed: its tests will be SKIPPED.")


if __name__ == "__main__":
    main()
