"""Quincy on the player's own device: the table's host inside a browser's worker.

It runs under Pyodide, so it uses only the standard library and NumPy. `web/src/device/` starts it,
carries its messages and keeps its games.
"""
