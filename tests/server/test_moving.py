"""Move codes: one device becomes another's guest, and brings its history."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select, update
from websockets.exceptions import ConnectionClosed

from cribbage.store.db.commands import transaction
from cribbage.store.db.connect import open_database
from cribbage.store.errors import NotFound, Unavailable
from cribbage.store.players import guests
from cribbage.store.players import move_codes as codes
from cribbage.store.players.merge import merge_some
from cribbage.store.schema import move_codes, puzzles
from tests.server.test_own_data import ONE_DEAL, lines, short_match, total
from tests.support.records import once_graded, played, store_games
from tests.support.site import Site


def code_of(player):
    return {"code": player.http.post("/move-code").json()["code"]}


@pytest.mark.full
def test_a_code_brings_two_histories_together_once(database_url):
    with Site(database_url) as site:
        ann, phone, pest = site.player("Ann"), site.player("Phone"), site.player("Pest")
        short_match(ann, phone)
        for player, number in ((ann, 1), (phone, 2)):
            store_games(database_url, player.id, number)
            player.http.post("/imports", content=lines(ONE_DEAL, played(number)))
            once_graded(player, "/skill")
        phone.send("block", guest=pest.id, on=True)
        phone.new_game()
        phone.play_until(lambda view: view["move"] == "discard")
        code = code_of(ann)
        with transaction(open_database(database_url)) as tx:
            assert code["code"].replace("-", "") not in str(tx.run(select(move_codes)).all())
        assert ann.http.post("/move", json=code).status_code == 409

        typed = {"code": f" {code['code'].lower().replace('-', ' ')} "}
        guest = phone.http.post("/move", json=typed).json()
        assert (guest["id"], guest["name"]) == (ann.id, "Ann")
        assert [person["name"] for person in guest["blocked"]] == ["Pest"]
        with pytest.raises(ConnectionClosed, match="4401"):
            phone.expect("welcome")
        assert phone.connect().latest["welcome"]["guest"]["id"] == ann.id
        for device in (ann, phone):
            assert (total(device, "/games"), total(device, "/imports")) == (4, 3)
        assert once_graded(phone, "/skill")["lately"]["games"] == 3
        assert pest.http.post("/move", json=code).status_code == 404


def test_a_code_lapses_is_replaced_by_the_next_and_cannot_be_guessed_at(site):
    ann, phone = site.guest(), site.guest()
    replaced, lapsed = code_of(ann), code_of(ann)
    assert phone.http.post("/move", json=replaced).status_code == 404
    with transaction(open_database(site.database)) as tx:
        tx.run(update(move_codes).values(lapses_at=move_codes.c.lapses_at - 15 * 60))
    assert phone.http.post("/move", json=lapsed).status_code == 404
    assert "8 letters" in phone.http.post("/move", json={"code": "BCD"}).json()["message"]
    tries = [phone.http.post("/move", json=replaced).status_code for _ in range(98)]
    assert tries == [404] * 97 + [429]
    assert site.guest().http.post("/move", json=code_of(ann)).status_code == 429


def test_a_move_that_was_saved_unheard_in_an_outage_is_noticed_afterwards(site):
    ann, phone = site.guest(), site.player()
    code = code_of(ann)["code"]
    with transaction(engine := open_database(site.database)) as tx:
        codes.take(tx, phone.id, code)
        while merge_some(tx, phone.id, ann.id):
            pass
    engine.dispose()
    site.services.database.failures += 1
    site.pass_time(1)
    with pytest.raises(ConnectionClosed):
        phone.expect("lobby")


def test_a_device_in_an_online_game_must_finish_it_first(site, pair):
    code = code_of(site.guest())
    assert pair[0].http.post("/move", json=code).status_code == 409
    assert site.guest().http.post("/move", json=code).status_code == 200


def test_two_devices_that_type_each_others_codes_become_one_guest(site):
    ann, bob = site.guest(), site.guest()
    for number, player in enumerate((ann, bob)):
        player.http.post("/imports", content=lines(played(number)))
    typed = ((ann, code_of(bob)), (bob, code_of(ann)))
    with ThreadPoolExecutor() as pool:
        answers = pool.map(lambda each: each[0].http.post("/move", json=each[1]), typed)
    assert sorted(answer.status_code for answer in answers)[0] == 200
    assert ann.http.post("/guest").json()["id"] == bob.http.post("/guest").json()["id"]
    assert total(ann, "/imports") == 2


def test_moves_form_no_circle_however_their_steps_fall(sqlite_url):
    with transaction(open_database(sqlite_url)) as tx:
        ann, bob = guests.create(tx)[0], guests.create(tx)[0]
        hers, his = codes.make(tx, ann), codes.make(tx, bob)
        assert codes.take(tx, ann, his) == bob
        with pytest.raises(NotFound):
            codes.take(tx, bob, hers)
        assert codes.take(tx, bob, codes.make(tx, ann)) == ann
        with pytest.raises(Unavailable, match="withdrawn"):
            merge_some(tx, ann, bob)
        # The second is a double tap.
        assert [merge_some(tx, bob, ann), merge_some(tx, bob, ann)] == [False, False]


def test_puzzles_move_as_they_stand_and_learnt_ones_stay_learnt(site):
    ann, phone = site.guest(), site.guest()
    store_games(site.database, phone.id, 1)
    fairness = once_graded(phone, "/fairness")
    with transaction(open_database(site.database)) as tx:
        learnt, solved, _ = tx.run(select(puzzles.c.id)).scalars()
        tx.run(puzzles.delete().filter_by(id=learnt))
        tx.run(update(puzzles).filter_by(id=solved).values(solved=2, due_at=2**40))
    phone.http.post("/move", json=code_of(ann)).raise_for_status()
    waiting = once_graded(ann, "/practice/mistakes")
    assert (waiting["due"], waiting["later"]) == (1, 1)
    assert ann.http.get("/fairness").json() == fairness


def test_the_maker_can_tell_a_waiting_code_from_a_replaced_or_used_one(site):
    ann = site.guest()
    first, second = (ann.http.post("/move-code").json() for _ in range(2))
    assert first["lapses_at"] != second["lapses_at"]
    assert ann.http.get("/move-code").json() == {"lapses_at": second["lapses_at"]}
    site.guest().http.post("/move", json={"code": second["code"]}).raise_for_status()
    assert ann.http.get("/move-code").json() == {"lapses_at": None}
