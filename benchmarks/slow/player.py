"""Someone who plays slow games over HTTP, and sends a request again until it is answered."""

import random
from contextlib import suppress

import httpx

from benchmarks.bots import PATIENCE_SECONDS, Json, choose
from benchmarks.push_service import Phone, PushService
from benchmarks.serving import eventually


class SlowPlayer:
    def __init__(self, url: str) -> None:
        self.http = httpx.Client(base_url=f"{url}/api/v2", timeout=PATIENCE_SECONDS)
        self.id: str = self.call("POST", "/guest")["id"]
        self.made: list[tuple[str, int, Json]] = []
        """Each move that was acknowledged: its game, the number that it followed, and itself."""
        self._rng = random.Random(1)

    def call(self, method: str, path: str, body: Json | None = None) -> Json:
        def attempt() -> httpx.Response | None:
            with suppress(httpx.TransportError):
                return self.http.request(method, path, json=body).raise_for_status()
            return None

        answer = eventually(attempt)
        return dict(answer.json()) if answer.content else {}

    def subscribe(self, service: PushService) -> Phone:
        phone = service.subscribe(self.call("POST", "/push/key")["key"])
        self.call("PUT", "/push", phone.subscription)
        return phone

    def begin_with(self, other: "SlowPlayer") -> str:
        offer = self.call("POST", "/offers", {"terms": {"rated": True}})["offer"]
        accepted = {"fingerprint": offer["fingerprint"]}
        return str(other.call("POST", f"/offers/{offer['code']}/accept", accepted)["id"])

    def look(self, game: str) -> tuple[int, Json]:
        """The last number, and the view then."""
        table = self.call("GET", f"/slow/{game}")
        steps = (step for update in table["updates"] for step in update["steps"])
        return table["number"], [table["snapshot"], *steps][-1]["view"]

    def move(self, game: str, after: int, view: Json) -> None:
        action = choose(view, self._rng)
        self.call("POST", f"/slow/{game}/moves", {"after": after, "action": action})
        self.made.append((game, after, action))
