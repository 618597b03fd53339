"""Running the `cribbage` command. Keywords in capitals are environment variables."""

import io
import os
import subprocess
import sys
from unittest.mock import patch

from cribbage.cli import main


def cribbage(*arguments, stdin=b"", **env):
    """From its entry point, in this process, which saves a second or two of imports."""
    argv = ["cribbage", *map(str, arguments)]
    given, out, err = (io.TextIOWrapper(io.BytesIO(data), "utf-8") for data in (stdin, b"", b""))
    code = 0
    with (
        patch.dict(os.environ, env),
        patch.multiple(sys, argv=argv, stdin=given, stdout=out, stderr=err),
    ):
        try:
            main()
        except SystemExit as stop:
            code = stop.code or 0
    for stream in (out, err):
        stream.seek(0)
    return subprocess.CompletedProcess(argv, code, out.read(), err.read())


def cribbage_process(*arguments, **env):
    """In a process of its own, for what depends on how Python starts, logs or stops."""
    return subprocess.run(
        [sys.executable, "-m", "cribbage", *map(str, arguments)],
        capture_output=True,
        text=True,
        env=os.environ | env,
        timeout=120,
    )


def refusal(*arguments, run=cribbage, **options):
    """The one line with which the command refuses this input."""
    done = run(*arguments, **options)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1), done
    return done.stderr
