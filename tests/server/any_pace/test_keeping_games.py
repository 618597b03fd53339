"""Passkeys and devices, and that merging and deleting reach every table that names a player."""

from datetime import UTC, datetime

import pytest
from sqlalchemy import select
from websockets.exceptions import ConnectionClosed

from cribbage.store import schema
from tests.support import slow
from tests.support.authenticator import Authenticator
from tests.support.clubs import Club
from tests.support.player import meet
from tests.support.process import eventually
from tests.support.slow import befriend, begin, call, guests, inbox, refusal

NAMING_A_GUEST = {
    f"{table.name}.{column.name}"
    for table in schema.metadata.tables.values()
    for column in table.columns
    if any(key.column is schema.guests.c.id for key in column.foreign_keys)
}
# These say only where a guest is just now, or last minutes or hours.
FLEETING = {
    "challenges.challenged",
    "challenges.challenger",
    "invited.guest_id",
    "invites.host",
    "move_codes.guest_id",
    "pairings.guest_id",
    "pairings.other_id",
    "presence.guest_id",
    "sockets.guest_id",
}


def places_of(site, text):
    """Every column of the database in which this stands, even inside other text."""

    def search(tx):
        return {
            f"{table.name}.{name}"
            for table in schema.metadata.tables.values()
            for row in tx.run(select(table)).mappings()
            for name, value in row.items()
            if text in str(value)
        }

    return site.read(search)


def be_everywhere(site, zoe):
    """Gives the friend with whom she has a slow game under way, and that game."""
    bob, cal, dee = (each.connect() for each in guests(site, "Bob", "Cal", "Dee"))
    zoe.connect().new_game(choice={"game": "six-card"})
    zoe.play_until()
    call(zoe, "POST", "/imports", call(zoe, "GET", f"/games/{zoe.game}/record"))
    eventually(lambda: not call(zoe, "GET", "/skill")["ungraded"])
    day = f"/practice/daily/{datetime.now(UTC).date()}"
    call(
        zoe,
        "POST",
        f"{day}/0",
        {"cards": call(zoe, "GET", day)["puzzles"][0]["position"]["hand"][:2]},
    )
    call(zoe, "POST", "/move-code")
    befriend(zoe, bob)
    call(bob, "POST", f"/slow/{begin(zoe, bob, terms={'rated': True})}/leave")
    game = begin(zoe, bob)
    for one, other in ((zoe, bob), (bob, zoe)):
        call(one, "POST", f"/games/{game}/notes", {"text": "Rude"})
        note = call(one, "GET", f"/games/{game}/notes")["notes"][-1]
        call(other, "POST", f"/notes/{note['id']}/report")
    slow.offer(zoe, friends=[bob.id])
    zoe.ask("mute", guest=dee.id)
    dee.ask("mute", guest=zoe.id)
    bob.ask("make_invite", friend=zoe.id)
    zoe.ask("make_invite")
    dee.ask("make_invite", terms={"game": "partners"})
    code = dee.latest["invite"]["url"].partition("=")[2]
    zoe.ask("use_invite", code=code, terms={"game": "partners"})
    for player in (zoe, cal):
        player.ask("find_game")
    bob.ask("join_lobby")
    zoe.ask("challenge", guest=bob.id)
    cal.ask("challenge", guest=zoe.id)
    site.pass_time(1)
    eventually(lambda: not call(zoe, "GET", "/skill")["ungraded"])
    Authenticator(site).make_for(zoe)
    Club(bob).join(zoe, "Zoë Quill")
    assert NAMING_A_GUEST - places_of(site, zoe.id) == set(), "this test must reach each new table"
    return bob, game


@pytest.mark.full
def test_merging_moves_all_that_lasts_and_leaves_no_trace(site):
    zoe, new = guests(site, "Zoë Quill", "Newer")
    bob, game = be_everywhere(site, zoe)
    rating, was = call(zoe, "GET", "/ratings"), zoe.id
    call(zoe, "POST", "/move", {"code": call(new, "POST", "/move-code")["code"]})
    assert places_of(site, was) == set()
    assert places_of(site, new.id) == NAMING_A_GUEST - FLEETING | {"guests.id"}
    assert call(new, "GET", "/ratings") == rating
    assert [each["name"] for each in inbox(bob)["friends"]] == ["Newer"]
    assert inbox(bob)["games"][0]["players"] == ["Newer", "Bob"]
    assert slow.move(new, game)


