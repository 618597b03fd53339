"""What ./check runs: the linters side by side, and then the tests."""

import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from scripts import tools

_NPM = "npm --prefix web run --silent"
# The longest come first, so that the cores finish together.
_BEFORE_THE_TESTS = (
    # Once here, and not by each of pytest's workers while a test waits.
    "python -c 'from cribbage.engine.warmup import *; warm_up(); compile_for_more()'",
    "mypy",
    f"{_NPM} lint",
    f"{_NPM} check",
    f"{_NPM} test -- --dir src",
    f"{_NPM} types:check",
    "lint-imports",
    "ruff check",
    "ruff format --check",
)
# These test the linters' own settings, which takes many runs of them.
_WITH_FULL = (f"{_NPM} test -- --dir tools",)


def passes(command: str) -> bool:
    """Its output is shown only if it fails, and then in one piece."""
    done = subprocess.run(
        shlex.split(command), stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    )
    report = f"FAILED {command}\n{done.stdout}" if done.returncode else f"ok     {command}"
    print(f"{report}\n", end="", flush=True)
    return done.returncode == 0


def main(arguments: list[str]) -> int:
    full = "--full" in arguments
    if not Path("web/node_modules").is_dir():
        subprocess.run(
            shlex.split("npm --prefix web ci --ignore-scripts --include=dev"), check=True
        )
    with ThreadPoolExecutor(1) as installer, ThreadPoolExecutor(os.cpu_count()) as pool:
        installing = installer.submit(tools.install, full=full)
        results = list(pool.map(passes, _BEFORE_THE_TESTS + (_WITH_FULL if full else ())))
        installing.result()
    if not all(results):
        return 1
    # The tests spend half their time waiting on a browser or a server, so two share a core.
    pytest = ["pytest", "--numprocesses", "4", "--dist", "worksteal", "--quiet"]
    chosen = [] if full else ["-m", "not full"]
    return subprocess.call([*pytest, *chosen, *(each for each in arguments if each != "--full")])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
