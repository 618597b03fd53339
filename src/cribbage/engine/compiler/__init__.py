"""Compiling the kernels with Numba, and keeping the result between runs."""
