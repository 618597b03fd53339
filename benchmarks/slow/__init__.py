"""Slow games: many of them stored, and kills in the middle of them."""
