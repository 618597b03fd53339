"""Shares a test's cases between ./check and ./check --full."""

import pytest


def first(count, cases):
    """All of the cases, with those after the first `count` left to --full."""
    full = pytest.mark.full
    rest = (case if isinstance(case, tuple) else (case,) for case in cases[count:])
    return [*cases[:count], *(pytest.param(*case, marks=full) for case in rest)]
