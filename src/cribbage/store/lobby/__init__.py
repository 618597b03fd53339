"""Who is present, and how they come to be seated at a table."""
