"""The site, its servers, and the sockets that they hold."""

from sqlalchemy import Boolean, Column, Double, Integer, String, Table

from cribbage.store.schema.base import belongs_to, metadata

site = Table(
    "site",
    metadata,
    Column("id", String, primary_key=True),
    # The clock never reads earlier than this.
    Column("seconds", Double, nullable=False),
    # How many are present, kept only while they are too many for every server to count.
    Column("free", Integer, nullable=False, server_default="0"),
    Column("playing", Integer, nullable=False, server_default="0"),
    # The private key that signs Web Push messages. It is made when first needed.
    Column("push_key", String),
)

servers = Table(
    "servers",
    metadata,
    Column("id", String, primary_key=True),
    Column("beat", Double, nullable=False),
)

sockets = Table(
    "sockets",
    metadata,
    Column("id", String, primary_key=True),
    Column("server_id", String, nullable=False, index=True),
    Column("guest_id", String, belongs_to("guests"), nullable=False, index=True),
    Column("in_lobby", Boolean, nullable=False),
    Column("protocol", Integer, nullable=False, server_default="1"),
    # The slow game that is on its screen.
    Column("looking_at", String),
)
