import pytest
from playwright.sync_api import expect

from tests.browser.network import await_request, failing, hanging, pass_time_until
from tests.browser.test_learning import check, heading

AS_PEOPLE_WRITE = [
    ("5S | 5H 5D 5C JS", "hand counts 29", "5 of spades was taken as the starter"),
    ("TD+6S,9S,TS,JS", "hand counts 14", "10 of diamonds was taken as the starter"),
    ("A-2-3-4 cut 5", "hand counts 7", "No suits"),
    ("4-4-4-3 with 3", "hand counts 12", "No suits"),
    ("6, 7, 8, 8 and 9.", "hand counts 16", "No suits"),
    ("5-6-7-10 (8)", "hand counts 8", "No suits"),
    ("[4D,4S,7D,8C]+TD", "hand counts 6", ""),
    ('["5H","5D","5C","JS","5S"]', "hand counts 29", ""),
    ("Qh 0c 9s 3d 5d", "hand counts 4", ""),
    ("10, King, 2, Ace, 3", "hand counts 7", ""),
    ("FIVE OF HEARTS, 5D, 5C, JACK OF SPADES, 5S", "hand counts 29", ""),
    ("5-6-7-J♥ 8♥", "hand counts 9", "no flush was counted"),
    ("🂵 🃅 🃕 🂫 🂥", "hand counts 29", ""),
    ("crib: 2H 4H 6H 8H KS", "crib counts 0", "counted as a crib"),
    ("♥5 ♦5 ♣5 ♠J ♠5", "hand counts 29", ""),
    ("5-5-5-J", "hand counts 14 before the cut", "With a starter it averages"),
]


def field(visitor):
    return visitor.page.get_by_label("Or type the cards")


def row(visitor):
    return visitor.cards("[aria-label=Cards]")


def tap(visitor, *keys):
    for key in keys:
        visitor.press(key)


@pytest.mark.full
def test_a_card_is_replaced_in_its_place_even_across_a_reload(visit):
    ann = visit("touch").open("/calculator?cards=2H+4H+6H+9H+KS")
    tap(ann, "Take out the 4 of hearts", "8", "Hearts")
    expect(heading(ann, "This hand counts 6")).to_be_visible()
    assert row(ann) == ["2H", "8H", "6H", "9H", "KS"]

    tap(ann, "Take out the 2 of hearts", "Take out the 8 of hearts")
    ann.page.reload()
    expect(ann.button("Take out the king of spades, the starter")).to_be_visible()
    tap(ann, "5", "Clubs", "ace", "Clubs")
    assert row(ann) == ["6H", "9H", "5C", "AC", "KS"]


def test_the_sixth_card_waits_while_five_are_counted(visit):
    six = ["5H", "5D", "JS", "2C", "3C", "9D"]
    ann = visit().open(f"/calculator?mode=dealer&cards={'+'.join(six)}")
    expect(ann.page.locator("[data-throw]")).to_have_count(15)
    ann.press(ann.page.get_by_label("Count cards"))
    expect(heading(ann, "This hand counts 10")).to_be_visible()
    ann.page.reload()
    expect(heading(ann, "This hand counts 10")).to_be_visible()
    ann.press(ann.page.get_by_label("Best discard"))
    expect(ann.page.locator("[data-throw]")).to_have_count(15)
    assert row(ann) == six


@pytest.mark.full
def test_cards_are_typed_as_people_write_them(visit):
    ann = visit().open("/calculator")
    for typed, title, note in AS_PEOPLE_WRITE:
        field(ann).fill(typed)
        answer = ann.page.get_by_role("region", name=f"This {title}", exact=True)
        expect(answer).to_contain_text(note)
    check(ann)
    ann.press(ann.page.get_by_label("Best discard"))
    field(ann).fill("A-2-3-4-x-x")
    expect(ann.page.get_by_role("region", name="All 15")).to_contain_text("x's were taken as")


def test_no_total_outlives_its_cards_and_a_hung_request_is_made_again(visit):
    ann = visit().open("/calculator?cards=5H+5D+5C+JS+5S")
    expect(heading(ann, "This hand counts 29")).to_be_visible()
    ann.stop_time()
    with hanging(ann, "/calculator") as held:
        field(ann).fill("2H 4H 6H 8H KS")
        await_request(ann, held)
        expect(ann.page.get_by_text("Working it out…")).to_be_visible()
        expect(heading(ann, "counts")).to_have_count(0)
        ann.pass_time(15_000)
        expect(ann.main.get_by_role("alert")).to_contain_text("cannot be reached")
    pass_time_until(ann, heading(ann, "This hand counts 4"))
    expect(ann.main.get_by_role("alert")).to_have_count(0)


def test_cards_can_be_tapped_with_no_network_and_are_counted_when_it_returns(visit):
    ann = visit("touch").open("/calculator")
    ann.stop_time()
    with failing(ann, "/calculator"):
        tap(ann, "7", "8", "8", "9", "10")
        pass_time_until(ann, ann.main.get_by_role("alert"))
    pass_time_until(ann, heading(ann, "This hand counts 14"))
    ann.forgive("ERR_FAILED")
