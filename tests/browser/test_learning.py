import json
import re
from datetime import date
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cribbage import parse_cards, score_hand
from tests.browser import scenes
from tests.browser.checks import check_axe, check_layout
from tests.server.test_own_data import short_match
from tests.support.records import played, store_games

NARROW_AND_LOW = [(320, 568), (844, 390)]
KINDS = {"fifteen": "Fifteen", "pair": "Pair", "run": "Run", "flush": "Flush", "nobs": "His nobs"}


def check(visitor):
    size = visitor.page.viewport_size
    check_layout(visitor.page, [*NARROW_AND_LOW, (size["width"], size["height"])])
    check_axe(visitor.page)


def get(visitor, path, **query):
    return visitor.context.request.get(f"/api/v2{path}", params=query).json()


def pick(visitor, cards):
    for card in cards:
        visitor.press(visitor.page.locator(f"button:has([data-face='{card}'])"))


def heading(visitor, name):
    return visitor.page.get_by_role("heading", name=name)


@pytest.mark.full
def test_a_finished_game_is_reviewed_and_stepped_through_by_keyboard(visit, server):
    ann = visit().sit_at(server, scenes.ending(0))
    page = ann.page
    ann.play_until()
    ann.press("Review")
    expect(heading(ann, "You won 121 to")).to_be_visible()
    review = get(ann, f"/games/{ann.game}/review")["review"]
    worst = review["decisions"][review["accounts"][0]["costliest"][0]]
    expect(page.locator("[data-costly]")).to_have_count(3)
    expect(page.locator("[data-costly]").first).to_contain_text(worst["grade"]["why"])
    figures = page.locator("[data-figure]").all_text_contents()
    start, luck, skill, end = (int(text.strip("%").replace("−", "-")) for text in figures)
    assert start + luck + skill == end == 100
    check(ann)

    ann.press("Step through the game")
    for name, seat in (("Your hand", 0), ("Quincy’s hand", 1)):
        expect(page.get_by_role("group", name=name).get_by_role("img")).to_have_count(6)
        assert ann.cards(f"[aria-label='{name}']") == review["moments"][0]["hands"][seat]
    ann.key("Enter", "ArrowRight")
    check(ann)
    ann.key("End")
    expect(page.locator("[data-score]")).to_have_text(list(map(str, review["scores"])))
    ann.key("Escape")
    ann.press("See it: choice 1")
    expect(page.get_by_role("region", name="What happened")).to_contain_text(worst["grade"]["why"])
    ann.press("Back to the review")
    ann.press("See Quincy’s side")
    expect(heading(ann, "Quincy lost")).to_be_visible()
    ann.press("Back")
    ann.expect_phase("over")


@pytest.mark.full
def test_past_games_feed_statistics_and_come_back_as_puzzles(visit, server):
    ann = visit("touch")
    store_games(server.database, ann.id, 1)
    page = ann.open().page
    ann.from_more("Past games")
    expect(page.get_by_role("listitem")).to_contain_text("good choices")
    check(ann)
    ann.press("Back")
    ann.from_more("Statistics")
    discards = get(ann, "/skill")["lately"]["discards"]
    row = page.get_by_role("row", name="Discards")
    expect(row).to_contain_text(f"{discards['sound']} of {discards['made']}")
    check_axe(page)
    expect(ann.dialog).to_contain_text("of your 3 latest costly choices")
    ann.press("Take the lesson")
    expect(page.get_by_role("region", name="Quincy says")).to_be_visible()
    assert page.url.endswith(f"/learn/{get(ann, '/skill')['commonest']['lesson']}")

    ann.open().from_more("Practice")
    expect(page.get_by_text("3 puzzles waiting")).to_be_visible()
    check(ann)
    ann.press("Try them again")
    chosen = get(ann, "/practice/mistakes")["next"]["chosen"]
    pick(ann, chosen)
    ann.press("Send to crib" if len(chosen) == 2 else "Lay this card")
    expect(heading(ann, "There is a better choice")).to_be_visible()
    check(ann)
    ann.press("Next puzzle")
    expect(page.get_by_text("2 puzzles waiting")).to_be_visible()

    ann.open("/practice").press("Today’s pegging")
    expect(heading(ann, "Which card do you lay?")).to_be_visible()
    pick(
        ann,
        get(ann, f"/practice/daily/{date.today()}", kind="pegging")["puzzles"][0]["playable"][:1],
    )
    ann.press("Lay this card")
    expect(ann.button("Next hand")).to_be_visible()


