"""Watches a collapse for what physics forbids, by geometry and sums of its own."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from stacker.physics import constants
from stacker.physics.kinematics import Array, axes_of
from stacker.physics.settling import Settling
from stacker.physics.simulation import Simulation
from stacker.raft.kit import Kit
from stacker.raft.pieces import PLANKS, RAFT, Poses

# A point counts as over a plank, or inside the raft, only this far from the edge, which it may go round.
RIM_MM = 1.0
# Pieces further apart than this do not hold each other up.
TOUCHING_MM = 0.2
_GRID = np.array([(u, v, 0.0) for u in np.linspace(-1, 1, 11) for v in (-1.0, 0.0, 1.0)])


@dataclass(frozen=True)
class Findings:
    fallen: int
    seconds: float
    came_to_rest: bool
    calmed_by_air: bool
    passed_through: list[tuple[int, int]]
    # The greatest gain over any earlier moment, as a share of the starting energy above the water.
    energy_rise: float
    hanging: list[int]


def audit(kit: Kit, poses: Poses) -> Findings:
    auditor = Auditor(kit, poses)
    with Settling(kit, poses, auditor.look) as settling:
        for run in settling.frames():
            auditor.look(run)
        return Findings(
            fallen=len(poses) - len(settling.poses),
            seconds=settling.run.seconds,
            came_to_rest=not settling.timed_out,
            calmed_by_air=settling.ever_calmed,
            passed_through=sorted(auditor.passed_through),
            energy_rise=auditor.energy_rise,
            hanging=hanging(kit, settling.poses, _bearings(settling.run)),
        )


class Auditor:
    def __init__(self, kit: Kit, start: Poses) -> None:
        self.passed_through: set[tuple[int, int]] = set()
        self.energy_rise = 0.0
        self._kit = kit
        self._energies = {
            piece: kit.shape(piece).mass * constants.GRAVITY * (pose.z + kit.raft_height)
            for piece, pose in start.items()
        }
        self._start = self._least = sum(self._energies.values())
        self._sides: tuple[Simulation, Array] | None = None

    def look(self, run: Simulation) -> None:
        axes = axes_of(run.poses)
        self._weigh(run, axes)
        self._trace(run, axes)

    def _weigh(self, run: Simulation, axes: Array) -> None:
        """A piece in the sea keeps the energy that it last had, so that its leaving hides no gain."""
        velocities = run.world.velocities()
        spins = np.einsum("pac,pc->pa", axes, velocities[:, 3:])
        for index in np.flatnonzero(run.dry):
            shape = self._kit.shape(run.pieces[index])
            height = run.poses[index, 2] + self._kit.raft_height
            moving = shape.mass * (velocities[index, :3] ** 2).sum() + spins[index] ** 2 @ shape.inertia
            self._energies[run.pieces[index]] = float(shape.mass * constants.GRAVITY * height + moving / 2)
        total = sum(self._energies.values())
        self._least = min(self._least, total)
        self.energy_rise = max(self.energy_rise, (total - self._least) / self._start)

    def _trace(self, run: Simulation, axes: Array) -> None:
        """Follows 33 points in each plank's middle plane, and the centre of every other piece."""
        planks = np.flatnonzero([piece in PLANKS for piece in run.pieces])
        spread = run.extents.halves * run.extents.planks[:, None]
        points = run.poses[:, None, :3] + (_GRID * spread[:, None]) @ axes
        within = (np.abs(points[..., :2]) < np.array(self._kit.raft_size) / 2 - RIM_MM).all(axis=2)
        for index in np.flatnonzero(run.dry & (within & (points[..., 2] < -RIM_MM)).any(axis=1)):
            self.passed_through.add((run.pieces[index], RAFT))
        local = (points.reshape(-1, 3) - run.poses[planks, None, :3]) @ axes[planks].transpose(0, 2, 1)
        local = local.reshape(len(planks), len(run.pieces), len(_GRID), 3)
        length, width, _ = self._kit.plank.size
        over = (np.abs(local[..., 0]) < length / 2 - RIM_MM) & (np.abs(local[..., 1]) < width / 2 - RIM_MM)
        sides = np.sign(local[..., 2]) * over * run.dry[:, None] * run.dry[planks, None, None]
        sides[np.arange(len(planks)), planks] = 0
        if self._sides and self._sides[0] is run:
            for plank, index in np.argwhere((sides * self._sides[1] < 0).any(axis=2)):
                self.passed_through.add((run.pieces[index], run.pieces[planks[plank]]))
        self._sides = run, sides


def hanging(
    kit: Kit, poses: Poses, bearings: Iterable[tuple[int, int, tuple[float, float, float]]]
) -> list[int]:
    """The pieces that no chain of bearings joins to the raft. A bearing must lie on both its bodies."""

    def on(piece: int, point: tuple[float, float, float]) -> bool:
        if piece == RAFT:
            past = abs(point[0]) - kit.raft_size[0] / 2, abs(point[1]) - kit.raft_size[1] / 2, point[2]
            return max(past) < TOUCHING_MM
        shape, (u, v, w) = kit.shape(piece), poses[piece].to_local(*point)
        middle = u, v, w + shape.centre_height - shape.size[2] / 2
        return all(abs(at) - side / 2 < TOUCHING_MM for at, side in zip(middle, shape.size, strict=True))

    links = [{piece, other} for piece, other, point in bearings if on(piece, point) and on(other, point)]
    held = {RAFT}
    while more := {piece for link in links if link & held for piece in link} - held:
        held |= more
    return sorted(set(poses) - held)


def _bearings(run: Simulation) -> list[tuple[int, int, tuple[float, float, float]]]:
    return [(touch.piece, touch.other, touch.point) for touch in run.world.touches() if any(touch.force)]
