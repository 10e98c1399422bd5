"""Which part of the picture a change of the scene can touch. Only that part is rendered again."""

from __future__ import annotations

import numpy as np

from boardgames.ui.rect import Rect
from stacker.raft.kit import Kit
from stacker.replay.clip.framing import Points, box_corners
from stacker.view.figures.stances import swimming_share
from stacker.view.scene3d.camera import TAN_HALF_FOV, CameraPose
from stacker.view.scene3d.scene_frame import Ripple, SceneFrame
from stacker.view.scene3d.shadow_map import SUN_DIRECTION

_ALONG_SUN = np.array(SUN_DIRECTION) / SUN_DIRECTION[2]
# For soft edges, and for the dark patch under a piece.
_MARGIN_MM = 3.0
# An octagon round the rings of a splash, its crown and its jet.
_SPLASH_SHAPE = np.array(
    [
        *((1.09 * np.cos(angle), 1.09 * np.sin(angle), 0.0) for angle in np.arange(8) * np.pi / 4),
        *((x, y, 1.0) for x in (-0.7, 0.7) for y in (-0.7, 0.7)),
        (0.0, 0.0, 1.9),
    ]
)


def changed_area(
    kit: Kit, before: SceneFrame, after: SceneFrame, camera: CameraPose, size: tuple[int, int]
) -> Rect | None:
    """The pixels in which two frames can differ, or None if they are alike."""
    water, changed = kit.base.water_level, set()
    for piece in {*before.poses, *after.poses}:
        pose = after.poses.get(piece)
        swims = pose and piece in kit.figure_ids and swimming_share(pose, water)
        if swims or pose != before.poses.get(piece) or piece in before.gestures or piece in after.gestures:
            changed.add(piece)
    pieces = [piece for frame in (before, after) for piece in changed if piece in frame.poses]
    poses = [frame.poses[piece] for frame in (before, after) for piece in changed if piece in frame.poses]
    corners = box_corners(kit, pieces, np.reshape(poses, (-1, 7))).reshape(-1, 3)
    # Whatever a piece shades lies between the piece and its shadow on the water.
    shadows = corners - (corners[:, 2:] - water) * _ALONG_SUN
    splashes = _splash_points((*before.ripples, *after.ripples), water)
    seen = (np.concatenate([corners, shadows, splashes]) - camera.eye) @ np.array(camera.axes).T
    if not len(seen):
        return None
    scale = size[1] / 2 / TAN_HALF_FOV / np.maximum(seen[:, 2:], 1.0)
    pixels = np.divide(size, 2) + seen[:, :2] * (1, -1) * scale
    left, top = (pixels - _MARGIN_MM * scale).min(axis=0).tolist()
    right, bottom = (pixels + _MARGIN_MM * scale).max(axis=0).tolist()
    return Rect(left, top, right - left, bottom - top)


def _splash_points(ripples: tuple[Ripple, ...], water: float) -> Points:
    """Points round the splashes, by the sizes in assets/shaders/splash.vert."""
    x, y, age, size = np.reshape(ripples, (-1, 4)).T
    radius = size * (0.35 + 1.5 * np.sqrt(age))
    middles, extents = (
        np.column_stack([x, y, np.full_like(x, water)]),
        np.column_stack([radius, radius, size]),
    )
    return np.reshape(middles[:, None] + _SPLASH_SHAPE * extents[:, None], (-1, 3))
