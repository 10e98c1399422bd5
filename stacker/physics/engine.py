"""PyBullet itself: imported without its banner, and lent out one connection at a time."""

from __future__ import annotations

import importlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_STDERR = 2
_idle: list[int] = []


@contextmanager
def _stderr_muted() -> Iterator[None]:
    """The banner comes from C, so replacing `sys.stderr` would not stop it."""
    try:
        saved = os.dup(_STDERR)
    except OSError:  # A program started without a console has nothing to mute.
        yield
        return
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(saved, _STDERR)
        os.close(saved)


with _stderr_muted():
    bullet: Any = importlib.import_module("pybullet")


def borrow() -> int:
    """A connection with an empty world that remembers nothing of the last one."""
    try:
        client = _idle.pop()
    except IndexError:
        client = bullet.connect(bullet.DIRECT)
    bullet.resetSimulation(bullet.RESET_USE_DISCRETE_DYNAMICS_WORLD, physicsClientId=client)
    return client


def give_back(client: int) -> None:
    _idle.append(client)
