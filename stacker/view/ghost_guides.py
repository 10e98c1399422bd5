"""What is drawn around a ghost: its rim, the area that bears it, and a drop line. Never a forecast."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from stacker.raft.moves import Lay, PutChest, Stand
from stacker.raft.pieces import PLANKS, Pose, Poses, Vec3
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.placing import place
from stacker.raft.state import State
from stacker.view.aim import Aim, foot_of
from stacker.view.scene3d.overlay_mesh import OverlayMesh, Rgba
from stacker.view.scene3d.piece_batch import Appearance

GHOST = Appearance(amount=0.1, opacity=0.88)
REFUSED = Appearance((0.92, 0.1, 0.08), 0.8, 0.66, hatched=True)
_WHITE: Rgba = (1.0, 1.0, 1.0, 1.0)
_RED: Rgba = (0.8, 0.08, 0.08, 1.0)
_BORNE: Rgba = (0.05, 0.42, 1.0, 0.5)
_FOOTING: Rgba = (0.05, 0.42, 1.0, 0.28)
_HINT: Rgba = (1.0, 0.78, 0.1, 1.0)
_DASH_MM = 4.0


def picked(piece: int) -> Appearance:
    """A plank about to be taken already has the colour that it will have when dry."""
    return Appearance((1.0, 0.84, 0.55), 0.6, outlined=True) if piece in PLANKS else Appearance(outlined=True)


def appearances(hand: Aim) -> dict[int, Appearance]:
    if hand.ghost is None:
        return {} if hand.choice is None else {hand.choice: picked(hand.choice)}
    looks = dict.fromkeys(hand.ghost.poses, GHOST)
    if hand.ghost.reason and hand.piece is not None:
        looks[hand.piece] = REFUSED
    return looks


def draw(hand: Aim, within: OverlayMesh, above: OverlayMesh) -> None:
    """`within` is hidden by pieces, `above` is not."""
    state, ghost, piece = hand.state, hand.ghost, hand.piece
    if ghost is None or piece is None:
        return
    for held, pose in ghost.poses.items():
        _rim(within, state, held, pose, _RED if ghost.reason and held == piece else _WHITE)
    if isinstance(hand.hint, Lay | Stand | PutChest):
        _rim(above, state, piece, place(state, hand.hint).poses[piece], _HINT)
    if not ghost.reason:
        lift = state.kit.plank.size[2] + 0.25 if piece in PLANKS else 0.1
        for patch in ghost.support:
            within.patch([(x, y, z + lift) for x, y, z in patch], _BORNE if piece in PLANKS else _FOOTING)
    if piece not in PLANKS:
        _zones(above, state, {**state.poses, **ghost.poses})
    _drop_line(within, state, foot_of(state, piece, ghost.poses[piece]))


def _rim(sketch: OverlayMesh, state: State, piece: int, pose: Pose, colour: Rgba) -> None:
    shape = state.kit.shape(piece)
    (left, right), depth = shape.foot, shape.size[1] / 2 + 0.3
    level = shape.size[2] / 2 if piece in PLANKS else 0.3 - shape.centre_height
    outline = ((left - 0.3, -depth), (right + 0.3, -depth), (right + 0.3, depth), (left - 0.3, depth))
    corners: Sequence[Vec3] = [pose.to_world(u, v, level) for u, v in outline]
    for index, corner in enumerate(corners):
        sketch.rod(corners[index - 1], corner, 0.7, colour)


def _zones(sketch: OverlayMesh, state: State, poses: Poses) -> None:
    """The nails and the crack of this turn's plank show through the piece that is being put on it."""
    assert state.plank is not None
    kit, plank = state.kit, poses[state.plank]
    marks, top = kit.marks[state.plank], kit.plank.size[2] / 2
    if plank.axes()[2][2] < 0:
        return
    for nail in marks.nails if state.advanced.nails else ():
        sketch.ring(plank.to_world(*nail, top), kit.nail_radius + 0.5, 0.7, _RED)
    if state.advanced.cracks:
        start, end = (plank.to_world(*point, top) for point in marks.crack)
        sketch.rod(start, end, 2 * kit.crack_radius, _RED)


def _drop_line(sketch: OverlayMesh, state: State, start: Vec3) -> None:
    """Down to the first thing that it does not already lie on: a lower plank, the raft or the water."""
    x, y, top = start
    heights = geometry_of(state.kit, state.poses).floor.heights_at(np.array([(x, y)]))[:, 0]
    touching = 2 * state.kit.plank.size[2] + 0.3
    over_raft = abs(x) <= state.kit.raft_size[0] / 2 and abs(y) <= state.kit.raft_size[1] / 2
    bottom = float(
        heights[heights < top - touching].max(initial=0.0 if over_raft else -state.kit.raft_height)
    )
    for z in np.arange(top, bottom, -2 * _DASH_MM).tolist():
        low = max(z - _DASH_MM, bottom)
        for dx, dy in ((0.4, 0.0), (0.0, 0.4)):
            near, far = (x - dx, y - dy), (x + dx, y + dy)
            sketch.patch([(*near, z), (*far, z), (*far, low), (*near, low)], _WHITE)
    if top - bottom > touching:
        sketch.ring((x, y, bottom + 0.4), 4.0, 1.0, _WHITE)
