"""The Statistics dialog, after games online and games of other kinds."""

import pytest
from playwright.sync_api import expect

from cribbage.competition.match import Match
from cribbage.competition.terms import Setup
from cribbage.rules.state import HouseRules
from cribbage.rules.variants import variant_named
from tests.browser.online import play_until, seat_with
from tests.support import games
from tests.support.records import seed, store_games, store_table


@pytest.mark.full
def test_a_first_online_game_is_shown_and_its_forfeit_is_marked(site, caller):
    ann = caller("touch")
    bea = seat_with(site, ann)
    play_until(ann, bea, lambda view: view["scores"][0] > view["scores"][1])
    bea.send("leave", game=bea.latest["match"]["game"])
    ann.expect_phase("over")
    ann.press("Leave")
    ann.expect_phase("lobby")
    ann.open().from_more("Statistics")
    expect(ann.dialog.get_by_role("radio", name="Online")).to_be_checked()
    expect(ann.dialog).to_contain_text("Played 1")
    expect(ann.dialog.locator("figure li")).to_have_text("Won by forfeit F")


@pytest.mark.full
def test_other_games_are_listed_checked_and_counted_apart(server, visit):
    ann = visit("touch")
    store_games(server.database, ann.id, 1)
    ann.open().from_more("Statistics")
    expect(ann.dialog).to_contain_text("Played 1")
    expect(ann.dialog.get_by_role("combobox")).to_have_count(0)

    rules = HouseRules(solo=True, variant=variant_named("partners", 61), first_dealer=1)
    setup = Setup(rules, Match("best_of", 3, (1, 0), 2))
    for number in (1, 2):
        log = games.play_until(seed(number), rules=rules)[1]
        store_table(server.database, [ann.id], setup, seed(number), log)
    ann.open().from_more("Statistics")
    expect(ann.dialog).to_contain_text("Played 1")
    ann.dialog.get_by_label("Which game").select_option(label="Partners to 61")
    expect(ann.dialog).to_contain_text("Played 2")

    ann.open("/games")
    newest = ann.page.get_by_role("list", name="Games").get_by_role("listitem").first
    expect(newest).to_contain_text("Partners to 61, best of 3, game 2")
    expect(newest).to_contain_text("With Quincy, against Mabel and Otis")
    ann.open("/fair")
    expect(ann.page.get_by_text("came out card for card the same")).to_be_visible()
    expect(ann.page.get_by_text("That leaves out 2 games of yours.")).to_be_visible()
