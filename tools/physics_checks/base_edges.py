"""Planks over the edges of any base, for which statics says exactly when they tip: at a `share` of 1."""

from __future__ import annotations

import math
from dataclasses import dataclass

from stacker.raft.kit import Kit
from stacker.raft.pose import Pose, Poses, Vec2, Vec3

# A lone plank's `share` is of this lever arm, in mm: half a plank, as for the box.
_ARM = 50.0


@dataclass(frozen=True)
class BaseEdge:
    """A point on an edge, and the direction in which that edge faces, in degrees from +x."""

    at: Vec2
    facing: float
    # How far the plank is turned from square to the edge.
    slant: float = 0.0

    def pose(self, kit: Kit, piece: int, outwards: float, lift: float = 0.0) -> Pose:
        """A piece on the plank's line, `outwards` mm past the edge and `lift` above the deck's plane."""
        (x, y), facing = self.at, math.radians(self.facing)
        inside = kit.base.surface_at(x - math.cos(facing), y - math.sin(facing))
        nx, ny, nz = inside.axes()[2]
        on_edge = x, y, inside.z - (nx * (x - inside.x) + ny * (y - inside.y)) / nz
        frame = inside.moved_to(on_edge).turned((0, 0, 1), math.radians(self.facing + self.slant))
        return frame.moved_to(frame.to_world(outwards, 0.0, lift + kit.shape(piece).centre_height))

    def arm(self, point: Vec3) -> float:
        """How far a point lies beyond the edge, seen from above."""
        facing = math.radians(self.facing)
        return (point[0] - self.at[0]) * math.cos(facing) + (point[1] - self.at[1]) * math.sin(facing)

    def outwards_for(self, kit: Kit, piece: int, arm: float, lift: float = 0.0) -> float:
        """Where a piece stands if its weight is to act at `arm`. On a slope, it leans."""
        near, far = (self.arm(self.pose(kit, piece, outwards, lift).position) for outwards in (0.0, 1.0))
        return (arm - near) / (far - near)


def _barrel(side: float, slant: float = 0.0) -> BaseEdge:
    """Side 0 faces +x. Halfway between two sides is a corner."""
    angle = side * math.pi / 8
    radius = 33 / (math.cos(math.pi / 16) if side % 1 else 1)
    return BaseEdge((radius * math.cos(angle), radius * math.sin(angle)), math.degrees(angle), slant)


_COS = math.cos(math.radians(8))
EDGES = {
    "jetty": {
        "side": BaseEdge((30, 14), 90),
        "side, slanting": BaseEdge((-20, -14), 270, 33),
        "end": BaseEdge((80, 0), 0),
    },
    "barrel": {"flat": _barrel(0), "turned flat": _barrel(5, 12), "corner": _barrel(10.5)},
    "twins": {
        "outer": BaseEdge((65, 0), 0),
        "side": BaseEdge((-45, -28), 270, -12),
        # Past the other tower's side, since a plank that reaches that tower does not tip.
        "inner, slanting": BaseEdge((25, 8), 180, -40),
    },
    "steps": {
        "lower": BaseEdge((-55, 0), 180, 12),
        "upper": BaseEdge((55, 0), 0, -33),
        "step": BaseEdge((0, 0), 180),
    },
    "wreck": {
        "stern": BaseEdge((-55 * _COS, 0), 180),
        "side": BaseEdge((-10, 28), 90, 20),
        "bow side": BaseEdge((41 * _COS, -14), -math.degrees(math.atan2(_COS, 1))),
        "bow": BaseEdge((55 * _COS, 0), 0),
    },
}


def lone_plank(kit: Kit, edge: BaseEdge, share: float) -> Poses:
    plank = kit.plank_ids[0]
    return {plank: edge.pose(kit, plank, edge.outwards_for(kit, plank, (share - 1) * _ARM))}


def lever(kit: Kit, figure: int, edge: BaseEdge, share: float) -> Poses:
    """A figure inside the edge holds down a jutting plank with a chest on its end. `share` is of moments."""
    length, _, thickness = kit.plank.size
    plank, chest, piece = kit.plank_ids[0], kit.chest_ids[0], kit.figure_ids[figure]
    middle = 0.2 * length
    poses = {
        plank: edge.pose(kit, plank, middle),
        chest: edge.pose(kit, chest, middle + length / 2 - kit.chest.size[0] / 2, thickness),
    }
    moment = sum(kit.shape(each).mass * edge.arm(pose.position) for each, pose in poses.items())
    arm = -moment / kit.shape(piece).mass / share
    return {**poses, piece: edge.pose(kit, piece, edge.outwards_for(kit, piece, arm, thickness), thickness)}
