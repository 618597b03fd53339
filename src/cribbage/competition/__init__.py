"""What several games add up to. Like the rules, it is pure, and does no I/O."""
