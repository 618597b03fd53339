"""How an online game's ending reaches the player, and where they go from it."""

import pytest
from playwright.sync_api import expect

from tests.browser.online import banner, begin, leave, seat_with, sees, win_by_time


@pytest.mark.full
def test_a_game_left_before_the_cut_does_not_count(site, caller):
    ann = caller()
    bea = seat_with(site, ann)
    bea.ask("leave", game=bea.game)
    sees(ann, "called off before it began. It does not count.")
    sees(ann, "Bea has gone.")
    expect(ann.button("Review")).to_have_count(0)
    ann.press("Back to lobby")
    expect(ann.button("Challenge Bea")).to_be_visible()
    expect(banner(ann)).to_be_empty()

    bea.send("challenge", guest=ann.id)
    ann.press("Accept")
    leave(ann, "it does not count")
    expect(banner(ann)).to_contain_text("called off before it began")


@pytest.mark.full
def test_an_ending_is_shown_once_wherever_the_player_comes_back(site, caller):
    ann = caller()
    bea = seat_with(site, ann)
    begin(ann, bea)
    ann.page.goto("about:blank")
    bea.ask("leave", game=bea.game)
    sees(ann.open("/practice"), "Bea left the table.")
    ann.page.reload()
    sees(ann, "Bea left the table.")
    ann.open("/practice")
    bea.expect("lobby", free=2, playing=0)
    expect(ann.main).to_have_attribute("data-screen", "Practice")
    ann.open().expect_phase("title")


@pytest.mark.full
def test_an_ending_that_a_friends_link_passes_over_is_told(site, caller):
    ann, host = caller(), site.player("Hal")
    bea = seat_with(site, ann)
    begin(ann, bea)
    ann.page.goto("about:blank")
    bea.ask("leave", game=bea.game)
    host.send("make_invite", ask=True)
    ann.open(host.expect("invite")["url"])
    expect(banner(ann)).to_contain_text("You won your game with Bea by forfeit.")
    sees(ann, "Waiting for Hal")


@pytest.mark.full
def test_from_a_result_to_practice_is_free_until_a_challenge_is_declined(site, caller):
    ann, cy = caller(name="Ann"), site.in_lobby("Cy")
    bea = win_by_time(site, ann)
    ann.from_menu("Practice")
    expect(ann.main).to_have_attribute("data-screen", "Practice")
    bea.expect("match", opponent_here=False)
    listed = {"id": ann.id, "name": "Ann", "playing": False}
    cy.expect("lobby", lambda lobby: listed in lobby["players"], playing=1)
    cy.send("challenge", guest=ann.id)
    expect(ann.dialog).to_contain_text("Cy challenges you!")
    ann.press("Decline")
    expect(ann.dialog).to_have_count(0)
    cy.expect("lobby", free=1, playing=1)


@pytest.mark.full
def test_a_rematch_that_is_blocked_is_answered(site, caller):
    ann = caller()
    bea = win_by_time(site, ann)
    ann.press("Rematch")
    sees(ann, "You have asked")
    bea.send("block", guest=ann.id)
    sees(ann, "No rematch this time.")
    expect(ann.button("Rematch")).to_have_count(0)
    ann.page.reload()
    ann.press("Rematch")
    expect(banner(ann)).to_contain_text("Bea is not staying for a rematch.")
