"""Talking to push services. The libraries are imported on first use, as they are slow to load."""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from fnmatch import fnmatchcase
from urllib.parse import urlsplit

from cribbage.server.config import Config
from cribbage.server.errors import RequestError
from cribbage.store.push.subscriptions import Subscription

_TIMEOUT_SECONDS = 10
_KEPT_SECONDS = 7 * 24 * 60 * 60
_AUTH_BYTES = 16
_HOST_CHARACTERS = frozenset("abcdefghijklmnopqrstuvwxyz0123456789.-:")


def is_known(endpoint: str, config: Config) -> bool:
    """Whether it is an https address at one of the host's list of push services."""
    # Read without a parser, so that no two parsers can disagree about which host it names.
    scheme, _, rest = endpoint.partition("://")
    host = rest.partition("/")[0]
    known = (each.strip().lower() for each in config.push_services.split(","))
    is_plain = scheme == "https" and _HOST_CHARACTERS.issuperset(host)
    return is_plain and bool(host) and any(fnmatchcase(host, pattern) for pattern in known)


def require_usable(subscription: Subscription, config: Config) -> None:
    from cryptography.hazmat.primitives.asymmetric import ec

    if not is_known(subscription.endpoint, config):
        raise RequestError("forbidden", "This site does not send to this browser's push service.")
    try:
        key, auth = (urlsafe_b64decode(f"{each}==") for each in subscription[1:])
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), key)
    except ValueError:
        auth = b""
    if len(auth) != _AUTH_BYTES:
        raise RequestError("malformed", "Those are not the keys of a push subscription.")


def new_site_key() -> str:
    from py_vapid import Vapid

    vapid = Vapid()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())


def public_half(site_key: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    key = Vapid.from_pem(site_key.encode()).public_key
    point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def post(to: Subscription, topic: str, message: object, site_key: str, config: Config) -> int:
    """The service's status, or 0 for no answer. It keeps one message for each `topic`."""
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    site = urlsplit(config.public_url or "").hostname or ""
    with requests.Session() as session:
        # A redirect could lead off the list.
        session.max_redirects = 0
        try:
            answer = webpush(
                {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}},
                json.dumps(message),
                vapid_private_key=Vapid.from_pem(site_key.encode()),
                vapid_claims={"sub": f"https://{site if '.' in site else 'localhost'}"},
                ttl=_KEPT_SECONDS,
                headers={"Topic": topic, "Urgency": "high"},
                timeout=_TIMEOUT_SECONDS,
                requests_session=session,
            )
        except WebPushException as refusal:
            answer = refusal.response
        except requests.RequestException:
            answer = None
    return 0 if answer is None else int(answer.status_code)
