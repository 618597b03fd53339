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


def test_with_three_the_first_player_takes_each_chair_and_stakes_are_netted():
    options = "--game", "three-hand", "--target", 61, "--stakes", 2, 2, 2, "--jobs", 1
    lines = cribbage("arena", "random", "random", "--games", 4, *options).stdout.splitlines()
    assert lines[0] == "random won 33.3% of 6 games of three-hand to 61 against random"
    assert lines[2].startswith("Net stakes a game -0.667")


def test_bad_input_is_one_line():
    assert "'champion' is not a player" in refusal("arena", "master", "champion")
    assert "--games" in refusal("arena", "master", "easy", "--games", 0)
    assert "--stakes: each is from 1" in refusal("arena", "book", "book", "--stakes", 3, 2, 1)
    assert "--from is at most 120, not 121" in refusal("arena", "book", "book", "--from", 121)


def test_a_match_from_a_late_score_with_the_luck_taken_out():
    options = "--games", 4, "--from", 118, "--replay", "--jobs", 1, "--json"
    result = json.loads(cribbage("arena", "random", "random", *options).stdout)
    low, high = result["estimate_interval"]
    assert low < result["estimate"] == 0.5 < high
    assert result["points"][0]["pone_hand"] == 0, "no game saw a second deal"
