"""The WebAuthn side of passkeys. Call these on a thread, as the library is slow to load."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from ipaddress import ip_address
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from fastapi import Request

from cribbage.server.config import Config
from cribbage.server.errors import RequestError
from cribbage.server.http.guards import own_origin
from cribbage.store.players.guests import StoredGuest
from cribbage.store.players.passkeys import CHALLENGE_SECONDS, Passkey


class Site(NamedTuple):
    """A passkey works at only one host name."""

    name: str
    origin: str


def site_of(request: Request, config: Config) -> Site | None:
    """None where a browser allows no passkeys: over plain HTTP, or at an address of numbers."""
    origin = own_origin(request.scope)
    name, public = urlsplit(origin).hostname or "", urlsplit(config.public_url or "")
    if name == public.hostname and public.scheme == "https" and not _is_numeric(name):
        return Site(name, public.geturl())
    return Site(name, origin) if name == "localhost" else None


def options_to_make(
    site: Site, guest: StoredGuest, challenge: bytes, own: Sequence[Passkey]
) -> str:
    import webauthn
    from webauthn.helpers import structs

    options = webauthn.generate_registration_options(
        rp_id=site.name,
        rp_name="Chickadee Hill Cribbage",
        user_name=guest.name,
        user_id=guest.id.encode(),
        challenge=challenge,
        timeout=CHALLENGE_SECONDS * 1000,
        authenticator_selection=structs.AuthenticatorSelectionCriteria(
            resident_key=structs.ResidentKeyRequirement.REQUIRED
        ),
        exclude_credentials=[
            structs.PublicKeyCredentialDescriptor(webauthn.base64url_to_bytes(each.id))
            for each in own
        ],
    )
    return webauthn.options_to_json(options)


def made(site: Site, challenge: bytes, credential: dict[str, Any]) -> tuple[str, bytes, int]:
    """The new passkey's id, public key and count of signatures."""
    import webauthn
    from webauthn.helpers import bytes_to_base64url

    with _refusing():
        new = webauthn.verify_registration_response(
            credential=credential,
            expected_challenge=challenge,
            expected_rp_id=site.name,
            expected_origin=site.origin,
        )
    return bytes_to_base64url(new.credential_id), new.credential_public_key, new.sign_count


def options_to_sign_in(site: Site, challenge: bytes) -> str:
    import webauthn

    return webauthn.options_to_json(
        webauthn.generate_authentication_options(
            rp_id=site.name, challenge=challenge, timeout=CHALLENGE_SECONDS * 1000
        )
    )


def signed(site: Site, challenge: bytes, credential: dict[str, Any], passkey: Passkey) -> int:
    """Gives the passkey's count of signatures."""
    import webauthn

    with _refusing():
        return webauthn.verify_authentication_response(
            credential=credential,
            expected_challenge=challenge,
            expected_rp_id=site.name,
            expected_origin=site.origin,
            credential_public_key=passkey.public_key,
            credential_current_sign_count=passkey.sign_count,
        ).new_sign_count


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    # Beside its own errors, the library lets out those of whatever parsed the caller's bytes.
    except Exception:
        raise RequestError("forbidden", "That passkey could not be checked.") from None


def _is_numeric(host: str) -> bool:
    try:
        return bool(ip_address(host))
    except ValueError:
        return False
