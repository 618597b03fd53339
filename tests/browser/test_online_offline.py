"""Whatever is pressed with no connection is sent later, or plainly refused."""

import pytest
from playwright.sync_api import expect

from tests.browser.online import Line, banner, in_lobby, seat_with, sees, win_by_time

NOT_DONE = "that was not done"


@pytest.mark.parametrize("name", ["Challenge Cy", "Accept", "Decline", "Block", "Stop waiting"])
@pytest.mark.full
def test_in_the_lobby(site, caller, name):
    ann = caller()
    line = Line(ann)
    bea, _ = site.in_lobby("Bea"), site.in_lobby("Cy")
    bea.send("make_invite", ask=True)
    sees(ann.open(bea.expect("invite")["url"]), "Waiting for Bea")
    if name != "Stop waiting":
        bea.send("challenge", guest=ann.id)
    expect(ann.button(name)).to_be_enabled()
    line.cut()
    ann.press(name)
    expect(banner(ann)).to_contain_text(NOT_DONE)
    expect(ann.page.locator("body")).not_to_contain_text("is blocked")
    line.mend()
    expect(ann.button("Stop waiting")).to_be_enabled()
    assert ann.context.request.post("/api/v2/guest").json()["blocked"] == []


def test_an_invitation_is_written_once_the_connection_is_back(caller):
    ann = caller()
    line = Line(ann)
    in_lobby(ann)
    line.cut()
    ann.press("Invite a friend")
    expect(ann.dialog).to_contain_text(NOT_DONE)
    line.mend()
    expect(ann.button("Copy link")).to_be_visible()


@pytest.mark.full
def test_phrases_mute_and_block(site, caller):
    ann = caller()
    line = Line(ann)
    seat_with(site, ann)
    for name in ("Say", "Mute"):
        ann.press(name)
    expect(ann.dialog).to_contain_text("Bea is muted")
    line.cut()
    for name in ("Hello!", "Unmute", "Block"):
        for each in ("Close", "Say", name):
            ann.press(each)
        expect(ann.dialog).to_contain_text(NOT_DONE)
    ann.press("Close")
    ann.from_menu("Settings")
    ann.press("Unmute Bea")
    expect(ann.dialog.get_by_text(NOT_DONE)).to_be_in_viewport()
    line.mend()
    ann.press("Unmute Bea")
    expect(ann.button("Unmute Bea")).to_have_count(0)


@pytest.mark.full
def test_a_rematch_is_refused_and_a_leave_is_sent_later(site, caller):
    ann = caller()
    line = Line(ann)
    win_by_time(site, ann)
    line.cut()
    ann.press("Rematch")
    expect(banner(ann)).to_contain_text(NOT_DONE)
    ann.press("Back to lobby")
    expect(banner(ann)).to_contain_text("You will leave the table as soon as")
    line.mend()
    ann.expect_phase("lobby")
    expect(banner(ann)).to_be_empty()


@pytest.mark.full
def test_a_leave_sent_later_leaves_the_rematch_that_it_crossed(site, caller):
    ann = caller()
    line = Line(ann)
    bea = win_by_time(site, ann)
    ann.press("Rematch")
    sees(ann, "You have asked")
    line.cut()
    ann.press("Back to lobby")
    bea.ask("rematch", game=bea.game)
    line.mend()
    ann.expect_phase("lobby")
    bea.expect("snapshot", number=0)
    bea.until(lambda: bea.view["result"])
    assert bea.view["result"]["winner"] is None
    assert ann.context.request.get("/api/v2/games").json()["total"] == 1
