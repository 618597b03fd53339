"""The sdist builds a wheel, and that wheel alone serves the game."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import pytest

from tests.support.player import PATIENCE, Player
from tests.support.process import ServerProcess

ROOT = Path(__file__).parents[1]


def build(source, target, folder):
    command = [sys.executable, "-m", "hatchling", "build", "-t", target, "-d", folder]
    subprocess.run(command, cwd=source, check=True)
    (built,) = folder.iterdir()
    return built


@pytest.mark.full
def test_a_wheel_made_from_the_sdist_serves_the_whole_game(tmp_path, monkeypatch):
    shutil.unpack_archive(build(ROOT, "sdist", tmp_path / "sdist"), tmp_path / "source")
    (source,) = (tmp_path / "source").iterdir()
    with zipfile.ZipFile(build(source, "wheel", tmp_path / "wheel")) as wheel:
        wheel.extractall(tmp_path / "installed")
    assert not (source / "web/node_modules").exists()

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "installed"))
    where = [sys.executable, "-c", "import cribbage; print(cribbage.__file__)"]
    assert subprocess.check_output(where, text=True).startswith(str(tmp_path))
    with ServerProcess(tmp_path / "data") as server:
        assert "/assets/" in httpx.get(server.url, timeout=PATIENCE).text
        player = Player(server.url).connect()
        player.new_game()
        assert player.play_until()["result"]["ending"] == "pegged_out"
