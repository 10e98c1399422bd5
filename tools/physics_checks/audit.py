"""Checks a collapse for tunnelling, gained energy and hanging pieces, without trusting the engine's word."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from stacker.physics.kinematics import Array, axes_of
from stacker.physics.settings import DEFAULT_SETTINGS, PhysicsSettings
from stacker.physics.settling import Settling
from stacker.physics.simulation import Simulation
from stacker.raft.base import BASE_ID
from stacker.raft.kit import Kit
from stacker.raft.pose import Poses, Vec3

# A point counts as over a plank, or inside the base, only this far from the edge, which it may go round.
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


def audit(kit: Kit, poses: Poses, *, settings: PhysicsSettings = DEFAULT_SETTINGS) -> Findings:
    auditor = Auditor(kit, poses, settings.gravity)
    with Settling(kit, poses, auditor.check_frame, settings=settings) as settling:
        for simulation in settling.frames():
            auditor.check_frame(simulation)
        return Findings(
            fallen=len(poses) - len(settling.poses),
            seconds=settling.simulation.seconds,
            came_to_rest=not settling.timed_out,
            calmed_by_air=settling.used_air_drag,
            passed_through=sorted(auditor.passed_through),
            energy_rise=auditor.energy_rise,
            hanging=hanging(kit, settling.poses, _bearings(settling.simulation)),
        )


class Auditor:
    def __init__(self, kit: Kit, start: Poses, gravity: float) -> None:
        self.passed_through: set[tuple[int, int]] = set()
        self.energy_rise = 0.0
        self._kit = kit
        self._gravity = gravity
        self._energies = {
            piece: kit.shape(piece).mass * self._gravity * (pose.z - kit.base.water_level)
            for piece, pose in start.items()
        }
        self._start = self._least = sum(self._energies.values())
        self._sides: tuple[Simulation, Array] | None = None

    def check_frame(self, simulation: Simulation) -> None:
        axes = axes_of(simulation.poses)
        self._check_energy(simulation, axes)
        self._check_tunnelling(simulation, axes)

    def _check_energy(self, simulation: Simulation, axes: Array) -> None:
        """A piece in the sea keeps the energy that it last had, so that its leaving hides no gain."""
        velocities = simulation.world.velocities()
        spins = np.einsum("pac,pc->pa", axes, velocities[:, 3:])
        for index in np.flatnonzero(simulation.dry):
            shape = self._kit.shape(simulation.pieces[index])
            height = simulation.poses[index, 2] - self._kit.base.water_level
            moving = shape.mass * (velocities[index, :3] ** 2).sum() + spins[index] ** 2 @ shape.inertia
            self._energies[simulation.pieces[index]] = float(shape.mass * self._gravity * height + moving / 2)
        total = sum(self._energies.values())
        self._least = min(self._least, total)
        self.energy_rise = max(self.energy_rise, (total - self._least) / self._start)

    def _check_tunnelling(self, simulation: Simulation, axes: Array) -> None:
        """Follows 33 points in each plank's middle plane, and the centre of every other piece."""
        planks = np.flatnonzero(simulation.extents.planks)
        spread = simulation.extents.halves * simulation.extents.planks[:, None]
        points = simulation.poses[:, None, :3] + (_GRID * spread[:, None]) @ axes
        inside = _outside_base(self._kit, points) < -RIM_MM
        for index in np.flatnonzero(simulation.dry & inside.any(axis=1)):
            self.passed_through.add((simulation.pieces[index], BASE_ID))
        local = (points.reshape(-1, 3) - simulation.poses[planks, None, :3]) @ axes[planks].transpose(0, 2, 1)
        local = local.reshape(len(planks), len(simulation.pieces), len(_GRID), 3)
        length, width, _ = self._kit.plank.size
        over = (np.abs(local[..., 0]) < length / 2 - RIM_MM) & (np.abs(local[..., 1]) < width / 2 - RIM_MM)
        sides = np.sign(local[..., 2]) * over * simulation.dry[:, None] * simulation.dry[planks, None, None]
        sides[np.arange(len(planks)), planks] = 0
        if self._sides and self._sides[0] is simulation:
            for plank, index in np.argwhere((sides * self._sides[1] < 0).any(axis=2)):
                self.passed_through.add((simulation.pieces[index], simulation.pieces[planks[plank]]))
        self._sides = simulation, sides


def hanging(kit: Kit, poses: Poses, bearings: Iterable[tuple[int, int, Vec3]]) -> list[int]:
    """The pieces that no chain of bearings joins to the base. A bearing must lie on both its bodies."""

    def on(piece: int, point: Vec3) -> bool:
        if piece == BASE_ID:
            return bool(_outside_base(kit, np.array(point)) < TOUCHING_MM)
        shape, (u, v, w) = kit.shape(piece), poses[piece].to_local(*point)
        middle = u, v, w + shape.centre_height - shape.size[2] / 2
        return all(abs(at) - side / 2 < TOUCHING_MM for at, side in zip(middle, shape.size, strict=True))

    links = [{piece, other} for piece, other, point in bearings if on(piece, point) and on(other, point)]
    held = {BASE_ID}
    while more := {piece for link in links if link & held for piece in link} - held:
        held |= more
    return sorted(set(poses) - held)


def _outside_base(kit: Kit, points: Array) -> Array:
    """How far each point is beyond a side or the top of the nearest solid; negative inside one."""
    distances = []
    for size, pose in kit.base.solids:
        local = (points - pose.position) @ np.array(pose.axes()).T
        local[..., :2] = np.abs(local[..., :2])
        distances.append((local - np.array(size) / 2).max(axis=-1))
    return np.asarray(np.min(distances, axis=0))


def _bearings(simulation: Simulation) -> list[tuple[int, int, Vec3]]:
    return [
        (contact.piece, contact.other, contact.point)
        for contact in simulation.world.contact_points()
        if any(contact.force)
    ]
