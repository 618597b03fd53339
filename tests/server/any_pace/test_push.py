"""Notifications, against a push service on loopback that decrypts them."""

import pytest
from sqlalchemy import func, select

from benchmarks.slow.crashes import crash
from cribbage.competition.pace import DAY
from cribbage.server.config import Config
from cribbage.server.push.services import is_known
from cribbage.store import schema
from tests.support import slow
from tests.support.process import eventually
from tests.support.site import Site
from tests.support.slow import begin, call, guests, refusal


@pytest.fixture
def site(push_service, database_url):
    with Site(database_url) as running:
        yield running


def subscribe(player, push_service):
    phone = push_service.subscribe(call(player, "POST", "/push/key")["key"])
    call(player, "PUT", "/push", phone.subscription)
    return phone


def count(site, table=schema.pushes):
    return site.read(lambda tx: tx.run(select(func.count()).select_from(table)).scalar())


def titles(site, phone):
    eventually(lambda: not count(site))
    return [each["title"] for each in phone.messages]


def test_a_challenge_a_turn_a_warning_and_the_end(site, push_service):
    ann, bob = guests(site, "Ann", "Bob")
    slow.befriend(ann, bob)
    phone = subscribe(bob, push_service)
    offered = slow.offer(ann, friends=[bob.id], days=1)
    assert titles(site, phone) == ["A challenge"]
    assert phone.messages[0]["url"] == f"/offer/{offered['code']}"
    game = slow.accept(bob, offered)["id"]
    # He has only just accepted, and so is most likely looking.
    assert site.read(lambda tx: tx.run(select(schema.pushes.c.due)).scalar() - tx.now) == 30
    site.skip_time(30)
    assert titles(site, phone)[1:] == ["Your turn"]
    assert phone.messages[1] == {
        "title": "Your turn",
        "body": "It is your move in your game with Ann.",
        "url": f"/slow/{game}",
        "tag": game,
        "badge": 1,
    }
    slow.move(ann, game)
    site.skip_time(DAY * 0.75)
    assert titles(site, phone)[2:] == ["Your time is nearly up"]
    assert "6 hours" in phone.messages[2]["body"]
    site.skip_time(DAY)
    assert titles(site, phone)[3:] == ["Your game is over"]
    assert phone.topics[1:] == [game] * 3


def test_none_is_sent_to_a_player_who_is_looking(site, push_service):
    ann, bob = guests(site, "Ann", "Bob")
    first, second = begin(ann, bob), begin(ann, bob)
    phone = subscribe(bob, push_service)
    bob.connect()
    for game in (first, second):
        bob.ask("look_at", game=game)
        call(ann, "POST", f"/slow/{game}/leave")
        is_put_off = select(schema.pushes).filter_by(subject=game, tries=0)
        eventually(
            lambda q=is_put_off: site.read(lambda tx: tx.row(q.where(schema.pushes.c.due > tx.now)))
        )
    assert phone.messages == []
    slow.see_all(bob, first)
    site.drop(bob)
    site.skip_time(30)
    assert titles(site, phone) == ["Your game is over"]
    assert phone.topics == [second]


def test_it_is_tried_again_after_a_restart_and_only_the_latest_is_kept(push_service, sqlite_url):
    with Site(sqlite_url) as site:
        ann, bob = guests(site, "Ann", "Bob")
        phone = subscribe(bob, push_service)
        phone.status = 503
        game = begin(bob, ann)
        eventually(lambda: phone.tries == 1)
        call(ann, "POST", f"/slow/{game}/leave")
        eventually(lambda: phone.tries == 2)
        assert count(site) == 1
    phone.status = 201
    with Site(sqlite_url) as site:
        site.skip_time(15)
        assert titles(site, phone) == ["Your game is over"]


def test_a_dead_subscription_is_dropped_and_a_redirect_is_not_followed(site, push_service):
    ann, bob = guests(site, "Ann", "Bob")
    dead, moved = subscribe(ann, push_service), subscribe(bob, push_service)
    dead.status, moved.status = 410, 307
    begin(ann, bob)
    site.skip_time(30)
    eventually(lambda: count(site, schema.subscriptions) == 1 and moved.tries)
    call(bob, "DELETE", "/push")
    assert (count(site), moved.tries) == (0, 1)


def test_a_subscription_must_be_to_a_known_service_with_real_keys(site, push_service):
    (ann,) = guests(site, "Ann")
    sound = subscribe(ann, push_service).subscription
    plain = sound | {"endpoint": sound["endpoint"].replace("https", "http")}
    assert "does not send" in refusal(ann, "PUT", "/push", plain)
    for wrong in ({"p256dh": "AAAA"}, {"auth": "A"}):
        assert "not the keys" in refusal(ann, "PUT", "/push", sound | wrong)


@pytest.mark.full
def test_kills_lose_no_move_notification_or_rating_change(tmp_path):
    assert crash(tmp_path, None, kills=2, pairs=1)[1] == []


def test_only_listed_hosts_are_known():
    known = ["https://fcm.googleapis.com/fcm/send/a", "https://web.push.apple.com/b"]
    others = [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://example.org\\.push.apple.com/a",
        "https://example.org#.push.apple.com/a",
        "https://example.org?.push.apple.com/a",
        "https://example.org/.push.apple.com",
    ]
    assert [each for each in known + others if is_known(each, Config())] == known
