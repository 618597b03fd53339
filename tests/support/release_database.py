"""Makes this release's database fixture: `python -m tests.support.release_database`.

Beside it goes what each of its guests was shown, which later releases must show too.
"""

import json
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from cribbage.store.db.backup import back_up
from tests.support import slow
from tests.support.authenticator import Authenticator
from tests.support.clubs import Club
from tests.support.gathering import gather
from tests.support.player import meet, play_together
from tests.support.process import eventually
from tests.support.site import UNHURRIED, Site

FIXTURES = Path(__file__).parents[1] / "data/databases"


def shown_to(player):
    """A guest's games as they stand, and everything stored about them."""
    player.frames.clear()
    player.connect()
    messages = [json.loads(frame) for frame in player.frames]
    past, imported = (player.http.get(path).json()["games"] for path in ("/games", "/imports"))
    paths = ["/statistics", "/games", "/imports", "/skill"]
    paths += [f"/games/{game['id']}/record" for game in past if not game.get("in_play")]
    paths += [f"/imports/{game['id']}/record" for game in imported]
    if slow_games := player.version > 1 and slow.inbox(player)["games"]:
        paths += ["/friends", "/ratings", *(f"/slow/{game['id']}" for game in slow_games)]
        paths += [f"/games/{game['id']}/notes" for game in slow_games]
    for club in slow.inbox(player)["clubs"] if player.version > 1 else ():
        nights = player.http.get(season := f"/clubs/{club['id']}/season").json()["nights"]
        paths += [season, *(f"/clubs/{club['id']}/nights/{each['id']}" for each in nights)]
    return {
        "socket": [message for message in messages if message["type"] in ("welcome", "snapshot")],
        "http": {path: player.http.get(path).raise_for_status().json() for path in paths},
    }


def fill(site):
    zoe, bob, pest = site.player("Zoë"), site.player("Bob"), site.player()
    zoe.change(settings={"counting": "me", "muggins": True, "level": "hard", "four_colour": True})
    zoe.send("block", guest=pest.id)
    zoe.new_game()
    zoe.play_until(lambda view: view["move"] == "play")
    for aid in ("hint", "undo"):
        zoe.act(aid)
        zoe.drain()
    zoe.play_until()
    bob.http.post(
        "/imports", content=zoe.http.get(f"/games/{zoe.game}/record").content
    ).raise_for_status()
    for move in ("play", "claim"):
        zoe.new_game(replacing=zoe.game)
        zoe.play_until(lambda view, move=move: view["move"] == move)
    daily = f"/practice/daily/{datetime.now(UTC).date()}"
    hand = zoe.http.get(daily).json()["puzzles"][0]["position"]["hand"]
    zoe.http.post(f"{daily}/0", json={"cards": hand[:2]}).raise_for_status()

    meet(zoe, bob)
    play_together(zoe, bob)
    for player in (zoe, bob):
        player.send("rematch", game=player.game)
    for player in (zoe, bob):
        player.expect("snapshot", number=0)
    play_together(zoe, bob, stop=lambda: zoe.number > 30)
    for player in (zoe, bob):
        eventually(lambda player=player: not player.http.get("/skill").json()["ungraded"])
    return zoe, bob, *fill_with_other_games(site), fill_with_slow_games(site)


def fill_with_other_games(site):
    """Cal is between games of a match against the computer, and at a table that Dee has left."""
    cal, dee = site.player("Cal", version=2), site.player("Dee", version=2)
    cal.new_game(choice={"game": "five-card", "match": {"kind": "points", "length": 5}})
    cal.play_until()
    eventually(lambda: not cal.http.get("/skill?game=five-card").json()["ungraded"])
    gather(cal, None, dee, None, game="partners", target=61, match={"kind": "best_of", "length": 3})
    play_together(cal, dee, stop=lambda: cal.view["phase"] == "play")
    dee.ask("leave", game=dee.game)
    cal.until(lambda: cal.view["computers"][2])
    cal.play_until(lambda view: True)
    return cal, dee


def fill_with_slow_games(site):
    """Eve has a friend, a rating, a passkey, an offer, and a note in a match with no clock."""
    eve, fay = slow.guests(site, "Eve", "Fay")
    slow.befriend(eve, fay)
    slow.call(fay, "POST", f"/slow/{slow.begin(eve, fay, terms={'rated': True})}/leave")
    game = slow.begin(eve, fay, days=None, terms={"match": {"kind": "best_of", "length": 3}})
    slow.play(game, eve, fay, stop=lambda view: view["deal"]["number"] == 2, next_value="c3")
    slow.call(fay, "POST", f"/games/{game}/notes", {"text": "Your go, dear"})
    slow.offer(fay, friends=[eve.id], days=7)
    Authenticator(site).make_for(eve)
    fill_with_a_club(eve, fay)
    eventually(lambda: not eve.http.get("/skill").json()["ungraded"])
    return eve


def fill_with_a_club(eve, fay):
    """It has a tournament that is over, and a night under way with a score to confirm."""
    club = Club(eve, own_name="Eve")
    club.join(fay, "Fay")
    for name in ("Gus", "Hal", "Ida"):
        club.add(name)
    club.begin(games_each=2, best_of=3)
    for _ in range(2):
        while tables := club.tables():
            club.rule(tables[0], winner=0, loser_score=85 + tables[0]["number"])
        club.press("knockout")
    game = club.begin()["night"]["tables"][0]
    club.enter(club.guests[game["players"][0]["id"]], game, 1, 99)


if __name__ == "__main__":
    release = version("chickadee-cribbage")
    with (
        TemporaryDirectory() as folder,
        Site(f"sqlite:///{folder}/cribbage.db", **UNHURRIED) as site,
    ):
        shown = {player.cookie: shown_to(player) for player in fill(site)}
        back_up(site.database, FIXTURES / f"{release}.db")
    (FIXTURES / f"{release}.json").write_text(json.dumps(shown) + "\n")
