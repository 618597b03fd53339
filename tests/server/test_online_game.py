import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.gathering import stored_game
from tests.support.hidden import check_frames
from tests.support.player import meet, play_together
from tests.support.process import eventually
from tests.support.site import Site


def until_due(pair, move):
    """Gives the player whose move that is, and the other."""
    play_together(*pair, stop=lambda: any(p.view["move"] == move for p in pair))
    return pair if pair[0].view["move"] == move else pair[::-1]


def result_for(player):
    player.until(lambda: player.view["phase"] == "over")
    return player.view["result"]["winner"], player.view["result"]["ending"]


def is_on(player):
    player.drain()
    return player.view["result"] is None


def countdown(player, why):
    match = player.expect("match", lambda m: why in [c["why"] for c in m["countdowns"]])
    return next((c["seat"], c["seconds"]) for c in match["countdowns"] if c["why"] == why)


def rematch(ann, bob):
    for player in (ann, bob):
        player.send("rematch", game=player.game)
    for player in (ann, bob):
        player.expect("snapshot", number=0)


@pytest.mark.parametrize("games", [2, pytest.param(6, marks=pytest.mark.full)])
def test_no_frame_over_many_games_holds_a_hidden_card(site, pair, games):
    ann, bob = pair
    tally = [0, 0]
    for _ in range(games):
        for player in pair:
            player.frames.clear()
        play_together(ann, bob)
        tally[ann.view["result"]["winner"]] += 1
        record = ann.http.get(f"/games/{ann.game}/record").json()
        for seat, player in enumerate(pair):
            assert check_frames(player.frames, seat, stored_game(site, ann.game).deals) > 50
            secrets = (record["proof"]["seed"], *(p.cookie.split("=")[1] for p in pair))
            assert not any(secret in frame for frame in player.frames for secret in secrets)
        site.pass_time(2)
        rematch(ann, bob)
        assert ann.latest["match"]["tally"] == tally
    assert ann.http.get("/statistics").json()["online"]["won"] == tally[0]


def test_both_discard_against_the_same_update(pair):
    ann, bob = until_due(pair, "discard")
    for player in pair:
        player.act(**player.choose())
    for player in (ann, bob):
        player.until(lambda player=player: player.view["phase"] == "starter")


@pytest.mark.parametrize("kind", ["undo", "hint", "pause", "claim", "hurry", "forfeit", "abandon"])
def test_the_server_refuses_what_a_match_does_not_have(pair, kind):
    mover, _ = until_due(pair, "play")
    number = mover.number
    mover.act(kind, **({"points": 4} if kind == "claim" else {}))
    assert mover.expect("error")["code"] in ("illegal", "malformed")
    mover.drain()
    assert mover.number == number


def test_out_of_turn_and_strangers_change_nothing(site, pair):
    mover, waiter = until_due(pair, "play")
    waiter.act("play", card=waiter.view["deal"]["hand"][0])
    assert "other player's turn" in waiter.expect("error", code="illegal")["message"]
    stranger = site.player()
    for type, more in [("act", {"after": mover.number, "action": mover.choose()}), ("leave", {})]:
        stranger.send(type, game=mover.game, **more)
        stranger.expect("error", code="not_found")
    assert site.tab(mover).number == mover.number


def test_a_second_tab_cannot_double_a_move(site, pair):
    mover, _ = until_due(pair, "play")
    tab, number = site.tab(mover), mover.number
    assert tab.view == mover.view
    mover.act("play", card=mover.view["deal"]["hand"][0])
    tab.act("play", card=tab.view["deal"]["hand"][1])
    for player in (mover, tab, mover):
        player.drain()
    assert mover.number == tab.number == number + 1


def test_the_next_deal_starts_30_seconds_after_the_first_reader_finishes(site, pair):
    quick, slow = until_due(pair, "next")
    site.pass_time(20)
    for _ in range(3):
        quick.move()
    assert countdown(slow, "reading") == (slow.view["seat"], 30)
    site.pass_time(29)
    slow.move()
    assert slow.view["deal"]["show"]["index"] == 1
    site.pass_time(1)
    slow.until(lambda: slow.view["move"] == "discard")


def test_leaving_forfeits_at_once(site, pair):
    ann, bob = pair
    until_due(pair, "discard")
    ann.send("leave", game=ann.game)
    assert result_for(bob) == (1, "left")
    bob.expect("match", opponent_here=False)
    ann.expect("left_match")
    bob.send("rematch", game=bob.game)
    bob.expect("error", code="unavailable")
    bob.send("leave", game=bob.game)
    bob.expect("lobby", free=2)


def test_a_dropped_player_has_60_seconds_to_come_back(site, pair):
    ann, bob = pair
    site.drop(ann)
    assert countdown(bob, "absent") == (0, 60)
    site.pass_time(59)
    ann.connect()
    bob.expect("match", opponent_here=True, countdowns=[])
    until_due(pair, "play")
    site.drop(ann)
    site.pass_time(59)
    assert is_on(bob)
    site.pass_time(1)
    assert result_for(bob) == (1, "absent")
    assert ann.connect().view["result"]["ending"] == "absent"


