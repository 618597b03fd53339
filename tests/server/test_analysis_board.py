"""The analysis board, the daily pegging and the commonest mistake, through the real server."""

import json
from datetime import UTC, datetime
from urllib.parse import urlencode

import pytest

from cribbage.rules.cards import DECK
from tests.support.clubs import club_of
from tests.support.site import UNHURRIED, Site
from tests.support.slow import call, refusal

HAND = "2C 5H 9D KS 3C 4C"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(f"sqlite:///{tmp_path_factory.mktemp('board') / 'c.db'}", **UNHURRIED) as running:
        yield running


def path(route="", **query):
    return f"/analysis{route}?{urlencode(query)}"


def test_in_a_game_with_a_person_cards_are_scored_but_no_advice_is_given(site):
    club = club_of(site, 2, connected=True)
    asked = {"cards": f"{HAND} 3C 4C 7D KH 5H 7S", "seed": "0" * 16}
    assert call(club.host, "GET", path(**asked))["advice"]["plays"]
    club.sit_down(club.begin("online")["night"]["tables"][0])
    board = call(club.host, "GET", path(**asked))
    assert (board["advice"], board["scores"]) == (None, [2, 0])
    assert "no advice" in board["withheld"]
    assert "no advice" in str(refusal(club.host, "GET", path("/play", **asked)))


@pytest.mark.parametrize("game", ["six-card", "five-card", "three-hand", "partners"])
def test_a_position_is_played_out_and_no_answer_holds_a_hidden_card(site, game):
    guest, dealt = site.guest(version=2), HAND if game == "six-card" else HAND[:-3]
    scores = {"five-card": "57 57", "three-hand": "115 115 115"}.get(game, "115 115")
    asked = {"game": game, "cards": dealt, "scores": scores, "seed": "ab" * 8, "level": "easy"}
    answer = call(guest, "GET", path("/play", **asked))
    assert {card for card in DECK if f'"{card}"' in json.dumps(answer)} == set(dealt.split())
    while (view := answer["snapshot"]["view"])["move"]:
        action = {"kind": view["move"]}
        if view["move"] == "discard":
            action["cards"] = view["deal"]["hand"][: answer["snapshot"]["variant"]["discards"]]
        elif view["move"] == "play":
            action["card"] = view["deal"]["playable"][0]
        sent = {"moves": answer["moves"], "action": json.dumps(action)}
        answer = call(guest, "GET", path("/play", **asked, **sent))
    assert view["result"]["ending"] == "pegged_out"
    assert call(guest, "GET", "/games")["total"] == 0


@pytest.mark.parametrize(
    ("route", "query", "why"),
    [
        ("", {"scores": "121 0"}, "each from 0 to 120"),
        ("", {"scores": "-1 x"}, "is not a score"),
        ("", {"dealer": "2"}, "The dealer is a seat"),
        ("", {"cards": "5X"}, "is not a card"),
        ("", {"game": "rummy"}, "There is no game"),
        ("/record", {"cards": HAND}, "the starter first"),
        ("/play", {"cards": "5H", "seed": "0" * 16}, "from a discard"),
        ("/play", {"cards": HAND, "seed": "0" * 16, "moves": "3pF"}, "never dealt"),
        ("/play", {"cards": HAND, "seed": "0" * 16, "action": "[1"}, "not a level and an action"),
        ("/play", {"cards": HAND, "seed": "0" * 16, "action": '{"kind":"abandon"}'}, "cannot be"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(site, route, query, why):
    assert why in str(refusal(site.guest(version=2), "GET", path(route, **query)))


def test_each_kind_of_daily_puzzle_keeps_its_own_answers(site):
    guest, today = site.guest(version=2), f"/practice/daily/{datetime.now(UTC).date()}"
    for number, puzzle in enumerate(call(guest, "GET", f"{today}?kind=pegging")["puzzles"]):
        call(guest, "POST", f"{today}/{number}?kind=pegging", {"cards": puzzle["playable"][:1]})
    pegging, discards = (call(guest, "GET", today + kind) for kind in ("?kind=pegging", ""))
    assert (all(pegging["marks"]), pegging["days_running"]) == (True, 1)
    assert (discards["marks"], discards["days_running"]) == ([None] * 5, 0)
    assert "no such puzzle" in str(refusal(guest, "POST", f"{today}/3?kind=pegging", {}))
