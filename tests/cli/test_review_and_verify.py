import json
from pathlib import Path

from tests.support.command import cribbage, refusal
from tests.support.records import played

DATA = Path(__file__).parents[1] / "data"


def saved(folder, *records):
    path = folder / "game.json"
    path.write_text("\n".join(map(json.dumps, records)))
    return path


def test_review_grades_a_game_written_down_at_a_table():
    report = json.loads(cribbage("review", DATA / "one-deal.json", "--json").stdout)
    first = report["decisions"][0]
    assert (first["deal"], first["seat"], first["chosen"]) == (1, 0, ["2C", "9D"])
    assert {decision["seat"] for decision in report["decisions"]} == {0, 1}
    assert all(d["loss"] >= 0 and len(d["best"]) == len(d["chosen"]) for d in report["decisions"])


def test_review_puts_the_costliest_first(tmp_path):
    text = cribbage("review", saved(tmp_path, played())).stdout
    parts = ("luck", "3. Deal", "Better was", "chance to win after each deal", "Cost  Mark")
    assert text.index(parts[0]) < text.index(parts[1]) < text.index(parts[3]) < text.index(parts[4])
    assert text.count(parts[2]) == 6


def test_review_names_what_is_wrong_with_a_record(tmp_path):
    record = played()
    record["deals"][1]["plays"].reverse()
    assert "deal 2: play 1" in refusal("review", saved(tmp_path, record))


def test_review_takes_each_game_of_an_export_and_warns_of_a_proof_that_fails(tmp_path):
    honest = json.loads((DATA / "fair-deal.json").read_text())
    changed = honest | {"proof": honest["proof"] | {"values": ["", ""]}}
    done = cribbage("review", saved(tmp_path, honest, changed), "--json")
    first, second = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, first) == (0, second)
    (warning,) = done.stderr.splitlines()
    assert "line 2: its proof of a fair deal does not check out" in warning


def test_verify_passes_an_export_and_compares_it_with_what_was_saved():
    path = DATA / "fair-deal.json"
    proof = json.loads(path.read_text())["proof"]
    spaced = f"{proof['fingerprint'][:8]} {proof['fingerprint'][8:]}".upper()
    done = cribbage("verify", path, "--fingerprint", spaced, "--value", proof["values"][0])
    assert (done.returncode, "Verified" in done.stdout) == (0, True)
    assert cribbage("verify", path, "--fingerprint", "0" * 64).returncode == 1
    assert cribbage("verify", path, "--value", "").returncode == 1


def test_what_was_saved_need_fit_only_one_game_of_an_export(tmp_path):
    path = saved(tmp_path, played(2), wanted := played())
    done = cribbage("verify", path, "--fingerprint", wanted["proof"]["fingerprint"])
    assert done.returncode == 0
    assert ["fits" in line for line in done.stdout.splitlines()] == [False, True]
    done = cribbage("verify", path, "--fingerprint", "0" * 64)
    assert (done.returncode, "none of these games fits" in done.stdout) == (1, True)


def test_an_export_of_all_is_known_for_one_even_with_its_first_line_cut_short(tmp_path):
    path = saved(tmp_path, played(2), played())
    first, second = path.read_text().splitlines()
    path.write_text(f"{first[:100]}\n{second}")
    done = cribbage("verify", path)
    assert "line 1: " in done.stderr
    assert "line 2: Verified" in done.stdout


def test_verify_exits_1_for_a_change_even_if_the_game_is_then_impossible(tmp_path):
    record = played()
    record["deals"][2]["starter"] = record["deals"][2]["hands"][0][0]
    done = cribbage("verify", saved(tmp_path, played(2), record))
    assert done.returncode == 1
    assert "line 1: Verified" in done.stdout
    assert "line 2: MISMATCH: deal 3, the starter" in done.stdout


def test_verify_exits_2_when_there_is_nothing_to_check(tmp_path):
    assert "proof" in refusal("verify", DATA / "one-deal.json")
    assert "cannot be read" in refusal("verify", tmp_path / "missing.json")
