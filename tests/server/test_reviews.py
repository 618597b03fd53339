import pytest
from sqlalchemy import text

from cribbage.coach import grading
from cribbage.rules.actions import Abandon
from cribbage.rules.record import write_record
from cribbage.rules.state import HouseRules
from cribbage.rules.variants import THREE_HAND
from cribbage.store.db.commands import transaction
from cribbage.store.db.connect import open_database
from tests.support.games import play_until, random_action
from tests.support.player import play_together
from tests.support.process import eventually
from tests.support.records import once_graded, played, store_games
from tests.support.site import Site


def throws(player, mode=None):
    deal = player.view["deal"]
    mode = mode or ("dealer" if deal["dealer"] == player.view["seat"] else "pone")
    query = {"cards": " ".join(deal["hand"]), "mode": mode}
    return player.http.get("/calculator", params=query)


def at_discard(site, **settings):
    player = site.player()
    player.change(settings=settings).raise_for_status()
    player.expect("guest")
    player.new_game()
    player.play_until(lambda view: view["move"] == "discard")
    return player


@pytest.mark.full
def test_a_review_is_for_its_two_players_once_the_game_is_over(site, pair):
    ann, bob = pair
    path = f"/games/{ann.game}/review"
    play_together(ann, bob, stop=lambda: ann.view["move"] == "discard")
    assert ann.http.get(path).status_code == 403
    assert ann.http.get("/games").json() == {"games": [], "total": 0}
    assert ann.http.get("/export").content == b""
    assert throws(ann).status_code == 403
    imported = ann.http.post("/imports", json=played()).json()["first"]
    assert ann.http.get(f"/imports/{imported}/review").status_code == 403
    assert ann.http.get("/calculator", params={"cards": "555J5"}).json()["total"] == 28

    play_together(ann, bob)
    hers, his = (player.http.get(path).json() for player in pair)
    assert (hers["seat"], his["seat"], hers["review"]) == (0, 1, his["review"])
    assert hers["review"]["scores"] == ann.view["scores"]
    assert site.guest().http.get(path).status_code == 404
    assert [game["name"] for game in bob.http.get("/games").json()["games"]] == ["Ann"]
    fairness = once_graded(ann, "/fairness")
    assert (len(fairness["quincy"]), len(fairness["online"])) == (0, 5)


def test_another_game_is_reviewed_from_the_importers_chair_but_not_for_version_1(sqlite_url):
    game, _ = play_until("1", lambda game: game.phase == "play", HouseRules(variant=THREE_HAND))
    with Site(sqlite_url) as site:
        ann = site.guest("Ann", version=2)
        record = write_record(game, ("Bob", "Cal", "Ann"))
        path = f"/imports/{ann.http.post('/imports', json=record).json()['first']}/review"
        answer = ann.http.get(path).json()
        assert (answer["seat"], answer["review"]["estimated"]) == (2, True)
        assert answer["review"]["moments"][0]["crib"] == [record["deals"][0]["to_crib"]]
        refused = site.guest(cookie=ann.cookie).http.get(path)
        assert (refused.status_code, "use version 2" in refused.json()["message"]) == (403, True)


@pytest.mark.full
def test_games_never_opened_are_graded_once_whichever_server_is_asked(database_url):
    with Site(database_url) as one, Site(database_url) as two:
        ann = one.guest()
        elsewhere = two.guest(cookie=ann.cookie)
        ids = store_games(database_url, ann.id, 1, 2)
        assert ann.http.get("/skill").json()["ungraded"] == 2
        skill = once_graded(elsewhere, "/skill")
        reviews = [ann.http.get(f"/games/{each}/review").json()["review"] for each in ids]
        for stretch, review in zip(skill["stretches"], reviews, strict=True):
            own = [d["grade"] for d in review["decisions"] if d["seat"] == 0 and d["number"]]
            assert stretch["plays"]["made"] == sum(g["chosen"]["mark"] != "moot" for g in own)
            assert stretch["plays"]["weight"] == pytest.approx(sum(g["weight"] for g in own))
        assert skill["lately"]["games"] == 2

        listed = ann.http.get("/games").json()["games"]
        assert [game["id"] for game in listed] == ids[::-1]
        assert all(0 < game["sound"] < game["choices"] for game in listed)
        fives = next(
            c for c in ann.http.get("/fairness").json()["quincy"] if c["measure"] == "fives"
        )
        deals = [deal for number in (1, 2) for deal in played(number)["deals"]]
        for seat, side in enumerate((fives["mine"], fives["theirs"])):
            seen = sum(card[0] == "5" for deal in deals for card in deal["hands"][seat])
            assert (side["draws"], side["seen"]) == (len(deals), seen)


