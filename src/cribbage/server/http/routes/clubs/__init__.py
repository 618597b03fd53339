"""The routes about clubs."""
