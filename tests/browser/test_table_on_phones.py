"""The table in little room, and by touch alone."""

import pytest
from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.checks import check_layout
from tests.browser.online import seat_with
from tests.browser.test_app import OFFER

PHONES = [(320, 568), (390, 844), (667, 375)]
CARD_BOXES = """() => [...document.querySelectorAll("main .card")].map((card) => {
  const { x, y, width } = card.getBoundingClientRect();
  return [x, y, width];
})"""
LINES_A_WORD = """(name) => [...name.textContent.matchAll(/\\S+/g)].map(({ 0: word, index }) => {
  const range = new Range();
  range.setStart(name.firstChild, index);
  range.setEnd(name.firstChild, index + word.length);
  return range.getClientRects().length;
})"""


def on_each_phone(page, measure):
    measured = []
    for size in PHONES:
        check_layout(page, [size])
        measured.append(measure())
    return measured


@pytest.mark.parametrize("move", ["discard", "play"])
@pytest.mark.full
def test_a_hint_moves_no_card(visit, server, move):
    page = visit("touch").sit_at(server, scenes.due(move)).page
    before = on_each_phone(page, lambda: page.evaluate(CARD_BOXES))
    page.keyboard.press("h")
    expect(page.locator("[data-hinted]").first).to_be_visible()
    assert on_each_phone(page, lambda: page.evaluate(CARD_BOXES)) == before


@pytest.mark.full
def test_a_long_name_is_not_broken_within_a_word(visit, server):
    page = visit("touch", name="Christopher Robinson").sit_at(server, scenes.leading()).page
    name = page.locator("[data-slate=mine] bdi")
    assert on_each_phone(page, lambda: name.evaluate(LINES_A_WORD)) == [[1], [1, 1], [1]]


@pytest.mark.full
def test_a_claim_has_a_number_pad_with_room_round_it(visit, server):
    visitor = visit("touch").sit_at(server, scenes.twenty_nine(scenes.OWN_COUNT))
    page = visitor.page

    def margin():
        panel, key = page.locator("form").bounding_box(), visitor.button("1").bounding_box()
        return key["x"] - panel["x"]

    assert min(on_each_phone(page, margin)) >= 8
    for digit, entered in [("3", "3"), ("2", "2"), ("9", "29")]:
        visitor.press(digit)
        expect(page.get_by_role("textbox")).to_have_value(entered)
    visitor.press("Peg it")
    expect(visitor.main).to_contain_text("You said 29. Quite right!")


@pytest.mark.full
def test_the_claim_field_lets_the_letter_keys_through(visit, server):
    visitor = visit("keyboard").sit_at(server, scenes.twenty_nine(scenes.OWN_COUNT))
    expect(visitor.page.get_by_role("textbox")).to_be_focused()
    visitor.key("h")
    expect(visitor.page.locator("[data-note]")).to_contain_text("Add up fifteens")
    visitor.key("l")
    expect(visitor.dialog).to_contain_text("This hand")
    visitor.key("Escape", "u")
    visitor.expect_phase("play")


def test_a_number_on_the_board_moves_clear_of_a_peg(visit, server):
    scene = scenes.found(lambda game: game.scores[1] == 10 and game.phase == "show")
    board = visit("touch").sit_at(server, scene).page.locator("[data-board]")
    ten, thirty = (board.get_by_text(text, exact=True).bounding_box() for text in ("10", "30"))
    assert ten["y"] < thirty["y"] - 3


def test_a_reload_keeps_the_picks_and_the_pause(visit, server):
    visitor = visit("touch").sit_at(server, scenes.due("discard"))
    picked = visitor.cards()[-1:]
    visitor.press(visitor.hand.last)
    visitor.press("Pause")
    visitor.page.reload()
    visitor.press("Resume")
    assert visitor.cards("[aria-pressed=true]") == picked
    visitor.page.reload()
    assert visitor.due() == "discard"
    visitor.key("Escape")
    assert visitor.open().cards("[aria-pressed=true]") == []


@pytest.mark.full
def test_the_title_offers_install_and_settings_offer_keys_only_with_a_keyboard(visit, server):
    visitor = visit("touch").sit_at(server, scenes.leading())
    visitor.from_menu("Title screen")
    visitor.page.evaluate(OFFER)
    visitor.press("More")
    expect(visitor.button("Install")).to_be_visible()
    check_layout(visitor.page, PHONES)
    visitor.press("Install")
    assert visitor.page.evaluate("window.prompted")
    for switches in (0, 1):
        visitor.from_more("Settings")
        expect(visitor.dialog).to_contain_text("Coach")
        assert visitor.dialog.get_by_role("switch", name="Letter keys").count() == switches
        visitor.key("Escape")


@pytest.mark.full
def test_two_players_of_one_name_have_different_slates(site, caller):
    dora = caller("touch", name="Dora")
    seat_with(site, dora, "Dora Smith-Jones")
    expect(dora.page.locator("[data-slate] bdi")).to_have_text(["You", "Dora Smith-Jones"])
