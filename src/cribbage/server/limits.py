"""Rates, counted by this process alone."""

from collections.abc import Callable
from ipaddress import IPv6Address, ip_address, ip_network

from cribbage.server.config import Config
from cribbage.server.errors import RequestError

# A rate given by the second may be spent ten seconds' worth at once.
_BURST_SECONDS = 10
_UPDATES_WORTH_A_REQUEST = 3
_CLUB_GAMES_WORTH_A_REQUEST = 100


class Rate:
    """Allows each key `most` at once, coming back evenly over `seconds`."""

    def __init__(self, most: int, seconds: float, refusal: str, now: Callable[[], float]) -> None:
        self._gap = seconds / most
        self._seconds = seconds
        self._refusal = refusal
        self._now = now
        self._paid_until: dict[str, float] = {}

    def allows(self, key: str) -> bool:
        now = self._now()
        paid_until = max(self._paid_until.get(key, now), now) + self._gap
        if paid_until > now + self._seconds + self._gap / 2:
            return False
        self._paid_until[key] = paid_until
        return True

    def spend(self, key: str) -> None:
        if not self.allows(key):
            raise RequestError("too_many", self._refusal)

    def charge(self, key: str, times: float) -> None:
        """For work that proves to be worth so many more. It holds back what comes next."""
        self._paid_until[key] = self._paid_until.get(key, self._now()) + times * self._gap

    def give_back(self, key: str) -> None:
        """Undo one `spend`."""
        if key in self._paid_until:
            self._paid_until[key] -= self._gap

    def forget_idle(self) -> None:
        now = self._now()
        self._paid_until = {key: until for key, until in self._paid_until.items() if until > now}


class Limits:
    def __init__(self, config: Config, now: Callable[[], float]) -> None:
        def a_second(most: int, refusal: str) -> Rate:
            return Rate(most * _BURST_SECONDS, _BURST_SECONDS, refusal, now)

        slow_down = "Too much at once. Please wait a moment."
        self.messages = a_second(config.max_messages_a_second, slow_down)
        self.refused_messages = a_second(config.max_messages_a_second, slow_down)
        self.requests = a_second(config.max_requests_a_second, slow_down)
        self.guest_requests = a_second(config.max_guest_requests_a_second, slow_down)
        self.passkeys = Rate(config.max_passkey_requests_a_minute, 60, slow_down, now)
        self.challenges = Rate(
            config.max_challenges_a_minute, 60, "That is a lot of challenges. Wait a minute.", now
        )
        self.phrases = Rate(config.max_phrases_a_minute, 60, "Let the cards talk a while.", now)
        self.histories = Rate(config.max_history_requests_a_minute, 60, slow_down, now)
        self.device_games = Rate(config.max_device_games_a_minute, 60, slow_down, now)
        many_codes = "Too many wrong codes have been tried. Please wait a few minutes."
        self.wrong_codes = Rate(config.max_wrong_codes_an_address, 600, many_codes, now)
        self.all_wrong_codes = Rate(config.max_wrong_codes, 600, many_codes, now)
        self.new_games = Rate(
            config.max_new_games_a_minute, 60, "That is a lot of new games. Wait a minute.", now
        )
        self.new_guests = Rate(
            config.max_new_guests_an_hour,
            3600,
            "Too many new guests have come from this address. Please try again shortly.",
            now,
        )

    def charge_for_updates(self, guest_id: str, count: int) -> None:
        """A game can be asked for from its start, which is far more work than other requests."""
        self.guest_requests.charge(guest_id, count / _UPDATES_WORTH_A_REQUEST)

    def charge_for_club_games(self, guest_id: str, count: int) -> None:
        self.guest_requests.charge(guest_id, count / _CLUB_GAMES_WORTH_A_REQUEST)

    def forget_idle(self) -> None:
        for rate in vars(self).values():
            rate.forget_idle()


def address_key(host: str) -> str:
    """One home holds a whole IPv6 /64, so that counts as one address."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host
