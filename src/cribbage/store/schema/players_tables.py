"""Guests, their devices and passkeys, and whom they have muted or blocked."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    Integer,
    LargeBinary,
    String,
    Table,
)

from cribbage.store.schema.base import belongs_to, guest_column, metadata

guests = Table(
    "guests",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("named", Boolean, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("seen_at", Double, nullable=False),
    Column("banned", Boolean, nullable=False),
    # Set by an operator's command, so that running servers take notice.
    Column("edited", Boolean, nullable=False, index=True),
    # When they last erased their history, so that no device can send part of it back.
    Column("erased_at", Double),
    # These two only ever go up, and a server that sees one change tells the guest's sockets.
    Column("inbox_changes", Integer, nullable=False, server_default="0"),
    Column("sign_outs", Integer, nullable=False, server_default="0"),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", String, primary_key=True),
    Column("guest_id", String, belongs_to("guests"), nullable=False, index=True),
    # Such as "Safari on an iPhone". Both are null for a device not seen since they were added.
    Column("label", String),
    Column("seen_at", Double),
)

passkeys = Table(
    "passkeys",
    metadata,
    Column("id", String, primary_key=True),
    guest_column(index=True),
    Column("public_key", LargeBinary, nullable=False),
    Column("sign_count", BigInteger, nullable=False),
    Column("label", String, nullable=False),
    Column("made_at", Double, nullable=False),
)

# What a device was last given to sign.
passkey_challenges = Table(
    "passkey_challenges",
    metadata,
    Column("device", String, belongs_to("tokens", "hash"), primary_key=True),
    Column("challenge", LargeBinary, nullable=False),
    Column("lapses_at", Double, nullable=False),
)

blocks = Table(
    "shuns",
    metadata,
    Column("guest_id", String, belongs_to("guests"), primary_key=True),
    Column("other_id", String, belongs_to("guests"), primary_key=True, index=True),
    # "mute" or "block".
    Column("kind", String, primary_key=True),
)
