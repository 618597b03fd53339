"""One link fills a table of three or four."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_axe, check_layout
from tests.browser.driver import SIZES
from tests.browser.online import WIDEST, Line, choose, code_shown, in_lobby, invite_from, sees

PARTNERS = {"game": "partners"}
THREE_HAND = {"game": "three-hand"}


def chair(visitor, words):
    chairs = visitor.page.get_by_role("group", name="The chairs")
    return chairs.get_by_label(words)


def come(site, name, code, terms):
    friend = site.player(name, version=2)
    assert friend.ask("use_invite", code=code, terms=terms)["type"] == "done"
    return friend


def test_a_host_fills_a_table_changes_partners_and_starts(site, caller):
    ann, _ = in_lobby(caller("touch", name="Ann")), site.in_lobby("Di", version=2)
    choose(ann, "Partners")
    expect(ann.button("Challenge Di")).to_have_count(0)
    ann.press("Invite")
    code = code_shown(ann)
    bea = come(site, "Bea", code, PARTNERS)
    expect(ann.dialog).to_contain_text("Bea has come. There are two empty chairs.")
    ann.press("Arrange the chairs")
    expect(ann.button("Start")).to_be_disabled()
    cy = come(site, "Cy", code, PARTNERS)
    expect(chair(ann, "Cy, your partner")).to_be_visible()
    ann.press(chair(ann, "Add computer"))
    ann.press(chair(ann, "Take out"))
    ann.press(chair(ann, "Add computer"))
    for partner in ("a computer player", "Bea"):
        ann.press("Change partners")
        expect(chair(ann, f"{partner}, your partner")).to_be_visible()

    ann.page.reload()
    ann.press("Start")
    ann.expect_phase("cut")
    expect(ann.dialog).to_have_count(0)
    assert [each.expect("snapshot")["view"]["seat"] for each in (bea, cy)] == [2, 3]


@pytest.mark.full
def test_a_host_hears_of_arrivals_anywhere_turns_one_away_and_calls_it_off(site, caller):
    ann = in_lobby(caller())
    choose(ann, "Three-hand")
    ann.press("Invite a friend")
    code = code_shown(ann)
    ann.open("/calculator")
    pest = come(site, WIDEST, code, THREE_HAND)
    expect(ann.button("Call it off")).to_be_enabled()
    check_layout(ann.page, SIZES[:3])
    check_axe(ann.page)
    ann.press(chair(ann, "Turn away"))
    ann.press("Turn away")
    pest.expect("notice", what="declined")
    expect(chair(ann, "Add computer")).to_have_count(2)

    in_lobby(ann).press("See the chairs")
    bea = come(site, "Bea", code, THREE_HAND)
    expect(chair(ann, "Bea")).to_be_visible()
    ann.press("Call it off")
    ann.press("Send them away")
    bea.expect("notice", what="withdrawn")
    expect(ann.dialog).to_have_count(0)
    expect(ann.button("See the chairs")).to_have_count(0)


@pytest.mark.full
def test_a_friend_sees_the_chairs_through_a_reload_and_a_lost_connection(site, caller):
    hal, fay = site.player("Hal", version=2), caller("touch", name="Fay")
    line = Line(fay)
    link = invite_from(hal, terms=PARTNERS)
    fay.open(link).press("Accept")
    expect(chair(fay, "Hal, on your right")).to_be_visible()
    hal.send("arrange", chairs=[hal.id, "computer", fay.id, None])
    expect(chair(fay, "Hal, your partner")).to_be_visible()
    expect(fay.button("Start")).to_have_count(0)
    check_layout(fay.page, SIZES[:3])

    fay.page.reload()
    expect(chair(fay, "Hal, your partner")).to_be_visible()
    line.cut()
    line.mend()
    expect(chair(fay, "Hal, your partner")).to_be_visible()
    fay.press("Stop waiting")
    sees(fay, "Come in!")
    hal.drain()
    assert hal.latest["gathering"]["gathering"]["chairs"][2]["person"] is None

    fay.open(link).press("Accept")
    expect(chair(fay, "Hal, your partner")).to_be_visible()
    hal.send("start_table", chairs=[hal.id, "computer", fay.id, "computer"])
    fay.expect_phase("cut")
    expect(fay.dialog).to_have_count(0)
