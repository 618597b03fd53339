"""Quincy on the device: installed, played with the server stopped, and sent when it is back."""

import pytest

from tests.support.process import eventually
from tests.support.site import Site

pytestmark = pytest.mark.full

READY = "() => document.documentElement.dataset.offline === 'ready'"


def test_a_whole_game_with_the_server_stopped_reaches_it_later(ann, site):
    ann.press("More", "Settings", "Play without a connection")
    eventually(lambda: ann.browser.evaluate(READY) or "You can still play" in ann.text, 600)
    ann.check("Quincy plays on this device")
    site.stop()

    ann.open().press("Play")
    ann.play_until("discard")
    ann.press("Hint")
    ann.play_until("play")
    assert ann.open().due() == "play"
    ann.play_until("over")
    ann.press("Review")
    ann.sees("Step through the game")
    ann.open("/games").check("1 game is waiting to be sent")

    with Site(site.database, port=site.port):
        ann.check("played on a device")
        (game,) = ann.request("GET", "/games")["games"]
        assert (game["on_device"], game["opponent"]) == (True, "master")
        assert max(game["mine"], game["theirs"]) == 121
