import shlex
import sys
from collections import Counter
from dataclasses import replace

import psutil
import pytest

from cribbage import CribbageError
from cribbage.lab.arena import Match, Outcome, play_match
from cribbage.lab.players import MatchStopped, seated
from cribbage.lab.referee import play_game
from cribbage.lab.yardsticks import at_random, book, greedy
from cribbage.rules.variants import PARTNERS, THREE_HAND, USUAL
from tests.engine.positions import cards, dealt, dealt_in, pegging
from tests.support.process import eventually, has_ended

FIRST_THAT_FITS = """
import json, sys
pips = lambda card: min("A23456789TJQK".index(card[0]) + 1, 10)
for line in sys.stdin:
    ask = json.loads(line)
    room = 31 - sum(map(pips, ask.get("pile", [])))
    fits = [card for card in ask["hand"] if pips(card) <= room]
    print(json.dumps({"cards": fits[: 2 if ask["ask"] == "discard" else 1]}), flush=True)
"""


def outside(code):
    return "cmd:" + shlex.join([sys.executable, "-c", code])


def match(a, b, pairs=1, workers=1, patience=30):
    return play_match(Match((a, b), pairs, 1, patience), workers, lambda: None)


def test_the_two_games_of_a_pair_give_each_player_the_others_cards():
    one, two = (play_game([at_random] * 2, "ab", "seed", dealer, 0) for dealer in (0, 1))
    for first, second in zip(one.deals, two.deals, strict=True):
        assert (first.dealt, first.starter) == (second.dealt[::-1], second.starter)
    assert one.result.winner != two.result.winner


def test_greedy_keeps_the_best_hand_whatever_the_crib_and_takes_the_most_pegs():
    assert greedy(dealt("5H 5D JS 2C 3C 9D", dealer=True), 0) == cards("2C 9D")
    assert greedy(pegging("4H 6D 9S", "2C 3C", "7S", "*5C 6S", dealer=False), 0) == cards("4H")


def test_book_minds_whose_crib_it_is_and_the_reply():
    throws = [book(dealt_in(PARTNERS, "5H 7C 8D 8S 9H", dealer), 0) for dealer in range(4)]
    assert throws[0] == throws[2] == cards("5H")
    assert book(dealt_in(PARTNERS, "5H 2C 2D 8S 8H", 1), 0) != cards("5H")
    assert book(pegging("4H 5D 9S KC", "2C 3C", "7S", dealer=False), 0) == cards("4H")


@pytest.mark.full
def test_an_outside_engine_plays_and_the_outcome_is_the_same_on_any_number_of_cores():
    alone, shared = (match("greedy", outside(FIRST_THAT_FITS), 5, workers) for workers in (1, 2))
    assert (sorted(alone.shares), alone.tally) == (sorted(shared.shares), shared.tally)
    assert alone.games == 10
    assert alone.win_rate >= 0.8
    assert alone.points(0)["pone_hand"] > alone.points(1)["pone_hand"] > 2


def test_the_interval_is_over_pairs_and_never_collapses():
    assert Outcome([0, 1] * 5000).interval == pytest.approx((0.4902, 0.5098), abs=1e-4)
    assert Outcome([0, 0.5, 0.5, 1] * 2500).interval == pytest.approx((0.4931, 0.5069), abs=1e-4)
    low, high = Outcome([1, 1, 1]).interval
    assert low < 0.5
    assert high == 1
    assert set(Outcome([1], Counter()).points(0).values()) == {0}


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("raise SystemExit(3)", "exited with code 3 without answering"),
        ("input(); print('hello')", "bad answer: 'hello' is not a JSON object"),
        ("""input(); print('{"error": "no"}')""", "bad answer: it reports 'no'"),
        ("input(); print('x' * 10**6, end='', flush=True); input()", "not a JSON object"),
        ("""input(); print('{"cards": ["5H"]}')""", "illegal move: two cards go to the crib"),
        (FIRST_THAT_FITS.replace("else 1", "else 0"), "illegal move: one card is laid"),
        (
            FIRST_THAT_FITS.replace("if pips(card) <= room", "[::-1]"),
            r"illegal move: \w\w would take the count",
        ),
    ],
    ids=range(7),
)
def test_a_failing_engine_ends_the_match_and_the_cause_is_named(code, cause):
    with pytest.raises(MatchStopped, match=cause):
        match("random", outside(code), pairs=10)


@pytest.mark.full
def test_a_hung_engine_ends_the_match_and_is_not_left_running(tmp_path):
    note = f"open({str(tmp_path)!r} + '/%d' % os.getpid(), 'w')"
    code = f"import os, time; {note}; time.sleep(600)"
    with pytest.raises(MatchStopped, match=r"gave no answer in 0\.6 s"):
        match(outside(code), outside(code), pairs=2, workers=2, patience=0.1)
    eventually(lambda: not any(psutil.pid_exists(int(file.name)) for file in tmp_path.iterdir()))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("grandmaster", "is not a player"),
        ("cmd: ", "needs a command"),
        ("cmd:'open", "no closing quotation"),
        ("cmd:./no-such-engine", "cannot start"),
    ],
)
def test_a_player_that_cannot_sit_is_refused(name, cause):
    with pytest.raises(CribbageError, match=cause):
        match("random", name)


def test_what_an_engine_started_is_ended_without_process_groups_too(tmp_path, monkeypatch):
    monkeypatch.setattr("os.killpg", lambda *_: None, raising=False)
    code = f"""
import pathlib, subprocess, sys
inner = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
pathlib.Path({str(tmp_path)!r}, str(inner.pid)).touch()
inner.wait()
"""
    with seated(outside(code), patience=30):
        (note,) = eventually(lambda: list(tmp_path.iterdir()))
        inner = psutil.Process(int(note.name))
    eventually(lambda: has_ended(inner), seconds=20)


@pytest.mark.parametrize("variant", [USUAL, THREE_HAND, PARTNERS], ids=str)
def test_replays_find_no_edge_between_two_who_play_alike(variant):
    terms = Match(("random", "random"), 2, 1, 30, variant, score=100, replays=True)
    assert play_match(terms, 1, lambda: None).estimate == pytest.approx(1 / variant.sides)


def test_replays_change_no_result_and_narrow_the_interval():
    terms = Match(("book", "greedy"), 60, 1, 30, score=80)
    plain, replayed = (play_match(replace(terms, replays=flag), 1, lambda: None) for flag in (0, 1))
    assert plain.shares == replayed.shares
    low, high = replayed.estimate_interval
    assert plain.interval[0] < replayed.estimate < plain.interval[1]
    assert replayed.estimate > 0.5
    assert high - low < 0.8 * (plain.interval[1] - plain.interval[0])
