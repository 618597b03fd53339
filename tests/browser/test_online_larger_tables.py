"""Three or four at an online table, and what happens when one of them goes."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_axe
from tests.browser.online import banner, deal, gather, leave, note, sees
from tests.support.player import play_together

PARTNERS = {"game": "partners", "target": 61}
THREE_HAND = {"game": "three-hand", "target": 61}


@pytest.mark.full
def test_the_others_are_asked_once_whether_to_play_on(site, caller):
    ann = caller(name="Ann")
    own, bea, cy = gather(site, ann, PARTNERS, "Bea", "Cy", None)
    deal(own, bea, cy)
    ann.open().press("Leave")
    expect(ann.dialog).to_contain_text("your loss alone")
    ann.press("Keep playing")

    cy.send("leave", game=cy.game)
    expect(ann.dialog).to_contain_text("Cy has left the table. Mabel, a computer player")
    ann.page.reload()
    expect(ann.dialog).to_contain_text("as your partner")
    ann.press("Play on")
    ann.open().expect_phase("discard")
    expect(ann.dialog).to_have_count(0)
    ann.press("Leave")
    expect(ann.dialog).to_contain_text("does not count as a loss")
    ann.press("Keep playing")

    bea.send("leave", game=bea.game)
    expect(ann.dialog).to_contain_text("Bea has left")
    expect(ann.dialog).not_to_contain_text("Cy")
    ann.press("Leave without a loss")
    expect(banner(ann)).to_contain_text("does not count as a loss")
    ann.expect_phase("lobby")


@pytest.mark.full
def test_each_person_is_heard_muted_and_counted_down_by_name(site, caller):
    ann = caller(name="Ann")
    own, bea, cy = gather(site, ann, THREE_HAND, "Bea", "Cy")
    deal(own, bea, cy)
    ann.open().press("Say")
    ann.press("Mute Bea")
    expect(ann.button("Unmute Bea")).to_be_visible()
    check_axe(ann.page)
    ann.press("Close")
    bea.ask("say", game=bea.game, phrase="ouch")
    cy.ask("say", game=cy.game, phrase="hello")
    expect(ann.spoken).to_contain_text("Cy says: Hello!")
    expect(ann.page.locator("[data-speech]")).to_contain_text("Hello!")
    expect(ann.spoken).not_to_contain_text("Ouch")

    site.drop(cy)
    expect(note(ann)).to_contain_text("Cy is disconnected. A computer player takes over in")
    cy.connect()
    expect(ann.spoken).to_contain_text("Cy is back.")
    leave(ann, "your loss alone")
    expect(banner(ann)).to_contain_text("That game counts as your loss.")


@pytest.mark.parametrize("why", ["ran out of time", "were disconnected"])
@pytest.mark.full
def test_whoever_loses_their_chair_is_told_what_it_cost(site, caller, why):
    ann = caller(name="Ann")
    own, bea = gather(site, ann, THREE_HAND, "Bea", None)
    deal(own, bea)
    site.drop(own)
    ann.open().expect_phase("discard")
    bea.drain()
    bea.move()
    if why == "ran out of time":
        site.pass_time(120)
    else:
        ann.page.goto("about:blank")
        bea.expect("table", lambda table: table["countdowns"])
        site.pass_time(60)
        ann.open()
    expect(ann.dialog).to_contain_text(f"You {why}")
    ann.page.reload()
    expect(ann.dialog).to_contain_text("counts as your loss")
    ann.press("All right")
    sees(ann.open("/lobby"), "Playing")
    expect(ann.dialog).to_have_count(0)


@pytest.mark.full
def test_a_rematch_puts_a_computer_player_in_an_empty_chair(site, caller):
    ann = caller(name="Ann")
    own, bea, cy = gather(site, ann, THREE_HAND, "Bea", "Cy")
    play_together(own, bea, cy)
    ann.open().press("Rematch")
    sees(ann, "Waiting for Bea and Cy")
    cy.send("leave", game=cy.game)
    sees(ann, "Cy has gone. A computer can sit in.")
    bea.send("rematch", game=bea.game)
    ann.press("Rematch")
    ann.expect_phase("cut")
    assert bea.expect("snapshot")["view"]["computers"] == [None, None, "Quincy"]
    expect(ann.dialog).to_have_count(0)
    expect(ann.page.get_by_role("img", name="Games won: you")).to_be_visible()
