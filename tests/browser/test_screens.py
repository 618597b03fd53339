"""Every screen and phase fits each of six windows, and passes axe."""

import pytest
from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.checks import check_axe, check_layout
from tests.support.games import play_until

LONGEST_NAME = "W" * 20


def check(visitor):
    check_layout(visitor.page)
    check_axe(visitor.page)


@pytest.fixture
def newcomer(visit):
    """The hardest case: the longest name, and a pointer at every step."""
    return visit(name=LONGEST_NAME, tips_seen=[])


@pytest.mark.full
def test_the_title_and_the_cut(newcomer):
    check(newcomer.open())
    newcomer.press("Play")
    assert newcomer.due() == "cut"
    check(newcomer)
    newcomer.stop_time()
    newcomer.move()
    expect(newcomer.page.locator("[data-face]")).to_have_count(2)
    check_layout(newcomer.page)


@pytest.mark.full
def test_the_discard_with_picks_and_a_hint(newcomer, server):
    newcomer.sit_at(server, scenes.due("discard", deal=2))
    newcomer.press("Hint")
    expect(newcomer.page.locator("[data-hinted]")).to_have_count(2)
    newcomer.press(newcomer.hand.nth(1))
    newcomer.press(newcomer.hand.nth(4))
    check(newcomer)


@pytest.mark.parametrize(("move", "phase"), [("cut", "starter"), ("go", "play")])
@pytest.mark.full
def test_the_starter_and_a_go(newcomer, server, move, phase):
    newcomer.sit_at(server, scenes.due(move, phase))
    check(newcomer)


@pytest.mark.full
def test_an_eight_card_pile(visit, server):
    visitor = visit(name=LONGEST_NAME, speed="normal").sit_at(server, scenes.seven_cards_laid())
    check(visitor)
    visitor.stop_time()
    visitor.move()
    expect(visitor.pile).to_have_count(8)
    check_layout(visitor.page)


@pytest.mark.full
def test_a_claim_and_the_verdict_on_a_29(newcomer, server):
    newcomer.sit_at(server, scenes.twenty_nine(scenes.MUGGINS))
    check(newcomer)
    newcomer.key("2", "6", "Enter")
    assert newcomer.due() == "next"
    expect(newcomer.page.locator("[data-tally] li:visible")).to_have_count(15)
    check(newcomer)


@pytest.mark.full
def test_the_show_and_a_double_skunk(newcomer, server):
    newcomer.sit_at(server, scenes.ending(1, "double", scenes.MUGGINS))
    check_layout(newcomer.page)
    newcomer.move()
    expect(newcomer.page.locator("[data-result]")).to_contain_text("double skunk")
    check(newcomer)


@pytest.mark.full
def test_the_dialogs_and_the_pause(newcomer, server):
    for number in range(3):
        server.stage(newcomer.id, f"{number:064x}", play_until(f"{number:064x}")[1])
    newcomer.sit_at(server, scenes.due("next", deal=3))
    for buttons, content in [
        (["Scores"], "This hand"),
        (["Restart"], "abandoned"),
        (["Help"], "The keyboard"),
        (["Menu"], "New game"),
        (["Menu", "Settings"], "Muggins"),
        (["Menu", "Rules"], "His nobs"),
        (["Menu", "Statistics"], "Oldest first"),
    ]:
        for name in buttons:
            newcomer.press(name)
        expect(newcomer.dialog).to_contain_text(content)
        check(newcomer)
        newcomer.key("Escape")
    newcomer.press("Pause")
    check(newcomer)


def test_a_long_dialog_shows_that_it_goes_on_even_with_motion_reduced(visit):
    visitor = visit().open()
    visitor.from_more("Rules")
    expect(visitor.dialog).to_contain_text("His nobs")
    notice = "getComputedStyle(document.querySelector('dialog .body'), '::after').visibility"
    visitor.page.wait_for_function(f"() => {notice} === 'visible'")
    visitor.key("End")
    visitor.page.wait_for_function(f"() => {notice} === 'hidden'")


def test_the_layout_check_finds_faults(visit, server):
    page = visit().sit_at(server, scenes.seven_cards_laid()).page
    page.evaluate("""() => {
      document.querySelector('[aria-label="Cards laid"]').style.setProperty("--step", "9px");
      document.querySelector('[aria-label="Help"]').style.width = "30px";
      document.querySelector("[data-score]").style.translate = "0 60px";
      document.body.style.paddingBottom = "9px";
    }""")
    with pytest.raises(AssertionError) as failure:
        check_layout(page, [(1280, 800)])
    for fault in ("the index of", "Help is under 44 px", "spills", "it scrolls"):
        assert fault in str(failure.value)
