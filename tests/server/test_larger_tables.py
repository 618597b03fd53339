"""Games online for three and four, and those who leave them."""

import pytest

from tests.support.gathering import gather, stored_game
from tests.support.hidden import check_frames
from tests.support.player import play_together
from tests.support.site import Site


@pytest.fixture
def three(site):
    """With the first cards dealt."""
    players = [site.player(name, version=2) for name in ("Ann", "Bob", "Cal")]
    players[0].change(settings={"level": "easy"})
    gather(*players, game="three-hand", target=61)
    play_together(*players, stop=lambda: players[0].view["phase"] == "discard")
    return players


def outcomes(player):
    return [game["outcome"] for game in player.http.get("/games").json()["games"]]


@pytest.mark.parametrize(
    ("game", "chairs"),
    [("five-card", "PP"), ("three-hand", "PCP"), ("partners", "PPPP")],
)
def test_a_whole_game_sends_no_seat_a_hidden_card(site, game, chairs):
    seated = [site.player(version=2) if chair == "P" else None for chair in chairs]
    gather(*seated, game=game, target=61)
    people = list(filter(None, seated))
    play_together(*people)
    whole = stored_game(site, people[0].game)
    assert max(whole.scores) == 61
    for player in people:
        seat, side = player.view["seat"], player.view["side"]
        assert check_frames(player.frames, seat, whole.deals) > 30
        assert whole.values[seat]
        assert not any(whole.deck.seed in frame for frame in player.frames)
        assert outcomes(player) == ["won" if side == whole.result.winner else "lost"]


def test_a_leaver_alone_loses_and_the_others_play_on_with_a_computer(site, three):
    ann, bob, cal = three
    game, number = bob.game, bob.number
    assert bob.ask("leave", game=game)["type"] == "done"
    assert bob.latest["left_table"]["departure"] == {"why": "left", "is_loss": True}
    assert outcomes(bob) == ["lost"]
    assert bob.ask("act", game=game, after=number + 1, action={"kind": "go"})["code"] == "not_found"
    assert bob.http.get(f"/games/{game}/record").status_code == 403
    for player in (ann, cal):
        player.until(lambda player=player: player.view["computers"] == [None, "Quincy", None])
    play_together(ann, cal)
    bob.drain()
    assert bob.number == number
    assert outcomes(bob) == ["lost"]
    assert outcomes(ann) == ["won" if ann.view["result"]["winner"] == 0 else "lost"]


def test_a_move_that_crosses_a_departure_is_not_taken_as_going_on(three):
    ann, bob, _ = three
    bob.ask("leave", game=bob.game)
    ann.act(**ann.choose())
    seen = ann.expect("snapshot")["view"]
    assert (seen["move"], seen["leaving_loses"]) == ("discard", False)


def test_the_others_need_not_go_on(three):
    ann, bob, cal = three
    for player in (bob, cal, ann):
        assert player.ask("leave", game=player.game)["type"] == "done"
    assert [outcomes(player) for player in three] == [["abandoned"], ["lost"], ["abandoned"]]


def test_leaving_before_the_cut_costs_nothing_and_stops_nobody(site):
    ann, bob = (site.player(version=2) for _ in range(2))
    gather(ann, bob, None, game="three-hand")
    ann.ask("leave", game=ann.game)
    assert outcomes(ann) == []
    assert bob.play_until(lambda view: view["move"] == "discard")["computers"] == [
        "Mabel",
        None,
        "Quincy",
    ]


def test_only_whoever_runs_out_of_time_is_unseated(site, three):
    ann, bob, cal = three
    ann.move()
    site.drop(cal)
    site.pass_time(61)
    ann.until(lambda: ann.view["computers"][2])
    assert cal.connect().latest["welcome"]["games"] == []
    assert cal.ask("leave", game=ann.game)["type"] == "done"
    assert cal.latest["left_table"]["departure"] == {"why": "absent", "is_loss": True}
    # A departure starts everyone's clock again, as they are asked whether to go on.
    site.pass_time(121)
    assert bob.expect("left_table")["departure"] == {"why": "stalled", "is_loss": True}
    assert (outcomes(bob), outcomes(cal), outcomes(ann)) == (["lost"], ["lost"], [])
    assert ann.play_until()["result"]["ending"] == "pegged_out"


def test_when_all_are_cut_off_nobody_loses(site, three):
    for player in three:
        site.drop(player)
    site.pass_time(61)
    assert [outcomes(player) for player in three] == [["abandoned"]] * 3


def test_a_slow_reader_holds_up_the_next_deal_for_ten_seconds_a_count(site, three):
    ann, bob, _ = three
    play_together(*three, stop=lambda: ann.view["phase"] == "show")
    while ann.view["move"]:
        ann.move()
    site.pass_time(39)
    bob.drain()
    assert bob.view["phase"] == "show"
    site.pass_time(1)
    bob.until(lambda: bob.view["phase"] == "discard")


def test_a_rematch_asks_afresh_when_someone_leaves_and_then_seats_a_computer(three):
    ann, bob, cal = three
    play_together(*three)
    for player in (ann, cal):
        player.ask("rematch", game=player.game)
    bob.ask("leave", game=bob.game)
    ann.expect("table", lambda table: table["players"][1]["left"])
    assert not any(player["rematch"] for player in ann.latest["table"]["players"])
    winner = ann.view["result"]["winner"]
    for player in (ann, cal):
        player.send("rematch", game=player.game)
    assert ann.expect("snapshot")["view"]["computers"] == [None, "Quincy", None]
    assert ann.latest["table"]["tally"] == [int(side == winner) for side in range(3)]


def test_a_seat_is_kept_after_the_end_until_someone_has_waited_a_minute_for_it(site, three):
    ann, bob, cal = three
    play_together(*three)
    site.drop(cal)
    site.pass_time(70)
    bob.ask("rematch", game=bob.game)
    site.drop(bob)
    site.pass_time(70)
    ann.ask("rematch", game=ann.game)
    bob.connect()
    site.pass_time(59)
    ann.drain()
    assert [(each["seat"], each["why"]) for each in ann.latest["table"]["countdowns"]] == [
        (2, "absent")
    ]
    site.pass_time(2)
    ann.drain()
    assert [player["left"] for player in ann.latest["table"]["players"]] == [False, False, True]
    assert (ann.latest["table"]["countdowns"], len(outcomes(cal))) == ([], 1)


@pytest.mark.full
def test_people_on_two_servers_share_their_computer_players(postgres_url):
    with Site(postgres_url) as one, Site(postgres_url) as two:
        ann, bob, cal = (site.player(version=2) for site in (one, two, two))
        gather(ann, bob, None, cal, game="partners", target=61)
        play_together(ann, bob, cal, stop=lambda: ann.view["phase"] == "play")
        cal.ask("leave", game=cal.game)
        for player in (ann, bob):
            player.until(lambda player=player: player.view["computers"][3])
        play_together(ann, bob)
        assert ann.view["result"] == bob.view["result"]
