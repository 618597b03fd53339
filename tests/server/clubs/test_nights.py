"""Nights through the real server, on boards and online."""

import csv
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.club.crashes import crash
from cribbage.competition.club.running import CALL_SECONDS
from tests.support.clubs import Club, club_of
from tests.support.player import play_together
from tests.support.site import UNHURRIED, Site
from tests.support.slow import call, guests, inbox, refusal


def test_a_score_counts_once_confirmed_and_a_disagreement_goes_to_the_organiser(site):
    club = club_of(site, 4)
    agreed, disputed = club.begin(games_each=1)["night"]["tables"]
    (ann, bob), (cal, dee) = club.at(agreed), club.at(disputed)
    club.enter(ann, agreed, 0, 9)
    club.enter(ann, agreed, 0, 90)
    assert set(club.cards().values()) == {"0/0 +0"}
    club.enter(bob, agreed, 0, 90)
    club.enter(bob, agreed, 0, 90)
    changed = {"winner": 1, "loser_score": 90}
    assert "only an organiser" in refusal(bob, "PUT", club.path_of(agreed, "score"), changed)
    assert "less than 121" in refusal(
        cal, "PUT", club.path_of(disputed, "score"), {"winner": 0, "loser_score": 121}
    )
    with ThreadPoolExecutor() as pool:
        list(pool.map(club.enter, (cal, dee), (disputed,) * 2, (0, 1), (100, 100)))
    assert len(club.tables("disputed")) == 1
    for _ in range(2):
        club.rule(disputed, winner=1, loser_score=110)
    assert club.rule(agreed, winner=0, loser_score=91)["night"]["is_over"]
    assert list(club.cards().values()) == ["2/1 +30", "2/1 +11", "0/0 -11", "0/0 -30"]
    first, second = club.results()["corrections"]
    assert (first["organiser"], first["before"]["loser_score"]) == ("Olive", 100)
    assert (second["before"]["loser_score"], second["after"]["loser_score"]) == (90, 91)


def test_an_online_game_is_called_watched_and_scored_by_its_table(site):
    club = club_of(site, 4, connected=True)
    game, slow = club.begin("online", games_each=3)["night"]["tables"]
    watcher = club.at(slow)[0]
    assert inbox(watcher)["clubs"][0]["call"]["opponent"] == slow["players"][1]["name"]
    watcher.ask("follow_club", key=club.id)
    one, two = club.sit_down(game)
    assert one.latest["table"]["club"] == club.id
    assert call(watcher, "GET", f"/watch/{club.tables('playing')[0]['link']}")["snapshot"]
    play_together(one, two)
    watcher.expect("club", lambda sent: sent["club"]["night"]["standings"][0]["games"])
    done = club.results()["games"][0]
    assert (done["winner"], done["loser_score"]) == (
        one.view["result"]["winner"],
        min(one.view["scores"]),
    )
    assert "the club calls you" in one.ask("rematch", game=one.game)["message"]
    assert sorted(p["id"] for p in club.seen(one)["own"]["waiting_for"]) == sorted(
        p["id"] for p in slow["players"]
    )
    club.rule(slow, "void")
    # They are still at their last table, and go straight to the next.
    assert all(not player.view["result"] for g in club.tables() for player in club.sit_down(g))


def test_an_organiser_restarts_voids_and_forfeits_games_under_way(site):
    club = club_of(site, 2, connected=True)
    (game,) = club.begin("online", games_each=4)["night"]["tables"]
    for ruling in ("restart", "void"):
        players = club.sit_down(game)
        play_together(*players, stop=lambda players=players: players[0].view["deal"])
        club.rule(game, ruling)
        for player in players:
            player.until(lambda player=player: player.view["result"])
            assert player.view["result"]["winner"] is None
    (game,) = club.tables()
    one, two = club.sit_down(game)
    # At a deal, as in the show each reader sees a score of their own.
    play_together(one, two, stop=lambda: (one.view["deal"] or {}).get("number") == 3)
    lead = one.view["scores"][0] - one.view["scores"][1]
    club.rule(game, "forfeit", winner=int(lead < 0))
    two.until(lambda: two.view["result"])
    one, two = club.sit_down(club.tables()[0])
    play_together(one, two, stop=lambda: one.view["deal"])
    one.ask("leave", game=one.game)
    one, two = club.sit_down(club.tables()[0])
    club.press("end")
    one.until(lambda: one.view["result"])
    games = club.results()["games"]
    assert [(g["state"], g["margin"]) for g in games] == [
        ("void", None),
        ("done", max(abs(lead), 10)),
        ("done", 10),
    ]


