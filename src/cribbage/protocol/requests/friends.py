"""The bodies of requests about slow games, notes, push and passkeys."""

from typing import Annotated, Any, TypeAlias

from pydantic import Field, StringConstraints

from cribbage.competition.pace import USUAL_DAYS, Days
from cribbage.protocol.online import Phrase
from cribbage.protocol.requests.actions import Claim, Discard, Play
from cribbage.protocol.requests.base import Id, Request
from cribbage.protocol.terms import Terms

Hex: TypeAlias = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{0,64}$")]
Number: TypeAlias = Annotated[int, Field(ge=0, le=1_000_000)]
Base64: TypeAlias = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,128}={0,2}$")]


class NewOffer(Request):
    terms: Terms | None = None
    days: Days | None = USUAL_DAYS
    friends: Annotated[tuple[Id, ...], Field(max_length=3)] = ()
    """Any chairs that are left can be taken by its link."""


class Acceptance(Request):
    fingerprint: Hex
    """The offer's, as you read it."""
    value: Hex = ""
    """Yours for the shuffle."""


class SlowMove(Request):
    after: Number
    action: Annotated[Discard | Play | Claim, Field(discriminator="kind")]
    next_value: Hex = ""
    """Yours for the shuffle of the match's next game. The first that you send stands."""


class Seen(Request):
    number: Number


class NewNote(Request):
    """Give one of the two."""

    text: str = ""
    phrase: Phrase | None = None


class PushSubscription(Request):
    endpoint: Annotated[str, StringConstraints(max_length=2048, pattern=r"^[!-~]+$")]
    p256dh: Base64
    auth: Base64


class Credential(Request):
    credential: dict[str, Any]
    """As WebAuthn's `toJSON` gives it."""
