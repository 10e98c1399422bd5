"""Which piece the pointer means."""

from __future__ import annotations

import math

from stacker.raft.kit import Kit, PieceShape
from stacker.raft.pieces import Pose, Poses, Vec2, Vec3
from stacker.view.scene3d.camera import CameraPose

# A near miss counts, in shares of the picture's height.
_NEAR = 0.06


def pick(
    kit: Kit, poses: Poses, camera_pose: CameraPose, pointer: Vec2, size: Vec2, anywhere: bool = False
) -> int | None:
    way = camera_pose.ray(*pointer, size)
    hits = [(_meets(kit.shape(piece), pose, camera_pose.eye, way), piece) for piece, pose in poses.items()]
    distance, piece = min(hits, default=(math.inf, None))
    if distance < math.inf:
        return piece
    misses = [
        (math.dist(camera_pose.project(pose.position, size), pointer), piece) for piece, pose in poses.items()
    ]
    distance, piece = min(misses, default=(math.inf, None))
    return piece if anywhere or distance < _NEAR * size[1] else None


def _meets(shape: PieceShape, pose: Pose, eye: Vec3, way: Vec3) -> float:
    """How far along the ray it enters one of the shape's convex parts."""
    x, y, z = pose.to_local(*eye)
    dx, dy, dz = pose.moved_to((0, 0, 0)).to_local(*way)
    depth = shape.size[1] / 2
    nearest = math.inf
    for part in shape.parts:
        # For each face: how far the eye is outside it, and how fast the ray leaves by it.
        faces = [(y - depth, dy), (-y - depth, -dy)]
        for (ax, az), (bx, bz) in zip(part, part[1:] + part[:1], strict=True):
            faces.append(((x - ax) * (bz - az) - (z - az) * (bx - ax), dx * (bz - az) - dz * (bx - ax)))
        if any(outside > 0 and speed >= 0 for outside, speed in faces):
            continue
        enter = max((-outside / speed for outside, speed in faces if speed < 0), default=0.0)
        if enter <= min((-outside / speed for outside, speed in faces if speed > 0), default=math.inf):
            nearest = min(nearest, enter)
    return nearest
