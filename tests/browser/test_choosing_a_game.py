"""The title screen's folded choice, and the words that follow it."""

import pytest
from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.checks import check_axe, check_layout

SMALL_PHONES = [(320, 568), (568, 320), (667, 375), (844, 390)]


def chooser(visitor):
    return visitor.page.get_by_role("button", name="Change game").last


def choose(visitor, *options):
    visitor.press(chooser(visitor))
    for option in options:
        visitor.press(visitor.page.get_by_role("radio", name=option))
    visitor.press(visitor.page.get_by_role("dialog", name="Choose a game").get_by_text("Done"))


@pytest.mark.full
def test_the_choice_is_remembered_played_and_explained(visit):
    ann = visit("touch").open()
    expect(chooser(ann)).to_contain_text("Six-card to 121")
    choose(ann, "Three-hand", "61 points", "Points race")
    ann.press(chooser(ann))
    with ann.page.expect_response(lambda answer: '"length":6' in (answer.request.post_data or "")):
        ann.press("A shorter race")
    check_axe(ann.page)
    check_layout(ann.page, SMALL_PHONES[:2])

    expect(chooser(ann.open())).to_contain_text("Three-hand to 61 Race to 6 match points")
    ann.press("Play")
    ann.play_until(lambda move: move == "discard")
    expect(ann.hand).to_have_count(5)
    assert len(ann.scores()) == 3

    # The rules are those of the game on the table, whatever has been chosen for the next.
    ann.from_menu("Settings")
    choose(ann, "Five-card", "One game")
    ann.key("Escape")
    ann.from_menu("Rules")
    for words in ("One more goes in from the pack", "fewer than 31", "The first to 6"):
        expect(ann.dialog).to_contain_text(words)
    expect(ann.dialog).not_to_contain_text("double skunk")
    ann.key("Escape")
    ann.from_menu("Title screen")
    check_layout(ann.page, SMALL_PHONES)
    ann.from_more("Rules")
    expect(ann.dialog).to_contain_text("pegs 3 “for last”")


@pytest.mark.full
def test_play_asks_before_leaving_a_game_for_the_one_just_chosen(visit, server):
    ann = visit().sit_at(server, scenes.leading())
    hand = ann.cards()
    ann.from_menu("Title screen")
    choose(ann, "Partners")
    ann.press("Play")
    ann.press("No, keep this one")
    assert ann.cards() == hand
    ann.press("Restart")
    ann.press("Yes, start a new game")
    ann.play_until(lambda move: move == "discard")
    for name in ("Quincy", "Mabel", "Otis"):
        expect(ann.main).to_contain_text(name)
