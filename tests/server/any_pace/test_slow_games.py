"""Slow games, through the real server."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import update

from cribbage.competition.pace import DAY
from cribbage.store import schema
from cribbage.store.players import moderation
from tests.support import slow
from tests.support.player import meet
from tests.support.site import UNHURRIED, Site
from tests.support.slow import accept, begin, call, guests, inbox, offer, refusal, standing, table

TO_61 = {"game": "six-card", "target": 61}


def states(player):
    return [game["state"] for game in inbox(player)["games"]]


def test_a_whole_game_asks_only_for_choices_and_its_deal_is_proved(site):
    ann, bob = guests(site, "Ann", "Bob")
    offered = offer(ann, terms=TO_61)
    accept(ann, offered, "a1")
    game = accept(bob, offered, "b2")["id"]
    assert states(ann) == states(bob) == ["your_turn"]

    def is_a_choice(view):
        assert view["move"] in (None, "discard", "play")
        assert view["move"] != "play" or len(view["deal"]["hand"]) > 1

    assert slow.play(game, ann, bob, stop=is_a_choice)["result"]["ending"] == "pegged_out"
    assert site.services.tables.loaded == {}
    proof = call(ann, "GET", f"/games/{game}/record")["proof"]
    assert (proof["fingerprint"], proof["values"]) == (offered["fingerprint"], ["a1", "b2"])
    assert [each["id"] for each in call(bob, "GET", "/games")["games"]] == [game]
    slow.see_all(ann, game)
    assert (states(ann), states(bob)) == ([], ["over"])


def test_what_was_missed_has_each_count_and_no_hidden_card(site):
    ann, bob = guests(site, "Ann", "Bob")
    game = begin(ann, bob)
    hidden = set(standing(bob, game)[1]["deal"]["hand"])
    slow.play(game, ann, bob, stop=lambda view: view["deal"]["number"] == 2)
    hidden_next = set(standing(bob, game)[1]["deal"]["hand"])
    seen = table(ann, game, after=0)
    views = slow.views_in(seen)
    shows = [view["deal"]["show"] for view in views if view["move"] == "next"]
    assert sorted({show["index"] for show in shows}) == [0, 1, 2]
    assert len(seen["readings"]) == 3
    assert {view["move"] for view in views[:-1]} == {None, "next"}
    for view in (each for each in views if each["deal"] and each["phase"] != "show"):
        laid = {each["card"] for each in view["deal"]["plays"]}
        secret = hidden if view["deal"]["number"] == 1 else hidden_next
        assert set(re.findall(r'"(\w\w)"', json.dumps(view))) & secret <= laid


def test_own_counting_waits_for_each_claim(site):
    ann, bob = guests(site, "Ann", "Bob")
    game = begin(ann, bob, terms={"own_count": True, "muggins": True})
    slow.play(game, ann, bob, stop=lambda view: view["deal"]["number"] == 2)
    (deal, _) = call(ann, "GET", f"/games/{game}/scores")["deals"]
    assert [shown["verdict"]["claim"] is not None for shown in deal["shown"]] == [True] * 3


def test_a_move_sent_twice_or_by_both_at_once_is_made_once(site):
    ann, bob, cal = guests(site, "Ann", "Bob", "Cal")
    game = begin(ann, bob)
    sent = [(each, slow.next_move(each, game)) for each in (ann, bob)]
    path = f"/slow/{game}/moves"
    wrong = sent[0][1] | {"action": sent[1][1]["action"]}
    assert "not in this hand" in refusal(ann, "POST", path, wrong)
    assert "no such game" in refusal(cal, "POST", path, wrong)
    assert "no such game" in refusal(cal, "GET", f"/slow/{game}")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda each: call(each[0], "POST", path, each[1]), sent * 2))
    number, view = standing(ann, game)
    assert (number, view["deal"]["crib_holds"]) == (sent[0][1]["after"] + 3, 4)
    waiter = bob if view["move"] else ann
    early = {"after": number, "action": {"kind": "play", "card": "5H"}}
    assert refusal(waiter, "POST", path, early) == "It is not your turn."


def test_a_deadline_outlasts_a_restart_and_warns_before_it_forfeits(database_url):
    with Site(database_url, **UNHURRIED) as site:
        ann, bob = guests(site, "Ann", "Bob")
        game = begin(ann, bob, days=1)
        slow.play(game, ann, bob, stop=lambda view: view["phase"] == "play")
        if not standing(ann, game)[1]["move"]:
            ann, bob = bob, ann
        site.skip_time(DAY / 2)
    with Site(database_url) as site:
        ann, bob = (site.guest(cookie=each.cookie, version=2) for each in (ann, bob))
        (listed,) = inbox(ann)["games"]
        assert (round(listed["seconds"] / 3600), listed["is_urgent"]) == (12, False)
        site.skip_time(DAY / 4)
        assert inbox(ann)["games"][0]["is_urgent"]
        site.skip_time(DAY / 4)
        view = standing(bob, game)[1]
        assert (view["result"]["winner"], view["result"]["ending"]) == (view["side"], "stalled")
        assert states(ann) == states(bob) == ["over"]


def test_a_game_that_one_never_came_to_is_void_unless_rated(site):
    ann, bob = guests(site, "Ann", "Bob")
    casual, rated, both = (begin(ann, bob, terms={"rated": each}) for each in (False, True, True))
    for game in (casual, rated):
        slow.move(bob, game)
    site.skip_time(2 * DAY)
    site.skip_time(DAY)
    endings = [standing(bob, game)[1]["result"]["ending"] for game in (casual, rated, both)]
    assert endings == ["abandoned", "stalled", "abandoned"]
    assert call(bob, "GET", "/ratings")["games"] == 1


def test_no_clock_is_for_friends_and_a_challenge_waits(site):
    ann, bob, cal = guests(site, "Ann", "Bob", "Cal")
    assert "only for friends" in refusal(ann, "POST", "/offers", {"friends": [bob.id]})
    slow.befriend(ann, bob)
    by_link = offer(ann, days=None)
    body = {"fingerprint": by_link["fingerprint"]}
    assert "Ann's friends" in refusal(cal, "POST", f"/offers/{by_link['code']}/accept", body)
    offered = offer(ann, days=None, friends=[bob.id])
    assert offer(ann, days=None, friends=[bob.id]) == offered
    body = {"fingerprint": offered["fingerprint"]}
    assert "full" in refusal(cal, "POST", f"/offers/{offered['code']}/accept", body)
    site.skip_time(20 * DAY)
    assert inbox(bob)["offers"] == [offered]
    assert accept(bob, offered) == accept(bob, offered)
    site.skip_time(400 * DAY)
    assert states(ann) == ["your_turn"]
    assert inbox(ann)["offers"] == []


def test_thirty_at_once_beside_a_live_game_and_quincys_up_to_the_limit(sqlite_url):
    with Site(sqlite_url, max_slow_games=30, max_challenges_a_minute=99) as site:
        ann, bob = guests(site, "Ann", "Bob")
        games = [begin(ann, bob) for _ in range(30)]
        assert refusal(ann, "POST", "/offers", {}).startswith("You can have 30 slow games")
        ann.connect().new_game()
        meet(ann, bob.connect())
        slow.move(ann, games[0])
        assert states(ann) == ["your_turn"] * 29 + ["waiting"]
        assert inbox(ann)["badge"] == 29


@pytest.mark.full
def test_a_match_goes_on_by_itself_with_each_players_value(site):
    ann, bob = guests(site, "Ann", "Bob")
    game = begin(ann, bob, terms=TO_61 | {"match": {"kind": "best_of", "length": 3}})
    promised = table(ann, game)["next_fingerprint"]
    slow.play(game, ann, bob, next_value="c3")
    second = table(ann, game)["next_game"]
    assert [each["id"] for each in inbox(ann)["games"]] == [second]
    assert table(ann, second)["previous_game"] == game
    slow.see_all(ann, game)
    assert table(ann, second)["previous_game"] is None
    # Sent from the first game's screen, it gives up the match.
    call(ann, "POST", f"/slow/{game}/leave")
    assert standing(bob, second)[1]["match"]["winner"] == 1
    proof = call(ann, "GET", f"/games/{second}/record")["proof"]
    assert (proof["fingerprint"], proof["values"]) == (promised, ["c3", "c3"])


@pytest.mark.full
def test_a_block_ends_a_match_after_its_game_and_a_watcher_sees_each_end(site):
    ann, bob, cal = guests(site, "Ann", "Bob", "Cal")
    offered = offer(ann, terms={"game": "five-card", "match": {"kind": "best_of", "length": 7}})
    first = accept(bob, offered)["id"]
    slow.play(first, ann, bob)
    watched = call(cal, "GET", f"/watch/{offered['code']}?game={first}&after=2")
    assert slow.views_in(watched)[-1]["phase"] == "over"
    ann.connect().ask("block", guest=bob.id)
    slow.play(second := table(ann, first)["next_game"], ann, bob)
    assert table(ann, second)["next_game"] is None


def test_nobody_must_play_on_with_a_banned_guest(site):
    ann, bob = guests(site, "Ann", "Bob")
    game, offered = begin(ann, bob, terms={"rated": True}), offer(ann)
    site.write(lambda tx: moderation.ban(tx, ann.id, True))
    body = {"fingerprint": offered["fingerprint"]}
    assert "cannot play" in refusal(bob, "POST", f"/offers/{offered['code']}/accept", body)
    call(bob, "POST", f"/slow/{game}/leave")
    assert standing(bob, game)[1]["result"]["winner"] is None


def test_a_long_answer_counts_as_many_requests(sqlite_url):
    with Site(sqlite_url, max_guest_requests_a_second=1) as site:
        ann, bob = guests(site, "Ann", "Bob")
        game = begin(ann, bob)
        statuses = [ann.http.get(f"/slow/{game}").status_code for _ in range(9)]
        assert (statuses[0], statuses[-1]) == (200, 429)


def test_two_who_ask_for_a_rematch_meet_in_one_offer(site):
    ann, bob = guests(site, "Ann", "Bob")
    game = begin(ann, bob, days=7, terms=TO_61)
    assert "not over" in refusal(ann, "POST", f"/slow/{game}/rematch")
    call(ann, "POST", f"/slow/{game}/leave")
    first, second = (call(each, "POST", f"/slow/{game}/rematch")["offer"] for each in (ann, bob))
    assert first == second
    assert (first["days"], first["terms"]["target"]) == (7, 61)
    again = accept(bob, first)
    assert call(ann, "POST", f"/slow/{game}/rematch") == again


@pytest.mark.full
def test_computers_fill_a_table_and_take_a_leavers_chair(site):
    ann, bob, cal = guests(site, "Ann", "Bob", "Cal")
    offered = offer(ann, terms={"game": "partners", "target": 61})
    start = f"/offers/{offered['code']}/start"
    assert "Nobody" in refusal(ann, "POST", start)
    assert [accept(each, offered)["kind"] for each in (bob, cal)] == ["offer"] * 2
    assert "Only Ann" in refusal(bob, "POST", start)
    game = call(ann, "POST", start)["id"]
    names = [each and each["name"] for each in table(ann, game)["players"]]
    assert names == ["Ann", "Cal", "Bob", None]
    slow.play(game, ann, bob, cal, stop=lambda view: view["deal"]["plays"])
    call(cal, "POST", f"/slow/{game}/leave")
    assert slow.play(game, ann, bob)["result"]["ending"] == "pegged_out"
    gone = table(cal, game, after=0)
    assert (gone["departure"]["is_loss"], gone["snapshot"], gone["updates"]) == (True, None, [])


def test_the_calculator_keeps_off_a_hand_that_is_held(site):
    ann, bob = guests(site, "Ann", "Bob")
    game = begin(ann, bob)
    hand = standing(ann, game)[1]["deal"]["hand"]
    ranks = " ".join(card[0] for card in reversed(hand)).replace("K", "Q", "Q" not in str(hand))
    asked = [f"mode=pone&cards={ranks}", f"mode=hand&cards={' '.join(hand[:4])}"]
    for question in asked:
        assert "You hold those cards" in refusal(ann, "GET", f"/calculator?{question}")
    other = next(rank for rank in "A23456789" if rank not in ranks)
    assert call(ann, "GET", f"/calculator?mode=hand&cards={other} K Q J")["mean"] > 0
    others = guests(site, "Cal")[0]
    assert call(others, "GET", f"/calculator?{asked[1]}")["mean"] > 0
    call(ann, "POST", f"/slow/{game}/leave")
    assert call(ann, "GET", f"/calculator?{asked[1]}")["mean"] > 0


def test_the_analysis_board_keeps_off_a_hand_that_is_held(site):
    ann, bob, cal = guests(site, "Ann", "Bob", "Cal")
    asked = f"?cards={' '.join(standing(ann, begin(ann, bob))[1]['deal']['hand'])}&seed={'0' * 16}"
    board = call(ann, "GET", f"/analysis{asked}")
    assert (board["advice"], board["withheld"][:20]) == (None, "You hold those cards")
    assert "You hold those cards" in refusal(ann, "GET", f"/analysis/play{asked}")
    assert call(cal, "GET", f"/analysis{asked}")["advice"]["throws"]


def test_an_invitation_opened_too_late_leads_to_a_slow_game(site):
    ann, bob, cal = guests(site, "Ann", "Bob", "Cal")
    ann.connect().send("make_invite", later=True)
    code = ann.expect("invite", later=True)["url"].partition("=")[2]
    site.drop(ann)
    site.skip_time(DAY)
    assert bob.connect().ask("use_invite", code=code)["code"] == "unavailable"
    game = accept(bob, call(bob, "GET", f"/links/{code}")["offer"])["id"]
    assert [each["id"] for each in inbox(ann)["games"]] == [game]
    assert call(cal, "GET", f"/links/{code}")["kind"] == "watch"


def test_a_damaged_game_is_set_aside_and_stops_no_other_clock(site):
    ann, bob = guests(site, "Ann", "Bob")
    damaged, left, unlisted, sound = (begin(ann, bob) for _ in range(4))
    spoiled = update(schema.actions).where(schema.actions.c.game_id.in_((damaged, left)))
    site.write(lambda tx: tx.run(spoiled, action="?"))
    site.write(lambda tx: tx.run(update(schema.games).filter_by(id=unlisted), rules={}))
    call(ann, "POST", f"/slow/{left}/leave")
    assert [each["id"] for each in inbox(ann)["games"]] == [damaged, sound]
    assert "damaged" in ann.http.get(f"/slow/{damaged}").text
    site.skip_time(2 * DAY)
    assert [(each["id"], each["is_urgent"]) for each in inbox(ann)["games"]] == [(sound, True)]


@pytest.mark.full
def test_two_servers_share_slow_games_made_and_played_at_once(postgres_url):
    with Site(postgres_url, **UNHURRIED) as east, Site(postgres_url, **UNHURRIED) as west:
        ann, bob = east.player("Ann", version=2), west.player("Bob", version=2)

        def play_one(hosts_first):
            # Each thread has its own connections.
            one, two = (site.guest(cookie=p.cookie, version=2) for site, p in hosts_first)
            game = begin(one, two, terms={"rated": True})
            slow.play(game, one, two, stop=lambda view: view["deal"]["number"] == 2)
            call(one, "POST", f"/slow/{game}/leave")

        both = [(east, ann), (west, bob)]
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(play_one, [both, both[::-1]] * 2))
        for player in (ann, bob):
            player.expect("inbox_changed")
            changes = call(player, "GET", "/ratings")["changes"]
            assert [each["before"] for each in changes] == [
                1500,
                *(c["after"] for c in changes[:3]),
            ]
