"""Who can see a club, who can run it, and what is left when someone goes."""

import re

from cribbage.server.http.routes.clubs import membership, nights, seasons
from tests.support.clubs import Club, club_of
from tests.support.slow import call, guests, inbox, refusal

FOR_ANYONE_WITH_THE_LINK = {
    "POST /clubs",
    "PUT /clubs/{key}/membership",
    "DELETE /clubs/{key}/membership",
}
FOR_ITS_PLAYERS = ("ready", "score", "dispute")
BODIES = {
    "PATCH {key}": {"name": "Taken over"},
    "POST members": {"name": "Zed"},
    "PATCH {member}": {"is_organiser": True},
    "POST nights": {"title": "Mine"},
    "PUT {night}": {},
    "PUT {member}": {"where": "left"},
    "PUT score": {"winner": 0, "loser_score": 1},
    "POST ruling": {"ruling": "void"},
    "POST season": {"after": 1},
}


def test_every_route_that_changes_a_club_refuses_a_member_and_a_visitor(site):
    club, (visitor,) = club_of(site, 4), guests(site, "Vic")
    game, other = club.begin()["night"]["tables"]
    member, before = club.at(other)[0], club.seen()
    parts = {"key": club.code, "night": before["night"]["id"], "number": game["number"]}
    tried = 0
    for route in (r for module in (membership, nights, seasons) for r in module.router.routes):
        (method,) = route.methods
        if method == "GET" or f"{method} {route.path}" in FOR_ANYONE_WITH_THE_LINK:
            continue
        path = route.path.format(**parts, member=club.host.member)
        body = BODIES.get(f"{method} {route.path.rpartition('/')[2]}")
        why = "not your game" if route.path.endswith(FOR_ITS_PLAYERS) else "Only an organiser"
        assert why in refusal(member, method, path, body), route.path
        assert re.search("Only an organiser|join the club", refusal(visitor, method, path, body))
        tried += 1
    assert (tried, club.seen()) == (19, before)
    assert club.seen(member)["members"] == []


def test_only_the_link_shows_a_club_and_a_new_link_keeps_only_its_members(site):
    club, (visitor,) = club_of(site, 2), guests(site, "Vic")
    club.begin()
    member = list(club.guests.values())[1]
    routes = (r for module in (membership, nights, seasons) for r in module.router.routes)
    reads = [route.path for route in routes if route.methods == {"GET"}]
    visitor.connect().ask("follow_club", key=club.code)
    assert visitor.expect("club")["club"]["you"] is None
    call(club.host, "POST", f"{club.path}/link")
    assert visitor.expect("club")["club"] is None
    assert visitor.ask("follow_club", key=club.id)["code"] == "not_found"
    for path in reads:
        by_id, by_code = (path.format(key=k, night=club.night[-12:]) for k in (club.id, club.code))
        assert member.http.get(by_id).is_success
        assert [visitor.http.get(each).status_code for each in (by_id, by_code)] == [404, 404]
    call(club.host, "DELETE", f"{club.path}/members/{member.member}")
    assert "does not lead to a club" in refusal(member, "GET", club.path)
    assert (inbox(member)["clubs"], club.tables()) == ([], [])


def test_a_name_is_one_persons_and_can_be_taken_up_on_a_phone(site):
    host, ann, other = guests(site, None, None, None)
    club = Club(host)
    assert Club(host).id == club.id
    listed, join = club.add("Ann Núñez-Fitzgerald of Stowe"), f"/clubs/{club.code}/membership"
    assert "list already" in refusal(ann, "PUT", join, {"name": "ann nunez fitzgerald of stowe"})
    assert club.join(ann, "Ann Nunez-Fitzgerald of Stowe", is_listed=True).member == listed
    for name in ("OLIVE", "Ann Núñez-Fitzgerald of Stowe"):
        assert "add a surname" in refusal(other, "PUT", join, {"name": name, "is_listed": True})
    for name, why in (("Bye", "no opponent"), ("Quincy", "keeps the store"), ("x" * 41, "1 to 40")):
        assert why in refusal(other, "PUT", join, {"name": name})
    call(host, "PATCH", f"{club.path}/members/{listed}", {"has_phone": False})
    assert club.join(other, "Ann Núñez-Fitzgerald of Stowe", is_listed=True).member == listed
    assert call(host, "POST", "/guest")["name"] == "Olive"
    assert "needs an organiser" in refusal(host, "DELETE", f"{club.path}/membership")
    call(host, "PATCH", f"{club.path}/members/{listed}", {"is_organiser": True})
    call(host, "DELETE", f"{club.path}/membership")
    call(other, "DELETE", club.path)
    assert inbox(other)["clubs"] == []


def test_deleting_a_player_leaves_the_others_standings_and_the_club_an_organiser(site):
    club = club_of(site, 4)
    for game in club.begin()["night"]["tables"]:
        club.rule(game, winner=0, loser_score=80)
    before, olive = club.cards(), club.host
    call(olive, "DELETE", "/history")
    assert club.cards() == before
    call(olive, "DELETE", "/guest")
    club.host = list(club.guests.values())[1]
    before["Former member 1"] = before.pop("Olive")
    assert (club.cards(), club.seen()["organisers"]) == (before, ["P2"])
    assert "Olive" not in club.host.http.get(club.night).text


def test_merging_two_members_leaves_both_cards(site):
    club = club_of(site, 2)
    olive, second = club.guests.values()
    club.rule(club.begin()["night"]["tables"][0], winner=0, loser_score=80)
    before = club.cards()
    call(olive, "POST", "/move", {"code": call(second, "POST", "/move-code")["code"]})
    assert (club.cards(), club.seen(second)["you"]["is_organiser"]) == (before, True)
    assert [each["has_phone"] for each in club.seen()["members"]] == [False, True]
