"""Nobody loses a game that they did not begin."""

import pytest

from cribbage.rules.actions import Forfeit
from cribbage.store.db.commands import run_once
from cribbage.store.games.log import Logged, Move, append
from cribbage.store.players import moderation
from tests.support.player import play_together
from tests.support.site import Site

VOID = {"winner": None, "skunk": "none", "ending": "abandoned"}


@pytest.fixture
def site(database_url):
    with Site(database_url) as running:
        yield running


def result_for(player):
    player.until(lambda: player.view["result"])
    return player.view["result"]


def has_no_history(player):
    online = player.http.get("/statistics").json()["online"]
    return not (
        online["played"] or online["abandoned"] or player.http.get("/games").json()["total"]
    )


def leave(site, player):
    assert player.ask("leave", game=player.game)["type"] == "done"


def stall(site, player):
    site.pass_time(120)


def vanish(site, player):
    site.drop(player)
    site.pass_time(60)


@pytest.mark.parametrize("go", [leave, stall, vanish])
def test_it_is_void_when_the_one_who_goes_never_cut(site, pair, go):
    ann, bob = pair
    bob.move()
    go(site, ann)
    assert result_for(bob) == VOID
    assert site.tab(bob).latest["match"]["tally"] == [0, 0]
    assert has_no_history(ann)
    assert has_no_history(bob)


def test_one_who_has_cut_need_not_wait_for_one_who_has_not(site, pair):
    ann, bob = pair
    ann.move()
    leave(site, ann)
    assert result_for(bob) == VOID


def test_once_both_have_cut_it_is_a_forfeit(site, pair):
    ann, bob = pair
    play_together(ann, bob, stop=lambda: ann.number == 2)
    leave(site, ann)
    assert result_for(bob) == {"winner": 1, "skunk": "none", "ending": "left"}
    assert ann.http.get("/games").json()["games"][0]["outcome"] == "lost"


def test_a_ban_makes_it_void(site, pair):
    ann, bob = pair
    run_once(site.database, lambda tx: moderation.ban(tx, ann.id, True), writes=True)
    site.pass_time(1)
    bob.expect("match", opponent_here=False)
    site.pass_time(60)
    assert result_for(bob) == VOID
    assert has_no_history(bob)


def test_erasing_and_moving_cost_nobody_a_game(site, pair):
    ann, bob = pair
    other_device = site.guest()
    move = {"code": other_device.http.post("/move-code").json()["code"]}
    assert ann.http.delete("/history").json()["in_play"] == [ann.game]
    assert ann.http.post("/move", json=move).json()["code"] == "unavailable"
    vanish(site, ann)
    assert ann.http.post("/move", json=move).json()["id"] == other_device.id
    assert result_for(bob) == VOID
    assert has_no_history(other_device)
    assert has_no_history(bob)


def test_a_forfeit_stored_before_the_cut_stays_one(site, pair):
    ann, bob = pair
    entry = Logged(number=1, seat=0, action=Forfeit("left"), made=0)
    for player in pair:
        site.drop(player)
    run_once(site.database, lambda tx: append(tx, Move(ann.game, entry)), writes=True)
    assert bob.connect().view["result"]["winner"] == 1
    assert bob.http.get(f"/games/{bob.game}/record").json()["forfeit"] == {"seat": 0, "why": "left"}
