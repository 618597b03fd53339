import pytest

from tests.support import slow
from tests.support.command import cribbage
from tests.support.player import meet, play_together
from tests.support.site import Site
from tests.support.slow import befriend, begin, call, guests, inbox, refusal


def names(people):
    return [each["name"] for each in people]


def texts(player, game):
    return [note["text"] for note in call(player, "GET", f"/games/{game}/notes")["notes"]]


def test_both_must_agree_and_the_list_has_the_tally(site):
    ann, bob, cal = guests(site, "Ann", "Bob", "Cal")
    assert "whom you have played" in refusal(ann, "PUT", f"/friends/{bob.id}")
    for loser in (bob, bob, ann):
        call(loser, "POST", f"/slow/{begin(ann, bob)}/leave")
    call(cal, "POST", f"/slow/{begin(ann, cal)}/leave")
    bob.connect().drain()
    call(ann, "PUT", f"/friends/{bob.id}")
    bob.expect("inbox_changed")
    assert (names(inbox(bob)["requests"]), names(inbox(ann)["asked"])) == (["Ann"], ["Bob"])
    assert call(ann, "GET", "/friends")["friends"] == []
    call(bob, "PUT", f"/friends/{ann.id}")
    assert call(ann, "GET", "/friends")["friends"] == [
        {"id": bob.id, "name": "Bob", "here": True, "playing": False, "won": 2, "lost": 1}
    ]
    assert not call(bob, "GET", "/friends")["friends"][0]["here"]


def test_a_link_can_be_replaced_and_friends_have_a_limit(sqlite_url):
    with Site(sqlite_url, max_friends=1) as site:
        ann, bob, cal = guests(site, "Ann", "Bob", "Cal")
        old = call(ann, "POST", "/friend-links")["url"].rpartition("/")[2]
        assert call(bob, "GET", f"/friend-links/{old}")["name"] == "Ann"
        assert "That is you" in refusal(ann, "PUT", f"/friend-links/{old}")
        call(cal, "PUT", f"/friend-links/{old}")
        call(ann, "POST", "/friend-links?fresh=true")
        assert "replaced" in refusal(bob, "PUT", f"/friend-links/{old}")
        befriend(ann, bob)
        assert "up to 1 friends" in refusal(ann, "PUT", f"/friends/{cal.id}")


def test_a_block_ends_the_friendship_and_what_waited_on_it(site):
    ann, bob = guests(site, "Ann", "Bob")
    befriend(ann, bob)
    offered = slow.offer(ann, friends=[bob.id])
    ann.connect().ask("make_invite", friend=bob.id)
    assert len(inbox(bob)["invitations"]) == 1
    bob.connect().ask("block", guest=ann.id)
    assert not any(inbox(bob).values())
    body = {"fingerprint": offered["fingerprint"]}
    assert "cannot play" in refusal(bob, "POST", f"/offers/{offered['code']}/accept", body)
    code = call(bob, "POST", "/friend-links")["url"].rpartition("/")[2]
    assert "cannot be added" in refusal(ann, "PUT", f"/friend-links/{code}")


def test_a_friend_is_invited_to_a_live_game_wherever_they_are(site):
    ann, bob = guests(site, "Ann", "Bob")
    assert ann.connect().ask("make_invite", friend=bob.id)["code"] == "forbidden"
    befriend(ann, bob)
    ann.ask("make_invite", friend=bob.id)
    bob.connect().ask("decline_invite", guest=ann.id)
    ann.expect("notice", what="declined")
    ann.ask("make_invite", later=True)
    for_someone_else = inbox(ann)["offers"]
    ann.ask("make_invite", friend=bob.id)
    (invitation,) = inbox(bob)["invitations"]
    bob.send("use_invite", code=invitation["code"])
    ann.expect("snapshot")
    assert inbox(bob)["invitations"] == []
    assert inbox(ann)["offers"] == for_someone_else != []
    assert call(ann, "GET", "/friends")["friends"][0]["playing"]


