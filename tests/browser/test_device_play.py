"""Playing Quincy with the server stopped, and what happens when it is back."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import device
from tests.browser.checks import check_axe, check_layout
from tests.browser.driver import Visitor
from tests.support.process import eventually

SAVED = Path(__file__).parents[1] / "data/device/format-1.json"


def discarding(move):
    return move == "discard"


def past_games(visitor):
    return visitor.context.request.get("/api/v2/games").json()["games"]


def begin(visitor):
    visitor.open().press("Play")
    visitor.play_until(discarding)
    return visitor


def restart(visitor):
    visitor.from_menu("New game")
    visitor.press(visitor.dialog.get_by_role("button").last)
    visitor.expect_phase("cut")


def second_tab(visitor):
    tab = object.__new__(Visitor)
    vars(tab).update(vars(visitor), page=visitor.context.new_page())
    return tab


@pytest.mark.full
def test_a_whole_game_with_the_server_stopped_reaches_it_later(traveller, own_server):
    ann = device.install(traveller)
    own_server.kill()
    ann.open().from_more("Settings")
    ann.dialog.get_by_role("radio", name="Master").check()
    ann.key("Escape")
    assert begin(ann).play_until() == "over"
    scores = ann.scores()
    expect(ann.page.get_by_text("Reconnecting")).to_have_count(0)
    ann.press("Review")
    expect(ann.page.get_by_text("Luck and skill")).to_be_visible()
    # Play is pressed while Python starts, which first tells of the game that is over.
    ann.context.add_init_script(device.HOLD_PYTHON)
    ann.open().press("Play")
    expect(ann.button("Shuffling…")).to_be_visible()
    ann.page.evaluate("releasePython()")
    assert ann.due() == "cut"
    ann.from_menu("Statistics")
    expect(ann.dialog).to_contain_text("1 game is waiting to be sent")
    expect(ann.dialog).to_contain_text("There is no connection")
    expect(ann.dialog).to_contain_text("Win rate")

    own_server.start()
    expect(ann.dialog).not_to_contain_text("waiting to be sent")
    (game,) = past_games(ann)
    assert (game["on_device"], game["opponent"]) == (True, "master")
    assert [game["mine"], game["theirs"]] == scores
    assert ann.context.request.post("/api/v2/guest").json()["settings"]["level"] == "master"
    ann.open("/games")
    expect(ann.page.get_by_role("list", name="Games")).to_contain_text("played on a device")


@pytest.mark.full
def test_every_aid_and_screen_that_needs_no_other_person(traveller, own_server):
    ann = device.install(traveller.change(counting="me", muggins=True, coach=True))
    own_server.kill()
    hand = begin(ann).cards()
    ann.press("Hint")
    expect(ann.page.locator("[data-hinted]")).to_have_count(2)
    ann.move()
    ann.due()
    ann.press(ann.page.get_by_role("button", name="Undo").or_(ann.button("Take back")))
    ann.expect_phase("discard")
    assert ann.cards() == hand
    ann.play_until(lambda move: move == "claim")
    ann.move()
    ann.press("Scores")
    expect(ann.dialog).to_contain_text("This hand")
    ann.key("Escape")
    ann.from_menu("Rules")
    expect(ann.dialog).to_contain_text("121")

    ann.open("/calculator?cards=5S+5H+5D+JC+5C")
    expect(ann.main).to_contain_text("29")
    ann.open("/calculator?mode=pone&cards=5H+5D+JS+2C+3C+9D")
    expect(ann.main).to_contain_text("to win")
    expect(ann.open("/learn/the_play").main).to_contain_text("Tap your 4 to begin.")
    ann.open("/analysis?dealer=1&cards=4C+4D+9H+KS+skip+2H")
    expect(ann.main).to_contain_text("Then your 4 pegs 6.")
    ann.press("Play from here")
    ann.move()
    assert (ann.due(), len(ann.cards())) == ("play", 3)
    ann.open("/practice/count")
    expect(ann.page.locator("[data-face]")).to_have_count(5)
    for address in ("/lobby", "/practice/daily", "/games/imported"):
        expect(ann.open(address).main).to_contain_text("needs a connection")
    check_axe(ann.open("/lobby").page)
    check_layout(ann.page)


@pytest.mark.full
def test_a_killed_tab_loses_nothing_and_two_tabs_play_one_game(traveller, own_server):
    ann = begin(device.install(traveller))
    own_server.kill()
    for _ in range(3):
        ann.move()
        ann.due()
        seen = ann.cards(), ann.scores()
        killed, ann = ann.page, second_tab(ann)
        # The copy that a launch draws first must not be what keeps the game.
        killed.evaluate("localStorage.removeItem('cribbage.lastTable')")
        killed.close()
        ann.open().press("Play")
        ann.due()
        assert (ann.cards(), ann.scores()) == seen

    ann.play_until(discarding)
    other = second_tab(ann).open()
    hand = ann.cards()
    device.run_python(other.page, "'0'", None)
    for tab, first in ((ann, 0), (other, 2)):
        for place in (first, first + 1):
            tab.press(tab.hand.nth(place))
    at_once = """at => setTimeout(() => document.querySelector(".felt-action button")?.click(),
                                  at - Date.now())"""
    moment = ann.page.evaluate("Date.now() + 1000")
    for tab in (ann, other):
        tab.page.evaluate(at_once, moment)
    for tab in (ann, other):
        expect(tab.hand).to_have_count(4)
    eventually(lambda: ann.cards() == other.cards())
    (kept,) = device.kept_games(ann.page)
    thrown = [a["cards"] for seat, a in kept["game"]["log"] if seat == 0 and "cards" in a][-1]
    assert sorted(thrown + ann.cards()) == sorted(hand)


@pytest.mark.full
def test_a_lost_answer_a_refusal_and_an_erasing(traveller, own_server):
    ann = begin(device.install(traveller))

    def lose_answer(route):
        route.fetch()
        route.abort()

    ann.context.route("**/device-games", lose_answer, times=1)
    restart(ann)
    eventually(lambda: any(kept.get("sent") for kept in device.kept_games(ann.page)))
    assert [game["outcome"] for game in past_games(ann)] == ["abandoned"]

    sent = next(kept["game"] for kept in device.kept_games(ann.page) if kept.get("sent"))
    impossible = sent | {"id": "bad", "log": [[0, {"kind": "go"}], *sent["log"]]}
    impossible["result"] = sent["result"] | {"id": "bad"}
    device.keep(ann.page, impossible)
    ann.open("/games")
    expect(ann.main).to_contain_text("Move 1 is impossible")
    check_axe(ann.page)
    with ann.page.expect_download() as download:
        ann.press("Export")
    assert json.loads(download.value.path().read_bytes())["log"] == impossible["log"]
    assert len(past_games(ann)) == 1
    ann.forgive("409")

    # From another device, which is all that this one has to go on.
    assert ann.context.request.delete("/api/v2/history").ok
    eventually(lambda: len(device.kept_games(ann.page)) == 1)
    assert device.kept_games(ann.page)[0]["game"]["result"] is None
    assert past_games(ann) == []


@pytest.mark.full
def test_a_game_begun_on_the_server_is_finished_there_or_given_up(traveller, own_server):
    ann = begin(traveller)
    hand = ann.cards()
    ann.from_menu("Settings")
    device.switch(ann).check()
    device.wait_until_ready(ann.page)
    expect(ann.open().main).to_contain_text("Play resumes your game")
    ann.press("Play")
    assert ann.due() == "discard"
    assert ann.cards() == hand

    own_server.kill()
    expect(ann.page.get_by_text("Reconnecting")).to_be_visible()
    restart(ann)
    ann.play_until(discarding)
    hand = ann.cards()
    own_server.start()
    (game,) = eventually(lambda: ann.page.wait_for_timeout(100) or past_games(ann))
    assert (game["outcome"], game["on_device"]) == ("abandoned", False)
    assert ann.cards() == hand


@pytest.mark.full
def test_games_that_a_release_saved_open_and_are_sent(traveller, own_server):
    """Never edit a fixture."""
    then = json.loads(SAVED.read_bytes())
    ann = device.install(traveller)
    device.keep(ann.page, then["finished"], then["under_way"], latest=then["under_way"]["id"])
    expect(ann.open().main).to_contain_text("Play resumes your game")
    ann.press("Play")
    ann.due()
    assert (ann.cards(), ann.scores()) == (then["hand"], then["scores"])
    (game,) = eventually(lambda: past_games(ann))
    record = ann.context.request.get(f"/api/v2/games/{game['id']}/record").json()
    assert record["deals"] == then["record"]["deals"]
