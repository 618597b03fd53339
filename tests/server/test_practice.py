from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import select, update

from cribbage.store.db.commands import transaction
from cribbage.store.db.connect import open_database
from cribbage.store.schema import daily_sets, grades, puzzles
from tests.support.process import eventually
from tests.support.records import once_graded, store_games
from tests.support.site import Site


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    with Site(f"sqlite:///{tmp_path_factory.mktemp('shop') / 'games.db'}") as running:
        yield running


def test_a_mistake_comes_back_until_it_is_learnt(database_url):
    def let_time_pass():
        with transaction(open_database(database_url)) as tx:
            tx.run(update(puzzles).values(due_at=0))

    with Site(database_url) as site:
        ann = site.guest()
        (game,) = store_games(database_url, ann.id, 1)
        waiting = once_graded(ann, "/practice/mistakes")
        puzzle = waiting["next"]
        assert (waiting["due"], waiting["later"], puzzle["game"]) == (3, 0, game)
        path = f"/practice/mistakes/{puzzle['id']}"

        def answer(cards):
            grade = ann.http.post(path, json={"cards": cards}).json()["grade"]
            left = ann.http.get("/practice/mistakes").json()
            return grade, (left["due"], left["later"])

        assert site.guest().http.post(path, json={"cards": puzzle["chosen"]}).status_code == 404
        assert ann.http.post(path, json={"cards": puzzle["chosen"][:1] * 2}).status_code == 400
        again, left = answer(puzzle["chosen"])
        assert (again["chosen"]["mark"] in ("mistake", "blunder"), left) == (True, (2, 1))
        assert answer(again["best"]["cards"])[1] == (2, 1)
        for later in (1, 1, 0):
            let_time_pass()
            assert answer(again["best"]["cards"])[1] == (2, later)


def test_the_daily_set_is_the_same_for_everyone_and_first_answers_stand(shop, site):
    today = datetime.now(UTC).date()
    ann, bob, path = shop.guest(), site.guest(), f"/practice/daily/{today}"
    daily = ann.http.get(path).json()
    assert daily == bob.http.get(path).json()
    assert daily["puzzles"] != ann.http.get("/practice/daily/2024-02-29").json()["puzzles"]
    assert ann.http.get(f"/practice/daily/{today + timedelta(3)}").status_code == 404
    assert ann.http.get("/practice/daily/2025-02-30").status_code == 400

    marks = []
    for number, puzzle in enumerate(daily["puzzles"]):
        first = {"cards": puzzle["position"]["hand"][2:4]}
        grade = ann.http.post(f"{path}/{number}", json=first).json()["grade"]
        marks.append(grade["chosen"]["mark"])
        best = ann.http.post(f"{path}/{number}", json={"cards": grade["best"]["cards"]}).json()
        assert (best["grade"]["loss"], bool(best["why"])) == (0, True)
    done = ann.http.get(path).json()
    assert (done["marks"], done["days_running"], len(marks)) == (marks, 1, 5)
    assert shop.guest().http.get(path).json()["marks"] == [None] * 5


def test_the_drill_is_judged_by_the_rules(shop):
    http = shop.guest().http
    assert len(http.get("/practice/count").json()["hand"]) == 4
    query = {"cards": "2H 4H 6H 8H QS", "picked": "2H 4H 6H 8H", "kind": "flush"}
    for crib, points in ((False, [4]), (True, [])):
        found = http.get("/practice/count/check", params=query | {"crib": crib}).json()
        assert [line["points"] for line in found["lines"]] == points
    assert http.get("/practice/count/check", params=query | {"picked": "KC"}).status_code == 400


def test_the_calculator_counts_and_ranks_what_people_type(shop):
    def ask(cards, **more):
        return http.get("/calculator", params={"cards": cards, **more}).json()

    http = shop.guest().http
    assert ask("5♣️, 5d 5H js+5S")["total"] == 29
    assert [ask("2H4H6H8HQS", mode=mode)["total"] for mode in ("hand", "crib")] == [4, 0]
    assert {key: value for key, value in ask("10s 1c").items() if value} == {"cards": ["TS", "AC"]}
    apart = ask("5S | 5H 5D 5C JS")
    assert (apart["cards"], apart["total"]) == (["5H", "5D", "5C", "JS", "5S"], 29)
    assert "no flush was counted" in ask("5-6-7-J♥ 8♥")["notes"][0]
    four = ask("5-5-5-J")
    assert (four["total"], four["before_cut"], round(four["mean"], 2)) == (None, 14, 16.29)
    assert ask("5 5 5 cut J")["before_cut"] is None
    assert "a king and a 10" in ask("A-2-3-4-x-x", mode="dealer")["notes"][0]

    throws = ask("5H 5D JS 2C 3C 9D", mode="pone")["throws"]
    assert len({tuple(throw["discard"]) for throw in throws}) == 15
    for throw in throws:
        assert sum(points * n for points, n in throw["spread"]) / 46 == pytest.approx(throw["hand"])
    ahead = ask("5H 5D JS 2C 3C 9D", mode="pone", mine=100, theirs=60)["throws"]
    assert throws[0]["win"] < 0.7 < 0.95 < ahead[0]["win"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"cards": "5H 5H"}, "5H appears twice"),
        ({"cards": "5X"}, "'5X' is not a card"),
        ({"cards": "A23456"}, "6 cards"),
        ({"cards": "A23456", "mode": "pone", "mine": 121}, "mine"),
        ({"mode": "poker"}, "mode"),
        ({"mode": "partner", "game": "three-hand"}, "has no 'partner'"),
        ({"cards": "A2345", "game": "five-card"}, "only 4 are needed"),
        ({"game": "five-card", "target": 121}, "played to 61"),
        ({"cards": "A23456", "mode": "pone", "target": 61, "mine": 61}, "from 0 to 60"),
    ],
)
def test_the_calculator_names_what_is_wrong(shop, query, cause):
    answer = shop.guest().http.get("/calculator", params=query)
    assert (answer.status_code, cause in answer.json()["message"]) == (400, True)


def test_a_days_puzzles_stay_as_they_were_first_set_whatever_the_engine_now_makes(database_url):
    path = f"/practice/daily/{datetime.now(UTC).date()}"
    with Site(database_url) as site:
        first = site.guest().http.get(path).json()["puzzles"]
    with transaction(open_database(database_url)) as tx:
        tx.run(update(daily_sets).values(positions=tx.row(select(daily_sets)).positions[::-1]))
    with Site(database_url) as site:
        assert site.guest().http.get(path).json()["puzzles"] == first[::-1]


def test_an_earlier_engines_grades_are_marked_and_redone_with_nothing_counted_twice(database_url):
    with Site(database_url) as site:
        ann = site.guest()
        store_games(database_url, ann.id, 1, 2)
        paths = ("/skill", "/fairness", "/practice/mistakes")
        before = [once_graded(ann, path) for path in paths]
        with transaction(open_database(database_url)) as tx:
            tx.run(update(grades).values(engine=1, plays_weight=9))
        marked = ann.http.get("/skill").json()
        assert (marked["outdated"], marked["lately"]["plays"]["weight"]) == (2, 18)
        eventually(lambda: not ann.http.get("/skill").json()["outdated"])
        assert [ann.http.get(path).json() for path in paths] == before
