"""With no connection, what is pressed at the table or in Settings is sent later or refused."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.online import in_lobby
from tests.browser.test_connection import intercept


@contextmanager
def offline(visitor, sockets):
    visitor.page.route("**/api/v2/**", lambda route: route.abort())
    with visitor.page.expect_event("requestfailed"):
        sockets[-1].close()
    yield
    visitor.page.unroute("**/api/v2/**")
    visitor.page.evaluate("dispatchEvent(new Event('online'))")
    visitor.forgive("net::ERR_")


def seated(visit, server, scene, swallow=lambda message, socket: False):
    visitor = visit()
    sockets = intercept(visitor, swallow)
    visitor.sit_at(server, scene).due()
    return visitor, sockets


def test_undo_and_hint_are_refused_and_a_card_is_sent_later(visit, server):
    visitor, sockets = seated(visit, server, scenes.leading())
    note = visitor.page.locator("[data-note]")
    with offline(visitor, sockets):
        visitor.press("Undo")
        expect(visitor.page.get_by_role("status")).to_contain_text("Undo must wait")
        visitor.press("Hint")
        expect(note).to_contain_text("A hint must wait")
        visitor.move()
        expect(note).to_have_count(0)
    expect(visitor.pile).to_have_count(2)
    assert (visitor.hand.count(), note.count()) == (3, 0)


def test_a_hint_that_went_with_the_connection_is_asked_for_again(visit, server):
    visitor, sockets = seated(visit, server, scenes.leading(), lambda _, one: one is sockets[0])
    visitor.press("Hint")
    expect(visitor.page.locator("[data-note]")).to_contain_text("Let me think")
    sockets[0].close()
    expect(visitor.page.locator("[data-hinted]")).to_have_count(1)


@pytest.mark.full
def test_a_discard_is_still_sent_when_the_game_has_moved_on_without_it(visit, server):
    visitor, sockets = seated(visit, server, scenes.due("discard"))
    cards = visitor.cards()
    with offline(visitor, sockets):
        visitor.move()
        other_tab = visitor.context.new_page()
        other_tab.goto("/")
        other_tab.get_by_role("button", name="Hint").click()
        expect(other_tab.locator("[data-hinted]")).to_have_count(2)
        other_tab.close()
    expect(visitor.spoken).to_contain_text("You send two cards")
    assert visitor.cards() == cards[2:]


@pytest.mark.full
def test_settings_say_that_they_wait_and_the_next_game_waits_for_them(visit, server):
    visitor, sockets = seated(visit, server, scenes.leading())
    with offline(visitor, sockets):
        visitor.from_menu("Settings")
        visitor.page.get_by_label("Your name").fill("Ann")
        visitor.key("Enter")
        expect(visitor.dialog).to_contain_text("cannot be reached")
        visitor.page.get_by_role("radio", name="Hard").check()
        expect(visitor.dialog.get_by_role("alert")).to_contain_text("Not saved yet")
        visitor.press("Done")
        expect(visitor.page.get_by_role("status")).to_contain_text("Your name was not changed")
        visitor.press("Restart")
        visitor.press("Yes, start a new game")
        expect(visitor.page.get_by_role("status")).to_contain_text("will start once")
    visitor.expect_phase("cut")
    expect(visitor.page.locator("[data-slate=theirs]")).to_contain_text("Hard")
    expect(visitor.page.locator("[data-slate=mine]")).to_contain_text("You")
    visitor.from_menu("Settings")
    expect(visitor.dialog).not_to_contain_text("Not saved yet")
    visitor.forgive("net::ERR_")


def challenged(site, caller):
    visitor = caller("touch")
    sockets = intercept(visitor, lambda message, socket: False)
    in_lobby(visitor)
    site.in_lobby("Bea").send("challenge", guest=visitor.id)
    expect(visitor.button("Accept")).to_be_visible()
    return visitor, sockets


@pytest.mark.full
def test_the_banner_leaves_a_challenge_in_view(site, caller):
    visitor, sockets = challenged(site, caller)
    page = visitor.page
    with offline(visitor, sockets):
        for width, height in [(320, 568), (390, 844), (667, 375), (1280, 800)]:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise(requestAnimationFrame)")
            banner = page.get_by_text("Reconnecting").bounding_box()
            card = page.locator("[data-calling-card]").bounding_box()
            upper, lower = sorted((banner, card), key=lambda box: box["y"])
            assert upper["y"] + upper["height"] <= lower["y"], (width, height)


@pytest.mark.full
def test_a_refusal_is_seen_over_the_dialog_that_it_answers(site, caller):
    visitor = caller()
    sockets = intercept(visitor, lambda message, socket: False)
    (cookie,) = visitor.context.cookies()
    other_tab = site.guest(cookie=f"{cookie['name']}={cookie['value']}").connect()
    other_tab.send("block", guest=site.guest("Bea").id, on=True)
    visitor.open().from_more("Settings")
    with offline(visitor, sockets):
        visitor.press("Unblock Bea")
        expect(visitor.dialog.get_by_role("alert")).to_contain_text("connect")
        expect(visitor.button("Unblock Bea")).to_be_visible()
