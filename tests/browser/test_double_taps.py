"""One tap is one move. Time is stopped, so the second tap is always within a double tap's limit."""

import pytest
from playwright.sync_api import expect

from tests.browser import scenes

by_both = pytest.mark.parametrize("by", ["mouse", "touch"])


def tapper(visitor, target):
    """Gives a function that taps wherever the target is now, and taps once."""
    box = (visitor.button(target) if isinstance(target, str) else target).bounding_box()
    tap = visitor.page.touchscreen.tap if visitor.by == "touch" else visitor.page.mouse.click

    def again():
        # Left of centre, where a card is not under its neighbour, and no gap will open.
        tap(box["x"] + box["width"] * 0.25, box["y"] + box["height"] / 2)

    again()
    return again


def seated(visit, server, by, scene, speed="instant"):
    visitor = visit(by, speed=speed).sit_at(server, scene)
    visitor.due()
    visitor.stop_time()
    return visitor


@by_both
def test_one_card_is_laid_and_one_taken_back(visit, server, by):
    visitor = seated(visit, server, by, scenes.leading())
    again = tapper(visitor, visitor.hand.nth(1))
    expect(visitor.pile).to_have_count(2)
    again()
    assert visitor.hand.count() == 3
    visitor.pass_time(500)
    again()
    expect(visitor.hand).to_have_count(2)

    visitor.pass_time_until_due()
    again = tapper(visitor, "Undo")
    expect(visitor.hand).to_have_count(3)
    again()
    visitor.pass_time(500)
    visitor.press("Hint")
    expect(visitor.page.locator("[data-hinted]")).to_have_count(1)
    assert visitor.hand.count() == 3


@pytest.mark.parametrize("speed", ["fast", "slow"])
@pytest.mark.full
def test_peg_it_is_one_move_at_the_other_speeds(visit, server, speed):
    visitor = seated(visit, server, "touch", scenes.twenty_nine(scenes.OWN_COUNT), speed)
    visitor.key("2")
    again = tapper(visitor, "Peg it")
    visitor.await_reply('"kind":"shown"')
    visitor.pass_time(450)
    expect(visitor.button("Next")).to_be_disabled()
    again()
    visitor.pass_time(600)
    expect(visitor.button("Show all")).to_be_visible()


def test_closing_a_dialog_or_changing_screen_presses_nothing_underneath(visit, server):
    visitor = seated(visit, server, "touch", scenes.leading())
    visitor.from_menu("Settings")
    under_the_finger = "([x, y]) => !!document.elementFromPoint(x, y).closest('main')"
    for button in ("Done", "Play"):
        if button == "Play":
            visitor.from_menu("Title screen")
        box = visitor.button(button).bounding_box()
        place = [box["x"] + box["width"] / 4, box["y"] + box["height"] / 2]
        visitor.page.touchscreen.tap(*place)
        expect(visitor.button(button)).to_have_count(0)
        expect(visitor.page.get_by_role("heading", level=1)).to_have_count(1)
        assert not visitor.page.evaluate(under_the_finger, place)
        visitor.pass_time(500)
        assert visitor.page.evaluate(under_the_finger, place)


@by_both
def test_a_pick_stays_picked_and_another_card_need_not_wait(visit, server, by):
    visitor = seated(visit, server, by, scenes.due("discard"))
    for place in (5, 0):
        tapper(visitor, visitor.hand.nth(place))()
    assert visitor.cards("[aria-pressed=true]") == visitor.cards()[::5]


@by_both
def test_a_verdict_and_each_count_are_left_to_be_read(visit, server, by):
    visitor = seated(visit, server, by, scenes.twenty_nine(scenes.OWN_COUNT))
    visitor.key("2")
    for button, shown in [("Peg it", "You said 2, 27 short"), ("Next", "Quincy’s hand")]:
        tapper(visitor, button)
        expect(visitor.page.locator("[data-tally]")).to_contain_text(shown)
        assert visitor.button("Next").is_disabled()
        visitor.pass_time(500)
        assert visitor.button("Next").is_enabled()


@pytest.mark.parametrize(
    ("button", "move", "phase"), [("Go", "go", "play"), ("Cut the deck", "cut", "starter")]
)
def test_nothing_is_due_straight_after_a_go_or_a_cut(visit, server, button, move, phase):
    visitor = seated(visit, server, "touch", scenes.due(move, phase))
    tapper(visitor, button)
    expect(visitor.spoken).to_contain_text("You say go" if move == "go" else "The starter is")
    assert visitor.main.get_attribute("data-move") is None
    assert visitor.page.locator("[data-next]:not([aria-disabled])").count() == 0


@by_both
@pytest.mark.full
def test_the_result_stays_and_another_game_is_not_cut(visit, server, by):
    visitor = seated(visit, server, by, scenes.ending(0))
    again = tapper(visitor, "Next")
    visitor.expect_phase("over")
    again()
    assert "/review" not in visitor.page.url
    assert visitor.button("Another game").is_enabled()
    visitor.pass_time(500)
    tapper(visitor, "Another game")
    visitor.expect_phase("cut")
    assert visitor.button("Cut the deck").is_disabled()


def test_a_dialog_stays_open_and_a_pause_stays_on(visit, server):
    visitor = seated(visit, server, "touch", scenes.leading())
    tapper(visitor, "Menu")()
    expect(visitor.dialog).to_contain_text("Title screen")
    visitor.key("Escape")
    tapper(visitor, "Pause")()
    expect(visitor.button("Resume")).to_be_visible()


@pytest.mark.parametrize("key", ["Enter", "n"])
def test_a_held_key_makes_one_move_and_a_fresh_press_need_not_wait(visit, server, key):
    visitor = seated(visit, server, "keyboard", scenes.twenty_nine())
    shown = visitor.page.get_by_role("group", name="Cards shown")
    visitor.page.keyboard.down(key)
    expect(shown).to_contain_text("Quincy’s hand")
    expect(visitor.button("Next")).to_be_focused()
    visitor.page.keyboard.down(key)
    assert visitor.main.get_attribute("data-move") == "next"
    visitor.page.keyboard.up(key)
    visitor.key(key)
    expect(shown).to_contain_text("Quincy’s crib")
