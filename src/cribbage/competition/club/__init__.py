"""A club night: who plays whom and when, the results, the standings and the knock-out."""
