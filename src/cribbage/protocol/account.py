"""A guest's passkeys and devices."""

from cribbage.protocol.base import Message


class Passkey(Message):
    id: str
    label: str
    """The kind of device on which it was made."""
    made_at: float


class Device(Message):
    id: str
    label: str | None
    seen_at: float | None
    is_this: bool


class SignIns(Message):
    passkeys: tuple[Passkey, ...]
    devices: tuple[Device, ...]
    allows_passkeys: bool
    """Only at an https address, or at localhost."""


class PushKey(Message):
    key: str
    """The `applicationServerKey` to subscribe with."""
