"""A model with joints, and the pose that a stance gives each of its parts."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stacker.raft.pose import Pose, Vec2, Vec3
from stacker.view.figures.faces import Face
from stacker.view.figures.shapes import Shape


class Part(IntEnum):
    """Left and right are as seen from the front."""

    LEFT_LEG = 0
    RIGHT_LEG = 1
    BODY = 2
    LEFT_ARM = 3
    RIGHT_ARM = 4
    HEAD = 5
    HAT = 6


class Stance(NamedTuple):
    """How a model holds itself. Angles are in degrees, and the default is standing still."""

    face: Face = Face.CALM
    # Each arm is raised sideways and swung forwards.
    left_arm: float = 0.0
    right_arm: float = 0.0
    left_reach: float = 0.0
    right_reach: float = 0.0
    # The left leg swings forwards and the right one back, and both spread sideways.
    stride: float = 0.0
    straddle: float = 0.0
    # The body bends at the hips: to the right, and forwards.
    lean: float = 0.0
    bow: float = 0.0
    # The head turns to the right, and down.
    look: float = 0.0
    nod: float = 0.0
    # How far the hat is off the head, in mm.
    hat: float = 0.0
    # The whole model turns about its own upright axis, and rises by so many mm.
    turn: float = 0.0
    rise: float = 0.0

    def towards(self, other: Stance, share: float) -> Stance:
        """The stance `share` of the way to `other`. The face changes half way."""
        if share <= 0:
            return self
        numbers = (a + (b - a) * share for a, b in zip(self[1:], other[1:], strict=True))
        return Stance(other.face if share > 0.5 else self.face, *numbers)


@dataclass(frozen=True, eq=False)
class Model:
    """`hip` and `shoulder` are the x and z of the joints on the right, and `neck` is a height."""

    parts: Mapping[Part, Sequence[Shape]]
    hip: Vec2 = (0.0, 0.0)
    shoulder: Vec2 = (0.0, 0.0)
    neck: float = 0.0
    # The shapes and joints are scaled by this, and then lowered until the height `origin` is at 0.
    scale: Vec3 = (1.0, 1.0, 1.0)
    origin: float = 0.0

    def in_own_frame(self, shape: Shape) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """The points and normals of one of its shapes, as they are drawn."""
        scaled = shape.scaled(self.scale)
        return scaled.points - (0, 0, self.origin), scaled.normals

    def part_poses(self, pose: Pose, stance: Stance) -> tuple[Pose, ...]:
        """A pose for each `Part`, in their order."""
        whole = _bent(pose.moved_to((pose.x, pose.y, pose.z + stance.rise)), (0, 0, 0), 0, 0, stance.turn)
        (hip_x, hip_z), (arm_x, arm_z), (_x, neck) = (
            (x * self.scale[0], z * self.scale[2] - self.origin)
            for x, z in (self.hip, self.shoulder, (0, self.neck))
        )
        body = _bent(whole, (0, 0, hip_z), stance.bow, stance.lean)
        head = _bent(body, (0, 0, neck), stance.nod, 0, stance.look)
        return (
            _bent(whole, (-hip_x, 0, hip_z), -stance.stride, stance.straddle),
            _bent(whole, (hip_x, 0, hip_z), stance.stride, -stance.straddle),
            body,
            _bent(body, (-arm_x, 0, arm_z), -stance.left_reach, stance.left_arm),
            _bent(body, (arm_x, 0, arm_z), -stance.right_reach, -stance.right_arm),
            head,
            head.moved_to(head.to_world(0, 0, stance.hat)) if stance.hat else head,
        )


def limbs(leg: Sequence[Shape], arm: Sequence[Shape]) -> dict[Part, list[Shape]]:
    """Both legs and both arms, from those on the right."""
    return {
        Part.LEFT_LEG: [shape.mirrored for shape in leg],
        Part.RIGHT_LEG: [*leg],
        Part.LEFT_ARM: [shape.mirrored for shape in arm],
        Part.RIGHT_ARM: [*arm],
    }


def _bent(pose: Pose, joint: Vec3, about_x: float, about_y: float, about_z: float = 0.0) -> Pose:
    """`pose`, turned by these degrees about a point of its own."""
    if not (about_x or about_y or about_z):
        return pose
    pose = pose.moved_to(pose.to_world(*joint))
    for axis, degrees in (((0, 0, 1), about_z), ((1, 0, 0), about_x), ((0, 1, 0), about_y)):
        if degrees:
            pose = pose.turned(axis, math.radians(degrees))
    return pose.moved_to(pose.to_world(-joint[0], -joint[1], -joint[2]))
