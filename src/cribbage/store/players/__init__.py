"""Guests: who they are, whom they block, and moving them between devices."""
