import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from cribbage.engine.compiler import child_process
from cribbage.engine.compiler.cache import (
    COMPLETE,
    FOLDER_VARIABLE,
    PACKAGE,
    fingerprint,
    kernel_folder,
)
from cribbage.engine.warmup import warm_up
from tests.support.process import eventually, has_ended

WARM_UP = "from cribbage.engine.warmup import warm_up; warm_up()"


def python(code, cache):
    settings = os.environ | {FOLDER_VARIABLE: str(cache)}
    return subprocess.Popen(
        [sys.executable, "-c", code], env=settings, stdout=subprocess.PIPE, text=True
    )


def output(process):
    printed, _ = process.communicate()
    assert process.returncode == 0
    return printed.strip()


def test_the_server_can_name_levels_and_positions_without_loading_numba(tmp_path):
    code = (
        "import sys, cribbage.engine.levels, cribbage.engine.position, cribbage.engine.warmup;"
        "print('numpy' in sys.modules or 'numba' in sys.modules)"
    )
    assert output(python(code, tmp_path)) == "False"


@pytest.mark.full
def test_a_damaged_cache_is_rebuilt_by_a_child_and_play_compiles_nothing_more(tmp_path):
    warm_up()
    copy = shutil.copytree(kernel_folder(), tmp_path / kernel_folder().name)
    for index in copy.rglob("*.nbi"):
        index.write_bytes(b"")
    code = f"""
from numba.core import event
from cribbage.engine.explain.advice import advise
from cribbage.lab.referee import play_game

def hinted(position, seed):
    return advise(position, hide_count=False).cards

with event.install_recorder("numba:compile") as compiled:
    {WARM_UP}
    play_game([hinted, hinted], "ab", "seed", 0, 0)
print(len(compiled.buffer))
"""
    assert output(python(code, tmp_path)) == "0"
    assert all(index.stat().st_size for index in copy.rglob("*.nbi"))


def test_an_unwritable_cache_gives_way_to_a_folder_that_lasts_for_the_run(tmp_path):
    (tmp_path / "file").touch()
    code = (
        "from cribbage.engine.compiler.cache import kernel_folder as f;"
        "(f() / 'x').touch(); print(f())"
    )
    folder = output(python(code, tmp_path / "file" / "cache"))
    assert not folder.startswith(str(tmp_path))
    assert not Path(folder).exists()


@pytest.mark.parametrize(
    "edited", ["engine/kernels/search.py", "lab/kernels/sweep.py", "engine/compiler/native.py"]
)
def test_an_edit_to_any_kernel_or_to_how_it_is_compiled_changes_the_folder(tmp_path, edited):
    copy = tmp_path / edited
    copy.parent.mkdir(parents=True)
    shutil.copy(PACKAGE / edited, copy)
    before = fingerprint(tmp_path)
    assert fingerprint(tmp_path) == before
    copy.write_text("a = 2")
    assert fingerprint(tmp_path) != before


def test_the_child_does_not_outlive_a_killed_parent(tmp_path):
    with python(WARM_UP, tmp_path) as parent:
        (child,) = eventually(psutil.Process(parent.pid).children)
        parent.kill()
    eventually(lambda: has_ended(child))
    assert not list(tmp_path.rglob("search.search*"))


def never_finish():
    time.sleep(600)


def note_standard_input():
    is_empty = os.path.samestat(os.fstat(0), Path(os.devnull).stat())
    Path(os.environ[FOLDER_VARIABLE], f"{os.getpid()}.note").write_text(str(is_empty), "utf-8")


def test_a_child_that_hangs_is_given_up_on(tmp_path, monkeypatch):
    monkeypatch.setattr(child_process, "_PATIENCE_SECONDS", 0.3)
    before = psutil.Process().children()
    child_process.compile_in_child(tmp_path, never_finish)
    assert not list(tmp_path.glob(f"*{COMPLETE}"))
    assert set(psutil.Process().children()) <= set(before)


def test_servers_that_start_together_share_one_child_which_has_no_pipe_to_wait_on(tmp_path):
    folder = tmp_path / "kernels"
    folder.mkdir()
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(child_process.compile_in_child, [folder] * 3, [note_standard_input] * 3))
    assert [note.read_text("utf-8") for note in tmp_path.glob("*.note")] == ["True"]
    assert (folder / f"note_standard_input{COMPLETE}").exists()
