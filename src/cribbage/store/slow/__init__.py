"""Slow games. Each move is one transaction, and no server keeps such a game in memory."""
