"""The table in the games other than the usual one, and in a match."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from cribbage.rules.variants import variant_named
from tests.browser import scenes
from tests.browser import scenes_for_many as many
from tests.browser.checks import check_axe, check_layout
from tests.browser.scenes_for_many import FOR_FOUR, FOR_THREE, OF_FIVE_CARDS, in_a_race

SMALLEST = [(320, 568), (568, 320)]
LARGER = [(390, 844), (844, 390), (1024, 768)]


def chair(visitor, seat):
    return visitor.page.locator(f"[data-seat='{seat}']")


def prompt(visitor):
    return visitor.page.locator("[data-prompt]")


def test_the_fullest_table_says_who_is_who_and_who_did_what(visit, server):
    scene = in_a_race(many.eleven_cards_laid(), 12, 10)
    visitor, deal = visit(tips_seen=[]).sit_at(server, scene), scene.game.deal
    names = ["you", "Mabel", "Quincy", "Otis"]
    for seat, place in enumerate(["on your left", "across the table", "on your right"], 1):
        holds = f"holding {len(deal.hand(seat))} cards?"
        expect(chair(visitor, seat).get_by_role("img")).to_have_accessible_name(
            re.compile(f"^{names[seat]} {place}, {holds}, said go$")
        )
        tags = chair(visitor, seat).locator("[data-tag]")
        shown = tags.evaluate_all("tags => tags.map(tag => tag.dataset.tag)")
        assert shown == ["go"] + ["partner"] * (seat == 2) + ["crib"] * (seat == deal.dealer)
    for card, played in zip(visitor.pile.all(), deal.plays[deal.pile_from :], strict=True):
        expect(card).to_have_accessible_name(re.compile(f"laid by {names[played.seat]}$"))
    assert visitor.scores() == list(scene.game.scores)
    expect(visitor.page.locator("[data-match]")).to_have_accessible_name(
        "Race to 21 match points, game 23. "
        "You and Quincy: 12 match points. Mabel and Otis: 10 match points."
    )
    check_axe(visitor.page)
    check_layout(visitor.page, SMALLEST + LARGER)


def test_the_others_play_one_at_a_time_to_the_left(visit, server):
    visitor = visit(speed="normal").sit_at(server, many.leading(FOR_THREE))
    visitor.due()
    visitor.stop_time()
    visitor.move()
    visitor.await_reply('"seat":2,"card"')
    visitor.let_tap_show()
    for seat, name in enumerate(["Quincy", "Mabel"], 1):
        while prompt(visitor).text_content() != f"{name}’s play…":
            visitor.pass_time(100)
        expect(visitor.page.locator("[data-turn]")).to_have_attribute("data-seat", str(seat))
        expect(visitor.pile).to_have_count(seat)
    visitor.pass_time_until_due()
    expect(visitor.page.locator("[data-turn]")).to_have_count(0)


@pytest.mark.full
def test_a_tie_between_others_stays_to_be_read(visit, server):
    visitor = visit(speed="normal")
    visitor.page.add_init_script("crypto.getRandomValues = (zeros) => zeros")
    visitor.sit_at(server, many.others_tie(FOR_THREE)).due()
    visitor.stop_time()
    visitor.move()
    visitor.await_reply('"kind":"dealt"')
    visitor.let_tap_show()
    visitor.pass_time(600)
    expect(prompt(visitor)).to_have_text("A tie! Quincy and Mabel are cutting again…")
    assert len(visitor.cards("main")) == 3
    visitor.pass_time(3000)
    expect(prompt(visitor)).to_contain_text("deals first")
    assert len(visitor.cards("main")) == 2


def test_a_later_game_of_five_card_from_its_cut_to_its_show(visit, server):
    scene = scenes.due("cut", rules=replace(OF_FIVE_CARDS, first_dealer=1))
    visitor = visit().sit_at(server, in_a_race(scene, 1, 0))
    expect(prompt(visitor)).to_have_text("Cut for game 2")
    expect(visitor.main).to_contain_text("Quincy deals first, having lost the last game")
    visitor.play_until(lambda move: move == "discard")
    assert visitor.scores() == [3, 0]
    expect(visitor.hand).to_have_count(5)
    visitor.play_until(lambda move: move == "next")
    expect(visitor.page.get_by_role("group", name="Cards shown").get_by_role("img")).to_have_count(
        4
    )
    visitor.press("Scores")
    expect(visitor.page.locator("[data-award]").first).to_contain_text("Your head start")


@pytest.mark.full
@pytest.mark.parametrize(
    "scene",
    [
        lambda: scenes.due("cut", rules=FOR_FOUR),
        lambda: scenes.due("discard", deal=3, rules=FOR_FOUR),
        lambda: in_a_race(many.after_a_go(FOR_THREE), 10, 12, 4),
        lambda: in_a_race(many.long_count(FOR_FOUR), 1, 2),
        lambda: in_a_race(scenes.due("claim", rules=many.counting_for_oneself(FOR_FOUR)), 1, 2),
    ],
    ids=["cut", "discard", "go", "show", "claim"],
)
def test_each_step_fits_the_smallest_screens_with_its_tip(visit, server, scene):
    visitor = visit(tips_seen=[]).sit_at(server, scene())
    visitor.due()
    check_layout(visitor.page, SMALLEST)


def test_a_result_for_three_names_each_skunk_and_the_match(visit, server):
    scene = in_a_race(many.ending(FOR_THREE, "skunk", "none", "none", winner=1), 3, 19, 5)
    visitor = visit().sit_at(server, scene)
    visitor.play_until()
    result, (mine, _, mabels) = visitor.page.locator("[data-result]"), scene.game.scores
    expect(result).to_contain_text(f"Quincy wins 121 to {mabels} and {mine} A skunk for you!")
    expect(result).to_contain_text("The skunk earns 2 match points. Quincy wins the match, 21–5–3.")
    check_layout(visitor.page, SMALLEST + LARGER)


@pytest.mark.full
def test_a_whole_game_of_partners_by_keyboard_counting_for_oneself(visit, server):
    rules = many.counting_for_oneself(replace(FOR_FOUR, variant=variant_named("partners", 61)))
    visitor = visit("keyboard").sit_at(server, scenes.due("cut", rules=rules), level="easy")
    visitor.play_until()
    ours, theirs = visitor.scores()
    assert max(ours, theirs) == 61 > min(ours, theirs)
    winners = "You and Quincy win!" if ours == 61 else "Mabel and Otis win"
    expect(visitor.page.locator("[data-result]")).to_contain_text(winners)
    expect(visitor.spoken).to_contain_text(
        f"You and Quincy have {ours}, and Mabel and Otis have {theirs}."
    )
    expect(visitor.button("Another game")).to_be_focused()
