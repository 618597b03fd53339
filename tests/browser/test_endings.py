"""A game's ending is shown once, and is never called anything else."""

import pytest
from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.checks import check_layout


def reload(visitor, phase):
    visitor.page.reload()
    visitor.expect_phase(phase)


def noting_the_ending(visitor):
    return visitor.page.expect_response(lambda answer: answer.request.method == "PATCH")


def leave_by(visitor, button):
    with noting_the_ending(visitor):
        visitor.press(button)


def before_the_winning_card(visit, server):
    visitor = visit(speed="normal")
    with noting_the_ending(visitor):
        visitor.sit_at(server, scenes.quincy_pegs_out())
    visitor.stop_time()
    visitor.move()
    visitor.await_reply()
    return visitor


@pytest.mark.full
def test_the_ending_waits_through_reloads_until_the_player_leaves_it(visit, server):
    visitor = before_the_winning_card(visit, server)
    for _ in range(2):
        reload(visitor, "over")
        expect(visitor.main).to_contain_text("Quincy wins")
        expect(visitor.main).to_contain_text("Quincy pegged out with")
        assert visitor.cards("[data-result]") == list(scenes.quincy_pegs_out().game.deal.hand(1))
    check_layout(visitor.page, [(320, 568), (667, 375)])
    leave_by(visitor, "Review")
    visitor.page.wait_for_url("**/review/*")
    expect(visitor.open().main).to_have_attribute("data-phase", "title")


@pytest.mark.full
def test_an_ending_is_shown_in_a_new_tab_or_on_another_device_until_one_has_left_it(visit, server):
    visitor = before_the_winning_card(visit, server)
    visitor.page.close()
    visitor.page = visitor.context.new_page()
    visitor.open().expect_phase("over")
    tablet = visit("touch")
    tablet.context.add_cookies(visitor.context.cookies())
    expect(tablet.open().main).to_contain_text("Quincy wins")
    leave_by(tablet, "Review")
    expect(visitor.main).to_contain_text("Quincy wins")
    reload(visitor, "title")


@pytest.mark.full
def test_play_leads_to_an_ending_that_was_missed_and_only_then_to_a_new_game(visit, server):
    visitor = before_the_winning_card(visit, server)
    visitor.open("/lobby").press("Back")
    visitor.press("Play")
    visitor.expect_phase("over")
    visitor.press("Menu")
    leave_by(visitor, "Title screen")
    reload(visitor, "title")
    visitor.press("Play")
    visitor.expect_phase("cut")
    expect(visitor.page.get_by_role("status")).to_have_text("")


@pytest.mark.parametrize("where", ["show", "play"])
@pytest.mark.full
def test_restart_asks_nothing_once_quincy_has_won_and_says_that_he_has(visit, server, where):
    if where == "show":
        visitor = visit().sit_at(server, scenes.ending(1))
    else:
        visitor = before_the_winning_card(visit, server)
    visitor.press("Restart")
    visitor.expect_phase("cut")
    (game,) = visitor.context.request.get("/api/v2/statistics").json()["quincy"]["recent"]
    said = f"You lost that game, {game['mine']} to 121."
    expect(visitor.page.get_by_role("status")).to_have_text(said)


def test_the_result_names_the_count_that_won(visit, server):
    scene = scenes.ending(0)
    award = scene.game.deal.counts[-1].award
    visitor = visit().sit_at(server, scene)
    visitor.move()
    expect(visitor.main).to_contain_text(f"You pegged out with {award.points} in the {award.part}")
