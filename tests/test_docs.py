import doctest
import re
from pathlib import Path

import pytest

from cribbage.rules.record import read_record, replay_record
from cribbage.server.config import Config

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def test_the_readmes_examples_run():
    assert doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8") == (
        0,
        4,
    )


def test_the_sample_record_replays():
    sample = re.search(r"```json\n(.*?)```", (ROOT / "docs/record.md").read_text(), re.DOTALL)[1]
    assert replay_record(read_record(sample.encode())).game.scores == (12, 19)


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_limit_is_stated_with_its_default():
    rows = (ROOT / "docs/hosting.md").read_text().splitlines()
    for name, field in Config.model_fields.items():
        if name.startswith("max_"):
            stated = (f"`{name.removeprefix('max_').upper()}`", f"{field.default:,}")
            assert any(all(part in row for part in stated) for row in rows), name


def test_every_file_and_folder_in_the_map_exists():
    text = (ROOT / "docs/architecture.md").read_text()
    named = set(re.findall(r"`([\w/.]+(?:/|\.py|\.ts|\.svelte|\.json))`", text))
    roots = (ROOT / folder for folder in ("src", "web/src", "tests", "scripts", "benchmarks"))
    paths = [path for root in roots for path in (root, *root.rglob("*"))]
    known = [path.as_posix() + "/" * path.is_dir() for path in paths]
    assert len(named) > 50
    assert [name for name in named if not any(path.endswith(f"/{name}") for path in known)] == []
