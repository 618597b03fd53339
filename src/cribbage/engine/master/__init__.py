"""The top level: the chance to win after each discard or card."""
