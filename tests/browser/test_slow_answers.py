"""Each screen that fetches shows only the answer to its own question, and recovers by itself."""

import pytest
from playwright.sync_api import expect

from tests.browser.network import await_request, failing, hanging, pass_time_until
from tests.browser.test_learning import heading
from tests.support.records import played, store_games


@pytest.mark.full
@pytest.mark.parametrize(
    ("presses", "path", "answer"),
    [
        (["Practice", "Count a hand"], "/practice/count", "What you find"),
        (["Practice", "Today’s hands"], "/practice/daily", "Hand 1 of 5"),
        (["Practice", "Try them again"], "/practice/mistakes", "missed something better"),
        (["Past games"], "/games", "Choose a game"),
        (["Fair deal"], "/games", "The cards add up"),
        (["Fair deal"], "/fairness", "Normal range"),
        (["Statistics"], "/statistics", "Your skill over time"),
        (["Statistics"], "/skill", "Good choices"),
    ],
)
def test_a_screen_says_that_it_has_no_answer_and_then_gets_one(
    visit, server, presses, path, answer
):
    ann = visit()
    store_games(server.database, ann.id, 1)
    ann.open().stop_time()
    alert = ann.page.get_by_role("alert")
    with failing(ann, path):
        for name in ("More", *presses):
            ann.press(name)
        pass_time_until(ann, alert)
        expect(alert).to_contain_text("cannot be reached")
    pass_time_until(ann, ann.page.get_by_text(answer).first)
    expect(alert).to_have_count(0)
    ann.forgive("ERR_FAILED")


def test_a_page_of_games_is_not_shown_as_the_next(visit):
    ann = visit()
    records = [played() | {"players": [f"P{number}", "Bob"]} for number in range(21)]
    assert ann.context.request.post("/api/v2/imports", data=records).ok
    games = ann.open("/games/imported").main.get_by_role("listitem")
    expect(games).to_have_count(20)
    with hanging(ann, "/imports") as held:
        ann.press("Older")
        request = await_request(ann, held)
        expect(games).to_have_count(0)
    request.fallback()
    expect(games).to_have_count(1)

    with failing(ann, "/imports/"):
        ann.press(ann.page.get_by_role("button", name="Remove"))
        expect(ann.main.get_by_role("alert")).to_contain_text("cannot be reached")
    ann.press(ann.page.get_by_role("button", name="Remove"))
    expect(games).to_have_count(20)


def test_the_drill_puts_a_counted_hand_away_and_holds_a_claim_still(visit):
    ann = visit().open("/practice/count")
    cards, said = ann.main.locator("button:has([data-face])"), ann.main.get_by_role("status")
    ann.press(cards.first)
    with hanging(ann, "/practice/count/check") as held:
        ann.press("Pair")
        expect(said).to_have_text("Checking…")
        expect(cards.last).to_be_disabled()
    await_request(ann, held).fallback()
    ann.press("That’s all")
    with hanging(ann, "/practice/count"):
        ann.press("Next hand")
        expect(said).to_have_text("Shuffling…")


def test_a_puzzle_that_could_not_be_sent_says_so_and_keeps_its_cards(visit):
    ann = visit().open("/practice/daily")
    for place in (0, 1):
        ann.press(ann.hand.nth(place))
    with failing(ann, "/practice/daily"):
        ann.press("Send to crib")
        expect(ann.main.get_by_role("alert")).to_contain_text("cannot be reached")
    ann.press("Send to crib")
    expect(ann.button("Next hand")).to_be_visible()


@pytest.mark.full
def test_a_review_that_hangs_can_be_asked_for_again(visit, server):
    ann = visit()
    (game,) = store_games(server.database, ann.id, 1)
    ann.open("/games").stop_time()
    with hanging(ann, f"/games/{game}/review") as held:
        ann.press(ann.main.get_by_role("listitem"))
        await_request(ann, held)
        ann.pass_time(15_000)
    ann.press("Try again")
    expect(heading(ann, "costliest choices")).to_be_visible()
