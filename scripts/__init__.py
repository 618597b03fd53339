"""What ./play and ./check run."""
