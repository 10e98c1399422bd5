"""Steps a world frame by frame, keeps planks from tunnelling, and detects what falls into the water."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from typing import Self

import numpy as np

from stacker.physics.kinematics import Array, Extents, axes_of, lengths
from stacker.physics.settings import DEFAULT_SETTINGS, PhysicsSettings
from stacker.physics.world import World
from stacker.raft.kit import Kit
from stacker.raft.outcome import Splash
from stacker.raft.pose import Pose, Poses
from stacker.raft.track import FRAME_RATE


class Simulation:
    """Every piece starts at rest. While any is fast, `between_steps` is called several times a frame."""

    def __init__(
        self,
        kit: Kit,
        poses: Poses,
        frame: int = 0,
        between_steps: Callable[[Simulation], None] | None = None,
        *,
        settings: PhysicsSettings = DEFAULT_SETTINGS,
    ) -> None:
        self.kit = kit
        self.settings = settings
        self.world = World(kit, poses, settings=settings)
        self.pieces = self.world.pieces
        self.extents = Extents(kit, self.pieces)
        self.start = self.poses = np.array([poses[piece] for piece in self.pieces], float).reshape(-1, 7)
        # Up to date only when `between_steps` is called.
        self.velocities = np.zeros((len(self.pieces), 6))
        # For each piece, whether it is still in the world: it has not touched the water or been withdrawn.
        self.dry = np.ones(len(self.pieces), bool)
        self.fallen: list[Splash] = []
        self.frame = frame
        self.seconds = frame / FRAME_RATE
        self.between_steps = between_steps
        self._fast = False
        # The poses and the frame since which no piece has gone far.
        self._still_since = self.start, frame

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.world.close()

    def advance(self) -> None:
        """Steps the world by one frame of the track."""
        self._choose_solver()
        before, remaining = self.poses, self.settings.step_rate // FRAME_RATE
        while remaining:
            steps, substeps = remaining, 1
            if self._fast:
                self.velocities = self.world.velocities()
                self._restore_true_inertia()
                if self.between_steps:
                    self.between_steps(self)
                steps, substeps = min(remaining, self.settings.steps_per_check), self._substeps_needed()
            self.world.step(steps, substeps)
            remaining -= steps
            self.seconds = (self.frame + 1) / FRAME_RATE - remaining / self.settings.step_rate
            earlier, self.poses = self.poses, self.world.poses()
            self._remove_fallen(earlier, steps / self.settings.step_rate)
        self.frame += 1
        self._fast = self.furthest(before) * FRAME_RATE > self.settings.fast_speed

    def add(self, poses: Poses) -> None:
        """Adds pieces at rest, before the first frame."""
        for piece in sorted(poses):
            self.world.add(piece, poses[piece])
        self.pieces = self.world.pieces
        self.extents = Extents(self.kit, self.pieces)
        added = np.array([poses[piece] for piece in sorted(poses)], float).reshape(-1, 7)
        self.start = self.poses = np.concatenate((self.start, added))
        self.velocities = np.zeros((len(self.pieces), 6))
        self.dry = np.ones(len(self.pieces), bool)
        self._still_since = self.start, self.frame

    def withdraw(self, indices: Iterable[int]) -> None:
        """Takes pieces out of the world. They keep their last poses."""
        for index in indices:
            self.dry[index] = False
            self.world.remove(index)

    def run_for(self, seconds: float) -> None:
        for _ in range(round(seconds * FRAME_RATE)):
            self.advance()

    def shifted(self) -> Array:
        """How far each piece's furthest corner is from where it started."""
        return self.extents.shifted(self.start, self.poses)

    def moved(self, since: Array) -> Array:
        """For each piece, an upper bound on how far any point of it is from the poses `since`."""
        return self.extents.moved(since, self.poses)

    def furthest(self, since: Array) -> float:
        """The largest distance in `moved`."""
        return float(self.moved(since).max(initial=0.0))

    def dry_poses(self) -> dict[int, Pose]:
        """Everything that has not fallen, as it lies now."""
        rows = zip(self.pieces, self.poses.tolist(), self.dry, strict=True)
        return {piece: Pose(*row) for piece, row, dry in rows if dry}

    def _choose_solver(self) -> None:
        poses, frame = self._still_since
        if self.furthest(poses) > self.settings.moving_distance:
            self._still_since = self.poses, self.frame
            if self.world.still:
                self.world.set_still(False)
        elif not self.world.still and self.frame - frame >= self.settings.still_frames:
            self._still_since = self.poses, self.frame
            self.world.set_still(True)

    def _restore_true_inertia(self) -> None:
        fast = self.extents.speeds(self.velocities) > self.settings.true_inertia_speed
        for index in np.flatnonzero(fast & self.dry).tolist():
            self._still_since = self.poses, self.frame
            self.world.use_true_inertia(index)

    def _substeps_needed(self) -> int:
        """Enough that no plank gets past the middle of another, where Bullet would push it out behind."""
        planks = self.extents.planks & self.dry
        velocities = self.velocities[planks]
        safe = self.settings.travel_per_thickness * self.kit.plank.size[2] * self.settings.step_rate
        if len(velocities) < 2 or 2 * self.extents.speeds(self.velocities)[planks].max() < safe:
            return 1
        poses = self.poses[planks]
        axes = axes_of(poses)
        half_axes = axes * self.extents.halves[planks][:, :, None]
        spin = np.abs((np.cross(velocities[:, None, 3:], half_axes) * axes[:, 2:]).sum(axis=2)).sum(axis=1)
        closing = lengths(velocities[:, None, :3] - velocities[:, :3]) + spin[:, None] + spin
        reach = np.abs(half_axes).sum(axis=1)
        gaps = (np.abs(poses[:, None, :3] - poses[:, :3]) - reach[:, None] - reach).max(axis=2)
        near = gaps < closing * self.settings.steps_per_check / self.settings.step_rate
        np.fill_diagonal(near, False)
        return min(math.ceil(closing[near].max(initial=safe) / safe), self.settings.most_substeps)

    def _remove_fallen(self, earlier: Array, elapsed: float) -> None:
        """Removes the pieces that touch the water. `earlier` are the poses of `elapsed` seconds ago."""
        water = self.kit.base.water_level
        splashes = []
        for index in np.flatnonzero(self.dry & (self.poses[:, 2] - self.extents.radii <= water)).tolist():
            pose = Pose(*self.poses[index].tolist())
            depth = water - self.extents.lowest(index, pose)
            if depth >= 0:
                height = max(self.extents.lowest(index, earlier[index].tolist()) - water, 0.0)
                late = depth / (depth + height) if depth else 0.0
                splashes.append(Splash(self.pieces[index], self.seconds - late * elapsed, pose))
                self.withdraw((index,))
        self.fallen += sorted(splashes, key=lambda splash: splash.seconds)
