"""Players' ratings."""