@pytest.mark.full
def test_the_coach_offers_to_take_back_a_costly_discard(visit, server):
    ann = visit().open()
    ann.from_more("Settings")
    with ann.page.expect_response("**/guest"):
        ann.press(ann.page.get_by_role("switch", name="Coach"))
    ann.sit_at(server, scenes.due("discard")).due()
    six, dealer = ann.cards(), scenes.due("discard").game.deal.dealer == 0
    mode = "dealer" if dealer else "pone"
    best, *_, worst = get(ann, "/calculator", cards=" ".join(six), mode=mode)["throws"]
    pick(ann, worst["discard"])
    ann.press("Send to crib")
    expect(ann.page.locator("[data-note]")).to_contain_text(worst["why"])
    check(ann)
    ann.press("Take back")
    expect(ann.hand).to_have_count(6)
    pick(ann, best["discard"])
    ann.press("Send to crib")
    expect(ann.hand).to_have_count(4)
    expect(ann.page.locator("[data-note]")).to_have_count(0)
    expect(ann.button("Undo")).to_be_visible()


@pytest.mark.full
def test_the_daily_set_is_worked_through_and_remembered(visit):
    ann = visit().open("/practice/daily")
    for number in range(1, 6):
        expect(ann.page.get_by_text(f"Hand {number} of 5")).to_be_visible()
        if number == 1:
            ann.key("Tab")
        expect(ann.hand.first).to_be_focused()
        ann.key("Enter", "ArrowRight", "Space")
        if number == 1:
            check(ann)
        ann.press("Send to crib")
        onward = ann.button("Next hand" if number < 5 else "See how you did")
        expect(onward).to_be_focused()
        expect(onward).to_be_enabled()
        ann.key("Enter")
    result = heading(ann, "of 5 right today").text_content()
    ann.open("/practice/daily")
    expect(heading(ann, result)).to_be_visible()
    check(ann)


@pytest.mark.full
def test_the_counting_drill_takes_each_combination_and_shows_what_was_missed(visit):
    *hand, starter = five = parse_cards("4H 5H 6H JH 5S")
    drill = {"hand": hand, "starter": starter, "crib": False}
    ann = visit()
    ann.page.route("**/api/v2/practice/count", lambda route: route.fulfill(json=drill))
    said = ann.open("/practice/count").main.get_by_role("status")
    pick(ann, five[:2])
    ann.press("Fifteen")
    expect(said).to_have_text("That adds up to 9, not 15.")
    *lines, flush = score_hand(hand, starter).lines
    total = 0
    for line in lines:
        pick(ann, line.cards)
        ann.press(KINDS[line.kind])
        expect(said).to_contain_text(f"That makes {(total := total + line.points)}.")
    ann.press("That’s all")
    expect(said).to_have_text(f"You missed {flush.points} points.")
    expect(ann.main.get_by_role("listitem").filter(has_text="missed")).to_contain_text("Flush")
    check(ann)


