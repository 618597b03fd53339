"""One link fills a table of three or four."""

import pytest

from tests.support.gathering import invite

PARTNERS = {"game": "partners"}


@pytest.fixture
def four(site):
    return [site.player(name, version=2) for name in ("Ann", "Bob", "Cal", "Dee")]


def chairs(player):
    player.ask("ping")
    gathering = player.latest["gathering"]["gathering"]
    return gathering and [
        (chair["person"] or {}).get("name") or chair["computer"] for chair in gathering["chairs"]
    ]


def join(code, *friends, terms=PARTNERS):
    return [friend.ask("use_invite", code=code, terms=terms) for friend in friends][-1]


def test_the_host_sees_who_has_come_arranges_partners_and_starts(four):
    ann, bob, cal, _ = four
    code = invite(ann, **PARTNERS)
    bob.send("read_invite", code=code)
    seen = bob.expect("invitation")
    assert (seen["host"]["name"], seen["terms"]["game"], seen["terms"]["target"]) == (
        "Ann",
        "partners",
        121,
    )
    join(code, bob, cal)
    assert chairs(ann) == chairs(bob) == ["Ann", "Bob", "Cal", None]
    assert "empty chair" in ann.ask("start_table", chairs=[ann.id, bob.id, cal.id, None])["message"]
    arranged = [ann.id, "computer", bob.id, cal.id]
    ann.ask("arrange", chairs=arranged)
    assert chairs(cal) == ["Ann", "Quincy", "Bob", "Cal"]
    ann.send("start_table", chairs=arranged)
    assert [p.expect("snapshot")["view"]["seat"] for p in (ann, bob, cal)] == [0, 2, 3]
    assert [p and p["name"] for p in bob.latest["table"]["players"]] == ["Ann", None, "Bob", "Cal"]
    assert [chairs(player) for player in (ann, bob, cal)] == [None] * 3
    assert ann.ask("start_table", chairs=arranged)["code"] == "unavailable"


def test_a_friend_who_drops_keeps_their_chair_and_a_person_takes_a_computers(site, four):
    ann, bob, cal, dee = four
    code = invite(ann, **PARTNERS)
    join(code, bob)
    ann.ask("arrange", chairs=[ann.id, None, bob.id, "computer"])
    site.drop(bob)
    assert chairs(ann) == ["Ann", None, None, "Quincy"]
    join(code, cal, bob.connect(), dee)
    assert chairs(site.tab(ann)) == ["Ann", "Cal", "Bob", "Dee"]
    assert join(code, site.player(version=2))["message"] == "Ann's table is full."


def test_nobody_is_seated_or_left_out_unseen(four):
    ann, bob, cal, _ = four
    join(invite(ann, **PARTNERS), bob, cal)
    for seen in ([bob.id, "computer", "computer"], [bob.id, bob.id, cal.id]):
        assert "just come or gone" in ann.ask("start_table", chairs=[ann.id, *seen])["message"]
    assert ann.ask("arrange", chairs=[bob.id, ann.id, cal.id, None])["code"] == "malformed"
    assert bob.ask("arrange", chairs=[bob.id, ann.id, cal.id, None])["code"] == "unavailable"


def test_nobody_joins_a_game_that_they_have_not_agreed_to(four):
    ann, bob, cal, _ = four
    code = invite(ann, **PARTNERS)
    assert "another game" in bob.ask("use_invite", code=code)["message"]
    join(code, cal)
    assert invite(ann, game="three-hand") == code
    assert cal.expect("notice")["what"] == "withdrawn"
    assert (chairs(cal), chairs(ann)) == (None, ["Ann", None, None])


def test_turning_away_calling_off_and_blocks(four):
    ann, bob, cal, dee = four
    code = invite(ann, **PARTNERS)
    dee.ask("block", guest=bob.id)
    assert join(code, bob, cal, dee)["message"] == "Bob cannot play with you."
    cal.ask("block", guest=bob.id)
    refused = ann.ask("start_table", chairs=[ann.id, bob.id, cal.id, "computer"])
    assert refused["message"] == "Bob and Cal cannot play at one table."
    ann.ask("answer_invite", guest=cal.id, accept=False)
    assert (chairs(cal), chairs(bob)) == (None, ["Ann", "Bob", None, None])
    ann.ask("withdraw_invite")
    assert (chairs(ann), chairs(bob), join(code, cal)["code"]) == (None, None, "unavailable")


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"game": "seven-card"}, "terms.game"),
        ({"game": "five-card", "target": 121}, "terms: five-card is played to 61, not 121"),
        ({"match": {"kind": "best_of", "length": 4}}, "terms: a match is the best of 3, 5 or 7"),
        ({"muggins": True}, "only with own counting"),
        ({"game": "partners", "own_count": True}, "only for a table of two"),
        ({"gmae": "partners"}, "terms.gmae"),
    ],
)
def test_impossible_terms_are_refused_by_name(site, terms, cause):
    refused = site.player(version=2).ask("make_invite", terms=terms)
    assert refused["code"] == "malformed"
    assert cause in refused["message"]
