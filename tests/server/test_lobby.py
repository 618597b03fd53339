import json
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import update

from cribbage.store.db.commands import run_once
from cribbage.store.schema import guests
from tests.support.process import eventually
from tests.support.site import Site


def names(listing):
    return [(player["name"], player["playing"]) for player in listing["players"]]


def challenge(one, two):
    one.send("challenge", guest=two.id)
    two.expect("standing", lambda standing: one.id in [c["id"] for c in standing["received"]])


def at_once(*sends):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda send: send[0].send(send[1], guest=send[2].id), sends))


def match_of(site, player):
    player.drain()
    return site.tab(player).latest["welcome"]["match"]


def test_the_list_keeps_itself_up_to_date(site):
    ann = site.in_lobby()
    assert re.fullmatch(r"G-\d{5}", ann.latest["standing"]["name"])
    ann.change(name="Ann")
    bob, cy = site.in_lobby("Bob"), site.in_lobby("Cy")
    bob.change(name="Robert")
    ann.expect("lobby", lambda m: names(m) == [("Ann", False), ("Robert", False), ("Cy", False)])
    challenge(bob, cy)
    cy.send("accept", guest=bob.id)
    listing = ann.expect("lobby", playing=2)
    assert (listing["free"], names(listing)[0]) == (1, ("Ann", False))
    dee = site.in_lobby("Dee")
    ann.expect("lobby", free=2)
    dee.send("leave_lobby")
    ann.expect("lobby", free=1)


@pytest.mark.full
def test_a_crowd_is_counted_and_searched_but_not_all_sent(site):
    crowd = [site.in_lobby(f"Guest {number}") for number in range(55)]
    listing = crowd[-1].latest["lobby"]
    assert (len(listing["players"]), listing["free"]) == (50, 55)
    crowd[0].send("join_lobby", search="GUEST 0")
    assert names(crowd[0].expect("lobby", search="GUEST 0")) == [("Guest 0", False)]
    crowd[0].send("join_lobby", search="%")
    assert crowd[0].expect("lobby", search="%")["players"] == []


def test_after_the_first_list_a_watcher_is_sent_only_what_changes(site, monkeypatch):
    monkeypatch.setattr("cribbage.store.lobby.listing.LISTED", 3)
    ann = site.in_lobby("Ann", version=2)
    for free, name in enumerate(("Bob", "Cy", "Dee", "Eve"), 2):
        newcomer = site.in_lobby(name, version=2)
        assert ann.expect("lobby", free=free) == newcomer.latest["lobby"]
    assert json.loads(ann.frames[-1]) == {
        "type": "lobby_edit",
        "drop": [0],
        "add": [{"id": newcomer.id, "name": "Eve", "playing": False, "at": 2}],
        "free": 5,
        "playing": 0,
    }
    # The first list can come twice, if entering the lobby is heard of before it is answered.
    sent = [json.loads(frame)["type"] for frame in ann.frames]
    assert "lobby" not in sent[sent.index("lobby_edit") :]


def test_a_crowd_too_large_to_count_each_time_is_counted_by_the_sweeper(site, monkeypatch):
    monkeypatch.setattr("cribbage.store.lobby.listing.MOST_COUNTED", 2)
    crowd = [site.in_lobby() for _ in range(3)]
    site.pass_time(1)
    assert len(crowd[0].expect("lobby", free=3)["players"]) == 3


def test_a_search_needs_no_accents(database_url):
    with Site(database_url) as site:
        jose, *_ = map(site.in_lobby, ("José", "Jose", "Søren O’Neil", "👩\u200d🦳 Gran", "한나"))
        for search, found in {
            "jose": ["Jose", "José"],
            "JOSÉ": ["Jose", "José"],
            "soren o'n": ["Søren O’Neil"],
            "👩\u200d🦳": ["👩\u200d🦳 Gran"],
            "하": [],
        }.items():
            jose.send("join_lobby", search=search)
            assert sorted(dict(names(jose.expect("lobby", search=search)))) == found


def test_names_are_unique_among_those_present(site):
    absent = site.guest("ANN")
    site.in_lobby("Ann")
    assert site.guest().change(name="ａｎｎ").json()["code"] == "bad_name"
    absent.connect().send("join_lobby")
    assert absent.expect("standing")["name"] == "ANN 2"


@pytest.mark.parametrize(("answer", "what"), [("decline", "declined"), ("withdraw", "withdrawn")])
def test_a_challenge_can_be_declined_or_withdrawn(site, answer, what):
    ann, bob = site.in_lobby("Ann"), site.in_lobby("Bob")
    challenge(ann, bob)
    by, told = (bob, ann) if answer == "decline" else (ann, bob)
    by.send(answer, guest=told.id)
    assert told.expect("notice", what=what)["who"]["id"] == by.id
    bob.send("accept", guest=ann.id)
    assert bob.expect("error")["code"] == "unavailable"


def test_a_challenge_lapses(site):
    ann, bob = site.in_lobby(), site.in_lobby()
    challenge(ann, bob)
    site.pass_time(59)
    assert all(message["type"] != "notice" for message in ann.drain())
    site.pass_time(1)
    ann.expect("notice", what="lapsed")
    bob.expect("standing", received=[])


def test_crossed_challenges_make_one_match(site):
    ann, bob = site.in_lobby(), site.in_lobby()
    at_once((ann, "challenge", bob), (bob, "challenge", ann))
    assert ann.expect("snapshot")["game"] == bob.expect("snapshot")["game"] == match_of(site, ann)


