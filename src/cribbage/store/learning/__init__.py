"""What reviews and practice leave behind."""
