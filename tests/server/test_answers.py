"""Every answer on the socket names the request and the game that it is about."""

import pytest

from cribbage.server.play import computer_players
from cribbage.table import hints
from tests.support.site import Site


def named(error):
    return error["code"], error["id"], error["request"], error["game"]


def fail(*_):
    raise RuntimeError("on purpose")


def test_done_comes_only_with_an_id_and_after_what_it_brought_about(site):
    ann, bob = site.in_lobby(), site.in_lobby()
    ann.send("mute", guest=bob.id)
    assert "done" not in [message["type"] for message in ann.drain()]
    assert ann.ask("challenge", guest=bob.id)["type"] == "done"
    assert [each["id"] for each in ann.latest["standing"]["sent"]] == [bob.id]
    assert ann.ask("block", guest=bob.id)["type"] == "done"
    assert [each["id"] for each in ann.latest["guest"]["guest"]["blocked"]] == [bob.id]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ('{"type":"leave","game":"ab","id":"7"}', ("not_found", "7", "leave", "ab")),
        ('{"type":"accept","guest":"ab"}', ("unavailable", None, "accept", None)),
        ('{"type":"act","game":"ab","id":"7"}', ("malformed", "7", "act", "ab")),
        ('{"type":"wave","id":"7"}', ("malformed", "7", "wave", None)),
        ('{"type":"ping","id":7}', ("malformed", None, "ping", None)),
        ('{"type":"ping","id":"%s"}' % ("7" * 65), ("malformed", None, "ping", None)),
        ('{"type":"ping","id":"7"}' + " " * 5000, ("malformed", "7", "ping", None)),
        ("[" * 3000, ("malformed", None, None, None)),
        ("[]", ("malformed", None, None, None)),
        (b"{}", ("malformed", None, None, None)),
    ],
    ids=range(10),
)
def test_an_error_names_as_much_of_its_request_as_can_be_read(site, text, names):
    ann = site.player()
    ann.socket.send(text)
    assert named(ann.expect("error")) == names


def test_a_message_sent_too_soon_is_named(sqlite_url):
    with Site(sqlite_url, max_messages_a_second=1) as site:
        ann = site.player()
        answers = (ann.ask("ping") for _ in range(50))
        refusal = next(answer for answer in answers if answer["type"] == "error")
        assert (refusal["code"], refusal["request"]) == ("too_many", "ping")


def test_a_failure_of_quincy_or_a_hint_names_the_game(site, monkeypatch):
    monkeypatch.setattr(computer_players, "computers_action", fail)
    monkeypatch.setattr(hints, "hint", fail)
    ann = site.player()
    ann.new_game()
    while ann.view["phase"] == "cut":
        if ann.view["move"] and not ann.view["opponent_to_move"]:
            ann.move()
        else:
            ann.receive()
    assert named(ann.expect("error")) == ("failed", None, None, ann.game)
    ann.act("hint")
    error = next(each for each in iter(ann.receive, None) if each.get("request"))
    assert named(error) == ("failed", None, "act", ann.game)
