"""Two servers on one PostgreSQL database, each on a clock that the test moves."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from cribbage.store.cluster import servers
from cribbage.store.db.commands import transaction
from cribbage.store.db.connect import open_database
from tests.support.player import meet, play_together
from tests.support.site import Site


@pytest.fixture
def sites(postgres_url):
    with Site(postgres_url) as one, Site(postgres_url) as two:
        yield one, two


@pytest.mark.full
def test_one_lobby_and_one_game_across_servers(sites):
    ann, bob = sites[0].in_lobby("Ann"), sites[1].in_lobby("Bob")
    ann.expect("lobby", free=2)
    assert sites[1].guest().change(name="ann").json()["code"] == "bad_name"
    meet(ann, bob)
    ann.send("say", game=ann.game, phrase="hello")
    bob.expect("said", phrase="hello")
    play_together(ann, bob)
    assert ann.view["result"] == bob.view["result"] is not None


def test_the_logs_key_settles_a_race_between_tabs_on_two_servers(sites):
    ann, bob = sites[0].player(), sites[0].player()
    meet(ann, bob)
    tab = sites[1].tab(ann)
    for _ in range(10):
        play_together(ann, bob, stop=lambda: ann.view["move"])
        tab.until(lambda: tab.number == ann.number)
        number, action = ann.number, ann.choose()
        with ThreadPoolExecutor() as pool:
            for player in (ann, tab):
                pool.submit(player.act, after=number, **action)
        answers = [message["type"] for player in (ann, tab) for message in player.drain()]
        assert (answers.count("snapshot"), answers.count("error")) == (1, 0)
        assert ann.number == tab.number == number + 1
        bob.until(lambda: bob.number == ann.number)


def test_crossed_challenges_on_two_servers_make_one_match(sites):
    ann, bob = sites[0].in_lobby(), sites[1].in_lobby()
    with ThreadPoolExecutor() as pool:
        pool.submit(ann.send, "challenge", guest=bob.id)
        pool.submit(bob.send, "challenge", guest=ann.id)
    assert ann.expect("snapshot")["game"] == bob.expect("snapshot")["game"]


@pytest.mark.full
def test_two_servers_may_both_play_quincy(sites):
    ann = sites[0].player()
    ann.new_game()
    tab = sites[1].tab(ann)
    view = ann.play_until()
    tab.until(lambda: tab.number == ann.number)
    assert tab.view == view


def test_a_move_made_while_nobody_listened_is_read_afterwards(sites, postgres_url):
    ann, bob = sites[0].player(), sites[1].player()
    meet(ann, bob)
    with psycopg.connect(postgres_url, autocommit=True) as database:
        ended = database.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE query LIKE 'LISTEN%' AND datname = current_database()"
        )
        assert ended.fetchall() == [(True,), (True,)]
    ann.move()
    bob.expect("update", number=1)


@pytest.mark.full
def test_a_challenge_and_a_deadline_outlive_their_server(postgres_url):
    with Site(postgres_url) as staying:
        bob, dee = staying.in_lobby(), staying.player()
        with Site(postgres_url) as going:
            ann, cy = going.in_lobby(), going.player()
            meet(cy, dee)
            play_together(cy, dee, stop=lambda: cy.number == 2)
            ann.send("challenge", guest=bob.id)
            bob.expect("standing", lambda standing: standing["received"])
        ann.connect(staying.url).send("join_lobby")
        assert ann.expect("standing")["sent"][0]["id"] == bob.id
        staying.pass_time(12)
        dee.expect("match", opponent_here=False)
        bob.send("accept", guest=ann.id)
        ann.expect("snapshot")
        staying.pass_time(60)
        dee.until(lambda: dee.view["result"])
        assert dee.view["result"] == {"winner": 1, "skunk": "none", "ending": "absent"}


@pytest.mark.full
def test_a_server_taken_for_dead_says_its_players_again(sites):
    ann, bob = sites[0].player(), sites[1].player()
    meet(ann, bob)
    sites[1].pass_time(12)
    bob.expect("match", opponent_here=False)
    sites[0].pass_time(1)
    bob.expect("match", opponent_here=True)


def heard(*sites):
    return [site.services.database.bus.heard for site in sites]


def test_only_a_server_that_holds_one_of_the_players_hears_of_them(sites, postgres_url):
    with Site(postgres_url) as third:
        third.in_lobby()
        ann, bob = sites[0].player(), sites[0].player()
        meet(ann, bob)
        play_together(ann, bob, stop=lambda: ann.number == 10)
        assert sites[0].services.database.bus.sent == 0
        cy, dee = sites[0].player(), sites[1].player()
        meet(cy, dee)
        play_together(cy, dee, stop=lambda: cy.number == 10)
        assert sum(heard(*sites)) >= 10
        assert heard(third) == [0]


def test_a_lost_notification_is_made_up_for_within_four_seconds(sites, monkeypatch):
    ann, bob = sites[0].player(), sites[1].player()
    meet(ann, bob)
    monkeypatch.setattr(sites[0].services.database.bus, "publish", lambda _: None)
    ann.move()
    sites[1].pass_time(4)
    assert [each["number"] for each in bob.drain() if each["type"] == "update"] == [1]
    sites[0].drop(ann)
    sites[1].pass_time(4)
    bob.drain()
    assert bob.latest["match"]["opponent_here"] is False


def test_a_player_who_changes_server_is_never_shown_an_earlier_position(sites, monkeypatch):
    ann, bob = sites[0].player(), sites[1].player()
    meet(ann, bob)
    monkeypatch.setattr(sites[0].services.database.bus, "publish", lambda _: None)
    ann.move()
    assert sites[1].tab(ann).number == 1


def test_a_locked_player_holds_up_nobody_else_and_none_of_their_own_moves(sites, postgres_url):
    ann, bob, cy, dee = (sites[0].player() for _ in range(4))
    meet(ann, bob)
    engine = open_database(postgres_url)
    with transaction(engine) as tx:
        tx.lock(ann.id)
        bob.send("mute", guest=ann.id, id="held")
        meet(cy, dee)
        ann.move()
        bob.expect("update")
        assert "done" not in bob.latest
    engine.dispose()
    bob.expect("done", id="held")


def test_one_server_sweeps_and_another_takes_over(sites):
    def sweepers(*running):
        for _ in range(5):
            for site in running:
                site.pass_time(1)
        return {site.read(servers.sweeper) for site in running}

    first, second = (site.services.database.server_id for site in sites)
    assert sweepers(*sites) == {second}
    assert sweepers(sites[0]) == {first}
