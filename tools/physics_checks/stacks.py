"""Stacks for which statics says exactly when they give way: at a `share` of 1."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from stacker.physics.settings import DEFAULT_SETTINGS, PhysicsSettings
from stacker.physics.simulation import Simulation
from stacker.raft.kit import Kit
from stacker.raft.pose import Pose, Poses
from stacker.raft.track import FRAME_RATE

# A stack has given way if anything moves this far in this time.
GIVEN_WAY_MM = 3.0
PATIENCE_SECONDS = 6.0


@dataclass(frozen=True)
class Edge:
    """A side of the base (0 is +x, then anticlockwise), and how far a plank is turned from square to it."""

    side: int = 0
    slant: float = 0.0

    @property
    def yaw(self) -> float:
        return 90 * self.side + self.slant

    def point(self, kit: Kit, outwards: float) -> tuple[float, float]:
        """Along the plank's line, `outwards` mm past where it crosses the middle of the side."""
        square, along = math.radians(90 * self.side), math.radians(self.yaw)
        reach = kit.base.half_extent[self.side % 2]
        return (
            reach * math.cos(square) + outwards * math.cos(along),
            reach * math.sin(square) + outwards * math.sin(along),
        )


def harmonic(kit: Kit, planks: int, edge: Edge, share: float) -> Poses:
    """The k-th plank from the top juts 1/2k of its length beyond the one below."""
    length, _, thickness = kit.plank.size
    poses, middle = {}, -length / 2
    for level in range(planks):
        middle += share * length / 2 / (planks - level)
        poses[kit.plank_ids[level]] = kit.plank.standing(
            *edge.point(kit, middle), level * thickness, edge.yaw
        )
    return poses


def lever(kit: Kit, figure: int, edge: Edge, share: float) -> Poses:
    """A figure inside the edge holds down a jutting plank with a chest on its end. `share` is of moments."""
    length, _, thickness = kit.plank.size
    shape = kit.figures[figure]
    middle = 0.25 * length
    chest = middle + length / 2 - kit.chest.size[0] / 2
    arm = (kit.plank.mass * middle + kit.chest.mass * chest) / shape.mass / share
    return {
        kit.plank_ids[0]: kit.plank.standing(*edge.point(kit, middle), 0, edge.yaw),
        kit.chest_ids[0]: kit.chest.standing(*edge.point(kit, chest), thickness, edge.yaw),
        kit.figure_ids[figure]: shape.standing(*edge.point(kit, -arm), thickness, edge.yaw),
    }


def ramp(kit: Kit, yaw: float, share: float) -> Poses:
    """A chest on a plank that leans on a pillar of chests. `share` is of the friction angle."""
    length, _, thickness = kit.plank.size
    chest_length, _, height = kit.chest.size
    angle = share * math.atan(kit.friction)
    storeys = math.ceil(0.5 * length * math.sin(angle) / height)
    run = storeys * height / math.tan(angle)
    ground = Pose.level(0, 0, 0, yaw)
    foot = ground.moved_to(ground.to_world(-(run + chest_length) / 2, 0, 0))
    slope = foot.turned((0, -1, 0), angle)
    poses = {
        kit.plank_ids[0]: slope.moved_to(slope.to_world(length / 2, 0, thickness / 2)),
        kit.chest_ids[0]: slope.moved_to(slope.to_world(length / 4, 0, thickness + height / 2)),
    }
    for storey in range(storeys):
        poses[kit.chest_ids[1 + storey]] = kit.chest.standing(
            *foot.to_world(run + chest_length / 2, 0, storey * height), yaw
        )
    return poses


def full_raft(kit: Kit, seed: int = 0) -> Poses:
    """Every piece: 21 crossed layers of two planks, laid a little untidily, with the rest on the top two."""
    chance = Random(seed)
    length, width, thickness = kit.plank.size
    chest_length, chest_width, _ = kit.chest.size
    apart = min(0.2 * length, kit.base.half_extent[1] - width / 2)
    poses = {}
    for index, plank in enumerate(kit.plank_ids):
        layer, side = index // 2, index % 2 * 2 - 1
        x, y, yaw = (0.0, side * apart, 0.0) if layer % 2 == 0 else (side * length / 4, 0.0, 90.0)
        if layer < 19:
            x, y, yaw = x + chance.uniform(-1, 1), y + chance.uniform(-1, 1), yaw + chance.uniform(-2, 2)
        poses[plank] = kit.plank.standing(x, y, layer * thickness, yaw)
    top = 21 * thickness
    spots = []
    for side, figures in ((-1, (4, 0)), (1, (3, 1, 2))):
        depths = [kit.figures[figure].size[1] + 1 for figure in figures]
        start = x = -sum(depths) / 2
        for figure, depth in zip(figures, depths, strict=True):
            poses[kit.figure_ids[figure]] = kit.figures[figure].standing(x + depth / 2, side * apart, top, 90)
            x += depth
        for column in range(int((length / 2 + start + chest_width / 2 - 1) // (chest_width + 0.5))):
            x = -start + (column + 0.5) * (chest_width + 0.5)
            spots += [
                (end * x, side * apart + row * (chest_length / 2 + 0.3), top)
                for end in (-1, 1)
                for row in (-1, 1)
            ]
    for y in (0.0, apart + width / 2 + chest_length / 2 + 2):
        ends = (-1, 1) if y else (1,)
        spots += [
            (side * length / 4 + row * (chest_width / 2 + 0.3), end * y, top - thickness)
            for side in (-1, 1) for end in ends for row in (-1, 1)
        ]  # fmt: skip
    for index, chest in enumerate(kit.chest_ids):
        storey, spot = divmod(index, len(spots))
        x, y, z = spots[-1 - spot]
        poses[chest] = kit.chest.standing(x, y, z + storey * kit.chest.size[2], 90)
    return poses


def gives_way(
    kit: Kit, poses: Poses, seconds: float = PATIENCE_SECONDS, *, settings: PhysicsSettings = DEFAULT_SETTINGS
) -> bool:
    with Simulation(kit, poses, settings=settings) as simulation:
        for _ in range(round(seconds * FRAME_RATE)):
            simulation.advance()
            if simulation.furthest(simulation.start) > GIVEN_WAY_MM:
                return True
    return False


def limit(
    kit: Kit,
    build: Callable[[float], Poses],
    halvings: int = 6,
    *,
    settings: PhysicsSettings = DEFAULT_SETTINGS,
) -> float:
    """The share at which the stack gives way, by bisection to within 0.001."""
    low, high = 0.936, 1.064
    for _ in range(halvings):
        middle = (low + high) / 2
        falls = gives_way(kit, build(middle), settings=settings)
        low, high = (low, middle) if falls else (middle, high)
    return (low + high) / 2
