"""The analysis board, and the ways to it and from it."""

import re

import pytest
from playwright.sync_api import expect

from cribbage.rules.cards import SUIT_WORDS, Card
from tests.browser.any_pace import check
from tests.browser.online import sees

DEAL = "2C+5H+9D+KS+3C+4C+3C+4C+7D+KS+QS+5H+2C"


def enter(visitor, cards):
    for card in map(Card, cards.split()):
        visitor.press(Card(card[0]).spoken)
        visitor.press(SUIT_WORDS[card.suit].capitalize())


@pytest.mark.full
def test_a_position_is_entered_analysed_stepped_through_and_shared(visit):
    visitor = visit("touch").open()
    visitor.press("Learn")
    visitor.press("Analysis board")
    visitor.page.get_by_label("Your score").fill("119")
    visitor.page.get_by_label("Opponent’s score").fill("100")
    check(visitor)
    enter(visitor, "5H 5D 8S 5D")
    expect(visitor.page.get_by_role("alert")).to_have_text(
        "The 5 of diamonds is in your hand already."
    )
    enter(visitor, "2C")
    visitor.press("These are the cards I kept")
    sees(visitor, "Enter the starter.")
    enter(visitor, "9C 7H")
    ranked = visitor.page.get_by_role("list", name="Each card, best first")
    expect(ranked.get_by_role("listitem").first).to_contain_text("and wins the game")
    check(visitor)
    link = visitor.page.url
    visitor.press("2 of clubs")
    sees(visitor, "You laid the 2 of clubs")
    enter(visitor, "6D")
    sees(visitor, "Opponent: fifteen for 2.")
    visitor.press("Step back")
    visitor.press("Step back")
    sees(visitor, "What to lay")
    visitor.press("8 of spades")
    sees(visitor, "You have won.")

    visitor.open("/analysis?cards=AS+2S").press("Step back")
    visitor.open("/analysis").press("Keep and review")
    sees(visitor, "You won 121 to 100")
    visitor.open(f"{visitor.page.url}?at=4")
    check(visitor)
    other = visit("keyboard").open(link)
    sees(other, "You 119 and Opponent 100.")
    other.press("Step back")
    sees(other, "Enter the card that your opponent lays.")
    other.key("k", "s")
    expect(other.page.get_by_role("listitem").first).to_contain_text("The 5 makes 15")


def test_a_dispute_is_settled_from_ranks_and_the_chances_are_drawn(visit):
    visitor = visit("touch").open("/analysis")
    visitor.press("Just score the pegging")
    for rank in ("king", "9", "4", "5", "3"):
        visitor.press(rank)
    sees(visitor, "The 3 makes 31, and pegs 5: run for 3 and thirty-one for 2.")
    visitor.page.reload()
    visitor.press("7")
    sees(visitor, "New count:")
    check(visitor)
    visitor.open("/analysis/chances?dealer=0&scores=0+0")
    expect(visitor.main).to_contain_text(re.compile(r"is\s+5[5-7]\.\d%"))
    visitor.page.get_by_role("slider").first.fill("120")
    sees(visitor, "At 120 to 0, your chance to win is >99.9%")
    check(visitor)


@pytest.mark.full
def test_a_reviews_position_is_played_out_through_a_reload_and_counts_for_nothing(visit):
    visitor = visit("touch").open("/analysis?dealer=1&scores=108+108&cards=" + DEAL)
    visitor.press("Keep and review")
    sees(visitor, "Unfinished")
    visitor.open(f"{visitor.page.url}?at=8").press("Analysis board")
    sees(visitor, "What to lay")
    assert visitor.page.url.endswith("+7D+KS+QS+5H+go1")
    visitor.page.go_back()
    visitor.press("Play from here")
    assert (visitor.due(), visitor.cards()) == ("play", ["2C", "9D"])
    check(visitor)
    visitor.press("Hint")
    expect(visitor.page.locator("[data-hinted]")).to_have_count(1)
    visitor.page.route("**/analysis/play*", lambda route: route.abort(), times=1)
    visitor.move()
    visitor.play_until(lambda move: move == "play" and visitor.cards() == ["9D"])
    visitor.page.reload()
    assert (visitor.due(), visitor.cards()) == ("play", ["9D"])
    visitor.press("Undo")
    expect(visitor.hand).to_have_count(2)
    visitor.play_until()
    check(visitor)
    assert visitor.context.request.get("/api/v2/games").json()["total"] == 0
    visitor.forgive("ERR_FAILED")
