"""The screens that the title screen leads to."""

import re

import pytest

from cribbage import parse_cards
from tests.other_browsers.visitor import Visitor
from tests.support.process import eventually
from tests.support.records import store_games

pytestmark = pytest.mark.full


def test_practice_and_the_calculator(ann, site):
    store_games(site.database, ann.id, 1)
    ann.press("More", "Past games")
    ann.check("good choices")
    ann.press("Back", "Learn", "Practice")
    ann.check("puzzles waiting")
    ann.press("Try them again")
    ann.check("Which")
    chosen = ann.request("GET", "/practice/mistakes")["next"]["chosen"]
    ann.press(*(re.compile(f"^{card.spoken}$") for card in parse_cards(" ".join(chosen))))
    ann.press(re.compile("Send to crib|Lay this card"))
    ann.check("There is a better choice")

    ann.open("/practice/daily").check("Hand 1 of 5")

    ann.open("/practice/count").check("That’s all")
    ann.press("That’s all")
    ann.check("Next hand")

    ann.open().press(
        "Learn", "Calculator", "5", "Clubs", "5", "Diamonds", "5", "Hearts", "jack", "Spades"
    )
    ann.press("5", "Spades")
    ann.check("This hand counts 29")
    ann.press("Clear", "Best discard", "Or type the cards")
    ann.type("5h 5d js 2c 3c 9d")
    ann.check("%")


def test_the_fair_deal_and_your_data(ann):
    ann.press("Play")
    ann.play_until("discard")
    ann.press("Restart", "Yes, start a new game")
    ann.expect_phase("cut")
    ann.press("Menu", "Fair deal", re.compile("See the cards dealt again"))
    ann.check("This game was dealt fairly.")

    ann.press("Back", "Menu", "Your data", "Get a code")
    ann.check("It works once")
    ann.press("Erase my history")
    ann.check("Erase it all?")
    ann.press("Erase")
    ann.check("Your history has been erased.")


def test_with_the_server_stopped_the_offline_page_stands_in(site, browser, tmp_path):
    # Opened just once: a page that loads while the worker takes over may never be claimed.
    ann = Visitor(browser, site.url, tmp_path)
    active = "async () => (await navigator.serviceWorker.getRegistration())?.active?.state"
    eventually(lambda: browser.evaluate(active) == "activated")
    site.stop()
    ann.browser.goto(f"{ann.url}/lobby")
    ann.press("Try now")
    ann.check("No answer yet")
