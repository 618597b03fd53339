"""A passkey held in software, for tests that need no browser."""

import json
import secrets
from hashlib import sha256

import cbor2
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from webauthn.helpers import bytes_to_base64url as encoded

from tests.support.slow import call

_PRESENT, _NEW = 0x01, 0x40


class Authenticator:
    def __init__(self, site):
        self.origin = f"http://localhost:{site.port}"
        self._key, self._id = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)

    def make_for(self, player):
        client = self._client_data(player, "/passkeys/options", "webauthn.create")
        point = self._key.public_key().public_numbers()
        key = cbor2.dumps({1: 2, 3: -7, -1: 1, -2: point.x.to_bytes(32), -3: point.y.to_bytes(32)})
        data = _data(_PRESENT | _NEW) + bytes(16) + len(self._id).to_bytes(2) + self._id + key
        made = cbor2.dumps({"fmt": "none", "attStmt": {}, "authData": data})
        call(player, "POST", "/passkeys", self._body(clientDataJSON=client, attestationObject=made))
        return self

    def answer_for(self, player):
        client, data = (
            self._client_data(player, "/sign-in/options", "webauthn.get"),
            _data(_PRESENT),
        )
        signature = self._key.sign(data + sha256(client).digest(), ec.ECDSA(hashes.SHA256()))
        return self._body(clientDataJSON=client, authenticatorData=data, signature=signature)

    def sign_in(self, player):
        player.id = call(player, "POST", "/sign-in", self.answer_for(player))["id"]

    def _client_data(self, player, path, kind):
        player.http.headers["Host"] = f"localhost:{player.http.base_url.port}"
        challenge = call(player, "POST", path)["challenge"]
        return json.dumps({"type": kind, "challenge": challenge, "origin": self.origin}).encode()

    def _body(self, **response):
        ids = {"id": encoded(self._id), "rawId": encoded(self._id), "type": "public-key"}
        return {"credential": ids | {"response": {k: encoded(v) for k, v in response.items()}}}


def _data(flags):
    return sha256(b"localhost").digest() + bytes([flags]) + bytes(4)
