"""./play and ./check, with stand-ins for uv and for the system's name."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="they are shell scripts")


@pytest.fixture
def requested(tmp_path):
    """Runs a script, and gives the Python that it asks uv to install the game on."""
    for name, body in (("uv", 'echo "$1 $UV_PYTHON"'), ("uname", 'echo "$SYSTEM"')):
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n", "utf-8")
        (tmp_path / name).chmod(0o755)

    def run(script, system, **env):
        env |= {"PATH": f"{tmp_path}:{os.defpath}", "SYSTEM": system}
        said = subprocess.check_output([ROOT / script], env=env)
        return re.search(r"^sync (.*)", said.decode(), re.MULTILINE)[1]

    return run


@pytest.mark.parametrize("script", ["play", "check"])
@pytest.mark.parametrize(
    ("system", "newest"),
    [("Linux x86_64", 14), ("Linux aarch64", 14), ("Darwin arm64", 14), ("Darwin x86_64", 13)],
)
def test_only_a_python_with_wheels_is_asked_for(requested, script, system, newest):
    versions = SpecifierSet(re.search(r">=[^-]+", requested(script, system))[0])
    admitted = [minor for minor in range(8, 20) if f"3.{minor}.2" in versions]
    assert admitted == list(range(11, newest + 1))


def test_the_users_own_choice_stands(requested):
    assert requested("play", "Linux x86_64", UV_PYTHON="3.12") == "3.12"


def test_windows_gets_the_same_python_from_either_script(requested):
    request = requested("play", "MINGW64_NT-10.0 x86_64")
    assert f'set "UV_PYTHON={request}"\r\n'.encode() in (ROOT / "play.cmd").read_bytes()
