"""Getting the engine ready."""

from importlib import import_module


def warm_up() -> None:
    """Block until the engine is ready. Safe to call again, and from any thread."""
    import_module("cribbage.engine.quincy")
