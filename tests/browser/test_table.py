"""Playing at the table: the cut, the cards, the show and the result."""

import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from cribbage.rules.actions import Cut
from cribbage.rules.state import HouseRules
from cribbage.rules.turns import can_lay
from tests.browser import scenes

RANKS = "A23456789TJQK"


def test_the_deck_itself_cuts_and_both_cards_stay_to_be_read(visit):
    visitor = visit().open()
    visitor.press("Play")
    visitor.due()
    visitor.stop_time()
    visitor.page.locator("[data-spot=deck]").click(position={"x": 8, "y": 40})
    expect(visitor.page.locator("[data-face]")).to_have_count(2)
    visitor.pass_time(1000)
    visitor.expect_phase("cut")
    mine, theirs = (RANKS.index(card[0]) for card in visitor.cards("main"))
    said = (
        "A tie" if mine == theirs else "You deal first" if mine < theirs else "Quincy deals first"
    )
    expect(visitor.page.locator("[data-prompt]")).to_contain_text(said)

    seals = json.loads(visitor.page.evaluate("localStorage['cribbage.seals']"))
    ((game, seal),) = seals.items()
    assert re.fullmatch("[0-9a-f]{32}", seal["value"])
    visitor.press("Restart")
    visitor.press("Yes, start a new game")
    expect(visitor.page.locator("[data-face]")).to_have_count(0)
    record = visitor.context.request.get(f"/api/v2/games/{game}/record").text()
    assert seal["value"] in record
    assert seal["fingerprint"] in record


def test_a_tie_says_so_and_is_cut_again_even_without_storage(visit, server):
    tie = scenes.found(lambda game: game.cuts and not game.deals)
    visitor = visit()
    visitor.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('refused') } })"
    )
    visitor.sit_at(server, replace(tie, log=[(1, Cut()), (0, Cut())]))
    expect(visitor.page.locator("[data-prompt]")).to_have_text("A tie! Cut again")
    assert visitor.play_until(lambda move: move == "discard") == "discard"


def test_two_picks_go_to_the_crib(visit, server):
    visitor = visit().sit_at(server, scenes.due("discard"))
    cards, picked = visitor.cards(), "[aria-pressed=true]"
    expect(visitor.button("Send to crib")).to_be_disabled()
    for place in (0, 1, 1, 2, 3):
        visitor.press(visitor.hand.nth(place))
    assert visitor.cards(picked) == cards[2:4], "a third pick takes the place of the first"
    visitor.key("Escape", "c")
    assert visitor.cards(picked) == []
    visitor.move()
    visitor.due()
    assert visitor.cards() == cards[2:]


def test_a_card_that_does_not_fit_cannot_be_laid_and_each_card_laid_is_spoken(visit, server):
    scene = scenes.some_cards_fit()
    visitor, deal = visit().sit_at(server, scene), scene.game.deal
    assert visitor.cards("[data-hand] [aria-disabled=true]") == [
        card for card in visitor.cards() if card not in can_lay(deal, 0)
    ]
    expect(visitor.page.locator("[data-count]")).to_have_text(str(deal.count))
    for card, played in zip(visitor.pile.all(), deal.plays[deal.pile_from :], strict=True):
        expect(card).to_have_accessible_name(re.compile("by Quincy" if played.seat else "by you"))
    held = visitor.cards()
    visitor.hand.last.click(force=True)
    assert visitor.cards() == held

    name = visitor.hand.first.get_attribute("aria-label")
    visitor.press(visitor.hand.first)
    expect(visitor.spoken).to_contain_text(f"You lay the {name}. The count is ")
    expect(visitor.spoken).to_contain_text(re.compile(r"pegs? .* for \d+\. You have \d+, and"))


def test_quincy_is_seen_thinking_for_as_long_as_the_speed_says(visit, server):
    visitor = visit(speed="slow").sit_at(server, scenes.leading())
    visitor.stop_time()
    visitor.move()
    visitor.await_reply()
    visitor.let_tap_show()
    visitor.pass_time(1500)
    expect(visitor.page.locator("[data-mood=thinking]")).to_be_visible()
    expect(visitor.pile).to_have_count(1)
    visitor.pass_time(600)
    expect(visitor.pile).to_have_count(2)
    expect(visitor.spoken).to_contain_text("Quincy lays the ")


