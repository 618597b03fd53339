"""A game against Quincy, and each dialog that its table opens."""

import pytest

from tests.browser import scenes
from tests.other_browsers.visitor import ENTER, ESCAPE
from tests.support.process import stage
from tests.support.records import store_games

pytestmark = pytest.mark.full


def test_a_whole_game_from_the_title_screen_to_its_review(ann):
    ann.check("Play Online")
    ann.press("Play")
    checked = set()
    while (move := ann.due()) != "over":
        if (step := (ann.state["phase"], move)) not in checked:
            checked.add(step)
            ann.check()
        ann.move()
    assert {phase for phase, _ in checked} >= {"cut", "discard", "starter", "play", "show"}
    [game] = ann.request("GET", "/statistics")["quincy"]["recent"]
    ann.check(f"121 to {min(game['mine'], game['theirs'])}")

    ann.press("Review")
    ann.check("Step through the game")
    ann.press("Step through the game")
    ann.check("Step back")


def test_the_tables_dialogs_a_hint_and_a_claim(ann, site):
    def sit_at(scene):
        stage(site.database, ann.id, scene.seed, scene.log, scene.rules)
        ann.open().due()

    sit_at(scenes.due("discard", deal=3))
    for buttons, text in [
        (["Scores"], "This hand"),
        (["Restart"], "abandoned"),
        (["Help"], "The keyboard"),
        (["Menu"], "New game"),
        (["Menu", "Settings"], "Muggins"),
        (["Menu", "Rules"], "His nobs"),
        (["Pause"], "Paused"),
    ]:
        ann.press(*buttons)
        ann.check(text)
        ann.type(ESCAPE)
    # WebKit can keep a table as wide as it was first drawn.
    store_games(site.database, ann.id, 1, 2, 3)
    ann.resize(820, 1180)
    ann.press("Menu", "Statistics")
    ann.sees("Oldest first")
    ann.check("Average cost")
    ann.type(ESCAPE)

    ann.press("Sound", "Hint")
    ann.pick(2, 5)
    ann.check("Throw")

    sit_at(scenes.twenty_nine(scenes.MUGGINS))
    ann.check("What is your hand worth?")
    ann.type("26" + ENTER)
    ann.check("Muggins")
