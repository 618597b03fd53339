"""Friends, what they write to each other, and what has been reported."""

from sqlalchemy import JSON, Boolean, Column, Double, String, Table

from cribbage.store.schema.base import belongs_to, guest_column, metadata

# One row asks. With its reverse, the two are friends.
friends = Table(
    "friends",
    metadata,
    guest_column(primary_key=True),
    guest_column("other_id", primary_key=True, index=True),
)

friend_links = Table(
    "friend_links",
    metadata,
    guest_column(primary_key=True),
    Column("code", String, nullable=False, unique=True),
)

notes = Table(
    "notes",
    metadata,
    Column("id", String, primary_key=True),
    Column("game_id", String, belongs_to("games"), nullable=False, index=True),
    guest_column(index=True),
    # The seats that may read it.
    Column("readers", JSON, nullable=False),
    Column("text", String, nullable=False),
    Column("is_phrase", Boolean, nullable=False),
    Column("written_at", Double, nullable=False),
)

# A copy of the note, so that erasing a game does not hide it from the host.
reports = Table(
    "reports",
    metadata,
    Column("note_id", String, primary_key=True),
    guest_column(primary_key=True, index=True),
    guest_column("author_id", index=True),
    Column("text", String, nullable=False),
    Column("reported_at", Double, nullable=False),
)