@pytest.mark.full
def test_the_calculator_takes_taps_and_typing_and_its_address_can_be_shared(visit):
    ann = visit("touch").open("/calculator")
    for key in ("5", "Clubs", "5", "Diamonds", "5", "Hearts", "jack", "Spades", "5"):
        ann.press(key)
    check(ann)
    ann.press("Spades")
    expect(heading(ann, "This hand counts 29")).to_be_visible()
    ann.press("Clear")
    for key in ("7", "8", "8", "9", "10"):
        ann.press(key)
    expect(heading(ann, "This hand counts 14")).to_be_visible()
    expect(ann.page.get_by_text("No suits were given")).to_be_visible()

    ann.press(ann.page.get_by_label("Best discard"))
    field = ann.page.get_by_label("Or type the cards")
    field.fill("5h 5h")
    expect(ann.main.get_by_role("alert")).to_contain_text("5H appears twice")
    field.clear()
    field.press_sequentially("5♥ 5d js 2c 3c 9d")
    expect(field).to_be_focused()
    ann.press(ann.page.get_by_label("Theirs (pone)"))
    ann.page.get_by_label("Their score").fill("20")
    expect(ann.page).to_have_url(re.compile("theirs=20"))

    bob = visit().open(ann.page.url)
    best = get(bob, "/calculator", cards="5H5DJS2C3C9D", mode="pone", theirs=20)["throws"][0]
    expect(bob.page.locator("[data-throw]")).to_have_count(15)
    expect(bob.page.locator("[data-throw]").first).to_contain_text(f"{best['win']:.1%}")
    check(bob)
    ann.forgive("400")


@pytest.mark.full
def test_the_browser_checks_a_deal_against_what_it_saved_with_no_crypto_subtle(visit):
    ann = visit()
    page, verdict = ann.page, ann.page.locator("[data-verdict]")
    page.add_init_script("delete Crypto.prototype.subtle")
    ann.open().press("Play")
    ann.play_until(lambda move: move == "discard")
    dealt = ann.cards()
    ((game, seal),) = json.loads(page.evaluate("localStorage['cribbage.seals']")).items()
    ann.from_menu("Fair deal")
    assert page.locator("code").text_content().replace(" ", "") == seal["fingerprint"]
    ann.press("Back")
    ann.press("Restart")
    ann.press(ann.dialog.get_by_role("button", name="New game"))
    ann.expect_phase("cut")

    ann.open("/fair")
    expect(verdict).to_have_text("This game was dealt fairly.")
    ann.press(page.get_by_text("See the cards dealt again"))
    derived = page.locator("[data-derived] [role=img]").nth(1).get_attribute("aria-label")
    assert all(card.spoken in derived for card in parse_cards(" ".join(dealt)))
    expect(page.locator("[data-measure]")).to_have_count(5)
    check(ann)

    # A whole other game, true to its own seed, is what a cheating server would have to send.
    page.route(f"**/games/{game}/record", lambda route: route.fulfill(json=played()))
    ann.open("/fair")
    expect(verdict).to_have_text("This game does not check out.")
    page.evaluate("localStorage.clear()")
    ann.open("/fair")
    expect(verdict).to_contain_text("cannot vouch")


@pytest.mark.full
def test_games_are_exported_imported_moved_and_erased(visit, server, tmp_path):
    ann, phone = visit(name="Annabel"), visit("touch")
    store_games(server.database, ann.id, 1)
    with ann.open("/data").page.expect_download() as download:
        ann.press("Export all games")
    export = Path(download.value.path())
    assert json.loads(export.read_text()) == played(1)
    ann.press("Get a code")
    code = ann.page.locator("[data-code]").text_content()
    check(ann)

    page = phone.open("/data").page
    (tmp_path / "notes.txt").write_text("15-2, 15-4")
    for file in (tmp_path / "notes.txt", export):
        with page.expect_file_chooser() as chooser:
            phone.press("Choose a file")
        chooser.value.set_files(file)
        if file != export:
            expect(phone.main.get_by_role("alert")).to_contain_text("not JSON")
    expect(heading(phone, "Ann’s costliest choices")).to_be_visible()
    phone.press("Back")
    page.get_by_label("On the new device").fill(code.lower())
    phone.press("Use code")
    expect(page.get_by_text("Welcome, Annabel.")).to_be_visible()
    assert [get(phone, path)["total"] for path in ("/games", "/imports")] == [1, 1]

    phone.press("Erase my history")
    check_axe(page)
    phone.press("Erase")
    expect(page.get_by_text("Your history has been erased.")).to_be_visible()
    assert [get(ann, path)["total"] for path in ("/games", "/imports")] == [0, 0]
    phone.forgive("400")


