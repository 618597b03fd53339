"""Work that no request asked for."""
