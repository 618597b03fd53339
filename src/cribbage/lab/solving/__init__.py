"""Solving the play: the policies that master and his opponent are to follow."""
