import os
import subprocess
import sys


def cribbage(*arguments, **env):
    """Run the real command."""
    return subprocess.run(
        [sys.executable, "-m", "cribbage", *map(str, arguments)],
        capture_output=True,
        text=True,
        env=os.environ | env,
        timeout=120,
    )


def refusal(*arguments, **env):
    """The one line with which the command refuses this input."""
    done = cribbage(*arguments, **env)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1), done
    return done.stderr
