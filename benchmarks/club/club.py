"""A club of people who each have a phone, through the real routes."""

from benchmarks.bots import Json
from benchmarks.slow.player import SlowPlayer


class Club:
    def __init__(self, url: str, count: int) -> None:
        self.host = SlowPlayer(url)
        started = self.host.call("POST", "/clubs", {"name": "Peggers", "own_name": "Olive"})
        self.id: str = started["id"]
        self.path = f"/clubs/{self.id}"
        code = self.host.call("GET", f"{self.path}/link")["url"].rpartition("/")[2]
        self.members: dict[str, SlowPlayer] = {started["you"]["id"]: self.host}
        for number in range(2, count + 1):
            member, name = SlowPlayer(url), {"name": f"Member {number}"}
            self.members[member.call("PUT", f"/clubs/{code}/membership", name)["you"]["id"]] = (
                member
            )
        self.night = ""

    def open_night(self, where: str = "board") -> None:
        opened = self.host.call("POST", f"{self.path}/nights", {"title": "Night"})
        self.night = f"{self.path}/nights/{opened['night']['id']}"
        for member, player in self.members.items():
            player.call("PUT", f"{self.night}/players/{member}", {"where": where})

    def called(self) -> list[Json]:
        return list(self.host.call("GET", self.path)["night"]["tables"])

    def enter(self, game: Json, side: int, score: Json) -> Json:
        player = self.members[game["players"][side]["id"]]
        return player.call("PUT", f"{self.night}/games/{game['number']}/score", score)