def test_a_call_waits_for_both_and_lapses_for_whoever_wandered_off(site):
    club = club_of(site, 2, connected=True)
    (game,) = club.begin("online")["night"]["tables"]
    ann, bob = club.at(game)
    call(ann, "POST", club.path_of(game, "ready"))
    site.drop(ann)
    call(bob, "POST", club.path_of(game, "ready"))
    assert club.tables()[0]["answered"] == bob.member
    site.skip_time(CALL_SECONDS)
    assert [club.seen(each)["you"]["is_away"] for each in (ann, bob)] == [True, False]
    assert inbox(bob)["clubs"][0]["call"] is None
    club.check_in(ann.connect().member, where="online")
    club.sit_down(club.tables()[0])


def test_the_odd_player_out_meets_quincy_at_a_table_hidden_from_version_one(site):
    club = club_of(site, 3, connected=True)
    tables = club.begin(odd="quincy", games_each=1)["night"]["tables"]
    (player,) = club.sit_down(tables[1])
    assert player.view["computers"] == [None, "Quincy"]
    assert site.guest(cookie=player.cookie).connect().latest["welcome"]["match"] is None
    view = player.play_until()
    assert club.results()["games"][1]["loser_score"] == min(view["scores"])
    assert call(player, "GET", f"/games/{player.game}/record")["players"][1] == "Quincy"


def test_a_knockout_match_goes_on_online_with_the_loser_dealing(site):
    club = club_of(site, 6, connected=True)
    for game in club.begin("online", games_each=1, best_of=3)["night"]["tables"]:
        club.rule(game, winner=0, loser_score=100 + game["table"])
    (game,) = club.press("knockout")["night"]["tables"]
    club.rule(game, winner=1, loser_score=100)
    one, two = club.sit_down(club.tables()[0])
    play_together(one, two, stop=lambda: one.view["deal"])
    assert (one.view["match"]["tally"], one.view["deal"]["dealer"]) == ([0, 1], 0)
    two.ask("leave", game=two.game)
    night = club.seen()["night"]
    assert (night["champion"]["id"], night["is_over"]) == (one.member, True)


def test_a_finalist_with_a_new_phone_plays_on_and_a_forfeit_counts_before_the_cut(site):
    club = club_of(site, 6, connected=True)
    for game in club.begin("online", games_each=1, best_of=3)["night"]["tables"]:
        club.rule(game, winner=1, loser_score=100 + game["table"])
    (game,) = club.press("knockout")["night"]["tables"]
    finalist = next(each for each in game["players"] if each["id"] != club.host.member)
    call(club.host, "PATCH", f"{club.path}/members/{finalist['id']}", {"has_phone": False})
    assert (club.tables(), club.seen()["night"]["is_over"]) == ([], False)
    club.join(site.guest(version=2).connect(), finalist["name"], is_listed=True)
    club.check_in(finalist["id"], where="online")
    one, _ = club.sit_down(club.tables()[0])
    club.rule(game, "forfeit", winner=1)
    one.until(lambda: one.view["result"])
    assert one.view["result"]["winner"] == 1
    assert call(one, "GET", f"/games/{one.game}/record")["deals"] == []