def test_a_return_that_is_waiting_to_be_saved_prevents_the_forfeit(site, pair, monkeypatch):
    (ann, bob), writes, go_on = pair, site.services.database._writes, threading.Event()
    site.drop(bob)
    site.pass_time(59)

    async def behind_a_backlog(batch, run=writes._run):
        await asyncio.to_thread(go_on.wait)
        return await run(batch)

    monkeypatch.setattr(writes, "_run", behind_a_backlog)
    with ThreadPoolExecutor() as threads:
        returning = threads.submit(bob.connect)
        eventually(lambda: len(writes))
        passing = threads.submit(site.pass_time, 1)
        eventually(lambda: len(writes) > 1)
        go_on.set()
    passing.result()
    returning.result()
    assert is_on(ann)


def test_closing_one_of_two_tabs_starts_no_countdown(site, pair):
    site.drop(site.tab(pair[0]))
    pair[1].drain()
    assert pair[1].latest["match"]["countdowns"] == []


def test_with_both_gone_the_match_is_called_off(site, pair):
    ann, bob = until_due(pair, "play")
    site.drop(ann)
    site.pass_time(30)
    site.drop(bob)
    site.pass_time(30)
    assert site.in_lobby().latest["lobby"]["playing"] == 0
    assert result_for(bob.connect()) == (None, "abandoned")
    online = bob.http.get("/statistics").json()["online"]
    assert (online["played"], online["abandoned"]) == (0, 1)


def test_a_staller_is_warned_and_forfeits_after_two_minutes(site, pair):
    staller, waiter = until_due(pair, "play")
    site.pass_time(60)
    assert (
        countdown(staller, "stalled") == countdown(waiter, "stalled") == (staller.view["seat"], 60)
    )
    site.pass_time(59)
    assert is_on(waiter)
    site.pass_time(1)
    assert result_for(waiter) == (waiter.view["seat"], "stalled")


def test_with_both_stalling_the_match_is_void(site, pair):
    site.pass_time(120)
    assert [result_for(player) for player in pair] == [(None, "abandoned")] * 2


def test_a_move_ends_the_warning(site, pair):
    staller, _ = until_due(pair, "play")
    site.pass_time(119)
    countdown(staller, "stalled")
    staller.move()
    staller.expect("match", countdowns=[])
    site.pass_time(30)
    assert is_on(staller)


@pytest.mark.full
def test_dropping_the_line_is_no_way_to_stall(site, pair):
    staller, waiter = until_due(pair, "play")
    for _ in range(5):
        site.drop(staller)
        site.pass_time(45)
        staller.connect()
    site.pass_time(1)
    assert result_for(waiter) == (waiter.view["seat"], "stalled")


@pytest.mark.full
def test_a_restart_resumes_the_match_and_its_countdown(sqlite_url):
    with Site(sqlite_url) as site:
        ann, bob = site.player(), site.player()
        meet(ann, bob)
        until_due((ann, bob), "play")
        site.drop(ann)
        site.pass_time(50)
        view = bob.view
    with Site(sqlite_url) as site:
        assert bob.connect(site.url).view == view
        assert bob.latest["match"]["countdowns"] == [{"seat": 0, "why": "absent", "seconds": 10}]
        ann.connect(site.url)
        site.pass_time(20)
        play_together(ann, bob)
        assert ann.view["result"]["ending"] == "pegged_out"


def test_phrases_are_preset_and_can_be_muted(pair):
    ann, bob = pair
    ann.send("say", game=ann.game, phrase="you are slow")
    ann.expect("error", code="malformed")
    ann.send("say", game=ann.game, phrase="hello")
    bob.expect("said", seat=0, phrase="hello")
    bob.send("mute", guest=ann.id)
    bob.expect("guest")
    ann.send("say", game=ann.game, phrase="ouch")
    ann.expect("said", phrase="ouch")
    assert all(message["type"] != "said" for message in bob.drain())


def test_a_new_name_reaches_the_other_chair(pair):
    pair[0].change(name="<b>Annie</b>")
    pair[1].expect("match", lambda match: match["opponent"]["name"] == "<b>Annie</b>")


def test_a_game_against_quincy_waits_unharmed(site):
    ann, bob = site.player(), site.player()
    game = ann.new_game()["game"]
    view = ann.play_until(lambda view: view["move"] == "play")
    meet(ann, bob)
    ann.send("leave", game=ann.game)
    ann.expect("left_match")
    assert (ann.new_game()["game"], ann.view) == (game, view)


def test_a_forfeit_is_marked_as_one(pair):
    ann, bob = pair
    play_together(ann, bob, stop=lambda: ann.view["phase"] == "play")
    bob.send("leave", game=bob.game)
    bob.expect("left_match")
    for player in pair:
        assert player.http.get("/games").json()["games"][0]["forfeit"]
        assert player.http.get("/statistics").json()["online"]["recent"][0]["forfeit"]


def test_one_who_leaves_is_told_how_it_ended(pair):
    ann, bob = pair
    play_together(ann, bob, stop=lambda: ann.view["result"] or bob.view["result"])
    knows, behind = pair if ann.view["result"] else pair[::-1]
    behind.send("leave", game=behind.game)
    left = behind.expect("left_match")
    assert (left["result"], left["scores"]) == (knows.view["result"], knows.view["scores"])
