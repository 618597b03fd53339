"""The `cribbage` command."""
