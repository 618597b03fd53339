"""Clubs: their members, nights, online tables, seasons and results files."""
