from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cribbage.competition.terms import Setup
from cribbage.store.cluster import sockets
from cribbage.store.errors import Refused
from cribbage.store.games import games
from cribbage.store.players import guests, moderation
from cribbage.store.players.names import clean_name, name_key
from tests.support.games import SOLO

DAY = 24 * 60 * 60

WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


def test_a_token_finds_its_guest_unless_banned(tx):
    guest, token = guests.create(tx)
    assert (guests.identify(tx, token), guests.identify(tx, token + "\0")) == (guest, None)
    moderation.ban(tx, guest, True)
    with pytest.raises(Refused, match="barred"):
        guests.identify(tx, token)


def test_only_guests_who_never_played_expire(tx):
    idle, recent, player, connected, banned = (guests.create(tx)[0] for _ in range(5))
    for guest in (idle, player, connected, banned):
        guests.change(tx, guest, seen_at=0)
    games.start_against_the_computer(tx, player, "easy", Setup(SOLO), None)
    sockets.open_socket(tx, "server", sockets.Socket("socket", connected, False, 2))
    moderation.ban(tx, banned, True)
    assert guests.idle(tx, 30 * DAY) == [idle]
    assert guests.expire(tx, 30 * DAY, [idle, recent]) == 1
    assert {guest.id for guest in moderation.search(tx, "")} == {recent, player, connected, banned}


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ann   Lee ", "Ann Lee"),
        ("Zoe\u0308", "Zoë"),
        ("山田\u3000花子", "山田 花子"),
        ("محمد", "محمد"),
        ("علی\u200cرضا", "علیرضا"),
        ("प्रिया", "प्रिया"),
        ("Gran ❤\ufe0f", "Gran ❤"),
        ("👩\u200d🦳 Gran", "👩\u200d🦳 Gran"),
        ("🤷🏽\u200d♀\ufe0f Jo", "🤷🏽\u200d♀ Jo"),
        (WALES + " Dai", WALES + " Dai"),
        ("O'Neil <b>", "O'Neil <b>"),
        ("Quincy Adams", "Quincy Adams"),
        ("W" * 20, "W" * 20),
    ],
)
def test_a_name_in_any_script_is_normalised(typed, kept):
    assert clean_name(typed) == kept


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "1 to 20"),
        ("   ", "1 to 20"),
        ("W" * 21, "has 21"),
        ("Ann\nLee", "U.000A"),
        ("Ann\0", "U.0000"),
        ("A\u200bnn", "U.200B"),
        ("A\u200dnn", "U.200D"),
        ("👩\u200dAnn", "U.200D"),
        ("Ann" + WALES[1:], "U.E0067"),
        ("A former guest", "erased"),
        ("\u202eAnn", "U.202E"),
        ("\u3164", "U.3164"),
        ("\u2800", "U.2800"),
        ("\u0301", "accents"),
        ("Z" + "\u0336" * 9, "accents"),
        *(
            (name, "Quincy")
            for name in ("Quincy", "q u i n c y.", "ＱＵＩＮＣＹ", "Quіnсу", "Qu1ncý")
        ),
    ],
)
def test_a_bad_name_is_told_why(typed, cause):
    with pytest.raises(Refused, match=cause):
        clean_name(typed)


@given(st.text(max_size=24))
def test_a_kept_name_prints_and_is_stable(typed):
    with suppress(Refused):
        name = clean_name(typed)
        assert name.isprintable()
        assert name_key(name)
        assert clean_name(name) == name
