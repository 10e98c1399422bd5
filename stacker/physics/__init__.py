"""Raft's rigid-body world, and the only package that imports PyBullet."""

from stacker.physics.settling import settle, trial

__all__ = ["settle", "trial"]
