from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import insert

from cribbage.store import schema
from cribbage.store.lobby.seeking import ANSWER_SECONDS
from tests.support.process import eventually


def seekers(site, *names):
    players = [site.player(name, version=2) for name in names]
    for player in players:
        assert player.ask("find_game")["type"] == "done"
    return players


def found(player):
    player.ask("join_lobby")
    call = player.latest["seeking"]["found"]
    return call and call["name"]


def test_two_are_called_and_seated_once_both_accept(site):
    ann, bob = seekers(site, "Ann", "Bob")
    ann.new_game()
    onlooker, old_tab = site.player(version=2), site.guest(cookie=ann.cookie).connect()
    onlooker.send("count_seekers")
    onlooker.expect("seekers", count=2)
    site.pass_time(1)
    assert (found(ann), found(bob)) == ("Bob", "Ann")
    with ThreadPoolExecutor() as pool:
        both = ((ann, bob), (bob, ann))
        answers = pool.map(lambda p: p[0].ask("answer_found", guest=p[1].id, accept=True), both)
        assert [each["type"] for each in answers] == ["done"] * 2
    for player in (ann, bob):
        player.until(lambda p=player: "table" in p.latest and not p.latest["seeking"]["on"])
        assert player.latest["table"]["rated"]
    old_tab.expect("match")
    assert "seeking" not in old_tab.latest


def test_a_no_or_a_block_keeps_two_apart(site):
    ann, bob = seekers(site, "Ann", "Bob")
    site.pass_time(1)
    ann.ask("answer_found", guest=bob.id, accept=False)
    bob.expect("notice", what="declined")
    assert bob.ask("answer_found", guest=ann.id, accept=True)["code"] == "unavailable"
    site.pass_time(2)
    assert (found(ann), found(bob)) == (None, None)
    (cal,) = seekers(site, "Cal")
    cal.ask("block", guest=ann.id)
    ann.send("count_seekers")
    ann.expect("seekers", count=1)
    site.pass_time(1)
    assert (found(ann), found(cal)) == (None, "Bob")


def test_one_who_wanders_off_or_drops_out_holds_up_nobody(site):
    ann, bob = seekers(site, "Ann", "Bob")
    site.pass_time(1)
    ann.ask("answer_found", guest=bob.id, accept=True)
    site.skip_time(ANSWER_SECONDS)
    ann.expect("notice", what="lapsed")
    bob.expect("seeking", on=False)
    (cal,) = seekers(site, "Cal")
    site.pass_time(1)
    assert found(ann) == "Cal"
    site.drop(cal)
    eventually(lambda: site.pass_time(0) or not found(ann))
    assert ann.latest["seeking"]["on"]


def test_a_far_rating_is_called_only_after_a_wait(site):
    ann, bob = seekers(site, "Ann", "Bob")
    row = {"rating": 1700, "deviation": 30, "volatility": 0.01, "games": 200, "rated_at": 0}
    site.write(lambda tx: tx.run(insert(schema.ratings), guest_id=bob.id, **row))
    site.pass_time(5)
    assert found(ann) is None
    site.skip_time(12)
    assert found(ann) == "Bob"
    assert {"rating": 1700, "provisional": False}.items() <= ann.latest["seeking"]["found"].items()
