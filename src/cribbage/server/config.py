"""The server's settings. Each is also read from a CRIBBAGE_* variable."""

from ipaddress import ip_address, ip_network
from typing import Annotated
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, PositiveInt, TypeAdapter, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from cribbage.rules.errors import CribbageError
from cribbage.table.table import MOST_AIDS

_DEFAULT_PORTS = {"http": 80, "https": 443}


def default_database() -> str:
    file = str(user_data_path("chickadee-cribbage", appauthor=False) / "cribbage.db")
    # A folder's name may hold the two characters that mean something in this part of a URL.
    return "sqlite:///" + file.replace("%", "%25").replace("?", "%3F")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def origin_of(address: str) -> str:
    """Scheme, host and port as a browser writes them. Raises ValueError for any other URL."""
    url = urlsplit(address)
    if url.scheme not in _DEFAULT_PORTS or not url.hostname or url.username:
        raise ValueError("it must look like https://cribbage.example.org")
    if url.path.strip("/") or url.query or url.fragment:
        raise ValueError("it must have no path: give the game a host name of its own")
    host = f"[{url.hostname}]" if ":" in url.hostname else url.hostname.encode("idna").decode()
    port = "" if url.port in (None, _DEFAULT_PORTS[url.scheme]) else f":{url.port}"
    return f"{url.scheme}://{host}{port}"


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CRIBBAGE_", env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8121
    database: str = Field(default_factory=default_database)
    workers: Annotated[int, Field(ge=1, le=64)] = 1
    no_browser: bool = False
    lan: bool = False
    public_url: str | None = None
    trusted_proxies: str = "127.0.0.1,::1"
    """Whose X-Forwarded-For to believe, once there is a public URL."""
    metrics_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    metrics_host: str = "127.0.0.1"
    guest_days: PositiveInt = 30
    """How long a guest who never played is kept."""
    asset_links: str | None = None
    """The JSON to serve at /.well-known/assetlinks.json."""
    push_services: str = (
        "fcm.googleapis.com,*.push.services.mozilla.com,*.push.apple.com,*.notify.windows.com"
    )
    """The only hosts to which notifications are posted."""

    max_message_bytes: PositiveInt = 4096
    max_messages_a_second: PositiveInt = 100
    max_requests_a_second: PositiveInt = 200
    max_unread_bytes: PositiveInt = 256 * 1024
    max_challenges: PositiveInt = 5
    max_challenges_a_minute: PositiveInt = 30
    max_phrases_a_minute: PositiveInt = 20
    max_sockets_a_guest: PositiveInt = 12
    max_sockets_an_address: PositiveInt = 500
    max_new_guests_an_hour: PositiveInt = 1000
    max_new_games_a_minute: PositiveInt = 120
    max_aids_a_game: PositiveInt = MOST_AIDS
    max_games: PositiveInt = 3000
    max_writes_waiting: PositiveInt = 1000
    max_decisions_waiting: PositiveInt = 200
    """About two seconds of Quincy's work."""
    max_blocked: PositiveInt = 500
    max_friends: PositiveInt = 200
    max_slow_games: PositiveInt = 100
    max_notes_a_game: PositiveInt = 200
    max_passkeys: PositiveInt = 10
    max_passkey_requests_a_minute: PositiveInt = 20
    max_guest_requests_a_second: PositiveInt = 20
    max_wrong_codes_an_address: PositiveInt = 100
    max_wrong_codes: PositiveInt = 1000
    max_history_requests_a_minute: PositiveInt = 10
    max_reviews_at_once: PositiveInt = 24
    max_reviews_a_guest: PositiveInt = 4
    max_gradings_at_once: PositiveInt = 8
    max_imports_at_once: PositiveInt = 4
    max_jobs_waiting: PositiveInt = 200
    max_job_wait_seconds: PositiveInt = 30
    max_imported_games: PositiveInt = 10_000
    max_import_bytes: PositiveInt = 40_000_000
    max_device_game_bytes: PositiveInt = 500_000
    max_device_games_a_minute: PositiveInt = 120
    max_upload_seconds: PositiveInt = 120
    max_silent_seconds: PositiveInt = 50
    """Under a proxy's read timeout."""
    max_database_seconds: PositiveInt = 10

    @field_validator("public_url")
    @classmethod
    def _as_origin(cls, address: str | None) -> str | None:
        return None if address is None else origin_of(address)

    @field_validator("asset_links")
    @classmethod
    def _as_statements(cls, text: str | None) -> str | None:
        try:
            TypeAdapter(list[object]).validate_json(text or "[]")
        except ValidationError:
            raise ValueError("it must be the contents of assetlinks.json") from None
        return text

    @field_validator("trusted_proxies")
    @classmethod
    def _as_networks(cls, listed: str) -> str:
        # uvicorn would take a mistyped one for a name, and quietly never trust it.
        if listed != "*":
            for entry in listed.split(","):
                ip_network(entry.strip())
        return listed

    @property
    def bind_host(self) -> str:
        return "0.0.0.0" if self.lan and is_loopback(self.host) else self.host


def read_config(**given: object) -> Config:
    """Options that were given win over the environment. A bad value is a one-line error."""
    try:
        return Config(**{key: value for key, value in given.items() if value is not None})  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        source = (
            f"--{name.replace('_', '-')}"
            if given.get(name) is not None
            else f"CRIBBAGE_{name.upper()}"
        )
        cause = first["msg"].removeprefix("Value error, ")
        raise CribbageError(f"{source} cannot be {first['input']!r}: {cause}") from None
