"""Heights above a sloping base. Measured like this, planks lie as level on the wreck as on the box."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from stacker.raft.base import Base
from stacker.raft.solids import Floats


def slope_of(base: Base) -> complex:
    """How much the base's top rises along x, and along y as the imaginary part."""
    x, y, z = base.solids[0].pose.axes()[2]
    return complex(-x / z, -y / z)


def heights(base: Base, points: ArrayLike) -> Floats:
    """The z of each x, y, z, less the base's rise there."""
    slope, points = slope_of(base), np.asarray(points, float)
    return np.asarray(points[..., 2] - slope.real * points[..., 0] - slope.imag * points[..., 1])
