"""Starts a browser, or what it needs, in a folder of its own."""

import os
import signal
import subprocess
from contextlib import contextmanager, suppress

from scripts.unpack import as_installed, environment_for


@contextmanager
def running(program, arguments, folder, **variables):
    """Gives a function that reads all it has printed. Its children are stopped with it."""
    log = folder / f"{program.name}.log"
    kept = ("PATH", "LANG", "LD_LIBRARY_PATH")
    own = {name: value for name, value in environment_for(program).items() if name in kept}
    with log.open("w") as output:
        process = subprocess.Popen(
            [*as_installed(program), *arguments],
            stdout=output,
            stderr=output,
            env=own | {"HOME": str(folder)} | variables,
            start_new_session=True,
        )
    try:
        yield lambda: log.read_text(errors="replace")
    finally:
        # Asked first, so that Xvfb takes its socket away.
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(5)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
