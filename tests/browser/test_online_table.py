import re

import pytest
from playwright.sync_api import expect

from tests.browser.online import (
    begin,
    in_lobby,
    leave,
    note,
    play_each_other,
    play_until,
    seat_with,
    sees,
)
from tests.support.process import ServerProcess

HIDE = "Object.defineProperty(document, 'hidden', {value: true})"


def games_won(visitor, mine, theirs):
    name = f"Games won: you {mine}, your opponent {theirs}"
    expect(visitor.page.get_by_role("img", name=name)).to_be_visible()


@pytest.mark.full
def test_a_desktop_and_a_phone_play_a_game_a_rematch_a_reconnect_and_a_leave(caller):
    desktop, phone = caller(name="Ann").open(), caller("touch").open()
    for each in (desktop, phone):
        each.press("Play Online")
    guest_name = phone.page.locator("[data-own-name]").inner_text()
    assert re.fullmatch(r"G-\d{5}", guest_name)
    desktop.press(f"Challenge {guest_name}")
    phone.press("Accept")
    for each in (desktop, phone):
        each.expect_phase("cut")
    for name in ("Undo", "Hint", "Pause", "Restart"):
        expect(desktop.button(name)).to_have_count(0)

    play_each_other(desktop, phone)
    assert desktop.scores() == phone.scores()[::-1]
    winner, loser = sorted((desktop, phone), key=lambda each: -each.scores()[0])
    assert winner.scores()[0] == 121
    sees(winner, "You win!")
    games_won(loser, 0, 1)

    loser.press("Rematch")
    sees(loser, "You have asked for a rematch")
    loser.press("Review")
    expect(loser.page).to_have_url(re.compile("/review/"))
    sees(winner, "wants a rematch")
    winner.press("Rematch")
    for each in (desktop, phone):
        each.expect_phase("cut")
    games_won(winner, 1, 0)

    play_each_other(desktop, phone, until="play")
    held = phone.cards()
    phone.page.goto("about:blank")
    expect(note(desktop)).to_contain_text(f"{guest_name} is disconnected")
    phone.open().expect_phase("play")
    assert phone.cards() == held
    expect(note(desktop)).to_have_count(0)

    leave(loser, "you forfeit")
    sees(winner, "left the table")
    games_won(winner, 2, 0)
    expect(winner.button("Rematch")).to_have_count(0)
    winner.press("Back to lobby")
    expect(phone.button("Challenge Ann")).to_be_visible()


@pytest.mark.full
def test_a_game_goes_on_after_the_server_is_killed(visit, tmp_path):
    with ServerProcess(tmp_path) as server:
        ann, bea = both = [in_lobby(visit(name=name, url=server.url)) for name in ("Ann", "Bea")]
        ann.press("Challenge Bea")
        bea.press("Accept")
        play_each_other(ann, bea, until="discard")
        held = [each.cards() for each in both]

        server.kill()
        for each in both:
            expect(each.page.get_by_text("Reconnecting")).to_be_visible()
        ann.move()
        server.start()
        for each in both:
            expect(each.page.get_by_text("Reconnecting")).to_be_hidden()
            expect(note(each)).to_have_count(0)
            each.forgive("net::ERR_", "WebSocket")
        assert [each.cards() for each in both] == [held[0][2:], held[1]]
        play_each_other(ann, bea, until="show")
        for each in both:
            each.page.goto("about:blank")


@pytest.mark.full
def test_an_absent_player_is_counted_down_and_forfeits(site, caller):
    ann = caller()
    bea = seat_with(site, ann)
    begin(ann, bea)
    site.drop(bea)
    expect(note(ann)).to_have_text(re.compile(r"Bea is disconnected, and has [1-5]\d\sseconds"))
    expect(ann.spoken.get_by_text("disconnected")).to_have_count(1)
    site.pass_time(60)
    sees(ann, "Bea did not come back in time.")
    expect(note(ann)).to_have_count(0)


@pytest.mark.full
def test_word_of_an_absence_moves_no_card_on_a_phone(site, caller):
    ann = caller("touch")
    bea = seat_with(site, ann)
    play_until(ann, bea, lambda view: view["phase"] == "play" and not view["move"])
    assert ann.due() == "play"
    place = ann.hand.first.bounding_box()
    site.drop(bea)
    expect(note(ann)).to_contain_text("disconnected")
    assert ann.hand.first.bounding_box() == place


