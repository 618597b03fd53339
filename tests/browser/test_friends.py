"""Finding a game, friends and their notes, and watching, in the browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.any_pace import check, guest_of, path_of, waiting, with_friend
from tests.browser.online import WIDEST, begin, in_lobby, invite_from, seat_with, sees
from tests.support import slow
from tests.support.player import meet, play_together
from tests.support.process import eventually


def called(site, visitor):
    eventually(lambda: site.pass_time(1) or visitor.button("Accept").count())


@pytest.mark.full
def test_two_visitors_find_each_other_while_one_plays_quincy(caller, site):
    ann, bea = caller("touch"), caller(name="Bea")
    in_lobby(ann).press("Find me a game")
    expect(ann.dialog).to_contain_text("What shall we call you?")
    ann.press("Done")
    check(ann)
    ann.press("Play Quincy")
    ann.move()
    ann.open()
    expect(waiting(bea.open())).to_contain_text("Someone is waiting for a game")
    bea.press(waiting(bea))
    called(site, ann)
    expect(ann.dialog).to_contain_text("Your game with Quincy will be kept")
    check(ann)
    ann.press("Accept")
    expect(ann.dialog).to_contain_text("Waiting for their answer")
    bea.press("Accept")
    for visitor in (ann, bea):
        expect(visitor.button("Leave")).to_be_visible()
        assert visitor.page.evaluate("sessionStorage['cribbage.seeking']") is None


@pytest.mark.full
def test_a_call_can_be_declined_and_the_search_stopped_from_quincys_table(caller, site):
    ann, bea = caller(name="Ann"), site.player("Bea", version=2)
    in_lobby(ann).press("Play Quincy")
    bea.ask("find_game")
    called(site, ann)
    ann.press("Decline")
    bea.expect("notice", what="declined")
    ann.from_menu("Stop looking")
    eventually(lambda: bea.ask("count_seekers") and not bea.latest["seekers"]["count"])


@pytest.mark.full
def test_a_friend_is_added_by_link_and_challenged_at_either_pace(caller, site):
    ann, bea = caller("touch", name="Ann"), caller(name=WIDEST)
    ann.open().from_more("Friends")
    ann.press("Add a friend")
    link = path_of(ann.page.get_by_label("Friend link").input_value())
    check(ann)
    ann.press("Close")
    bea.open(link).press("Add friend")
    sees(bea, "You will be friends once")
    expect(ann.button(f"Accept {WIDEST}")).to_be_visible()
    check(ann)
    ann.press(f"Accept {WIDEST}")
    sees(ann, "Here now")
    check(ann)
    bea.open()

    ann.press(f"Challenge {WIDEST}")
    ann.press(ann.page.get_by_label("Over days"))
    check(ann)
    ann.press("Send the challenge")
    bea.press(waiting(bea))
    bea.press("Decline")
    sees(ann, "Declined, this time")
    ann.press("Back")
    ann.press(f"Challenge {WIDEST}")
    ann.press("Send the challenge")
    expect(bea.dialog).to_contain_text("would like to play now")
    for visitor in (bea, ann):
        visitor.press("Accept")
    for visitor in (bea, ann):
        visitor.expect_phase("cut")


@pytest.mark.full
def test_after_a_game_two_become_friends_and_their_notes_stay_text(caller, site):
    ann = caller("touch", name="Ann")
    rival = seat_with(site, ann)
    bea = site.guest(cookie=rival.cookie, version=2)
    begin(ann, rival)
    ann.press("Say")
    expect(ann.dialog.get_by_role("textbox")).to_have_count(0)
    ann.press("Close")
    site.pass_time(0)
    rival.move()
    site.pass_time(120)
    ann.expect_phase("over")
    check(ann)
    ann.press("Add friend")
    expect(ann.button("Asked")).to_be_visible()
    slow.call(bea, "PUT", f"/friends/{ann.id}")
    notes, text = f"/games/{rival.game}/notes", "<img src=x> " + "W" * 150
    slow.call(bea, "POST", notes, {"text": text})
    expect(ann.button("Read")).to_be_visible()
    check(ann)
    ann.press("Read")
    expect(ann.dialog.get_by_role("listitem")).to_contain_text(text)
    ann.page.get_by_label("Write a note").fill("Steady on")
    ann.press("Send")
    expect(ann.dialog.get_by_role("listitem")).to_have_count(2)
    check(ann)
    ann.press("Report")
    ann.press("Report it")
    expect(ann.button("Reported")).to_be_visible()
    ann.press("Mute")
    expect(ann.dialog.get_by_role("listitem")).to_have_text(["You Steady on"])


@pytest.mark.full
def test_a_friends_game_is_watched_to_its_end_with_no_hand_shown_early(caller, site):
    ann = caller("touch", name="Ann")
    _, bea = with_friend(site, ann, "Bea")
    cal = site.player(WIDEST, version=2)
    meet(cal, bea.connect())
    play_together(bea, cal, stop=lambda: bea.view["deal"])
    ann.open("/friends").press("Watch Bea")
    ann.expect_phase("discard")
    assert ann.cards("main") == []
    play_together(bea, cal, stop=lambda: len(bea.view["deal"]["pile"]) == 3)
    expect(ann.pile).to_have_count(3)
    assert len(ann.cards("main")) == 4
    check(ann)
    play_together(bea, cal, stop=lambda: bea.view["phase"] == "show")
    ann.expect_phase("show")
    check(ann)
    play_together(bea, cal)
    ann.expect_phase("over")
    sees(ann, "pegged out")
    assert "You" not in ann.main.inner_text() + ann.spoken.inner_text()
    check(ann)
    cal.change(settings={"watchers": False})
    sees(ann, "turned watching off")
    ann.forgive("403")


@pytest.mark.full
def test_the_link_of_a_full_table_leads_to_watching_it(caller, site):
    bea, cal, dee = (site.player(name, version=2) for name in ("Bea", "Cal", "Dee"))
    terms = {"game": "three-hand"}
    link = invite_from(bea, terms=terms)
    for friend in (cal, dee):
        friend.ask("use_invite", code=link.partition("=")[2], terms=terms)
    bea.ask("start_table", chairs=[bea.id, cal.id, dee.id])
    for friend in (cal, dee):
        friend.expect("snapshot")
    play_together(
        bea, cal, dee, stop=lambda: bea.view["phase"] == "play" and bea.view["deal"]["pile"]
    )
    ann = caller("touch").open(link)
    expect(ann.pile).to_have_count(1)
    check(ann)


@pytest.mark.full
def test_a_friend_whose_host_is_away_can_play_over_days(caller, site):
    ann = caller("touch", name="Ann")
    bea = site.player("Bea", version=2)
    link = invite_from(bea, later=True, ask=True)
    expect(ann.open(link).button("Play over days")).to_be_visible()
    check(ann)
    ann.press("Play over days")
    ann.press("Accept")
    assert ann.due() == "discard"
    assert slow.inbox(bea)["badge"] == slow.inbox(guest_of(site, ann))["badge"] == 1
