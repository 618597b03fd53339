"""A client of protocol v1 as released. It stands for other people's programs, so it imports
nothing from the project, and is never changed to suit a later server.
"""

import json

import httpx
from websockets.sync.client import connect

PATIENCE = 90


class V1Client:
    def __init__(self, url):
        self.http = httpx.Client(base_url=f"{url}/api/v1", timeout=PATIENCE, verify=False)
        answer = self.http.post("/guest").raise_for_status()
        self.id = answer.json()["id"]
        self.received = []
        self.game = self.number = self.view = None
        self._socket = connect(
            url.replace("http", "ws", 1) + "/api/v1/socket",
            additional_headers={"Cookie": answer.headers["set-cookie"].split(";")[0]},
            max_queue=None,
            proxy=None,
        ).__enter__()
        self.expect("welcome")

    def hang_up(self):
        self._socket.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.hang_up()
        self.http.close()

    def get(self, path):
        return self.http.get(path).raise_for_status().json()

    def change(self, **change):
        self.http.patch("/guest", json=change).raise_for_status()

    def send(self, type, **fields):
        self._socket.send(json.dumps({"type": type, **fields}))

    def act(self, action):
        self.send("act", game=self.game, after=self.number, action=action)

    def receive(self):
        message = json.loads(self._socket.recv(PATIENCE))
        self.received.append(message)
        if message["type"] == "snapshot":
            self.game, self.number, self.view = message["game"], message["number"], message["view"]
        elif message["type"] == "update" and message["game"] == self.game:
            assert message["number"] == self.number + 1
            self.number += 1
            self.view = message["steps"][-1]["view"] if message["steps"] else self.view
        return message

    def expect(self, type, where=lambda message: True):
        while (message := self.receive())["type"] != type or not where(message):
            assert message["type"] != "error", message
        return message

    def reach(self, number):
        if self.number < number:
            self.expect("update", lambda update: self.number >= number)

    def legal_action(self, rng):
        deal = self.view["deal"]
        match kind := self.view["move"]:
            case "cut":
                return {"kind": kind, "value": f"{rng.getrandbits(64):x}"}
            case "discard":
                return {"kind": kind, "cards": rng.sample(deal["hand"], 2)}
            case "play":
                return {"kind": kind, "card": rng.choice(deal["playable"])}
            case "claim":
                return {"kind": kind, "points": rng.randrange(10)}
        return {"kind": kind}


def challenge(one, two):
    """Seats them at a match, `one` in seat 0."""
    for client in (one, two):
        client.send("join_lobby")
        client.expect("lobby")
    one.send("challenge", guest=two.id)
    two.expect("standing", lambda standing: standing["received"])
    two.send("accept", guest=one.id)
    for client in (one, two):
        client.expect("snapshot")
