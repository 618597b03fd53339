"""The review and the calculator, for the games other than the usual."""

import pytest
from playwright.sync_api import expect

from cribbage.rules.record import write_record
from cribbage.rules.state import HouseRules
from cribbage.rules.variants import variant_named
from tests.browser.checks import check_layout
from tests.browser.test_calculator import field, row
from tests.browser.test_learning import NARROW_AND_LOW, check, get, heading
from tests.support.games import play_until
from tests.support.records import seed


def choose_game(visitor, name):
    visitor.press(visitor.page.get_by_role("button", name="Change game"))
    visitor.press(visitor.dialog.get_by_label(name))
    visitor.press("Done")


@pytest.mark.full
def test_a_game_of_partners_is_reviewed_from_any_chair(visit):
    rules = HouseRules(variant=variant_named("partners", 61))
    game, _ = play_until(seed(3), lambda game: len(game.deals) == 2, rules)
    record = write_record(game, ("Bob", "Cal", "Ann", "Wilhelmina Montgomery"))
    ann = visit("touch", name="Ann")
    page = ann.page
    imported = ann.context.request.post("/api/v2/imports", data=record).json()["first"]
    review = get(ann, f"/imports/{imported}/review")["review"]
    ann.open(f"/review/imported/{imported}")
    expect(ann.main).to_contain_text("Partners to 61: you and Bob against Wilhelmina and Cal")
    expect(ann.main).to_contain_text("the figures are estimates")
    figures = page.locator("[data-figure]").all_text_contents()
    start, luck, skill, partner, end = (int(n.strip("%").replace("−", "-")) for n in figures)
    assert start + luck + skill + partner == end
    check(ann)

    ann.press("Step through the game")
    names = ["Bob’s hand, partner", "Cal’s hand", "Your hand", "Wilhelmina’s hand"]
    expect(page.get_by_role("group", name="Your hand")).to_be_visible()
    assert [ann.cards(f"[aria-label='{name}']") for name in names] == review["moments"][0]["hands"]
    ann.key(*["ArrowRight"] * 8)
    expect(page.get_by_role("group", name="Cards laid").get_by_role("img")).to_have_count(3)
    check(ann)
    ann.press("Back to the review")
    ann.press("See Cal’s side")
    page.reload()
    expect(heading(ann, "Cal’s costliest choices")).to_be_visible()


def test_the_calculator_keeps_its_cards_from_game_to_game(visit):
    ann = visit().open("/calculator?cards=5H+5D+JS+2C+5S")
    page = ann.page
    expect(heading(ann, "This hand counts 15")).to_be_visible()
    choose_game(ann, "Five-card")
    expect(page.get_by_role("group", name="Cards").get_by_role("button")).to_have_count(4)
    assert row(ann) == ["5H", "5D", "JS", "5S"]
    page.reload()
    expect(heading(ann, "This hand counts 15")).to_be_visible()
    ann.press(page.get_by_label("A crib"))
    expect(heading(ann, "This crib counts 15")).to_be_visible()
    assert row(ann) == ["5H", "5D", "JS", "2C", "5S"]

    ann.press(page.get_by_label("Best discard"))
    expect(page.locator("[data-throw]")).to_have_count(10)
    choose_game(ann, "Three-hand")
    ann.press(page.get_by_label("Left", exact=True))
    page.get_by_label("Right’s score").fill("115")
    field(ann).fill("55J29")
    page.wait_for_url("**third=115")
    page.reload()
    expect(page.locator("[data-throw]")).to_have_count(5)
    expect(ann.main).to_contain_text("These are estimates")
    query = {"game": "three-hand", "mode": "left", "cards": "55J29", "third": 115}
    best = get(ann, "/calculator", **query)["throws"][0]
    expect(page.locator("[data-throw]").first).to_contain_text(best["why"])
    assert best["win"] < 0.05
    check_layout(page, NARROW_AND_LOW)
