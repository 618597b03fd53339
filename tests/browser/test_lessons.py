"""Quincy's lessons, and what a learner has at the table."""

import pytest
from playwright.sync_api import expect

from cribbage.protocol import teaching
from cribbage.rules.show import true_count
from tests.browser import checks, scenes
from tests.browser.online import sees

SIZES = [(320, 568), (390, 844), (667, 375), (844, 390), (1280, 800)]
PRESSED = {"pick": "Check", "throw": "Send to crib", "cut": "Cut the deck", "go": "Go"}


def give(learner, step, given):
    if step.ask == "choose":
        return learner.press(given[0])
    for card in given:
        learner.touch(f"button:has([data-face='{card}'])")
    return step.ask == "lay" or learner.press(PRESSED[step.ask])


def take(learner, lesson_id, each_step=lambda: None):
    """Each question is got wrong once, with the longest reason, and then right."""
    lesson = teaching.lesson(lesson_id)
    paper = learner.page.get_by_role("region", name="Quincy says")
    for step in lesson.steps:
        expect(paper).to_contain_text(step.say)
        wrong = max(step.answers, key=lambda each: len(each.why_not), default=None)
        if wrong and wrong.why_not:
            give(learner, step, wrong.given)
            expect(paper).to_contain_text(f"{wrong.why_not} Try again.")
        each_step()
        right = [each.given for each in step.answers if not each.why_not]
        for given in right if step.ask == "pick" else right[:1]:
            give(learner, step, given)
        if step.praise:
            expect(paper).to_contain_text(step.praise)
        if step.praise or not right:
            learner.press("Next" if step.praise else PRESSED.get(step.ask, "Next"))
    return lesson.following and lesson.following.id


@pytest.mark.full
def test_a_newcomer_is_offered_the_first_course_once_and_it_ends_in_a_coached_game(visit):
    learner = visit("touch", tips_seen=[]).open()
    learner.press(learner.page.get_by_role("button", name="New to cribbage?"))
    lesson = "race"
    while lesson:
        lesson = take(learner, lesson, lambda: checks.check_layout(learner.page, SIZES[:1]))
    learner.page.reload()
    learner.press("Play a game")
    learner.expect_phase("cut")
    settings = learner.context.request.post("/api/v2/guest").json()["settings"]
    assert (settings["level"], settings["coach"], len(settings["lessons_done"])) == (
        "easy",
        True,
        8,
    )


@pytest.mark.parametrize("lesson", ["the_play", pytest.param("their_crib", marks=pytest.mark.full)])
def test_a_lesson_fits_every_screen_and_is_kept_as_done(visit, lesson):
    learner = visit("touch").open(f"/learn/{lesson}")
    checks.check_axe(learner.page)
    take(learner, lesson, lambda: checks.check_layout(learner.page, SIZES))
    learner.press("Skip lesson")
    learner.press("Lessons")
    learner.page.reload()
    expect(learner.page.get_by_role("button", name="Again: ")).to_have_count(1)
    checks.check_axe(learner.page)
    checks.check_layout(learner.page, SIZES)


def test_a_lesson_is_offered_once_and_can_be_taken_by_keyboard(visit):
    learner = visit("keyboard", tips_seen=[]).open()
    offer = learner.page.get_by_role("button", name="New to cribbage?")
    expect(offer).to_be_visible()
    learner.open().press("Learn")
    expect(offer).to_be_hidden()
    learner.press("Lessons")
    learner.press("Start: Adding up to 15")
    expect(learner.button("Next")).to_be_focused()
    learner.key("Enter")
    expect(learner.button("Starter: 10 of clubs")).to_be_focused()
    learner.key(*["ArrowRight"] * 3, "Space", "ArrowRight", "Space", *["Tab"] * 3, "Enter")
    sees(learner, "That is 2 points!")


def drag(visitor, card, up):
    box = card.bounding_box()
    x, y = box["x"] + 15, box["y"] + 40
    visitor.page.mouse.move(x, y)
    visitor.page.mouse.down()
    visitor.page.mouse.move(x, y - up, steps=3)
    visitor.page.mouse.up()
    visitor.page.mouse.move(0, 0)


def test_cards_are_dragged_and_the_coach_speaks_of_the_board(visit, server):
    visitor = visit(coach=True, par_marks=True).sit_at(server, scenes.due("discard"), "master")
    visitor.due()
    expect(visitor.page.locator("[data-note]")).to_contain_text("From this score, ")
    expect(visitor.page.locator("[data-par]")).to_have_count(9)
    checks.check_layout(visitor.page, SIZES)
    first, second = visitor.cards()[:2]
    # A slip of the finger is a tap, and a card that is put back is nothing.
    for up, picked in ((-60, "false"), (20, "true"), (200, "true")):
        drag(visitor, visitor.hand.first, up)
        expect(visitor.hand.first).to_have_attribute("aria-pressed", picked)
    drag(visitor, visitor.hand.nth(1), 200)
    visitor.play_until(lambda move: move == "play")
    assert not {first, second} & {*visitor.cards()}
    drag(visitor, visitor.hand.first, 200)
    expect(visitor.hand).to_have_count(3)


@pytest.mark.parametrize("lines", [3, 5, 15])
def test_a_count_is_said_the_traditional_way(visit, server, lines):
    def is_next(game):
        deal = game.deal if game.phase == "show" else None
        return deal and deal.reading[0] == 0 and len(true_count(deal, 1).lines) == lines

    scene = scenes.twenty_nine(scenes.MUGGINS) if lines == 15 else scenes.found(is_next)
    visitor = visit(counts_said="aloud")
    visitor.context.add_init_script(
        "window.said = []; speechSynthesis.speak = ({ text }) => said.push(text)"
    )
    visitor.sit_at(server, scene).due()
    visitor.key(*(("2", "9", "Enter") if lines == 15 else "n"))
    expect(visitor.page.locator("[data-tally] li:visible")).to_have_count(lines)
    visitor.page.wait_for_function(f"() => said.join(', ').split(', ').length === {lines}")
    words = visitor.page.evaluate("said.join(', ')")
    if lines == 15:
        assert words.startswith("fifteen two, fifteen four, ")
        assert words.endswith("and one for his nobs is twenty-nine")
    else:
        expect(visitor.page.locator("[data-note]")).to_contain_text(words, ignore_case=True)
    checks.check_layout(visitor.page)
