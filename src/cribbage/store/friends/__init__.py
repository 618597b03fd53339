"""Friends, and their notes to each other."""
