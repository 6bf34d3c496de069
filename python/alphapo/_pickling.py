"""Stored pickles name this module and its function, so both must keep their names."""

from typing import Any


def restore(kind: Any, version: int, state: dict[str, object]) -> object:
    """Makes an object of the compiled module again. A pickle cannot name that module's own functions."""
    return kind.restore(version, state)
