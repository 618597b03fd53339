import json
from hashlib import sha256

from cribbage.rules.record import read_record, replay_record
from tests.support.process import eventually
from tests.support.site import Site


def at(site, move, **settings):
    player = site.player()
    player.change(settings=settings).raise_for_status()
    player.new_game()
    player.play_until(lambda view: view["move"] == move)
    return player


def test_a_whole_game_ends_in_a_record_that_matches_its_fingerprint(site):
    player = site.player()
    fingerprint = player.new_game()["fingerprint"]
    record = f"/games/{player.game}/record"
    assert player.http.get(record).status_code == 403
    view = player.play_until()
    exported = player.http.get(record)
    seed = exported.json()["proof"]["seed"]
    assert sha256(seed.encode()).hexdigest() == fingerprint
    assert not any(seed in frame for frame in player.frames)
    assert list(replay_record(read_record(exported.content)).game.scores) == view["scores"]
    figures = player.http.get("/statistics").json()
    assert (figures["medium"]["played"], figures["online"]["played"]) == (1, 0)


def test_a_new_socket_resumes_at_the_same_point(site):
    player = at(site, "next")
    player.move()
    before = (player.game, player.number, player.view)
    site.drop(player)
    eventually(lambda: not site.services.tables.loaded)
    player.connect()
    assert (player.game, player.number, player.view) == before


def test_each_browser_is_its_own_guest(site):
    ann, bob = at(site, "discard"), site.player()
    assert bob.latest["welcome"]["quincy_game"] is None
    bob.send("act", game=ann.game, after=ann.number, action=ann.choose())
    assert bob.expect("error")["code"] == "not_found"
    ann.new_game(replacing=ann.game)
    for game in (ann.latest["update"]["game"], ann.game):
        for what in ("record", "scores"):
            assert bob.http.get(f"/games/{game}/{what}").status_code == 404


def test_a_repeated_action_changes_nothing_and_gets_a_snapshot(site):
    player = at(site, "play")
    number, action = player.number, player.choose()
    player.act(**action)
    player.act(after=number, **action)
    snapshot = player.expect("snapshot")
    assert len(snapshot["view"]["deal"]["hand"]) == 3


def test_an_action_from_the_future_is_stale_too(site):
    player = at(site, "play")
    player.act(after=player.number + 5, **player.choose())
    assert len(player.expect("snapshot")["view"]["deal"]["hand"]) == 4


def test_an_illegal_action_says_why_and_changes_nothing(site):
    player = at(site, "play")
    number = player.number
    player.act("play", card=player.view["deal"]["discards"][0])
    error = player.expect("error")
    assert (error["code"], error["message"][2:]) == ("illegal", " is in the crib.")
    assert site.tab(player).number == number


def test_play_resumes_and_only_restart_abandons(site):
    player = at(site, "discard")
    first = player.game
    assert player.new_game()["game"] == first
    second = player.new_game(replacing=first)["game"]
    assert player.new_game(replacing=first)["game"] == second != first
    player.new_game(replacing=second)
    figures = player.http.get("/statistics").json()["quincy"]
    assert (figures["played"], figures["abandoned"]) == (0, 1)


def test_settings_are_remembered_and_wait_for_the_next_game(site):
    player = at(site, "discard")
    player.change(settings={"counting": "me", "muggins": True, "level": "easy"})
    player.change(settings={"skunks": False})
    tab = site.tab(player)
    assert tab.latest["welcome"]["guest"]["settings"]["muggins"] is True
    assert tab.latest["snapshot"]["rules"]["own_count"] == [False, False]
    fresh = player.new_game(replacing=player.game)
    rules = {"own_count": [True, False], "muggins": True, "skunks": False, "solo": True}
    assert (fresh["level"], fresh["rules"]) == ("easy", rules)


def test_after_an_undo_the_same_cards_bring_the_same_answers(site):
    player = at(site, "discard", level="easy")

    def play_the_deal():
        player.rng.seed(5)
        return player.play_until(lambda view: view["phase"] == "show")

    first = play_the_deal()
    while player.view["can_undo"]:
        player.act("undo")
        player.expect("update", lambda update: update["steps"][0]["event"]["kind"] == "undone")
    assert (player.view["move"], player.view["scores"]) == ("discard", [0, 0])
    again = play_the_deal()
    for view in (first, again):
        del view["deal"]["discards"]
    assert again == first


def test_a_hint_names_own_cards_and_marks_the_game(site):
    player = at(site, "discard")
    number = player.number
    player.act("hint")
    hint = player.expect("hint")
    assert len(hint["cards"]) == 2
    assert set(hint["cards"]) < set(player.view["deal"]["hand"])
    player.act("discard", after=number, cards=hint["cards"])
    player.until(lambda: player.view["move"] != "discard")
    player.play_until()
    assert player.http.get("/statistics").json()["quincy"]["aided"] == 1


def test_nothing_gives_away_a_count_before_its_claim(site):
    player = at(site, "claim", counting="me")
    shown = player.view["deal"]["show"]
    assert shown["verdict"] is None
    sheet = player.http.get(f"/games/{player.game}/scores").json()["deals"][-1]
    assert len(sheet["shown"]) == shown["index"]
    assert '"part":"hand"' not in json.dumps(
        [a for a in sheet["awards"] if a["seat"] == 0], separators=(",", ":")
    )
    player.act("hint")
    assert player.expect("error")["code"] == "illegal"


def test_a_second_tab_follows_the_game(site):
    player = at(site, "discard")
    tab = site.tab(player)
    player.play_until(lambda view: view["phase"] == "show")
    tab.until(lambda: tab.number == player.number)
    assert tab.view == player.view
    assert tab.new_game(replacing=tab.game)["game"] == player.expect("snapshot")["game"]


def test_restarts_and_aids_cannot_fill_the_database(sqlite_url):
    with Site(sqlite_url, max_new_games_a_minute=1, max_aids_a_game=1) as site:
        player = at(site, "play")
        player.send("new_game", replacing=player.game)
        player.expect("error", code="too_many")
        player.act("hint")
        player.expect("hint")
        player.act("undo")
        player.expect("error", code="too_many")
        assert player.play_until()["result"]["ending"] == "pegged_out"
