import json
import subprocess
import sys

import pytest

from tests.engine.test_protocol import PLAY
from tests.support.command import refusal

DISCARD = {"ask": "discard", "dealer": True, "scores": [0, 0], "hand": [*PLAY["hand"], "2C", "3C"]}


@pytest.mark.full
def test_each_line_is_answered_at_once_and_a_bad_one_does_not_end_it():
    command = [sys.executable, "-m", "cribbage", "engine", "--level", "master", "--seed", "3"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:

        def ask(line):
            engine.stdin.write(line + b"\n")
            engine.stdin.flush()
            return json.loads(engine.stdout.readline())

        assert ask(json.dumps(DISCARD).encode()) == {"cards": ["2C", "3C"]}
        assert "not a JSON object" in ask(b"\xff\xfe")["error"]
        assert "KH appears twice" in ask(json.dumps(PLAY | {"starter": "KH"}).encode())["error"]
        assert ask(json.dumps(PLAY).encode()) == {"cards": ["5D"]}
        typed = json.dumps(DISCARD | {"hand": "5H 5D JS 2C 3C 9D"}).encode()
        assert ask(b" \r\n" + typed) == {"cards": ["2C", "3C"]}, "a blank line gets no answer"
    assert engine.returncode == 0


def test_an_unknown_level_is_refused():
    assert "'champion' is not one of" in refusal("engine", "--level", "champion")