@pytest.mark.full
@pytest.mark.parametrize("count", [12, 13])
def test_a_whole_night_with_a_restart_in_every_round(database_url, count):
    """Olive and P2 are online, so their games are. The rest are on boards."""
    rng, spreads = random.Random(count), Counter()
    with Site(database_url, **UNHURRIED) as site:
        club, port = club_of(site, count), site.port
        club.open()
        for number, member in enumerate(club.guests):
            club.check_in(member, where="online" if number == 0 else "board")
        before, cookies = club.press("start"), {m: g.cookie for m, g in club.guests.items()}
    while not before["night"]["is_over"]:
        with Site(database_url, port, **UNHURRIED) as site:
            club.guests = {m: site.guest(cookie=c, version=2) for m, c in cookies.items()}
            club.host = next(iter(club.guests.values()))
            assert club.seen() == before
            for game in club.tables():
                players, winner, score = club.at(game), rng.randrange(2), rng.randrange(70, 121)
                if game["how"] == "online":
                    for player in players:
                        player.connect()
                    play_together(*club.sit_down(game))
                    view = players[0].view
                    winner, score = view["result"]["winner"], min(view["scores"])
                else:
                    for player in players:
                        club.enter(player, game, winner, score)
                spreads[game["players"][winner]["id"]] += 121 - score
                spreads[game["players"][1 - winner]["id"]] -= 121 - score
            before, games = club.seen(), club.results()["games"]
    assert len({frozenset(p["id"] for p in game["players"]) for game in games}) == len(games)
    spreads.update({game["players"][0]["id"]: 10 for game in games if game["how"] == "bye"})
    rows = before["night"]["standings"]
    assert {r["id"]: (r["games"], r["card"]["spread"]) for r in rows} == {
        member: (9, spreads[member]) for member in cookies
    }


def test_a_season_exports_and_comes_whole_into_another_club(site):
    club, (other_host,) = club_of(site, 1), guests(site, "Hal")
    for name in ("=1+1", "007", 'Day; "Cal", Jr', "Zoë"):
        club.add(name)
    for _ in range(2):
        club.begin(games_each=5)
        while tables := club.tables():
            for game in tables:
                zoe_wins = int(game["players"][1]["name"] == "Zoë")
                club.rule(game, winner=zoe_wins, loser_score=70 + game["number"])
    file = club.host.http.get(f"{club.path}/season/results").content
    rows = list(csv.DictReader(file.decode("utf-8-sig").splitlines()))
    assert file.startswith(b"\xef\xbb\xbf")
    assert {row["Player"] for row in rows} == {"Olive", "'=1+1", "'007", 'Day; "Cal", Jr', "Zoë"}
    assert Counter(row["Night"] for row in rows) == {"Night": 15, "Night (2)": 15}

    def table_of(each):
        season = call(each.host, "GET", f"{each.path}/season")
        return [row | {"id": ""} for row in season["standings"]]

    other = Club(other_host, own_name="ZOË")
    call(other_host, "PUT", f"{other.path}/membership", {"name": "Zoe"})
    before, path = other.seen(), f"{other.path}/season/results"
    for bad, why in ((file + b"x,1,A,121,B,121\n", "Row 32: 121 to"), (file, "the club's “Zoe”")):
        assert why in other_host.http.post(path, content=bad).json()["message"]
    assert other.seen() == before
    call(other_host, "PUT", f"{other.path}/membership", {"name": "Zoë"})
    assert other_host.http.post(path, content=file).json()["games"] == 30
    assert other_host.http.post(path, content=file).json()["passed_over"] == ["Night", "Night (2)"]
    assert table_of(other) == table_of(club)
    assert table_of(club)[0]["season_points"] >= 24
    for _ in range(2):
        call(other_host, "POST", f"{other.path}/season", {"after": 1})
    assert (table_of(other), call(other_host, "GET", f"{other.path}/season")["number"]) == ([], 2)


@pytest.mark.full
def test_kills_lose_no_result_and_pair_nobody_twice(tmp_path):
    nights, faults = crash(tmp_path, kills=2)
    assert (nights > 0, faults) == (True, [])
