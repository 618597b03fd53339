"""Guests, games and their actions, in a database."""