@pytest.mark.full
def test_the_drills_run_and_best_run_outlast_a_reload(visit):
    ann, drill = visit(), {"hand": ["2C", "4D", "6H", "8S"], "starter": "KC", "crib": False}
    ann.page.route("**/api/v2/practice/count", lambda route: route.fulfill(json=drill))
    for starter, run, best in (("KC", 1, 1), ("KC", 2, 2), ("8C", 0, 2)):
        drill["starter"] = starter
        ann.open("/practice/count").press("That’s all")
        expect(ann.main).to_contain_text(f"In a row: {run}. Best run: {best}.")
    expect(ann.open("/practice").main).to_contain_text("In a row: 0. Best run: 2.")


CUT_TAGS = """tags => tags.filter(tag => {
  const words = document.createRange();
  words.selectNodeContents(tag);
  return [...words.getClientRects()].some(({ left, right, top, bottom }) =>
    [left + 1, right - 1].some(x => document.elementFromPoint(x, (top + bottom) / 2) !== tag));
}).map(tag => tag.textContent)"""


def expect_whole_tags(visitor, words):
    tags = visitor.page.locator("[data-tag]")
    expect(tags).to_have_count(len(words))
    assert sorted(tags.all_text_contents()) == sorted(words)
    for size in ((390, 844), (320, 568), (667, 375)):
        check_layout(visitor.page, [size])
        assert tags.evaluate_all(CUT_TAGS) == [], size


def test_a_thrown_card_that_is_also_best_has_both_tags_in_a_puzzle(visit):
    ann = visit("touch")
    with ann.page.expect_response("**/practice/daily/*") as answer:
        ann.open("/practice/daily")
    six = answer.value.json()["puzzles"][0]["position"]["hand"]
    other = visit().context.request.post(f"{answer.value.url}/0", data={"cards": six[:2]})
    best = other.json()["grade"]["best"]["cards"]
    pick(ann, best)
    ann.press("Send to crib")
    expect_whole_tags(ann, ["You threw", "Best"] * 2)


@pytest.mark.full
def test_tags_in_the_step_through_are_whole(visit, server):
    ann = visit("touch")
    (game,) = store_games(server.database, ann.id, 1)

    def faults(seat, discard):
        for decision in get(ann, f"/games/{game}/review")["review"]["decisions"]:
            chosen, best = (set(decision["grade"][key]["cards"]) for key in ("chosen", "best"))
            is_fault = decision["grade"]["chosen"]["mark"] in ("slip", "mistake", "blunder")
            shape = (decision["seat"], len(chosen), len(chosen & best))
            if is_fault and shape == ((seat, 2, 1) if discard else (seat, 1, 0)):
                yield decision["moment"]

    for seat, discard, words in (
        (0, True, ["Threw", "Threw", "Best", "Best throw"]),
        (1, True, ["Threw", "Threw", "Best", "Best throw"]),
        (0, False, ["Best card"]),
    ):
        ann.open(f"/review/{game}?at={next(faults(seat, discard))}")
        expect_whole_tags(ann, words)


@pytest.mark.full
def test_a_forfeit_is_marked_and_its_erased_loser_is_a_former_guest(site, caller):
    ann = caller()
    (cookie,) = ann.context.cookies()
    bob = site.player("Bob")
    seated = site.guest(cookie=f"{cookie['name']}={cookie['value']}").connect()
    short_match(seated, bob)
    seated.send("leave", game=seated.game)
    seated.expect("left_match")
    bob.http.delete("/history").raise_for_status()

    game = ann.open("/games").main.get_by_role("listitem")
    expect(game).to_contain_text(re.compile(r"Won by forfeit, \d+ to \d+\s+A former guest"))
    ann.press(game)
    expect(heading(ann, "You won by forfeit")).to_be_visible()
    expect(ann.main).to_contain_text("A former guest left the game.")
    ann.press("See A former guest’s side")
    expect(heading(ann, "A former guest lost by forfeit")).to_be_visible()
    assert not re.search("A former(?! guest)", ann.main.text_content())
    ann.press("Step through the game")
    check(ann)
