"""What the camera of a clip sees of the acting pieces, found by projection and with no rendering."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from stacker.raft.pose import Pose
from stacker.replay.auto_camera import is_behind_base
from stacker.replay.clip.framing import Layout, camera_for
from stacker.replay.clip.shots import ClipFrame
from stacker.replay.poses_at_time import scene_frame_at
from stacker.view.figures import crew
from stacker.view.figures.model import Part
from stacker.view.figures.stances import stance_of

# A face shows if it points at the camera to within this many degrees.
_FACE_DEGREES = 60


class Sight(NamedTuple):
    """One acting piece in one frame."""

    piece: int
    seconds: float
    # Whether all its corners are in the picture, and clear of the caption.
    is_whole: bool
    # None for a plank or a chest.
    shows_face: bool | None


def sights(frames: Sequence[ClipFrame], width: int, height: int) -> Iterator[Sight]:
    """The pieces that are lifted, put down or fall, in each frame of a move's shot before their splash."""
    layout = Layout.of(width, height, has_caption=True)
    picture, caption = layout.picture, layout.caption
    top, bottom = (0, caption.y) if caption.cy > picture.cy else (caption.bottom, picture.h)
    shot = frames[0].shot
    move, camera = shot.subject, camera_for(shot, layout)
    assert move is not None
    kit, models = move.kit, crew.models(move.kit)
    ends = dict.fromkeys({*move.outcome.released} | {move.taken_figure} & {*move.before.poses}, math.inf)
    ends |= {splash.piece: move.release_time + splash.seconds for splash in move.outcome.fallen}
    for seconds in sorted({frame.seconds for frame in frames}):
        scene = scene_frame_at(shot.timeline, seconds)
        for piece in (piece for piece, end in ends.items() if seconds <= end):
            pose, shape = scene.poses[piece], kit.shape(piece)
            (length, depth, tall), low = shape.size, -shape.centre_height
            corners = product((-length / 2, length / 2), (-depth / 2, depth / 2), (low, low + tall))
            places = [camera.project(pose.to_world(*corner), picture[2:]) for corner in corners]
            is_whole, shows_face = all(0 <= x <= picture.w and top <= y <= bottom for x, y in places), None
            if piece in kit.figure_ids:
                number = kit.figure_ids.index(piece)
                stance = stance_of(number, pose, scene.gestures.get(piece), 0.0, seconds, camera.eye)
                head = models[number].part_poses(pose, stance)[Part.HEAD]
                crown = pose.to_world(0, 0, low + 0.8 * tall)
                shows_face = _faces(head, camera.eye) and not is_behind_base(kit, crown, camera.axes[2])
            yield Sight(piece, seconds, is_whole, shows_face)


def _faces(head: Pose, eye: tuple[float, float, float]) -> bool:
    x, y, z = head.to_local(*eye)
    return -y > math.hypot(x, y, z) * math.cos(math.radians(_FACE_DEGREES))