@pytest.mark.full
def test_a_staller_is_warned_over_any_dialog_and_can_be_waited_for_too(site, caller):
    ann = caller()
    bea = seat_with(site, ann)
    ann.press("Menu")
    expect(ann.dialog.get_by_role("button")).to_have_text(["", "Settings", "Statistics", "Rules"])
    ann.press("Rules")
    # Neither has cut, so both clocks run, and Ann must be shown her own.
    site.pass_time(60)
    expect(note(ann)).to_have_text(re.compile(r"Cut within \d+\sseconds, or the game is off"))
    expect(ann.dialog).to_have_count(0)
    play_until(ann, bea, lambda view: view["phase"] == "discard")
    ann.move()
    bea.expect("update")
    site.pass_time(60)
    expect(note(ann)).to_have_text(re.compile(r"Bea has \d+\sseconds left to move"))
    site.pass_time(60)
    sees(ann, "Bea ran out of time.")


@pytest.mark.full
def test_a_forced_deal_and_a_forfeit_do_not_wait_for_a_slow_screen(site, caller):
    ann = caller()
    bea = seat_with(site, ann)
    play_until(ann, bea, lambda view: view["phase"] == "show")
    ann.expect_phase("show")
    assert ann.due() == "next"
    ann.from_menu("Settings")
    ann.press(ann.page.get_by_role("radio", name="Slow"))
    ann.press("Close")
    ann.stop_time()
    ann.move()
    ann.let_tap_show()
    expect(ann.button("Show all")).to_be_visible()
    play_until(ann, bea, lambda view: not view["move"])
    expect(note(ann)).to_contain_text("Next deal in")
    site.pass_time(30)
    sees(ann, "Bea’s deal")
    ann.pass_time(1000)
    ann.expect_phase("discard")
    assert ann.due() == "discard"
    bea.expect("update", lambda _: bea.view["phase"] == "discard")
    assert ann.scores() == bea.view["scores"][::-1]

    bea.move()
    bea.send("leave", game=bea.game)
    sees(ann, "Bea left the table.")


def test_a_hidden_tab_keeps_up_without_its_timers(site, caller):
    ann = caller(speed="slow")
    bea = seat_with(site, ann)
    ann.page.evaluate(HIDE)
    ann.stop_time()
    play_until(ann, bea, lambda view: view["phase"] == "discard")
    ann.expect_phase("discard")
    expect(ann.page).to_have_title(re.compile("^Your move"))


@pytest.mark.full
def test_phrases_mute_and_block(site, caller):
    ann = caller()
    bea = seat_with(site, ann)
    bubble = ann.page.locator("[data-speech]")
    ann.press("Say")
    ann.press("Good luck!")
    bea.expect("said", phrase="good_luck")
    bea.send("say", game=bea.game, phrase="thanks")
    expect(bubble).to_have_text("Thank you!")

    for name in ("Say", "Mute", "Block"):
        ann.press(name)
    expect(ann.dialog).to_contain_text("Bea is blocked")
    expect(bubble).to_have_count(0)
    bea.send("say", game=bea.game, phrase="ouch")
    bea.expect("said", phrase="ouch")
    ann.press("Close")
    ann.from_menu("Settings")
    for name in ("Unmute Bea", "Unblock Bea"):
        ann.press(name)
        expect(ann.button(name)).to_have_count(0)
    bea.send("say", game=bea.game, phrase="hello")
    expect(bubble).to_have_text("Hello!")
    expect(ann.spoken).not_to_contain_text("Ouch")


@pytest.mark.full
def test_a_second_tab_shows_the_same_game(site, caller):
    ann = caller()
    bea = seat_with(site, ann)
    play_until(ann, bea, lambda view: view["phase"] == "discard")
    first, ann.page = ann.page, ann.context.new_page()
    ann.open().expect_phase("discard")
    ann.move()
    expect(first.locator("[data-hand] button")).to_have_count(4)
    leave(ann, "you forfeit")
    expect(first.locator("main")).to_have_attribute("data-phase", "lobby")
