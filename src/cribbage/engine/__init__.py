"""Quincy. He is given what one seat knows, never a game."""
