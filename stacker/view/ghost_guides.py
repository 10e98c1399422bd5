"""Draws a ghost's rim, the area that supports it and its drop line. Nothing here shows if it will hold."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from stacker.raft.kit import Kit
from stacker.raft.moves import Lay, PutChest, Stand
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.placing import Ghost, place
from stacker.raft.pose import Pose, Poses, Vec3
from stacker.raft.state import State
from stacker.turn.aim import Aim
from stacker.view.scene3d.overlay_mesh import OverlayMesh, Rgba
from stacker.view.scene3d.piece_batch import Appearance

GHOST = Appearance(amount=0.1, opacity=0.88, aimed=True)
REFUSED = Appearance((0.92, 0.1, 0.08), 0.8, 0.66, hatched=True, aimed=True)
IN_THE_WAY = Appearance((1.0, 0.25, 0.15), 0.5, outlined=True)
_WHITE: Rgba = (1.0, 1.0, 1.0, 1.0)
_RED: Rgba = (0.8, 0.08, 0.08, 1.0)
_PLANK_SUPPORT: Rgba = (0.05, 0.42, 1.0, 0.5)
_FOOTING: Rgba = (0.05, 0.42, 1.0, 0.28)
_HINT: Rgba = (1.0, 0.78, 0.1, 1.0)
_DASH_MM = 4.0


def selection(kit: Kit, piece: int) -> dict[int, Appearance]:
    """Outlines a piece that is about to be taken. A plank gets the colour that it will have when dry."""
    dry = Appearance((1.0, 0.84, 0.55), 0.6, outlined=True)
    return {piece: dry if kit.is_plank(piece) else Appearance(outlined=True)}


def appearances(aim: Aim) -> dict[int, Appearance]:
    ghost = aim.ghost
    if ghost is None:
        return {} if aim.selected is None else selection(aim.state.kit, aim.selected)
    return ghost_appearances(ghost, aim.piece)


def ghost_appearances(ghost: Ghost, piece: int | None) -> dict[int, Appearance]:
    """`piece` is the one that is aimed."""
    by_piece = dict.fromkeys(ghost.obstacles, IN_THE_WAY) | dict.fromkeys(ghost.poses, GHOST)
    if ghost.fault and piece is not None:
        by_piece[piece] = REFUSED
    return by_piece


def underside(kit: Kit, piece: int, pose: Pose) -> Vec3:
    """The point of a piece's underside below its centre of mass."""
    return pose.to_world(0, 0, -kit.shape(piece).centre_height)


def draw(aim: Aim, within: OverlayMesh, above: OverlayMesh) -> None:
    """Pieces hide what is drawn into `within`, but not what is drawn into `above`."""
    state, ghost, piece = aim.state, aim.ghost, aim.piece
    if ghost is None or piece is None:
        return
    draw_ghost(within, state, ghost, piece)
    if isinstance(aim.hint, Lay | Stand | PutChest):
        _draw_rim(above, state, piece, place(state, aim.hint).poses[piece], _HINT)
    if state.kit.is_chest(piece):
        # A chest is small, and often right behind this turn's figure.
        _draw_rim(above, state, piece, ghost.poses[piece], _RED if ghost.reason else _WHITE)
    if not state.kit.is_plank(piece):
        _draw_marks(above, state, {**state.poses, **ghost.poses})


def draw_ghost(within: OverlayMesh, state: State, ghost: Ghost, piece: int) -> None:
    """Draws the rims, and the support and the drop line of the aimed `piece`."""
    for held, pose in ghost.poses.items():
        _draw_rim(within, state, held, pose, _RED if ghost.reason and held == piece else _WHITE)
    if not ghost.reason:
        lift = state.kit.plank.size[2] + 0.25 if state.kit.is_plank(piece) else 0.1
        for patch in ghost.support:
            within.patch(
                [(x, y, z + lift) for x, y, z in patch],
                _PLANK_SUPPORT if state.kit.is_plank(piece) else _FOOTING,
            )
    _draw_drop_line(within, state, underside(state.kit, piece, ghost.poses[piece]))


def _draw_rim(mesh: OverlayMesh, state: State, piece: int, pose: Pose, colour: Rgba) -> None:
    shape = state.kit.shape(piece)
    (left, right), depth = shape.foot, shape.size[1] / 2 + 0.3
    level = shape.size[2] / 2 if state.kit.is_plank(piece) else 0.3 - shape.centre_height
    outline = ((left - 0.3, -depth), (right + 0.3, -depth), (right + 0.3, depth), (left - 0.3, depth))
    corners: Sequence[Vec3] = [pose.to_world(u, v, level) for u, v in outline]
    for index, corner in enumerate(corners):
        mesh.rod(corners[index - 1], corner, 0.7, colour)


def _draw_marks(mesh: OverlayMesh, state: State, poses: Poses) -> None:
    """The nails and the crack of this turn's plank show through the piece that is being put on it."""
    assert state.plank is not None
    kit, plank = state.kit, poses[state.plank]
    marks, top = kit.marks[state.plank], kit.plank.size[2] / 2
    if plank.axes()[2][2] < 0:
        return
    for nail in marks.nails if state.advanced.nails else ():
        mesh.ring(plank.to_world(*nail, top), kit.nail_radius + 0.5, 0.7, _RED)
    if state.advanced.cracks:
        start, end = (plank.to_world(*point, top) for point in marks.crack)
        mesh.rod(start, end, 2 * kit.crack_radius, _RED)


def _draw_drop_line(mesh: OverlayMesh, state: State, start: Vec3) -> None:
    """Down to the first thing that it does not already lie on: a lower plank, the raft or the water."""
    x, y, top = start
    heights = geometry_of(state.kit, state.poses).support_faces.heights_at(np.array([(x, y)]))[:, 0]
    touching = 2 * state.kit.plank.size[2] + 0.3
    bottom = float(heights[heights < top - touching].max(initial=state.kit.base.top_at(x, y)))
    for z in np.arange(top, bottom, -2 * _DASH_MM).tolist():
        low = max(z - _DASH_MM, bottom)
        for dx, dy in ((0.4, 0.0), (0.0, 0.4)):
            near, far = (x - dx, y - dy), (x + dx, y + dy)
            mesh.patch([(*near, z), (*far, z), (*far, low), (*near, low)], _WHITE)
    if top - bottom > touching:
        mesh.ring((x, y, bottom + 0.4), 4.0, 1.0, _WHITE)