@pytest.mark.full
def test_a_count_is_revealed_line_by_line_and_pegged_only_at_its_end(visit, server):
    visitor = visit(speed="normal").sit_at(server, scenes.twenty_nine(scenes.OWN_COUNT))
    lines, before = visitor.page.locator("[data-tally] li:visible"), visitor.scores()
    visitor.stop_time()
    visitor.key("2", "9", "Enter")
    visitor.let_tap_show()
    expect(visitor.button("Show all")).to_be_visible()
    for revealed in (1, 2):
        visitor.pass_time(1000)
        expect(lines).to_have_count(revealed)
    expect(lines.locator("b")).to_have_text(["makes 2", "makes 4"])
    assert len(visitor.cards(".lifted")) == 2
    assert visitor.scores() == before
    visitor.press("Scores")
    expect(visitor.dialog).to_contain_text("This hand")
    expect(visitor.dialog).not_to_contain_text("+29")
    visitor.key("Escape")

    visitor.press("Show all")
    expect(lines).to_have_count(15)
    assert visitor.scores() == [before[0] + 29, before[1]]
    expect(visitor.spoken).to_contain_text("Your hand scores 29. You said 29. Quite right!")

    visitor.button("Next").dblclick()
    expect(visitor.page.locator(".sheet")).to_have_css("opacity", "0.45")
    visitor.let_tap_show()
    title = visitor.page.get_by_role("group", name="Cards shown")
    expect(title).to_contain_text("Quincy’s hand")
    visitor.key("n")
    visitor.pass_time(500)
    expect(title).to_contain_text("Quincy’s hand")
    visitor.press("Next")
    visitor.let_tap_show()
    expect(title).to_contain_text("Quincy’s crib")
    expect(visitor.spoken).to_contain_text("Quincy’s hand scores")


@pytest.mark.parametrize(
    ("rules", "claim", "gains", "verdict"),
    [
        (scenes.OWN_COUNT, "28", [29, 0], "You said 28, 1 short. You peg 29."),
        (scenes.MUGGINS, "26", [26, 3], "3 short. Muggins! Quincy pegs 3."),
    ],
)
def test_a_low_claim(visit, server, rules, claim, gains, verdict):
    visitor = visit().sit_at(server, scenes.twenty_nine(rules))
    before, field = visitor.scores(), visitor.page.get_by_role("textbox")
    visitor.press("Hint")
    expect(visitor.page.locator("[data-note]")).to_contain_text("Add up fifteens")
    visitor.press("Scores")
    expect(visitor.dialog).to_contain_text("This hand")
    assert "+29" not in visitor.dialog.inner_text()
    visitor.key("Escape")
    assert "29" not in visitor.main.inner_text()

    field.fill("30")
    visitor.key("Enter")
    expect(visitor.page.get_by_text("from 0 to 29")).to_be_visible()
    field.fill(claim)
    visitor.key("ArrowDown", "ArrowDown", "ArrowUp")
    visitor.press("One more")
    expect(field).to_have_value(claim)
    visitor.press("Peg it")
    expect(visitor.page.locator("[data-tally]")).to_contain_text(verdict)
    expect(visitor.page.locator("[data-tally] li:visible")).to_have_count(15)
    expect(visitor.main).not_to_contain_text("missed")
    assert visitor.scores() == [score + gain for score, gain in zip(before, gains, strict=True)]
    expect(visitor.button("Undo")).to_be_disabled()


@pytest.mark.parametrize(("keys", "said"), [(["2", "0"], 20), (["ArrowUp", "ArrowUp"], 2)])
@pytest.mark.full
def test_a_tablet_with_a_keyboard_can_type_or_step_a_count(visit, server, keys, said):
    visitor = visit("touch").sit_at(server, scenes.twenty_nine(scenes.OWN_COUNT))
    expect(visitor.button("One more")).to_be_focused()
    visitor.key(*keys, "Enter")
    expect(visitor.page.locator("[data-tally]")).to_contain_text(
        f"You said {said}, {29 - said} short"
    )


