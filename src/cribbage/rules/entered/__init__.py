"""Cards entered from a real board, by someone who sees only their own hand."""
