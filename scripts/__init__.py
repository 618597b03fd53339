"""What ./play and ./check need before the project is installed."""
