"""The tables as they are today. Any change needs a migration, and a test compares the two.

Columns ending `_at` are Unix times. Other times are on the site's clock (see db/clock.py).
"""

from cribbage.store.schema.base import metadata
from cribbage.store.schema.club_tables import (
    club_corrections,
    club_entries,
    club_games,
    club_members,
    club_nights,
    clubs,
)
from cribbage.store.schema.cluster_tables import servers, site, sockets
from cribbage.store.schema.friends_tables import friend_links, friends, notes, reports
from cribbage.store.schema.games_tables import actions, games, seats, summaries
from cribbage.store.schema.learning_tables import (
    daily_answers,
    daily_sets,
    grades,
    imports,
    move_codes,
    puzzles,
    tallies,
)
from cribbage.store.schema.lobby_tables import challenges, invited, invites, pairings, presence
from cribbage.store.schema.players_tables import (
    blocks,
    guests,
    passkey_challenges,
    passkeys,
    tokens,
)
from cribbage.store.schema.push_tables import pushes, subscriptions
from cribbage.store.schema.ratings_tables import rating_changes, ratings
from cribbage.store.schema.slow_tables import offer_seats, offers, slow_games, slow_seats

__all__ = [
    "actions",
    "blocks",
    "challenges",
    "club_corrections",
    "club_entries",
    "club_games",
    "club_members",
    "club_nights",
    "clubs",
    "daily_answers",
    "daily_sets",
    "friend_links",
    "friends",
    "games",
    "grades",
    "guests",
    "imports",
    "invited",
    "invites",
    "metadata",
    "move_codes",
    "notes",
    "offer_seats",
    "offers",
    "pairings",
    "passkey_challenges",
    "passkeys",
    "presence",
    "pushes",
    "puzzles",
    "rating_changes",
    "ratings",
    "reports",
    "seats",
    "servers",
    "site",
    "slow_games",
    "slow_seats",
    "sockets",
    "subscriptions",
    "summaries",
    "tallies",
    "tokens",
]
