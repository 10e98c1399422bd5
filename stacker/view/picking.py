"""Finds pieces by where they appear on the screen."""

from __future__ import annotations

import math
from dataclasses import dataclass

from stacker.raft.kit import Kit, PieceShape
from stacker.raft.pose import Pose, Poses, Vec2, Vec3
from stacker.raft.state import Phase
from stacker.turn.aim import Aim
from stacker.view.resting_figures import shown_resting
from stacker.view.scene3d.camera import CameraPose
from stacker.view.scene3d.scene_frame import sea_poses

# A miss by less than this share of the picture's height counts as a hit.
_NEAR_MISS = 0.06


@dataclass(frozen=True)
class Projection:
    """Converts between the scene and a picture of `size` taken by `camera`."""

    camera: CameraPose
    size: Vec2

    def project(self, point: Vec3) -> Vec2:
        return self.camera.project(point, self.size)

    def direction(self, position: Vec2) -> Vec3:
        """The direction from the camera through a position in the picture."""
        return self.camera.ray(*position, self.size)


def candidate_poses(aim: Aim) -> Poses:
    """Where the pieces that may be selected are drawn."""
    poses = {**sea_poses(aim.state), **aim.state.poses}
    return {piece: poses[piece] for piece in aim.candidates}


def pointed_at(aim: Aim, projection: Projection, pointer: Vec2) -> int | None:
    """The piece to select, or else the resting figure under the pointer, so that the player is told why."""
    state, candidates = aim.state, candidate_poses(aim)
    if resting := shown_resting(state):
        poses, ray = (
            {**sea_poses(state), **state.poses},
            (projection.camera.eye, projection.direction(pointer)),
        )
        # A resting figure is see-through, and hides no other from the pointer.
        for among in (candidates, {figure: poses[figure] for figure in resting}):
            if (piece := first_hit(state.kit, among, *ray)) is not None:
                return piece
    # Any plank in the sea will do, so the nearest is selected however far away the pointer is.
    return pick(state.kit, candidates, projection, pointer, anywhere=state.phase is Phase.PLANK)


def pick(kit: Kit, poses: Poses, projection: Projection, pointer: Vec2, anywhere: bool = False) -> int | None:
    """Returns the piece under the pointer, or else one close to it; with `anywhere`, the closest of all."""
    piece = first_hit(kit, poses, projection.camera.eye, projection.direction(pointer))
    if piece is not None:
        return piece
    misses = [(math.dist(projection.project(pose.position), pointer), piece) for piece, pose in poses.items()]
    distance, piece = min(misses, default=(math.inf, None))
    return piece if anywhere or distance < _NEAR_MISS * projection.size[1] else None


def first_hit(kit: Kit, poses: Poses, eye: Vec3, direction: Vec3) -> int | None:
    hits = [(_hit_distance(kit.shape(piece), pose, eye, direction), piece) for piece, pose in poses.items()]
    distance, piece = min(hits, default=(math.inf, None))
    return piece if distance < math.inf else None


def left_to_right(poses: Poses, projection: Projection, only_visible: bool) -> tuple[int, ...]:
    """Sorts pieces as they appear. `only_visible` keeps those clear of the HUD, if there are any."""
    width, height = projection.size
    positions = {piece: projection.project(pose.position) for piece, pose in poses.items()}
    visible = [
        piece for piece, (x, y) in positions.items() if 0.2 < x / width < 0.95 and 0.15 < y / height < 0.9
    ]
    return tuple(sorted(visible if visible and only_visible else positions, key=positions.__getitem__))


def _hit_distance(shape: PieceShape, pose: Pose, eye: Vec3, direction: Vec3) -> float:
    """How far along the ray the shape begins; infinite if the ray misses it."""
    x, y, z = pose.to_local(*eye)
    dx, dy, dz = pose.moved_to((0, 0, 0)).to_local(*direction)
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
