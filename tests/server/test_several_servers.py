"""Two servers on one PostgreSQL database, each on a clock that the test moves."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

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
