"""A quick guess, from outlines alone, at where the piece in hand has room. `placing` has the last word."""

from __future__ import annotations

import math
from functools import cached_property

import numpy as np

from stacker.raft import geometry2d
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.placing import hold
from stacker.raft.pose import Pose, Vec2
from stacker.raft.silhouettes import Bits, Grid, Silhouettes
from stacker.raft.solids import Floats, solid_of
from stacker.raft.state import Phase, State

# A piece keeps this many mm from what is in its way, which covers rounding and a little tilt.
CLEARANCE = 0.06
# A plank overlaps another by at least this many mm.
_OVERLAP = 1.0
# A tilted plank may pass over a chest that is up to this many mm higher than every plank.
_HEADROOM = 2.0
# A figure or chest is never pushed nearer than this to its plank's edge, measured from its middle.
_EDGE_MM = 3.0


class RoomForPlank:
    """Where a plank can be laid, seen from above."""

    def __init__(self, state: State) -> None:
        kit, self._pile = state.kit, geometry_of(state.kit, state.poses)
        self._half = kit.plank.size[0] / 2, kit.plank.size[1] / 2
        self._pieces = [
            (np.concatenate(_parts(state, piece)), _side(pose))
            for piece, pose in state.poses.items()
            if not kit.is_plank(piece)
        ]
        self._obstacles = Silhouettes(self._pieces)
        rows = self._pile.is_plank if self._pile.planks else self._pile.is_support(self._pile.ids)
        self._supports = [
            (solid_of(shape).parts[0].at(pose).corners, _side(pose))
            for (shape, pose), wanted in zip(self._pile.bodies, rows, strict=True)
            if wanted
        ]
        self._middles, self._axes = self._pile.centres[rows, :2], self._pile.axes[rows, :2, :2]
        self._halves = self._pile.bounding_boxes[1][rows, :2]

    def likely(self, grid: Grid, clearance: float = CLEARANCE) -> Bits:
        """Where a plank overlaps a support and no chest or figure. Nearly all of these lays are legal."""
        length, width = self._half
        return self._supported(grid, self._obstacles.clear(grid, (length + clearance, width + clearance)))

    def possible(self, grid: Grid) -> Bits:
        """As `likely`, but also over chests that are low enough for a plank to pass above them."""
        return self._supported(grid, self._tall_obstacles.clear(grid, self._half))

    @cached_property
    def _tall_obstacles(self) -> Silhouettes:
        ceiling = self._pile.support_faces.corners[..., 2].max() + _HEADROOM
        return Silhouettes([(points, side) for points, side in self._pieces if points[:, 2].max() > ceiling])

    def _supported(self, grid: Grid, bits: Bits) -> Bits:
        local = (self._axes @ (grid.centre - self._middles)[..., None])[..., 0]
        distances = np.hypot(*np.maximum(np.abs(local) - self._halves, 0).T)
        if not bits.any() or distances.min() + grid.reach <= 1.5 * self._half[1]:
            return bits
        # A few of the nearest supports stand for all, since each one costs time.
        nearest = np.argsort(distances)[: max(4, int(grid.reach / 3))].tolist()
        supports = Silhouettes([self._supports[index] for index in nearest])
        return bits & supports.overlaps(grid, (self._half[0] - _OVERLAP, self._half[1] - _OVERLAP))


class RoomOnPlank:
    """Where the figure or chest in hand can stand, in the frame of this turn's plank."""

    def __init__(self, state: State) -> None:
        assert state.plank is not None and state.figure is not None
        kit = state.kit
        plank = hold(state, state.lay)[0].poses[state.plank] if state.lay else state.poses[state.plank]
        shape = kit.chest if state.phase is Phase.CHEST else kit.shape(state.figure)
        axes = np.array(plank.axes())
        # On a plank that lies face down, yaws count the same way but heights do not.
        up = math.copysign(1.0, axes[2, 2])
        shapes = []
        for piece, pose in state.poses.items():
            side = axes[:2] @ (*_side(pose), 0.0)
            for corners in () if kit.is_plank(piece) else _parts(state, piece):
                local = (corners - plank.position) @ axes.T * (1, 1, up)
                if local[:, 2].max() > 0 and local[:, 2].min() < shape.size[2]:
                    shapes.append((local, (float(side[0]), float(side[1]))))
        self._obstacles = Silhouettes(shapes + (_marks(state) if up > 0 else []))
        self._half = shape.size[0] / 2, shape.size[1] / 2
        self._inside = np.array(kit.plank.size[:2]) / 2 - _EDGE_MM

    def likely(self, grid: Grid, clearance: float = CLEARANCE) -> Bits:
        return self._obstacles.clear(grid, (self._half[0] + clearance, self._half[1] + clearance))

    def kept_on_plank(self, spots: Floats, wanted: Vec2) -> Floats:
        """Those of `spots` that are well on the plank, or at least no further out than `wanted`."""
        limits = np.maximum(self._inside, np.abs(wanted)) + 1e-6
        return np.asarray(spots[(np.abs(spots[:, :2]) <= limits).all(axis=1)])


def _parts(state: State, piece: int) -> list[Floats]:
    """The corners of each convex part of a piece on the raft."""
    pose = state.poses[piece]
    axes = np.array(pose.axes())
    return [part.corners @ axes + pose.position for part in solid_of(state.kit.shape(piece)).parts]


def _side(pose: Pose) -> Vec2:
    """The direction, seen from above, of the body's axis that is nearest to level."""
    x, y, _z = min(pose.axes(), key=lambda axis: abs(axis[2]))
    return x, y


def _marks(state: State) -> list[tuple[Floats, Vec2]]:
    """Rectangles around those marks of this turn's plank that may not be touched."""
    assert state.plank is not None
    kit, marks = state.kit, state.kit.marks[state.plank]
    zones = [(nail, nail, kit.nail_radius) for nail in marks.nails if state.advanced.nails]
    zones += [(*marks.crack, kit.crack_radius)] * state.advanced.cracks
    shapes = []
    for (u0, v0), (u1, v1), radius in zones:
        yaw, half = math.degrees(math.atan2(v1 - v0, u1 - u0)), math.hypot(u1 - u0, v1 - v0) / 2
        corners = geometry2d.rectangle((u0 + u1) / 2, (v0 + v1) / 2, yaw, half + radius, radius)
        shapes.append((np.array(corners), (u1 - u0, v1 - v0)))
    return shapes
