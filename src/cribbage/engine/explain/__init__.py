"""Hints and reviews in words, from master's numbers."""
