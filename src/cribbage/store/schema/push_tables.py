"""Where to send Web Push messages, and those that are still to be sent."""

from sqlalchemy import Column, Double, Integer, String, Table

from cribbage.store.schema.base import belongs_to, metadata

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("device", String, belongs_to("tokens", "hash"), primary_key=True),
    Column("endpoint", String, nullable=False, unique=True),
    Column("p256dh", String, nullable=False),
    Column("auth", String, nullable=False),
)

pushes = Table(
    "pushes",
    metadata,
    Column("device", String, belongs_to("subscriptions", "device"), primary_key=True),
    # A game's id, or the code of an offer or an invitation.
    Column("subject", String, primary_key=True, index=True),
    # New for each message, so that sending one does not clear a later one that took its place.
    Column("stamp", String, nullable=False),
    Column("due", Double, nullable=False, index=True),
    Column("tries", Integer, nullable=False),
)
