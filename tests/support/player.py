"""A guest who speaks the real protocol over a real socket."""

import json
import random
import ssl

import httpx
from websockets.sync.client import connect

from benchmarks.bots import choose

PATIENCE = 90


class Player:
    def __init__(self, url, cookie=None, name=None, version=1):
        self.url = url
        self.version = version
        self.http = httpx.Client(base_url=f"{url}/api/v{version}", timeout=PATIENCE, verify=False)
        if cookie:
            self.http.headers["Cookie"] = cookie
        answer = self.http.post("/guest").raise_for_status()
        self.cookie = self.http.headers["Cookie"] = answer.headers["set-cookie"].split(";")[0]
        self.id = answer.json()["id"]
        if name:
            self.change(name=name).raise_for_status()
        self.socket = None
        self.frames = []
        """Every frame received, as text."""
        self.latest = {}
        """The last message of each type."""
        self.game = self.number = self.view = None
        self.rng = random.Random(1)

    def change(self, **change):
        return self.http.patch("/guest", json=change)

    def open(self, url=None, **options):
        self.url = url or self.url
        if self.url.startswith("https"):
            # This client uses two threads, and now and then hangs in its handshake over TLS 1.3.
            options["ssl"] = ssl.create_default_context()
            options["ssl"].maximum_version = ssl.TLSVersion.TLSv1_2
        self.socket = connect(
            self.url.replace("http", "ws", 1) + f"/api/v{self.version}/socket",
            additional_headers={"Cookie": self.cookie},
            max_queue=None,
            proxy=None,
            **options,
        ).__enter__()
        return self

    def connect(self, url=None):
        """Open the socket, and take the welcome and its snapshots."""
        welcome = self.open(url).expect("welcome")
        if self.version == 1:
            games = filter(None, (welcome["quincy_game"], welcome["match"]))
        else:
            games = (game["id"] for game in welcome["games"])
        for game in games:
            self.expect("snapshot", game=game)
        return self

    def close(self):
        self.socket.close()

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def ask(self, type, **fields):
        """Send it, and read on to its answer: a `done` or an `error`."""
        id = str(len(self.frames))
        self.send(type, id=id, **fields)
        return next(message for message in iter(self.receive, None) if message.get("id") == id)

    def receive(self):
        self.frames.append(self.socket.recv(PATIENCE))
        message = json.loads(self.frames[-1])
        if message["type"] == "lobby_edit":
            message = edited(self.latest["lobby"], message)
        self.latest[message["type"]] = message
        if message["type"] == "snapshot":
            self.game, self.number, self.view = message["game"], message["number"], message["view"]
        elif message["type"] == "update" and message["game"] == self.game:
            assert message["number"] == self.number + 1, "updates are numbered without gaps"
            self.number += 1
            self.view = message["steps"][-1]["view"] if message["steps"] else self.view
        return message

    def expect(self, type, where=lambda message: True, **fields):
        """Read on to the next such message. An error that was not asked for fails the test."""
        while True:
            message = self.receive()
            if message["type"] == type and fields.items() <= message.items() and where(message):
                return message
            assert message["type"] != "error", message

    def until(self, condition):
        while not condition():
            message = self.receive()
            assert message["type"] != "error", message

    def drain(self):
        """All that the server has queued for this socket so far."""
        self.send("ping")
        return list(iter(self.receive, {"type": "pong"}))

    def new_game(self, **fields):
        self.send("new_game", **fields)
        return self.expect("snapshot")

    def act(self, kind, after=None, **fields):
        after = self.number if after is None else after
        self.send("act", game=self.game, after=after, action={"kind": kind, **fields})

    def choose(self):
        return choose(self.view, self.rng, self.latest["snapshot"]["variant"]["discards"])

    def move(self):
        """Make the move that is due, and wait for its update, or a snapshot if it was stale."""
        self.act(**self.choose())
        for message in iter(self.receive, None):
            assert message["type"] != "error", message
            if message["type"] == "snapshot":
                return
            if message["type"] == "update" and _is_own(message, self.view["seat"]):
                return

    def play_until(self, stop=lambda view: False):
        """Against Quincy: stops on this player's move, or at the end."""
        while True:
            self.until(lambda: self.view["move"] or self.view["phase"] == "over")
            if self.view["phase"] == "over" or stop(self.view):
                return self.view
            self.move()


def edited(lobby, edit):
    players = [each for place, each in enumerate(lobby["players"]) if place not in edit["drop"]]
    for added in edit["add"]:
        players.insert(added.pop("at"), added)
    return lobby | {"players": players, "free": edit["free"], "playing": edit["playing"]}


def _is_own(update, seat):
    if not update["steps"]:
        return False
    event = update["steps"][0]["event"]
    return event.get("seat", seat) == seat


def meet(one, two):
    """Seat two connected players at a match; `one` is seat 0."""
    for player in (one, two):
        player.send("join_lobby")
        player.expect("lobby")
    one.send("challenge", guest=two.id)
    two.expect("standing", lambda standing: standing["received"])
    two.send("accept", guest=one.id)
    for player in (one, two):
        player.expect("snapshot", level=None)


def play_together(*players, stop=lambda: False):
    """Move for whichever is due, keeping all up to date, until `stop()` or the end."""
    while not stop():
        if due := [player for player in players if player.view["move"]]:
            mover = players[0].rng.choice(due)
            mover.move()
        elif players[0].view["phase"] != "over":
            # A computer player is thinking.
            mover = players[0]
            mover.expect("update")
        else:
            return
        for player in players:
            player.until(lambda player=player, mover=mover: player.number >= mover.number)
