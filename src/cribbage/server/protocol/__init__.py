"""Only here so that `python -m cribbage.server.protocol`, which is public, keeps working."""
