"""The inner loops of the fit, compiled by Numba."""
