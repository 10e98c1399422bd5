"""One Bullet world: the base and some pieces, built at rest in a fixed order."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from stacker.physics import engine
from stacker.physics.colliders import Collider, base_box, boxes_of, trimmed
from stacker.physics.engine import bullet
from stacker.physics.kinematics import Array
from stacker.physics.settings import DEFAULT_SETTINGS, PhysicsSettings, SolverSettings
from stacker.physics.solver import bullet_parameters, choose_solver, step_seconds
from stacker.raft.base import BASE_ID
from stacker.raft.kit import Kit
from stacker.raft.pose import Pose, Poses, Vec3

# PyBullet's link index for a body that has no links.
_NO_LINK = -1
_CLOSED = -1
# mm from a joined piece's centre. Three pins hold like a weld, and Bullet's own weld between two plain rigid
# bodies ignores the angle between them.
_PINS = ((15.0, 0.0, 0.0), (-7.5, 13.0, 0.0), (-7.5, -13.0, 0.0))


class ContactPoint(NamedTuple):
    """One contact point. `normal` and `force` (grams of weight) act on `piece`; a negative gap overlaps."""

    piece: int
    other: int
    point: Vec3
    normal: Vec3
    force: Vec3
    gap: float


class World:
    """Indices, and rows of poses and velocities, follow `pieces`. A removed piece keeps its last pose."""

    def __init__(self, kit: Kit, poses: Poses, *, settings: PhysicsSettings = DEFAULT_SETTINGS) -> None:
        self.pieces = tuple(sorted(poses))
        self._client = engine.borrow()
        self._kit = kit
        self.settings = settings
        self._substeps = 1
        self._last_step_seconds = 0.0
        self._needs_warm_up = self.still = True
        # Whether any piece has been fast since the pile was last still, and which planks have.
        self._fast = False
        self._fast_planks: set[int] = set()
        # Called with the length of each step in seconds, to apply outside forces.
        self.before_step: Callable[[float], None] | None = None
        self._joints: list[int] = []
        self._joined: set[int] = set()
        self._rows: list[tuple[float, ...]] = [poses[piece] for piece in self.pieces]
        self._configure(
            contactSlop=2 * settings.skin,
            contactBreakingThreshold=settings.contact_memory,
            solverResidualThreshold=settings.solved_speed**2,
            deterministicOverlappingPairs=1,
        )
        self._piece_of: dict[int, int] = {}
        for block in kit.base.solids:
            box, pose = base_box(block, kit.base.water_level)
            self._piece_of[self._add_body((box,), pose)] = BASE_ID
        self._bodies: dict[int, int] = {}
        # The solver visits contacts in the order of their bodies, and a pile sags a little differently in
        # another order. So it goes from the bottom up by whole layers, which a tiny shift does not change.
        layer = kit.plank.size[2]
        planks = [pose.z for piece, pose in poses.items() if kit.is_plank(piece)]
        self._layers = len({z // layer for z in planks})
        for index, piece in sorted(enumerate(self.pieces), key=lambda entry: poses[entry[1]].z // layer):
            self._add_piece(index, poses[piece])
        self._set_gravity()

    def close(self) -> None:
        if self._client != _CLOSED:
            engine.give_back(self._client)
        self._client = _CLOSED

    def step(self, steps: int, substeps: int = 1) -> None:
        """Advances by `steps` / `step_rate` seconds, with each step cut into `substeps`."""
        if self._needs_warm_up:
            self.warm_up()
        if substeps != self._substeps:
            self._substeps = substeps
            self._configure_solver()
        self._take_steps(steps * substeps // self._solver.stride)

    def add(self, piece: int, pose: Pose) -> None:
        """Adds a piece at rest, with the next index."""
        self.pieces += (piece,)
        self._rows.append(pose)
        self._add_piece(len(self.pieces) - 1, pose)
        self._set_gravity()
        self._configure_solver()

    def join(self, first: int, second: int) -> None:
        """Makes two pieces move as one, as they lie now."""
        one, other = (Pose(*self._rows[index]) for index in (first, second))
        self._joined |= {first, second}
        for pin in _PINS:
            ends = self._bodies[first], _NO_LINK, self._bodies[second], _NO_LINK
            pivots = one.to_local(*other.to_world(*pin)), pin
            self._joints.append(
                bullet.createConstraint(
                    *ends, bullet.JOINT_POINT2POINT, (0, 0, 0), *pivots, physicsClientId=self._client
                )
            )

    def remove_joints(self) -> None:
        while self._joints:
            bullet.removeConstraint(self._joints.pop(), self._client)

    def apply_impulse(self, index: int, speed_kept: float, spin_kept: float, upwards: float) -> None:
        """One step's drag and lift: the shares of its speed and spin that a piece keeps, and mm/s gained."""
        if (body := self._bodies.get(index)) is not None:
            (x, y, z), spin = bullet.getBaseVelocity(body, self._client)
            speed = x * speed_kept, y * speed_kept, z * speed_kept + upwards
            bullet.resetBaseVelocity(body, speed, [part * spin_kept for part in spin], self._client)

    def free_fall(self, index: int) -> float:
        """The acceleration that its weight alone gives a piece, in mm/s²."""
        return self.settings.gravity / self._mass_factor(index)

    def poses(self) -> Array:
        for index, body in self._bodies.items():
            position, turn = bullet.getBasePositionAndOrientation(body, self._client)
            self._rows[index] = position + turn
        return np.array(self._rows).reshape(-1, 7)

    def velocities(self) -> Array:
        rows = [(0.0,) * 6] * len(self.pieces)
        for index, body in self._bodies.items():
            linear, angular = bullet.getBaseVelocity(body, self._client)
            rows[index] = linear + angular
        return np.array(rows).reshape(-1, 6)

    def set_still(self, still: bool) -> None:
        """Sets the solver up for a pile at rest or for one in motion. Neither holds anything in place.

        At rest, friction has anchors, without which a pile creeps. An anchored contact keeps its first
        normal, so in motion a tipping plank would swing on the base's edge as on a hinge.
        """
        self._needs_warm_up = self.still = still
        if still and self._fast:
            self._set_fast(False)
        for body in self._bodies.values():
            self._change_dynamics(body, frictionAnchor=still)
            if still:
                # A contact point made without an anchor never gets one. This drops the body's points.
                bullet.setCollisionFilterGroupMask(body, _NO_LINK, 1, -1, self._client)

    def use_true_inertia(self, index: int) -> None:
        """For a fast piece: until the pile is still, it has its true inertia and all have their true mass."""
        if self.still:
            self.set_still(False)
        if not self._fast:
            self._set_fast(True)
        if self._kit.is_plank(self.pieces[index]) and index not in self._fast_planks:
            self._fast_planks.add(index)
            self._change_dynamics(self._bodies[index], **self._mass_properties(index))

    def set_air_drag(self, on: bool) -> None:
        """Whether the air slows the pieces. Rigid bodies lose so little that one can rock for a minute."""
        loss = 1 - math.exp(-self.settings.air_drag) if on else 0.0
        for body in self._bodies.values():
            self._change_dynamics(body, linearDamping=loss, angularDamping=loss)

    def remove(self, index: int) -> None:
        if index in self._joined:
            self.remove_joints()
        bullet.removeBody(self._bodies.pop(index), self._client)
        self._configure_solver()

    def contact_points(self, index: int | None = None) -> Iterator[ContactPoint]:
        """The last step's contact points: all of them, or those of one piece. They may be read later."""
        body = -1 if index is None else self._bodies[index]
        return map(self._contact_point, bullet.getContactPoints(body, physicsClientId=self._client))

    def warm_up(self) -> None:
        """Takes a few steps and takes them back, several times, before time goes on.

        New contacts know no forces, and two crossing edges show only their deepest point. Without this the
        pile would drop and bounce in every rebuilt world. Only what the solver learned is kept.
        """
        self._needs_warm_up, self._substeps = False, 1
        poses, velocities = self.poses().tolist(), self.velocities().tolist()
        self._configure_solver()
        for _ in range(self.settings.warm_up_rounds):
            self._take_steps(self.settings.warm_up_steps)
            for index, body in self._bodies.items():
                pose, velocity = poses[index], velocities[index]
                bullet.resetBasePositionAndOrientation(body, pose[:3], pose[3:], self._client)
                if any(velocity):
                    bullet.resetBaseVelocity(body, velocity[:3], velocity[3:], self._client)
        # A plank that touches nothing is about to be fast, and with extra mass it would start to fall late.
        for index in self._airborne_planks():
            self.use_true_inertia(index)

    def _contact_point(self, point: tuple[Any, ...]) -> ContactPoint:
        _, first, second, _, _, place, _, normal, gap, push, grip, along, cross_grip, across = point
        gravity = self.settings.gravity
        force = (
            (push * normal[0] + grip * along[0] + cross_grip * across[0]) / gravity,
            (push * normal[1] + grip * along[1] + cross_grip * across[1]) / gravity,
            (push * normal[2] + grip * along[2] + cross_grip * across[2]) / gravity,
        )
        piece, other = self._piece_of[first], self._piece_of[second]
        return ContactPoint(piece, other, place, normal, force, gap + 2 * self.settings.skin)

    def _set_fast(self, fast: bool) -> None:
        self._fast = fast
        self._fast_planks.clear()
        self._configure_solver()
        for index, body in self._bodies.items():
            self._change_dynamics(body, **self._mass_properties(index))
        self._set_gravity()

    def _airborne_planks(self) -> list[int]:
        points = bullet.getContactPoints(physicsClientId=self._client)
        touching = {body for point in points for body in point[1:3]}
        loose = (index for index, body in self._bodies.items() if body not in touching)
        return [index for index in loose if self._kit.is_plank(self.pieces[index])]

    def _take_steps(self, count: int) -> None:
        seconds = step_seconds(self.settings, self._solver, self._substeps)
        warm_start = self._solver.warm_start
        for _ in range(count):
            if self.before_step:
                self.before_step(seconds)
            if self._last_step_seconds in (0.0, seconds):
                bullet.stepSimulation(self._client)
            else:
                # The remembered impulses belong to steps of the earlier length.
                self._configure(warmStartingFactor=warm_start * seconds / self._last_step_seconds)
                bullet.stepSimulation(self._client)
                self._configure(warmStartingFactor=warm_start)
            self._last_step_seconds = seconds

    @property
    def _solver(self) -> SolverSettings:
        return choose_solver(self.settings, self._layers, self._fast)

    def _configure_solver(self) -> None:
        self._configure(
            **bullet_parameters(self.settings, self._solver, len(self._bodies), self._layers, self._substeps)
        )

    def _set_gravity(self) -> None:
        """Gives every piece its true weight, whatever its inertial mass.

        PyBullet sets one gravity for a world, but each body keeps a copy, and only active bodies get the
        new one. So the pieces of true mass are inactive for one call. No step is taken meanwhile.
        """
        bullet.setGravity(0, 0, -self.settings.gravity, self._client)
        true_mass = [body for index, body in self._bodies.items() if self._mass_factor(index) == 1]
        if len(true_mass) == len(self._bodies):
            return
        for body in true_mass:
            self._change_dynamics(body, activationState=bullet.ACTIVATION_STATE_SLEEP)
        bullet.setGravity(0, 0, -self.settings.gravity / self._solver.plank_mass, self._client)
        for body in true_mass:
            self._change_dynamics(body, activationState=bullet.ACTIVATION_STATE_DISABLE_SLEEPING)

    def _mass_factor(self, index: int) -> float:
        return self._solver.plank_mass if self._kit.is_plank(self.pieces[index]) else 1.0

    def _mass_properties(self, index: int) -> dict[str, object]:
        shape = self._kit.shape(self.pieces[index])
        slow = self._kit.is_plank(self.pieces[index]) and index not in self._fast_planks
        scales = self.settings.slow_plank_inertia if slow else (1.0, 1.0, 1.0)
        inertia = [moment * scale for moment, scale in zip(shape.inertia, scales, strict=True)]
        # PyBullet wants the mass again beside an inertia.
        return {"mass": shape.mass * self._mass_factor(index), "localInertiaDiagonal": inertia}

    def _add_piece(self, index: int, pose: Pose) -> None:
        piece = self.pieces[index]
        boxes = trimmed(boxes_of(self._kit.shape(piece), self.settings), piece, self.settings)
        body = self._add_body(boxes, pose, frictionAnchor=True, **self._mass_properties(index))
        self._bodies[index], self._piece_of[body] = body, piece

    def _add_body(self, boxes: tuple[Collider, ...], pose: Pose, **properties: object) -> int:
        body: int = bullet.createMultiBody(
            properties.get("mass", 0.0),
            self._collision_shape(boxes),
            basePosition=pose.position,
            baseOrientation=pose.quaternion,
            useMaximalCoordinates=True,
            physicsClientId=self._client,
        )
        # Bullet multiplies the two bodies' values.
        friction = math.sqrt(self._kit.friction * self.settings.friction_share)
        self._change_dynamics(body, lateralFriction=friction, linearDamping=0, angularDamping=0, **properties)
        return body

    def _collision_shape(self, boxes: tuple[Collider, ...]) -> int:
        halves = [[side + self.settings.skin for side in box.half] for box in boxes]
        shape: int
        if [box.pose for box in boxes] == [Pose(0.0, 0.0, 0.0)]:
            # A plain box collides faster than an array of one.
            shape = bullet.createCollisionShape(
                bullet.GEOM_BOX, halfExtents=halves[0], physicsClientId=self._client
            )
        else:
            shape = bullet.createCollisionShapeArray(
                [bullet.GEOM_BOX] * len(boxes),
                halfExtents=halves,
                collisionFramePositions=[box.pose.position for box in boxes],
                collisionFrameOrientations=[box.pose.quaternion for box in boxes],
                physicsClientId=self._client,
            )
        return shape

    def _change_dynamics(self, body: int, **properties: object) -> None:
        bullet.changeDynamics(body, _NO_LINK, **properties, physicsClientId=self._client)

    def _configure(self, **parameters: float) -> None:
        bullet.setPhysicsEngineParameter(**parameters, physicsClientId=self._client)