def test_a_double_tap_on_next_submits_no_count(visit, server):
    def before_my_hand(game):
        return game.phase == "show" and game.deal.dealer == 0

    visitor = visit("touch").sit_at(server, scenes.found(before_my_hand, scenes.MUGGINS))
    box, before = visitor.button("Next").bounding_box(), visitor.scores()
    for _ in range(3):
        visitor.page.touchscreen.tap(box["x"] + 30, box["y"] + 20)
        assert visitor.due() == "claim"
    visitor.key("n")
    visitor.page.reload()
    assert (visitor.due(), visitor.scores()) == ("claim", before)


def test_a_double_tap_on_the_last_next_leaves_the_result_to_be_read(visit, server):
    visitor = visit("keyboard", speed="normal").sit_at(server, scenes.ending(0))
    visitor.stop_time()
    visitor.key("Enter")
    visitor.let_tap_show()
    expect(visitor.button("Another game")).to_be_focused()
    visitor.key("Enter")
    assert visitor.button("Another game").is_enabled()
    expect(visitor.page.locator("[data-result]")).to_contain_text("You win!")
    visitor.pass_time(500)
    visitor.key("Enter")
    visitor.expect_phase("cut")


@pytest.mark.full
def test_a_skunk_is_named_only_while_skunks_are_on(visit, server):
    scene = scenes.ending(1, "skunk")
    visitor = visit().sit_at(server, scene)
    expect(visitor.page.locator("[data-board]")).to_contain_text("skunk")
    visitor.move()
    expect(visitor.page.locator("[data-result]")).to_contain_text("A skunk")
    expect(visitor.spoken).to_contain_text("Quincy wins. A skunk")

    visitor.change(skunks=False)
    visitor.sit_at(server, replace(scene, rules=HouseRules(skunks=False, solo=True))).move()
    visitor.expect_phase("over")
    visitor.from_menu("Statistics")
    expect(visitor.dialog).to_contain_text("Current streak")
    assert "skunk" not in visitor.page.locator("body").text_content().lower()


@pytest.mark.parametrize("preference", ["no-preference", "reduce"])
@pytest.mark.full
def test_cards_travel_unless_motion_is_reduced(visit, server, preference):
    visitor = visit(speed="slow", context={"reduced_motion": preference})
    visitor.sit_at(server, scenes.leading())
    travelling, anything = visitor.page.evaluate("""async () => {
      document.querySelector("[data-hand] button").click();
      await new Promise(requestAnimationFrame);
      const laid = document.querySelector('[aria-label="Cards laid"] [data-face]');
      return [laid.getAnimations().length > 0, document.getAnimations().length > 0];
    }""")
    assert travelling == anything == (preference == "no-preference")


@pytest.mark.full
def test_the_cards_are_gathered_and_then_dealt_one_at_a_time(visit, server):
    visitor = visit(speed="slow", context={"reduced_motion": "no-preference"})
    page = visitor.sit_at(server, scenes.last_count()).page
    prompt, undealt = page.locator("[data-prompt]"), page.locator("[data-held]")
    visitor.stop_time()
    visitor.move()
    visitor.let_tap_show()
    expect(prompt).to_have_text(re.compile("(Your|Quincy’s) deal"))
    assert (visitor.main.get_attribute("data-phase"), visitor.cards()) == ("show", [])

    page.evaluate("""async () => {
      passTime(1000);
      await Promise.resolve();
      document.querySelector('[aria-label="Pause"]').click();
    }""")
    visitor.expect_phase("discard")
    page.wait_for_timeout(400)
    assert (len(visitor.cards()), undealt.count()) == (6, 11)
    visitor.press("Resume")
    expect(undealt).to_have_count(0)

    # The prompt waits for the last card, unless the player is quicker.
    expect(prompt).to_contain_text(" deal")
    visitor.press(visitor.hand.first)
    expect(prompt).to_contain_text("Pick one more")
