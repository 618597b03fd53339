"""Who is present, and how two of them come to be seated at a match."""
