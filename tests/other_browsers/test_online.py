"""The lobby and a match, against a rival who plays over a socket."""

import pytest

from tests.browser.online import play_until

pytestmark = pytest.mark.full


def test_the_lobby_and_a_match(ann, site):
    ann.press("Play Online")
    ann.check("Invite a friend")
    for button, text in [
        ("Change name", "What shall we call you?"),
        ("Invite a friend", "Copy link"),
    ]:
        ann.press(button)
        ann.check(text)
        ann.press("Close")

    bea, *_ = map(site.in_lobby, ("Beatrice Oyelaran", "Cal", "Dot"))
    ann.press("Challenge Cal")
    ann.check("Withdraw")
    ann.press("Menu")
    bea.send("challenge", guest=ann.id)
    ann.awaits("Accept")
    ann.check("A challenge")
    ann.press("Close", "Close")
    ann.check("Decline")
    ann.press("Accept")
    bea.expect("snapshot", level=None)
    ann.expect_phase("cut")
    play_until(ann, bea, lambda view: view["phase"] == "discard")
    for button, text in [("Say", "Say something"), ("Leave", "you forfeit")]:
        ann.press(button)
        ann.check(text)
        ann.press("Close")

    site.drop(bea)
    ann.check("disconnected")
    play_until(ann, bea.connect(), lambda view: view["phase"] == "play" and not view["move"])
    site.pass_time(60)
    ann.check("Move within")
    bea.send("say", game=bea.game, phrase="good_game")
    ann.sees("Good game!")
    # The other files play to 121, at the same table.
    bea.send("leave", game=bea.game)
    ann.expect_phase("over")
    ann.check("left the table")
    ann.press("Back to lobby")
    ann.expect_phase("lobby")
