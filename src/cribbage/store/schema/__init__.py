"""The tables as they are today. Any change needs a migration, and a test compares the two.

Columns ending `_at` are Unix times. Other times are on the site's clock (see db/clock.py).
"""

from cribbage.store.schema.base import metadata
from cribbage.store.schema.cluster_tables import servers, site, sockets
from cribbage.store.schema.games_tables import actions, games, seats, summaries
from cribbage.store.schema.learning_tables import (
    daily_answers,
    grades,
    imports,
    move_codes,
    puzzles,
    tallies,
)
from cribbage.store.schema.lobby_tables import challenges, invites, presence
from cribbage.store.schema.players_tables import blocks, guests, tokens

__all__ = [
    "actions",
    "blocks",
    "challenges",
    "daily_answers",
    "games",
    "grades",
    "guests",
    "imports",
    "invites",
    "metadata",
    "move_codes",
    "presence",
    "puzzles",
    "seats",
    "servers",
    "site",
    "sockets",
    "summaries",
    "tallies",
    "tokens",
]
