"""Raft's rigid-body world, and the only package that imports PyBullet."""

from stacker.physics.holding import Holding, HoldStart, prepare
from stacker.physics.settling import settle, trial

__all__ = ["HoldStart", "Holding", "prepare", "settle", "trial"]
