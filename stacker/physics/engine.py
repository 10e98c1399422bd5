"""Imports PyBullet without its banner, and keeps a pool of connections to it."""

from __future__ import annotations

from boardgames.core.stderr import stderr_muted

with stderr_muted():
    import pybullet as bullet

__all__ = ["borrow", "bullet", "give_back"]

_idle: list[int] = []


def borrow() -> int:
    """A connection with an empty world that remembers nothing of the last one."""
    try:
        client = _idle.pop()
    except IndexError:
        client = bullet.connect(bullet.DIRECT)
    # With 90 bodies at most, comparing every pair beats keeping a tree of them up to date.
    flags = bullet.RESET_USE_DISCRETE_DYNAMICS_WORLD | bullet.RESET_USE_SIMPLE_BROADPHASE
    bullet.resetSimulation(flags, physicsClientId=client)
    return client


def give_back(client: int) -> None:
    _idle.append(client)