def test_two_challengers_of_one_player_get_one_match_between_them(site):
    ann, bob, cy = (site.in_lobby() for _ in range(3))
    challenge(bob, ann)
    challenge(cy, ann)
    tab = site.tab(ann)
    at_once((ann, "accept", bob), (tab, "accept", cy))
    tab.drain()
    own, *others = (match_of(site, player) for player in (ann, bob, cy))
    assert own
    assert set(others) == {own, None}


def test_two_accepts_of_one_challenger_make_one_match(site):
    ann, bob, cy = (site.in_lobby() for _ in range(3))
    challenge(ann, bob)
    challenge(ann, cy)
    at_once((bob, "accept", ann), (cy, "accept", ann))
    *others, own = (match_of(site, player) for player in (bob, cy, ann))
    assert own
    assert set(others) == {own, None}


def test_an_accept_just_after_a_departure_seats_nobody(site):
    ann, bob = site.in_lobby(), site.in_lobby()
    challenge(ann, bob)
    site.drop(ann)
    bob.expect("notice", what="gone")
    bob.send("accept", guest=ann.id)
    assert bob.expect("error")["code"] == "unavailable"
    assert match_of(site, bob) is None


def test_an_accept_that_races_a_departure_seats_both_or_neither(site):
    for _ in range(8):
        ann, bob = site.in_lobby(), site.in_lobby()
        challenge(ann, bob)
        with ThreadPoolExecutor() as pool:
            pool.submit(bob.send, "accept", guest=ann.id)
            pool.submit(ann.send, "leave_lobby")
        ann.drain()
        assert match_of(site, bob) == match_of(site, ann)


def test_who_cannot_be_challenged(site, pair):
    cy, away, blocker = site.in_lobby(), site.player(), site.in_lobby()
    blocker.send("block", guest=cy.id)
    assert blocker.expect("guest")["guest"]["blocked"][0]["id"] == cy.id
    for target in (pair[0].id, away.id, blocker.id, cy.id, "abc123"):
        cy.send("challenge", guest=target)
        assert cy.expect("error")["code"] in ("unavailable", "forbidden")
    blocker.send("block", guest=cy.id, on=False)
    blocker.expect("guest")
    challenge(cy, blocker)


def test_challenges_are_limited(sqlite_url):
    with Site(sqlite_url, max_challenges=1, max_challenges_a_minute=3) as site:
        ann, bob, cy = (site.in_lobby() for _ in range(3))
        challenge(ann, bob)
        ann.send("challenge", guest=cy.id)
        assert "1 challenges out" in ann.expect("error", code="too_many")["message"]
        ann.send("withdraw", guest=bob.id)
        challenge(ann, cy)
        ann.send("challenge", guest=cy.id)
        assert "Wait a minute" in ann.expect("error", code="too_many")["message"]


def invite_from(host):
    host.send("make_invite")
    return host.expect("invite")["url"].partition("/?invite=")[2]


def test_an_invite_seats_one_friend_directly(site):
    host, friend, late = site.player(), site.player(), site.player()
    code = invite_from(host)
    assert host.latest["invite"]["local"] is True
    host.send("use_invite", code=code)
    assert "your own" in host.expect("error")["message"]
    friend.send("use_invite", code=code)
    assert friend.expect("snapshot")["game"] == host.expect("snapshot")["game"]
    late.send("use_invite", code=code)
    assert late.expect("error")["code"] == "unavailable"


def test_a_public_address_on_this_computer_is_still_local(sqlite_url):
    with Site(sqlite_url, public_url="http://127.0.0.1") as site:
        host = site.player()
        invite_from(host)
        assert host.latest["invite"]["local"] is True


def test_a_friend_waits_for_a_host_whose_phone_is_asleep(site):
    host, friend = site.player("Ann"), site.player()
    code = invite_from(host)
    site.drop(host)
    friend.send("use_invite", code=code)
    friend.expect("standing", waiting_for={"id": host.id, "name": "Ann"})
    assert host.connect().game == friend.expect("snapshot")["game"]


def test_a_full_server_turns_new_games_away_and_keeps_the_old(sqlite_url):
    with Site(sqlite_url, max_games=1) as site:
        ann, bob, cy = site.player(), site.in_lobby(), site.in_lobby()
        ann.new_game()
        bob.send("new_game")
        bob.expect("error", code="full")
        bob.send("challenge", guest=cy.id)
        bob.expect("error", code="full")
        assert ann.play_until()["result"]["ending"] == "pegged_out"
        bob.new_game()


@pytest.mark.parametrize("site", [{"max_writes_waiting": 1}], indirect=True)
def test_a_server_that_has_fallen_behind_turns_new_games_away_until_it_catches_up(site, pair):
    (ann, bob), cy = pair, site.player()
    with closing(sqlite3.connect(site.database.removeprefix("sqlite:///"))) as database:
        database.execute("BEGIN IMMEDIATE")
        ann.act(**ann.choose())
        bob.send("mute", guest=cy.id)
        services = site.services
        eventually(lambda: services.database.writes_waiting and len(services.tables.moves))
        assert cy.ask("new_game")["message"].startswith("Every table is taken just now.")
    bob.expect("update", number=1)
    cy.new_game()


def test_the_keeper_forgets_a_guest_who_never_played(site):
    idle, player = site.guest(), site.player()
    player.new_game()
    site.drop(player)
    run_once(site.database, lambda tx: tx.run(update(guests).values(seen_at=0)), writes=True)
    site.pass_time(60)
    assert [g.http.get("/statistics").status_code for g in (idle, player)] == [403, 200]
