"""A world in time: frame by frame, with sub-steps where planks could tunnel, and the water."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Self

import numpy as np

from stacker.physics import constants
from stacker.physics.kinematics import Array, Extents, axes_of, lengths
from stacker.physics.world import World
from stacker.raft.kit import Kit
from stacker.raft.outcome import Splash
from stacker.raft.pieces import Pose, Poses
from stacker.raft.track import RATE


class Simulation:
    """Pieces let go at rest. `watch` is called between steps while something moves briskly."""

    def __init__(
        self, kit: Kit, poses: Poses, frame: int = 0, watch: Callable[[Simulation], None] | None = None
    ) -> None:
        self.kit = kit
        self.world = World(kit, poses)
        self.pieces = self.world.pieces
        self.extents = Extents(kit, self.pieces)
        self.start = self.poses = np.array([poses[piece] for piece in self.pieces], float).reshape(-1, 7)
        # Up to date only when `watch` is called.
        self.velocities = np.zeros((len(self.pieces), 6))
        self.dry = np.ones(len(self.pieces), bool)
        self.fallen: list[Splash] = []
        self.frame = frame
        self.seconds = frame / RATE
        self._watch = watch
        self._lively = False
        self._slow = self.extents.planks.copy()
        # The poses and the frame since which no piece has gone far.
        self._calm = self.start, frame

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.world.close()

    def advance(self) -> None:
        """One frame of the track."""
        self._suit_the_solver()
        before, remaining = self.poses, constants.STEP_RATE // RATE
        while remaining:
            steps, substeps = remaining, 1
            if self._lively:
                self.velocities = self.world.velocities()
                self._quicken_brisk_planks()
                if self._watch:
                    self._watch(self)
                steps, substeps = min(remaining, constants.WATCH_STEPS), self._substeps()
            self.world.step(steps, substeps)
            remaining -= steps
            self.seconds = (self.frame + 1) / RATE - remaining / constants.STEP_RATE
            earlier, self.poses = self.poses, self.world.poses()
            self._take_out_the_wet(earlier, steps / constants.STEP_RATE)
        self.frame += 1
        self._lively = self.furthest(before) * RATE > constants.LIVELY_SPEED

    def run_for(self, seconds: float) -> None:
        for _ in range(round(seconds * RATE)):
            self.advance()

    def shifted(self) -> Array:
        """How far each piece's furthest corner is from where it started."""
        return self.extents.shifted(self.start, self.poses)

    def moved(self, since: Array) -> Array:
        return self.extents.moved(since, self.poses)

    def furthest(self, since: Array) -> float:
        return float(self.moved(since).max(initial=0.0))

    def standing(self) -> dict[int, Pose]:
        """Everything that has not fallen, as it lies now."""
        rows = zip(self.pieces, self.poses.tolist(), self.dry, strict=True)
        return {piece: Pose(*row) for piece, row, dry in rows if dry}

    def _suit_the_solver(self) -> None:
        poses, frame = self._calm
        if self.furthest(poses) > constants.STILL_REACH:
            self._calm = self.poses, self.frame
            if self.world.still:
                self.world.set_still(False)
        elif not self.world.still and self.frame - frame >= constants.CALM_FRAMES:
            self._calm = self.poses, self.frame
            self._slow = self.extents.planks.copy()
            self.world.set_still(True)

    def _quicken_brisk_planks(self) -> None:
        brisk = self._slow & self.dry & (self.extents.speeds(self.velocities) > constants.BRISK_SPEED)
        for index in np.flatnonzero(brisk).tolist():
            self._slow[index] = False
            self.world.quicken(index)

    def _substeps(self) -> int:
        """Enough that no plank gets past the middle of another, where Bullet would push it out behind."""
        planks = self.extents.planks & self.dry
        velocities = self.velocities[planks]
        safe = constants.TRAVEL_PER_THICKNESS * self.kit.plank.size[2] * constants.STEP_RATE
        if len(velocities) < 2 or 2 * self.extents.speeds(self.velocities)[planks].max() < safe:
            return 1
        poses = self.poses[planks]
        axes = axes_of(poses)
        spokes = axes * self.extents.halves[planks][:, :, None]
        spin = np.abs((np.cross(velocities[:, None, 3:], spokes) * axes[:, 2:]).sum(axis=2)).sum(axis=1)
        closing = lengths(velocities[:, None, :3] - velocities[:, :3]) + spin[:, None] + spin
        reach = np.abs(spokes).sum(axis=1)
        gaps = (np.abs(poses[:, None, :3] - poses[:, :3]) - reach[:, None] - reach).max(axis=2)
        near = gaps < closing * constants.WATCH_STEPS / constants.STEP_RATE
        np.fill_diagonal(near, False)
        return min(math.ceil(closing[near].max(initial=safe) / safe), constants.MOST_SUBSTEPS)

    def _take_out_the_wet(self, earlier: Array, elapsed: float) -> None:
        water = -self.kit.raft_height
        splashes = []
        for index in np.flatnonzero(self.dry & (self.poses[:, 2] - self.extents.radii <= water)).tolist():
            pose = Pose(*self.poses[index].tolist())
            depth = water - self.extents.lowest(index, pose)
            if depth >= 0:
                height = max(self.extents.lowest(index, earlier[index].tolist()) - water, 0.0)
                late = depth / (depth + height) if depth else 0.0
                splashes.append(Splash(self.pieces[index], self.seconds - late * elapsed, pose))
                self.dry[index] = False
                self.world.remove(index)
        self.fallen += sorted(splashes, key=lambda splash: splash.seconds)
