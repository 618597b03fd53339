"""Prometheus metrics. They are served only on the metrics port, if one is set."""

from prometheus_client import Counter, Gauge, Histogram

_QUICK = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

SOCKETS = Gauge("cribbage_sockets", "Open WebSockets")
TABLES = Gauge("cribbage_tables", "Games held in memory")
DATABASE_UP = Gauge("cribbage_database_up", "1 while writes succeed promptly")
NOTIFICATIONS = Gauge("cribbage_notifications", "To and from other servers, so far", ["way"])
GAMES_ENDED = Counter("cribbage_games_ended", "Games ended here", ["opponent", "ending"])
REFUSALS = Counter("cribbage_errors", "Errors sent to clients", ["code"])
ACTION_SECONDS = Histogram(
    "cribbage_action_seconds", "From an action to its update", buckets=_QUICK
)
THINKING_SECONDS = Histogram(
    "cribbage_thinking_seconds", "Quincy's decisions, with waiting", buckets=_QUICK
)
