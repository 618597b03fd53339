"""The text of docs/hosting.md, and the programs that are run on it."""

import re
import socket
import subprocess
import textwrap
from contextlib import contextmanager
from pathlib import Path

from scripts.tools import find_server
from scripts.unpack import environment_for
from tests.support.databases import required
from tests.support.process import eventually

NAME = "cribbage.example.org"
GUIDE = (Path(__file__).parents[2] / "docs/hosting.md").read_text("utf-8")


def block(holding, changes=None):
    """The one code block with this text in it, with this machine's paths and ports put in."""
    (text,) = (
        each for each in re.findall(r"```\w+\n(.*?)```", GUIDE, re.DOTALL) if holding in each
    )
    for written, here in (changes or {}).items():
        assert written in text, f"the guide no longer says {written!r}"
        text = text.replace(written, str(here))
    return textwrap.dedent(text)


@contextmanager
def running(name, arguments, *, port, log):
    """Runs a server in the foreground, from when it listens."""
    program = required(find_server(name), name)

    def listens():
        assert process.poll() is None, log.read_text("utf-8")
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with log.open("ab") as output:
        process = subprocess.Popen(
            [program, *arguments], stdout=output, stderr=output, env=environment_for(program)
        )
    try:
        eventually(listens)
        yield
    finally:
        process.kill()
        process.wait()
