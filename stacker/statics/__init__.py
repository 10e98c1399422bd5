"""A quick estimate of whether a pile stands, without the physics engine. Bots and replays both use it."""

from stacker.statics.balance import FALL_DISTANCE, Balance, Load

__all__ = ["FALL_DISTANCE", "Balance", "Load"]