def test_past_games_come_twenty_to_a_page(site):
    ann = site.guest()

    def drop_at_once(seen, rng):
        return Abandon() if seen.deal else random_action(seen, rng)

    ids = store_games(site.database, ann.id, *range(23), choose=drop_at_once)
    pages = [ann.http.get("/games", params={"page": page}).json() for page in range(3)]
    assert [len(page["games"]) for page in pages] == [20, 3, 0]
    assert [game["id"] for page in pages for game in page["games"]] == ids[::-1]
    assert len(ann.http.get("/export").content.splitlines()) == 23
    assert once_graded(ann, "/skill")["stretches"] == []


def test_a_damaged_game_holds_up_nothing(site):
    ann = site.guest()
    _, damaged = store_games(site.database, ann.id, 1, 2)
    with transaction(open_database(site.database)) as tx:
        tx.run(text("DELETE FROM actions WHERE game_id = :id AND number = 9"), id=damaged)
    assert ann.http.get(f"/games/{damaged}/review").status_code == 410
    assert once_graded(ann, "/skill")["lately"]["games"] == 1
    assert len(ann.http.get("/export").content.splitlines()) == 1


def test_the_coach_remarks_on_a_costly_choice_and_a_redone_one_is_left_out_of_skill(site):
    ann = at_discard(site, coach=True)
    best, *_, worst = throws(ann).json()["throws"]
    ann.act("discard", cards=worst["discard"])
    remark = ann.expect("remark")
    assert (remark["chosen"], remark["better"]) == (worst["discard"], best["discard"])
    assert remark["why"] == worst["why"]
    ann.act("undo")
    ann.until(lambda: ann.view["move"] == "discard")
    ann.act("discard", cards=best["discard"])
    ann.until(lambda: ann.view["move"] != "discard")
    # The engine takes its work in order, so any remark has been sent by the time of this answer.
    ann.http.get("/calculator", params={"cards": "A23456", "mode": "pone"})
    ann.drain()
    assert ann.latest["remark"] == remark

    game = ann.game
    ann.new_game(replacing=game)
    decisions = ann.http.get(f"/games/{game}/review").json()["review"]["decisions"]
    assert [d["aided"] for d in decisions if d["seat"] == 0] == [True]
    assert once_graded(ann, "/skill")["lately"] is None


def test_the_coach_is_told_to_keep_an_unclaimed_count_to_itself(site, monkeypatch):
    def spy(position, cards, hide_count):
        hidden.append(hide_count)
        return grade(position, cards, hide_count=hide_count)

    hidden, grade = [], grading.grade
    monkeypatch.setattr(grading, "grade", spy)
    for counting in ("me", "table"):
        at_discard(site, coach=True, counting=counting).move()
    eventually(lambda: len(hidden) == 2)
    assert hidden == [True, False]


def test_the_coach_is_silent_unless_asked_for_and_always_online(site, pair):
    for player in pair:
        player.change(settings={"coach": True})
    play_together(*pair, stop=lambda: pair[0].view["phase"] == "show")
    alone = at_discard(site, coach=False, remarks=False)
    alone.act("discard", cards=throws(alone).json()["throws"][-1]["discard"])
    alone.play_until(lambda view: view["move"] == "next")
    for player in (*pair, alone):
        player.drain()
        assert "remark" not in player.latest
