"""The rules of two-player cribbage. Standard library only, and no I/O."""
