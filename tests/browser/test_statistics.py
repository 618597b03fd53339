"""The Statistics dialog, after games online."""

import pytest
from playwright.sync_api import expect

from tests.browser.online import play_until, seat_with


@pytest.mark.full
def test_a_first_online_game_is_shown_and_its_forfeit_is_marked(site, caller):
    ann = caller("touch")
    bea = seat_with(site, ann)
    play_until(ann, bea, lambda view: view["scores"][0] > view["scores"][1])
    bea.send("leave", game=bea.latest["match"]["game"])
    ann.expect_phase("over")
    ann.press("Leave")
    ann.expect_phase("lobby")
    ann.open().press("Statistics")
    expect(ann.dialog.get_by_role("radio", name="Online")).to_be_checked()
    expect(ann.dialog).to_contain_text("Played 1")
    expect(ann.dialog.locator("figure li")).to_have_text("Won by forfeit F")
