"""Protocol v1, which is v2 for the usual game alone, with a few fields spelled for two seats."""
