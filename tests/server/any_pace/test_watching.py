from tests.support import slow
from tests.support.player import meet, play_together
from tests.support.slow import befriend, call, guests, refusal


def test_the_link_of_a_full_table_lets_a_third_watch(site):
    ann, bob, cal = (each.connect() for each in guests(site, "Ann", "Bob", "Cal"))
    ann.send("make_invite")
    code = ann.expect("invite")["url"].partition("=")[2]
    bob.send("use_invite", code=code)
    for player in (ann, bob):
        player.expect("snapshot")
    assert call(cal, "GET", f"/links/{code}")["kind"] == "watch"
    first = call(cal, "GET", f"/watch/{code}")
    assert [each["name"] for each in first["players"]] == ["Ann", "Bob"]
    play_together(ann, bob)
    rest = call(cal, "GET", f"/watch/{code}?game={first['game']}&after=0")
    last = slow.views_in(rest)[-1]
    assert (last["phase"], last["scores"]) == ("over", ann.view["scores"])
    assert call(cal, "GET", f"/watch/{code}/scores?game={ann.game}")["deals"]
    assert call(cal, "GET", f"/links/{code}")["kind"] == "none"
    for player in (ann, bob):
        player.ask("rematch", game=player.game)
    again = call(
        cal, "GET", f"/watch/{code}?game={first['game']}&after={rest['updates'][-1]['number']}"
    )
    assert again["snapshot"]["game"] == bob.game != first["game"]


def test_a_friend_can_watch_until_any_player_says_no(site):
    ann, bob, cal = (each.connect() for each in guests(site, "Ann", "Bob", "Cal"))
    path = f"/watch/{bob.id}"
    meet(ann, bob)
    assert "no game to watch" in refusal(cal, "GET", path)
    befriend(bob, cal)
    play_together(ann, bob, stop=lambda: ann.view["deal"])
    view = call(cal, "GET", path)["snapshot"]["view"]
    assert (view["seat"], view["deal"]["hand"], view["deal"]["holds"]) == (1, [], [6, 6])
    assert "no such game" in refusal(cal, "GET", f"/games/{ann.game}/scores")
    ann.change(settings={"watchers": False})
    assert "turned watching off" in refusal(cal, "GET", path)
    ann.change(settings={"watchers": True})
    ann.ask("block", guest=cal.id)
    assert "turned watching off" in refusal(cal, "GET", f"{path}/scores?game={ann.game}")
