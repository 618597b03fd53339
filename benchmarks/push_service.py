"""A push service on loopback, which checks each message's signature and decrypts it.

It follows RFC 8291 and RFC 8292 with `cryptography` alone, so it shares no code with the sender.
"""

import json
import secrets
import ssl
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from pathlib import Path
from typing import Any, Self

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

_CURVE = ec.SECP256R1()
_HOST = "127.0.0.1"


def _encoded(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def _decoded(text: str) -> bytes:
    return urlsafe_b64decode(f"{text}==")


def _derived(secret: bytes, salt: bytes, info: bytes, length: int) -> bytes:
    return HKDF(hashes.SHA256(), length, salt, info).derive(secret)


class Phone:
    """One subscription, and what has been pushed to it."""

    def __init__(self, origin: str, site_key: str) -> None:
        self.path = f"/{secrets.token_hex(8)}"
        self.status = 201
        """What the service answers."""
        self.tries = 0
        self.messages: list[dict[str, Any]] = []
        self.topics: list[str] = []
        self.times: list[float] = []
        self._origin, self._site_key = origin, site_key
        self._key, self._auth = ec.generate_private_key(_CURVE), secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        self.subscription = {
            "endpoint": origin + self.path,
            "p256dh": _encoded(self._point),
            "auth": _encoded(self._auth),
        }

    def receive(self, authorization: str, topic: str, body: bytes) -> int:
        self._check_signature(authorization)
        message, status = json.loads(self._decrypted(body)), self.status
        if status == 201:
            self.times.append(time.monotonic())
            self.topics.append(topic)
            self.messages.append(message)
        self.tries += 1
        return status

    def _check_signature(self, authorization: str) -> None:
        parts = dict(p.strip().split("=") for p in authorization.removeprefix("vapid").split(","))
        signed, _, signature = parts["t"].rpartition(".")
        r, s = (int.from_bytes(_decoded(signature)[at : at + 32]) for at in (0, 32))
        key = ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, _decoded(self._site_key))
        key.verify(utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(hashes.SHA256()))
        claims = json.loads(_decoded(signed.partition(".")[2]))
        assert (parts["k"], claims["aud"]) == (self._site_key, self._origin)
        assert 0 < claims["exp"] - time.time() <= 24 * 60 * 60

    def _decrypted(self, body: bytes) -> bytes:
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        theirs = ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, sender)
        info = b"WebPush: info\0" + self._point + sender
        secret = _derived(self._key.exchange(ec.ECDH(), theirs), self._auth, info, 32)
        key = _derived(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = _derived(secret, salt, b"Content-Encoding: nonce\0", 12)
        return AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2")


class PushService:
    def __init__(self, folder: Path) -> None:
        phones: dict[str, Phone] = {}

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                body = self.rfile.read(int(self.headers["Content-Length"]))
                headers = self.headers["Authorization"], self.headers["Topic"]
                self.send_response(phones[self.path].receive(*headers, body))
                self.send_header("Location", self.path)
                self.send_header("Content-Length", "0")
                self.end_headers()

            def log_message(self, *_: object) -> None:
                """Quiet."""

        self._phones = phones
        self._server = ThreadingHTTPServer((_HOST, 0), Handler)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate := _make_certificate(folder / "push.pem"))
        self._server.socket = context.wrap_socket(self._server.socket, server_side=True)
        self._address = f"{_HOST}:{self._server.server_port}"
        self.environment = {
            "CRIBBAGE_PUSH_SERVICES": self._address,
            "REQUESTS_CA_BUNDLE": str(certificate),
            "no_proxy": _HOST,
        }
        """For the game's server, so that it posts here and nowhere else."""

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()

    def subscribe(self, site_key: str) -> Phone:
        phone = Phone(f"https://{self._address}", site_key)
        self._phones[phone.path] = phone
        return phone


def _make_certificate(path: Path) -> Path:
    key, now = ec.generate_private_key(_CURVE), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, _HOST)])
    hosts = x509.SubjectAlternativeName([x509.IPAddress(ip_address(_HOST))])
    valid = now - timedelta(days=1), now + timedelta(days=1)
    unsigned = x509.CertificateBuilder(name, name, key.public_key(), 1, *valid)
    certificate = unsigned.add_extension(hosts, critical=False).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    path.write_bytes(private + certificate.public_bytes(pem))
    return path