@pytest.mark.full
def test_deleting_leaves_neither_id_nor_name_and_others_keep_their_games(site):
    (zoe,) = guests(site, "Zoë Quill")
    bob, game = be_everywhere(site, zoe)
    call(zoe, "DELETE", "/guest")
    assert places_of(site, zoe.id) == places_of(site, "Zoë Quill") == set()
    assert slow.standing(bob, game)[1]["result"]["winner"] == 1
    assert slow.table(bob, game)["players"][0] == {"id": "", "name": "A former guest"}
    assert (inbox(bob)["friends"], call(bob, "GET", "/ratings")["games"]) == ([], 1)
    assert "Nobody is left" in refusal(bob, "POST", f"/slow/{game}/rematch")


def test_erasing_history_keeps_slow_games_under_way(site):
    ann, bob = guests(site, "Ann", "Bob")
    over, going = (begin(ann, bob, terms={"rated": True}) for _ in range(2))
    call(bob, "POST", f"/slow/{over}/leave")
    assert call(ann, "DELETE", "/history")["in_play"] == [going]
    assert [each["id"] for each in inbox(ann)["games"]] == [going]
    assert [call(each, "GET", "/ratings")["games"] for each in (ann, bob)] == [0, 1]


def test_signing_in_merges_what_was_played_on_that_device(site):
    ann, new, bob = guests(site, "Ann", None, "Bob")
    key = Authenticator(site).make_for(ann)
    for player in (ann, new):
        call(player, "POST", f"/slow/{begin(player, bob, terms={'rated': True})}/leave")
    with_bob, with_herself = begin(new, bob), begin(ann, new)
    before = call(ann, "GET", "/ratings")["rating"]
    slow.accept(ann, slow.offer(new, terms={"game": "partners"}))
    key.sign_in(new)
    assert inbox(ann)["offers"] == []
    assert new.id == ann.id
    states = {each["id"]: each["state"] for each in inbox(ann)["games"]}
    assert (states[with_bob], states[with_herself]) == ("your_turn", "over")
    after = call(new, "GET", "/ratings")
    assert (after["games"], after["changes"][1]["before"]) == (2, before)
    assert len(call(ann, "GET", "/account")["devices"]) == 2


def test_two_people_with_passkeys_share_a_device_without_merging(site):
    ann, bob = guests(site, "Ann", "Bob")
    befriend(ann, bob)
    hers = Authenticator(site).make_for(ann)
    assert "your friend Bob's games" in refusal(bob, "POST", "/sign-in", hers.answer_for(bob))
    his = Authenticator(site).make_for(bob)
    for key, name in ((hers, "Ann"), (his, "Bob")):
        key.sign_in(bob)
        assert call(bob, "POST", "/guest")["name"] == name


def test_an_answer_counts_once_and_only_from_this_site_and_a_known_key(site):
    ann, new = guests(site, "Ann", None)
    assert "https" in refusal(new, "POST", "/sign-in/options")
    key = Authenticator(site).make_for(ann)
    assert "not known" in refusal(new, "POST", "/sign-in", Authenticator(site).answer_for(new))
    answer = key.answer_for(ann)
    call(ann, "POST", "/sign-in", answer)
    assert "too long" in refusal(ann, "POST", "/sign-in", answer)
    key.answer_for(new)
    assert "could not be checked" in refusal(new, "POST", "/sign-in", answer)
    key.origin = "https://example.org"
    assert "could not be checked" in refusal(new, "POST", "/sign-in", key.answer_for(new))
    call(ann, "POST", "/passkeys/options")
    assert "could not be checked" in refusal(ann, "POST", "/passkeys", {"credential": {"id": 5}})
    call(ann, "DELETE", f"/passkeys/{answer['credential']['id']}")
    assert call(ann, "GET", "/account")["passkeys"] == []


def test_a_device_that_is_signed_out_loses_its_socket_too(site):
    ann, phone, bob = guests(site, "Ann", None, "Bob")
    (own,) = call(ann, "GET", "/account")["devices"]
    assert "Make a passkey first" in refusal(ann, "DELETE", f"/devices/{own['id']}")
    Authenticator(site).make_for(ann).sign_in(phone)
    phone.http.post("/guest", headers={"User-Agent": "Mozilla/5.0 (iPhone) Safari/604.1"})
    _, other = call(ann, "GET", "/account")["devices"]
    assert (other["label"], other["is_this"]) == ("Safari on an iPhone", False)
    call(bob, "DELETE", f"/devices/{other['id']}")
    meet(phone.connect(), bob.connect())
    assert "finish your online game" in refusal(ann, "DELETE", "/guest")
    call(ann, "DELETE", f"/devices/{other['id']}")
    with pytest.raises(ConnectionClosed):
        phone.expect("never")
    assert "not a guest here" in refusal(phone, "GET", "/inbox")
    assert ann.connect().view
