"""Fixtures for tests of notifications."""

import pytest

from benchmarks.push_service import PushService


@pytest.fixture
def push_service(tmp_path, monkeypatch):
    """Ask for it before the site, which is told to trust it."""
    with PushService(tmp_path) as service:
        for name, value in service.environment.items():
            monkeypatch.setenv(name, value)
        yield service
