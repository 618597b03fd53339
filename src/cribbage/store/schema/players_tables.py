"""Guests, their cookies, and whom they have muted or blocked."""

from sqlalchemy import JSON, Boolean, Column, Double, String, Table

from cribbage.store.schema.base import belongs_to, metadata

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
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", String, primary_key=True),
    Column("guest_id", String, belongs_to("guests"), nullable=False, index=True),
)

blocks = Table(
    "shuns",
    metadata,
    Column("guest_id", String, belongs_to("guests"), primary_key=True),
    Column("other_id", String, belongs_to("guests"), primary_key=True, index=True),
    # "mute" or "block".
    Column("kind", String, primary_key=True),
)
