"""Invitations whose host is asked before anyone is seated."""

import pytest

from cribbage.store.lobby import invites
from tests.support.player import meet
from tests.support.site import Site


@pytest.fixture
def site(database_url):
    with Site(database_url) as running:
        yield running


@pytest.fixture
def waiting(site):
    """A host who is not in the lobby, a friend who has opened the link, and its code."""
    host, friend = site.player("Hal"), site.player("Fay")
    host.send("make_invite", ask=True)
    code = host.expect("invite")["url"].partition("=")[2]
    assert friend.ask("use_invite", code=code)["type"] == "done"
    assert friend.latest["standing"]["waiting_for"]["id"] == host.id
    host.expect("invite_opened", friends=[{"id": friend.id, "name": "Fay"}])
    return host, friend, code


def test_nobody_is_seated_until_the_host_says_yes(site, waiting):
    host, friend, code = waiting
    site.drop(host)
    assert host.connect().latest["welcome"]["match"] is None
    host.expect("invite_opened", lambda opened: opened["friends"])
    second = site.player()
    second.ask("use_invite", code=code)
    assert host.ask("answer_invite", guest=friend.id, accept=True)["type"] == "done"
    assert friend.expect("snapshot")["game"] == host.game
    assert host.latest["invite_opened"]["friends"] == []
    second.expect("standing", waiting_for=None)
    assert second.ask("use_invite", code=code)["code"] == "unavailable"
    assert host.ask("answer_invite", guest=second.id, accept=True)["code"] == "unavailable"


def test_a_friend_who_is_turned_away_is_told_and_may_try_again(waiting):
    host, friend, code = waiting
    host.ask("answer_invite", guest=friend.id, accept=False)
    assert host.latest["invite_opened"]["friends"] == []
    assert friend.expect("notice", what="declined")["who"]["id"] == host.id
    friend.expect("standing", waiting_for=None)
    friend.send("use_invite", code=code)
    host.expect("invite_opened", lambda opened: opened["friends"])


@pytest.mark.parametrize("how", ["stops", "drops", "plays", "blocks", "is blocked", "lapses"])
def test_the_question_goes_when_the_wait_does(site, waiting, how, monkeypatch):
    host, friend, _ = waiting
    match how:
        case "stops":
            friend.send("stop_waiting")
        case "drops":
            site.drop(friend)
        case "plays":
            meet(friend, site.player())
        case "blocks":
            friend.send("block", guest=host.id)
        case "is blocked":
            host.send("block", guest=friend.id)
        case "lapses":
            monkeypatch.setattr(invites, "LASTS_SECONDS", 1)
            host.ask("make_invite", ask=True)
            site.pass_time(1)
    host.expect("invite_opened", friends=[])
    assert host.ask("answer_invite", guest=friend.id, accept=True)["code"] == "unavailable"
    if how != "drops":
        friend.until(lambda: friend.latest["standing"]["waiting_for"] is None)


def test_a_host_in_a_match_is_asked_afterwards(site, waiting):
    host, friend, _ = waiting
    meet(host, site.player())
    host.expect("invite_opened", friends=[])
    assert host.ask("answer_invite", guest=friend.id, accept=True)["code"] == "unavailable"
    host.ask("leave", game=host.game)
    assert host.latest["invite_opened"]["friends"][0]["id"] == friend.id


def test_only_the_host_can_answer(site, waiting):
    host, friend, _ = waiting
    stranger = site.player()
    stranger.ask("make_invite", ask=True)
    assert stranger.ask("answer_invite", guest=friend.id, accept=True)["code"] == "unavailable"
    stranger.ask("answer_invite", guest=friend.id, accept=False)
    assert host.ask("answer_invite", guest=friend.id, accept=True)["type"] == "done"
