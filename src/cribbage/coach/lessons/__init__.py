"""Quincy's lessons: `courses.py` reads the data beside it, and `staging.py` lays out each step."""
