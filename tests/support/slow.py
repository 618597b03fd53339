"""Friends and slow games, over HTTP."""

from benchmarks.bots import choose
from tests.support.process import eventually


def call(player, method, path, body=None):
    answer = player.http.request(method, path, json=body)
    assert answer.is_success, answer.text
    return answer.json() if answer.content else None


def refusal(player, method, path, body=None):
    answer = player.http.request(method, path, json=body)
    assert answer.is_client_error, answer.text
    return answer.json()["message"]


def guests(site, *names):
    return [site.guest(name, version=2) for name in names]


def inbox(player):
    return call(player, "GET", "/inbox")


def befriend(one, other):
    code = call(one, "POST", "/friend-links")["url"].rpartition("/")[2]
    call(other, "PUT", f"/friend-links/{code}")
    call(one, "PUT", f"/friends/{other.id}")


def offer(host, **terms):
    return call(host, "POST", "/offers", terms)["offer"]


def accept(player, offered, value=""):
    body = {"fingerprint": offered["fingerprint"], "value": value}
    return call(player, "POST", f"/offers/{offered['code']}/accept", body)


def begin(host, *others, **terms):
    """Gives the game's id."""
    offered = offer(host, **terms)
    return [accept(each, offered) for each in others][-1]["id"]


def table(player, game, after=None):
    return call(player, "GET", f"/slow/{game}" + ("" if after is None else f"?after={after}"))


def views_in(seen):
    first = [seen["snapshot"]["view"]] if seen.get("snapshot") else []
    return first + [step["view"] for update in seen["updates"] for step in update["steps"]]


def standing(player, game):
    """The last number, and this player's view then."""
    seen = table(player, game)
    return (seen["updates"] or [seen["snapshot"]])[-1]["number"], views_in(seen)[-1]


def next_move(player, game):
    """The request for the move that is due, or None."""
    number, view = standing(player, game)
    if not view["move"]:
        return None
    discards = 2 if len(view["computers"]) == 2 else 1
    return {"after": number, "action": choose(view, player.rng, discards)}


def move(player, game, **more):
    sent = next_move(player, game)
    return sent and call(player, "POST", f"/slow/{game}/moves", sent | more)


def play(game, *players, stop=lambda view: False, **more):
    """Until `stop` holds of the first player's view, or the end. Gives that view."""
    while not ((view := standing(players[0], game)[1])["result"] or stop(view)):
        eventually(
            lambda: (
                any(move(each, game, **more) for each in players)
                or standing(players[0], game)[1]["result"]
            )
        )
    return view


def see_all(player, game):
    call(player, "POST", f"/slow/{game}/seen", {"number": standing(player, game)[0]})
