"""Each online screen at every size, with the widest name there can be."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_axe, check_layout
from tests.browser.driver import SIZES
from tests.browser.online import WIDEST, code_shown, in_lobby, note, play_until, seat_with, sees


def check(visitor):
    check_layout(visitor.page)
    check_axe(visitor.page)


@pytest.mark.full
def test_the_lobby(site, caller):
    host = site.player("M" * 20)
    host.send("make_invite")
    link = host.expect("invite")["url"]
    site.drop(host)
    ann = in_lobby(caller(name="鷗" * 20))
    check(ann)
    ann.press("Invite a friend")
    expect(ann.button("Copy link")).to_be_visible()
    check(ann)

    rival, *_ = (site.in_lobby(name) for name in (WIDEST, "مريم الحلوة 7", *"ABCDEFG"))
    sees(ann.open(link), "Waiting for")
    check_layout(ann.page)
    ann.press("Challenge A")
    rival.send("challenge", guest=ann.id)
    expect(ann.button("Accept")).to_be_enabled()
    check(ann)
    rival.send("withdraw", guest=ann.id)
    ann.press("Stop waiting")
    expect(ann.page.locator("[data-speech]")).to_contain_text("withdrew")
    check_layout(ann.page, SIZES[:3])


@pytest.mark.full
def test_the_table(site, caller):
    ann = caller()
    rival = seat_with(site, ann, WIDEST)
    for dialog in ("Say", "Leave"):
        ann.press(dialog)
        check(ann)
        ann.press("Close")

    play_until(ann, rival, lambda view: view["phase"] == "discard")
    site.drop(rival)
    expect(note(ann)).to_contain_text("disconnected")
    check_layout(ann.page)

    play_until(ann, rival.connect(), lambda view: view["phase"] == "play" and not view["move"])
    site.pass_time(60)
    rival.send("say", game=rival.game, phrase="one_moment")
    expect(note(ann)).to_contain_text("Move within")
    check(ann)

    play_until(ann, rival, lambda view: view["phase"] == "show" and not view["move"])
    expect(note(ann)).to_contain_text("Next deal")
    check_layout(ann.page)

    play_until(ann, rival, lambda view: view["phase"] == "discard")
    site.pass_time(120)
    ann.expect_phase("over")
    rival.send("rematch", game=rival.game)
    sees(ann, "wants a rematch")
    check(ann)


@pytest.mark.full
def test_a_host_being_asked(site, caller):
    ann, friend = in_lobby(caller()), site.player(WIDEST)
    ann.press("Invite a friend")
    code = code_shown(ann)
    friend.ask("use_invite", code=code)
    for path in ("/", "/lobby"):
        expect(ann.open(path).button("Accept")).to_be_enabled()
        check(ann)
