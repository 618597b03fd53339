"""Master for three or four players: sampled deals, played out to their end."""
