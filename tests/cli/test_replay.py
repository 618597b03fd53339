import json
import re
from pathlib import Path

from cribbage.rules.record import write_record
from tests.support.command import cribbage, refusal
from tests.support.games import find_game

SAMPLE = Path(__file__).parents[1] / "data/one-deal.json"


def test_a_line_a_file(tmp_path):
    _, game, _ = find_game(lambda game: game.result and game.result.skunk == "skunk")
    path = tmp_path / "skunk.json"
    path.write_text(json.dumps(write_record(game, ("Ann\x1b[2J", "Bob"))), encoding="utf-16")
    lines = cribbage("replay", SAMPLE, path, "--json").stdout.splitlines()
    assert list(map(json.loads, lines)) == [
        {"scores": [12, 19], "winner": None, "skunk": "none"},
        {"scores": list(game.scores), "winner": game.result.winner, "skunk": "skunk"},
    ]
    words = cribbage("replay", path).stdout
    assert words.endswith("wins, a skunk.\n")
    assert "\x1b" not in words


def test_a_bad_file_is_named_and_the_rest_are_still_read(tmp_path):
    bad = tmp_path / "bad.json"
    bad.write_text(SAMPLE.read_text().replace('"7S"', '"5H"'))
    done = cribbage("replay", bad, SAMPLE)
    assert (done.returncode, done.stderr) == (2, f"cribbage: {bad}: deal 1: 5H appears twice\n")
    assert done.stdout == f"{SAMPLE}: Ann 12, Quincy 19. Unfinished.\n"


def test_each_game_of_a_file_gets_its_line_and_its_warnings(tmp_path):
    record, path = json.loads(SAMPLE.read_text()), tmp_path / "games.json"
    path.write_text(json.dumps([record, record | {"muggins": True}]))
    done = cribbage("replay", path)
    assert done.stdout.splitlines() == [
        f"{path}: game {number}: Ann 12, Quincy 19. Unfinished." for number in (1, 2)
    ]
    assert done.returncode == 0
    assert done.stderr.startswith(f'cribbage: warning: {path}: game 2: the key "muggins" was')


def test_what_is_not_a_record_file(tmp_path):
    assert "No such file" in refusal("replay", tmp_path / "none.json")
    assert "directory" in refusal("replay", tmp_path)
    assert "over 40 MB" in refusal("replay", "/dev/zero")


def test_every_game_is_told_by_side(tmp_path):
    lines = (SAMPLE.parent / "refereed-games.jsonl").read_text().splitlines()
    cases, path = [json.loads(line) for line in lines], tmp_path / "games.json"
    path.write_text(json.dumps([case["record"] for case in cases]))
    results = cribbage("replay", path, "--json").stdout.splitlines()
    assert list(map(json.loads, results)) == [case["result"] for case in cases]
    words = cribbage("replay", path).stdout
    assert re.search(r"Partners to 61: Ann and Cal \d+, Bob and Dee \d+\. \w+ and \w+ win\.", words)
    assert re.search(r"Three-hand to 61: Ann \d+, Bob \d+, Cal \d+\. .* is skunked\.", words)
