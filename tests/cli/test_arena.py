import json

from tests.support.command import cribbage, refusal


def test_a_match_as_json():
    done = cribbage("arena", "hard", "random", "--games", 9, "--seed", 1, "--jobs", 1, "--json")
    result = json.loads(done.stdout)
    assert (result["games"], result["seed"], done.stderr) == (10, 1, "")
    assert 0 < result["interval"][0] < result["win_rate"] <= result["interval"][1] <= 1
    assert result["points"][0]["pone_hand"] > result["points"][1]["pone_hand"]


def test_a_match_for_people_to_read():
    lines = cribbage("arena", "random", "random", "--games", 2).stdout.splitlines()
    assert lines[0] == "random won 50.0% of 2 games against random"
    assert lines[1].startswith("95% interval")
    assert lines[3].endswith("Dealer hand        Crib")


def test_bad_input_is_one_line():
    assert "'champion' is not a player" in refusal("arena", "master", "champion")
    assert "--games" in refusal("arena", "master", "easy", "--games", 0)
