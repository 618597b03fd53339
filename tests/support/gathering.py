"""Seating players of protocol v2 at any game."""

from cribbage.store.games import games


def invite(host, **terms):
    """Gives the code."""
    host.send("make_invite", terms=terms)
    return host.expect("invite")["url"].rpartition("=")[2]


def gather(host, *friends, **terms):
    """Seats them in order. A friend who is None is a computer player."""
    code = invite(host, **terms)
    for friend in filter(None, friends):
        assert friend.ask("use_invite", code=code, terms=terms)["type"] == "done"
    if len(friends) > 1:
        chairs = [host.id, *(friend.id if friend else "computer" for friend in friends)]
        host.send("start_table", chairs=chairs)
    for player in filter(None, (host, *friends)):
        player.until(lambda player=player: player.view and not player.view["result"])


def stored_game(site, game_id):
    """With all its cards."""
    return site.read(lambda tx: games.replayed(tx, games.find(tx, game_id)))
