"""Friends, slow games, ratings, passkeys, Web Push, finding a game and watching one."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def _column(name: str, kind: Any = sa.String, *more: Any, **options: Any) -> sa.Column[Any]:
    options.setdefault("nullable", False)
    return sa.Column(name, kind, *more, **options)


def _link(name: str, to: str, **options: Any) -> sa.Column[Any]:
    return _column(name, sa.String, sa.ForeignKey(to, ondelete="CASCADE"), **options)


def _guest(name: str = "guest_id", **options: Any) -> sa.Column[Any]:
    return _link(name, "guests.id", **options)


def upgrade() -> None:
    _add_columns()
    _lobby()
    _friends()
    _slow_games()
    _ratings()
    _devices()


def _add_columns() -> None:
    for name in ("inbox_changes", "sign_outs"):
        op.add_column("guests", _column(name, sa.Integer, server_default="0"))
    op.add_column("games", _column("rated", sa.Boolean, server_default=sa.false()))
    for table, name, kind in (
        ("games", "link", sa.String),
        ("tokens", "label", sa.String),
        ("tokens", "seen_at", sa.Double),
        ("site", "push_key", sa.String),
        ("sockets", "looking_at", sa.String),
        ("presence", "seeking", sa.Double),
    ):
        op.add_column(table, _column(name, kind, nullable=True))
    op.create_index("ix_presence_seeking", "presence", ["seeking"])
    only = sa.text("link IS NOT NULL")
    op.create_index("ix_games_link", "games", ["link"], sqlite_where=only, postgresql_where=only)


def _lobby() -> None:
    op.create_table(
        "invited",
        _link("code", "invites.code", primary_key=True),
        _guest(primary_key=True, index=True),
    )
    op.create_table(
        "pairings",
        _guest(primary_key=True),
        _guest("other_id", primary_key=True, index=True),
        _column("state"),
        _column("lapses", sa.Double),
    )


def _friends() -> None:
    op.create_table(
        "friends", _guest(primary_key=True), _guest("other_id", primary_key=True, index=True)
    )
    op.create_table("friend_links", _guest(primary_key=True), _column("code", unique=True))
    op.create_table(
        "notes",
        _column("id", primary_key=True),
        _link("game_id", "games.id", index=True),
        _guest(index=True),
        _column("readers", sa.JSON),
        _column("text"),
        _column("is_phrase", sa.Boolean),
        _column("written_at", sa.Double),
    )
    op.create_table(
        "reports",
        _column("note_id", primary_key=True),
        _guest(primary_key=True, index=True),
        _guest("author_id", index=True),
        _column("text"),
        _column("reported_at", sa.Double),
    )


def _slow_games() -> None:
    op.create_table(
        "offers",
        _column("code", primary_key=True),
        _guest("host", index=True),
        _column("terms", sa.JSON, nullable=True),
        _column("days", sa.Integer, nullable=True),
        _column("seed"),
        _column("lapses", sa.Double, index=True),
    )
    op.create_table(
        "offer_seats",
        _link("code", "offers.code", primary_key=True),
        _guest(primary_key=True, index=True),
        _column("state"),
        _column("since", sa.Double),
        _column("value"),
    )
    op.create_table(
        "slow_games",
        _link("game_id", "games.id", primary_key=True),
        _column("days", sa.Integer, nullable=True),
        _column("scores", sa.JSON),
        _column("moved_at", sa.Double),
        _column("thinks", sa.Double, nullable=True, index=True),
        _column("next_seed", nullable=True),
        _column("next_game", nullable=True),
    )
    op.create_table(
        "slow_seats",
        _link("game_id", "games.id", primary_key=True),
        _column("seat", sa.Integer, primary_key=True),
        _guest(),
        _column("listed", sa.Boolean),
        _column("seen", sa.Integer),
        _column("has_note", sa.Boolean),
        _column("asked", sa.Integer, nullable=True),
        _column("warns", sa.Double, nullable=True, index=True),
        _column("due", sa.Double, nullable=True, index=True),
        _column("dealt"),
        _column("next_value"),
    )
    op.create_index("ix_slow_seats_listing", "slow_seats", ["guest_id", "listed"])


def _ratings() -> None:
    op.create_table(
        "ratings",
        _guest(primary_key=True),
        _column("rating", sa.Double, index=True),
        _column("deviation", sa.Double),
        _column("volatility", sa.Double),
        _column("games", sa.Integer),
        _column("rated_at", sa.Double),
    )
    op.create_table(
        "rating_changes",
        _guest(primary_key=True),
        _link("game_id", "games.id", primary_key=True, index=True),
        _column("rated_at", sa.Double),
        _column("won", sa.Boolean),
        *(_column(n, sa.Double) for n in ("their_rating", "their_deviation", "before", "after")),
    )


def _devices() -> None:
    op.create_table(
        "passkeys",
        _column("id", primary_key=True),
        _guest(index=True),
        _column("public_key", sa.LargeBinary),
        _column("sign_count", sa.BigInteger),
        _column("label"),
        _column("made_at", sa.Double),
    )
    op.create_table(
        "passkey_challenges",
        _link("device", "tokens.hash", primary_key=True),
        _column("challenge", sa.LargeBinary),
        _column("lapses_at", sa.Double),
    )
    op.create_table(
        "subscriptions",
        _link("device", "tokens.hash", primary_key=True),
        _column("endpoint", unique=True),
        _column("p256dh"),
        _column("auth"),
    )
    op.create_table(
        "pushes",
        _link("device", "subscriptions.device", primary_key=True),
        _column("subject", primary_key=True, index=True),
        _column("stamp"),
        _column("due", sa.Double, index=True),
        _column("tries", sa.Integer),
    )
