"""Games in play on this server: saving their moves, Quincy's turns, hints and forfeits."""
