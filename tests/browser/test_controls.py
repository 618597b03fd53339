"""The shelf, the toolbar, the keys and the settings."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import scenes
from tests.support.games import play_until
from tests.support.process import eventually


def test_undo_goes_back_to_the_deal_and_the_same_cards_come_again(visit, server):
    visitor = visit().sit_at(server, scenes.due("discard", deal=2))

    def position():
        return visitor.due(), visitor.cards("main"), visitor.scores()

    def play_two_cards():
        visitor.play_until(lambda move: move in ("play", "go") and len(visitor.cards()) == 2)
        return position()

    expect(visitor.button("Undo")).to_be_disabled()
    dealt, later = position(), play_two_cards()
    visitor.press("Undo")
    expect(visitor.hand).to_have_count(3)
    visitor.key("u", "U")
    expect(visitor.hand).to_have_count(6)
    assert position() == dealt
    expect(visitor.button("Undo")).to_be_disabled()
    assert play_two_cards() == later


def test_undo_while_quincy_thinks_takes_his_reply_back_unseen(visit, server):
    visitor = visit(speed="normal").sit_at(server, scenes.leading())
    visitor.stop_time()
    visitor.move()
    visitor.press("Undo")
    expect(visitor.hand).to_have_count(4)
    visitor.pass_time(3000)
    assert (visitor.due(), visitor.pile.count()) == ("play", 0)
    expect(visitor.spoken).not_to_contain_text("Quincy lays")


def test_a_hint_marks_cards_and_goes_with_the_move(visit, server):
    visitor = visit().sit_at(server, scenes.due("discard"))
    note, marked = visitor.page.locator("[data-note]"), visitor.page.locator("[data-hinted]")
    visitor.key("H")
    expect(marked).to_have_count(2)
    expect(note).to_contain_text("crib")
    expect(visitor.spoken).to_contain_text(note.inner_text().strip())
    visitor.play_until(lambda move: move == "play")
    assert (note.count(), marked.count()) == (0, 0)
    visitor.press("Hint")
    expect(marked).to_have_count(1)


def test_scores_lists_every_point_of_this_hand_and_the_earlier_ones(visit, server):
    scene = scenes.due("next", deal=3)
    visitor = visit().sit_at(server, scene)
    visitor.key("l")
    awards = visitor.page.locator("[data-award]:visible")
    expect(awards).to_have_count(len(scene.game.deal.awards) + 1)
    for earlier in ("Hand 2", "Hand 1"):
        visitor.press(visitor.dialog.get_by_text(earlier, exact=True))
    made = [0, 0]
    for text in awards.all_inner_texts():
        made[text.startswith("Quincy")] += int(re.search(r"\+(\d+)", text)[1])
    assert made == visitor.scores()
    visitor.press("Close")
    expect(visitor.button("Next")).to_be_focused()


def test_pause_stops_quincy_and_the_cards(visit, server):
    visitor = visit(speed="normal", context={"reduced_motion": "no-preference"})
    visitor.sit_at(server, scenes.leading()).stop_time()
    visitor.move()
    visitor.await_reply()
    visitor.let_tap_show()
    visitor.press("Pause")
    expect(visitor.button("Resume")).to_be_focused()
    visitor.pass_time(5000)
    visitor.key("u")
    assert len(visitor.cards("[aria-label='Cards laid']")) == 1
    assert visitor.page.evaluate("document.getAnimations().every(a => a.playState != 'running')")
    visitor.press("Resume")
    assert visitor.pile.count() == 1, "the time spent paused does not count"
    visitor.pass_time(1200)
    expect(visitor.pile).to_have_count(2)


def test_restart_and_new_game_ask_first_and_the_title_screen_keeps_the_game(visit, server):
    visitor = visit().sit_at(server, scenes.leading())
    held = visitor.cards()
    visitor.press("Restart")
    visitor.press("No, keep this one")
    visitor.from_menu("Title screen")
    visitor.press(visitor.page.get_by_role("button", name="Change game"))
    visitor.page.get_by_role("radio", name="Hard").check()
    visitor.press("Done")
    visitor.press("Play")
    assert (visitor.due(), visitor.cards()) == ("play", held)
    expect(visitor.page.locator("[data-slate=theirs]")).to_contain_text("Medium")

    visitor.from_menu("New game")
    visitor.press("Yes, start a new game")
    visitor.expect_phase("cut")
    expect(visitor.page.locator("[data-slate=theirs]")).to_contain_text("Hard")
    expect(visitor.button("Cut the deck")).to_be_focused()


def test_sound_is_off_until_asked_for_and_fullscreen_needs_a_browser_that_has_it(visit, server):
    visitor = visit()
    visitor.page.add_init_script("""
      window.sounds = 0;
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...at) { sounds++; start.apply(this, at) };
    """)
    visitor.sit_at(server, scenes.leading()).move()
    visitor.due()
    assert visitor.page.evaluate("sounds") == 0
    visitor.press("Sound")
    expect(visitor.button("Sound")).to_have_attribute("aria-pressed", "true")
    visitor.page.evaluate("sounds = 0")
    visitor.move()
    visitor.page.wait_for_function("() => sounds > 0")

    for pressed in ("true", "false"):
        visitor.press("Fullscreen")
        expect(visitor.button("Fullscreen")).to_have_attribute("aria-pressed", pressed)
    visitor.page.add_init_script("Object.defineProperty(document, 'fullscreenEnabled', {})")
    visitor.open()
    expect(visitor.button("Sound")).to_have_attribute("aria-pressed", "true")
    expect(visitor.button("Fullscreen")).to_have_count(0)


def test_arrows_move_the_focus_and_letters_keep_out_of_the_way(visit, server):
    visitor = visit().sit_at(server, scenes.due("discard"))
    expect(visitor.hand.first).to_be_focused()
    for key, place in [("ArrowLeft", 5), ("ArrowUp", 4), ("ArrowDown", 5), ("ArrowRight", 0)]:
        visitor.key(key)
        expect(visitor.hand.nth(place)).to_be_focused()
    expect(visitor.hand.first).to_have_css("outline-style", "solid")
    visitor.key("Control+l", "Alt+l", "Meta+l")
    assert visitor.dialog.count() == 0

    visitor.from_menu("Settings")
    visitor.page.get_by_label("Your name").press_sequentially("Hull")
    visitor.page.get_by_role("switch", name="Letter keys").uncheck()
    visitor.key("Escape", "l", "h")
    assert (visitor.dialog.count(), visitor.page.locator("[data-note]").count()) == (0, 0)
    expect(visitor.page.locator("[data-slate=mine]")).to_contain_text("Hull")


@pytest.mark.full
def test_each_setting_takes_effect_and_is_remembered(visit, server):
    visitor = visit().sit_at(server, scenes.twenty_nine())
    page = visitor.page
    diamond, speech = page.locator("[data-face='5D'] text"), page.locator("[data-speech]")
    red = diamond.evaluate("text => getComputedStyle(text).fill")
    expect(speech).to_be_visible()
    visitor.from_menu("Settings")
    expect(page.get_by_role("switch", name="Muggins")).to_be_disabled()

    name = page.get_by_label("Your name")
    name.fill("Quincy")
    visitor.key("Enter")
    expect(name).to_have_attribute("aria-invalid", "true")
    visitor.forgive("status of 4")
    name.fill("<b>Ann</b>")
    visitor.press("Save")
    choices = ["Master", "Fast", "I count"]
    switches = {"Muggins": True, "Skunks": False, "Four-colour": True, "remarks": False}
    for choice in choices:
        page.get_by_role("radio", name=choice).check()
    for switch, on in switches.items():
        page.get_by_role("switch", name=switch).set_checked(on)
    expect(diamond).not_to_have_css("fill", red)
    expect(speech).to_have_count(0)
    expect(page.locator("[data-board]")).to_contain_text("skunk")

    visitor.key("Escape")
    visitor.press("Restart")
    visitor.press("Yes, start a new game")
    visitor.expect_phase("cut")
    expect(page.locator("[data-board]")).not_to_contain_text("skunk")
    visitor.open().from_menu("Settings")
    expect(page.locator("[data-slate=mine]")).to_contain_text("<b>Ann</b>")
    for choice in choices:
        expect(page.get_by_role("radio", name=choice)).to_be_checked()
    for switch, on in switches.items():
        expect(page.get_by_role("switch", name=switch)).to_be_checked(checked=on)


def test_a_pointer_is_shown_once(visit, server):
    visitor = visit(tips_seen=[]).sit_at(server, scenes.leading())
    note = visitor.page.locator("[data-note]")
    expect(note).to_contain_text("Tap a card to lay it")
    visitor.move()
    assert (visitor.due(), note.count()) == ("play", 0)
    guest = visitor.context.request
    eventually(lambda: guest.post("/api/v2/guest").json()["settings"]["tips_seen"] == ["play"])
    visitor.open()
    assert (visitor.due(), note.count()) == ("play", 0)


def test_statistics_are_split_by_level(visit, server):
    visitor, won = visit(), 0
    for number, level in enumerate(["easy", "easy", "hard"]):
        game, log = play_until(f"{number:064x}")
        server.stage(visitor.id, f"{number:064x}", log, level=level)
        won += game.result.winner == 0
    visitor.open().from_more("Statistics")
    figures = visitor.dialog.locator(".headlines dd")
    expect(figures.nth(1)).to_have_text(str(won))
    for against, played in [("Easy", 2), ("Master", 0), ("Online", 0), ("All levels", 3)]:
        visitor.dialog.get_by_role("radio", name=against).check()
        expect(figures.first).to_have_text(str(played))
        expect(visitor.dialog.get_by_role("listitem")).to_have_count(played)
