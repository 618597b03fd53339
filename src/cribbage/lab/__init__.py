"""Fitting the engine's tables, and the arena that measures it."""
