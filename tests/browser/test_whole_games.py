"""From the title screen to 121, by each way of playing."""

import pytest
from playwright.sync_api import expect

from tests.support.process import ServerProcess


def check_result(visitor):
    mine, theirs = visitor.scores()
    assert max(mine, theirs) == 121 > min(mine, theirs)
    result = visitor.page.locator("[data-result]")
    expect(result).to_contain_text("You win!" if mine == 121 else "Quincy wins")
    expect(result).to_contain_text(f"121 to {min(mine, theirs)}")
    figures = visitor.context.request.get("/api/v2/statistics").json()["quincy"]
    assert [(game["mine"], game["theirs"]) for game in figures["recent"]] == [(mine, theirs)]


@pytest.mark.full
def test_a_game_by_keyboard_alone_counting_for_oneself(visit):
    visitor = visit("keyboard", counting="me", muggins=True, level="easy").open()
    expect(visitor.button("Play")).to_be_focused()
    visitor.key("Enter")
    visitor.play_until()
    check_result(visitor)
    expect(visitor.button("Another game")).to_be_focused()
    visitor.key("Enter")
    visitor.expect_phase("cut")


@pytest.mark.full
def test_a_game_by_touch_alone_through_a_reload_and_a_restart_of_the_server(visit, tmp_path):
    with ServerProcess(tmp_path) as server:
        visitor = visit("touch", url=server.url, tips_seen=[], level="easy").open()
        visitor.press("Play")

        def position():
            assert visitor.due() == "play"
            return visitor.cards("main"), visitor.scores()

        visitor.play_until(lambda move: move == "play" and max(visitor.scores()) > 20)
        before = position()
        visitor.page.reload()
        assert position() == before

        visitor.play_until(lambda move: move == "play" and max(visitor.scores()) > 50)
        held = visitor.cards()
        server.kill()
        banner = visitor.page.get_by_text("Reconnecting")
        expect(banner).to_be_visible()
        # The tap is answered on screen at once, and sent when the server is back.
        visitor.move()
        expect(visitor.hand).to_have_count(len(held) - 1)
        server.start()
        expect(banner).to_be_hidden()
        visitor.due()
        assert len(visitor.cards()) < len(held)

        visitor.play_until()
        check_result(visitor)
        visitor.forgive("net::ERR_", "WebSocket")
