"""A club and its nights, over HTTP."""

from tests.support.slow import call


class Club:
    """Its first organiser is `host`. Members are guests, each with a `member` id."""

    def __init__(self, host, name="Tuesday Peggers", own_name="Olive"):
        self.host = host
        started = call(host, "POST", "/clubs", {"name": name, "own_name": own_name})
        self.id, host.member = started["id"], started["you"]["id"]
        self.path = f"/clubs/{self.id}"
        self.code = call(host, "GET", f"{self.path}/link")["url"].rpartition("/")[2]
        self.guests = {host.member: host}
        self.night = None

    def join(self, guest, name, **more):
        joined = call(guest, "PUT", f"/clubs/{self.code}/membership", {"name": name, **more})
        guest.member = joined["you"]["id"]
        self.guests[guest.member] = guest
        return guest

    def add(self, name):
        """Someone with no phone. Gives their id."""
        return call(self.host, "POST", f"{self.path}/members", {"name": name})["members"][-1]["id"]

    def seen(self, by=None):
        return call(by or self.host, "GET", self.path)

    def open(self, **options):
        opened = call(self.host, "POST", f"{self.path}/nights", {"title": "Night", **options})
        self.night = f"{self.path}/nights/{opened['night']['id']}"

    def check_in(self, *members, where="board"):
        for member in members:
            by = self.guests.get(member, self.host)
            call(by, "PUT", f"{self.night}/players/{member}", {"where": where})

    def press(self, step):
        return call(self.host, "POST", f"{self.night}/{step}")

    def begin(self, where="board", **options):
        self.open(**options)
        self.check_in(*(each["id"] for each in self.seen()["members"]), where=where)
        return self.press("start")

    def tables(self, state="called"):
        return [game for game in self.seen()["night"]["tables"] if game["state"] == state]

    def results(self):
        return call(self.host, "GET", self.night)

    def at(self, game):
        return [self.guests[each["id"]] for each in game["players"]]

    def path_of(self, game, step):
        return f"{self.night}/games/{game['number']}/{step}"

    def enter(self, guest, game, winner, loser_score):
        score = {"winner": winner, "loser_score": loser_score}
        return call(guest, "PUT", self.path_of(game, "score"), score)

    def rule(self, game, ruling="result", **facts):
        return call(self.host, "POST", self.path_of(game, "ruling"), {"ruling": ruling, **facts})

    def sit_down(self, game):
        """Its players must be connected. Gives them, each with the game's first snapshot."""
        for guest in (players := self.at(game)):
            call(guest, "POST", self.path_of(game, "ready"))
        for guest in players:
            guest.expect("snapshot", lambda snapshot: not snapshot["view"]["result"])
        return players

    def cards(self):
        """As clubs write them, by name, best first."""
        return {
            row["name"]: "{game_points}/{wins} {spread:+}".format(**row["card"])
            for row in self.results()["night"]["standings"]
        }


def club_of(site, count, connected=False):
    """With Olive, and members named P2, P3 and so on."""
    guests = [site.guest(version=2) for _ in range(count)]
    club = Club(guests[0])
    for number, guest in enumerate(guests[1:], 2):
        club.join(guest, f"P{number}")
    for guest in guests if connected else ():
        guest.connect()
    return club