def test_notes_reach_only_friends_and_can_be_muted_and_reported(site):
    ann, bob, cal = guests(site, "Ann", "Bob", "Cal")
    game = begin(ann, bob, cal, terms={"game": "three-hand"})
    path = f"/games/{game}/notes"
    assert "Notes are for friends" in refusal(ann, "POST", path, {"text": "Hi"})
    befriend(ann, bob)
    call(ann, "POST", path, {"phrase": "hello"})
    call(ann, "POST", path, {"text": " <b>Tea</b>\nat\x1b[2J 5\u202e? 👩‍👧\x00"})
    written = "<b>Tea</b> at[2J 5? 👩‍👧"
    assert (texts(bob, game), texts(cal, game)) == (["hello", written], ["hello"])
    assert [inbox(each)["games"][0]["has_note"] for each in (ann, bob)] == [False, True]
    for text, length in (("x" * 201, 201), (" \u200d ", 0)):
        assert f"has {length}" in refusal(ann, "POST", path, {"text": text})

    report = f"/notes/{call(bob, 'GET', path)['notes'][1]['id']}/report"
    assert "no such note" in refusal(cal, "POST", report)
    for _ in range(2):
        call(bob, "POST", report)
    listed = cribbage("guest", "reports", "--database", site.database).stdout
    assert listed.count(f"Ann, reported by Bob:\n    {written}\n") == 1
    cribbage("guest", "reports", "--clear", "Ann", "--database", site.database)
    assert "Nothing" in cribbage("guest", "reports", "--database", site.database).stdout

    slow.see_all(bob, game)
    bob.connect().ask("mute", guest=ann.id)
    call(ann, "POST", path, {"text": "Hello?"})
    assert (texts(bob, game), inbox(bob)["games"][0]["has_note"]) == ([], False)


def test_a_rated_live_game_and_its_rematch_each_change_both_ratings_once(site):
    ann, bob = site.in_lobby("Ann", 2), site.in_lobby("Bob", 2)
    assert (
        ann.ask("challenge", guest=bob.id, terms={"rated": True, "target": 61})["type"] == "error"
    )
    ann.ask("challenge", guest=bob.id, terms={"rated": True})
    assert bob.ask("accept", guest=ann.id)["code"] == "unavailable"
    bob.ask("accept", guest=ann.id, terms={"rated": True})
    ann.expect("snapshot")
    play_together(ann, bob)
    winner, loser = (ann, bob) if ann.view["result"]["winner"] == 0 else (bob, ann)
    won, lost = (call(each, "GET", "/ratings") for each in (winner, loser))
    assert won["rating"] - 1500 == 1500 - lost["rating"] > 0
    assert (won["provisional"], won["games"], won["leaders"]) == (True, 1, [])
    assert [(c["game"], c["before"], c["after"]) for c in won["changes"]] == [
        (ann.game, 1500, won["rating"])
    ]
    for player in (ann, bob):
        player.send("rematch", game=player.game)
    for player in (ann, bob):
        player.expect("snapshot", number=0)
    assert ann.latest["table"]["rated"]
    # Nobody has cut, so it is void.
    for player in (ann, bob):
        player.ask("leave", game=player.game)
    meet(ann, bob)
    play_together(ann, bob, stop=lambda: ann.view["deal"])
    ann.ask("leave", game=ann.game)
    assert call(winner, "GET", "/ratings") == won


@pytest.mark.full
def test_only_settled_players_lead(sqlite_url):
    limits = {"max_challenges_a_minute": 999, "max_guest_requests_a_second": 999}
    with Site(sqlite_url, **limits) as site:
        ann, bob, cal = guests(site, "Ann", "Bob", "Cal")
        for loser in [cal, *[bob] * (call(ann, "GET", "/ratings")["settled_after"] - 1)]:
            call(loser, "POST", f"/slow/{begin(ann, loser, terms={'rated': True})}/leave")
        assert names(call(cal, "GET", "/ratings")["leaders"]) == ["Ann"]
        assert [call(each, "GET", "/ratings")["provisional"] for each in (ann, bob)] == [
            False,
            True,
        ]
