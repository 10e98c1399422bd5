"""The soft wash that shows where the middle of a plank can go on a crowded raft."""

from __future__ import annotations

import numpy as np
from panda3d.core import GeomNode

from boardgames.ui import prefs
from stacker.raft.aiming import levels_beside
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.room_map import CELL_MM, RoomMap
from stacker.raft.solids import Floats
from stacker.raft.state import State
from stacker.view.plugin import ScreenPlugin
from stacker.view.scene3d import gpu
from stacker.view.scene3d.overlay_mesh import overlay_root

# White, because green would pass for "safe".
_COLOUR, _OPACITY = (1.0, 1.0, 0.97), 0.55
_FADE_IN_SECONDS = 0.3
_HOVER_MM = 1.2
_CELLS_OVER_WATER = 3


class RoomWash(ScreenPlugin):
    def enter(self) -> None:
        self._root = overlay_root(self.context.renderer.overlay, order=5)
        self._map: RoomMap | None = None
        self._share = 1.0

    def update(self, dt: float) -> None:
        aim = self.context.turn().aim
        room_map = aim.room_map if aim else None
        if room_map is not self._map:
            self._map, self._share = room_map, 0.0
            self._root.node().remove_all_children()
            if aim and room_map and len(room_map.lays):
                self._root.attach_new_node(_mesh(aim.state, room_map))
        if self._share < 1:
            at_once = prefs.REDUCED_MOTION.get() or room_map is None
            self._share = 1.0 if at_once else min(1.0, self._share + dt / _FADE_IN_SECONDS)
            self._root.set_alpha_scale(self._share)
            self.context.redraw()


def _mesh(state: State, room_map: RoomMap) -> GeomNode:
    """A vertex for each cell, just above what the pointer would meet there. Cells with no room are clear."""
    first = room_map.cells.min(axis=0) - 2
    columns, rows = room_map.cells.max(axis=0) - first + 3
    has_room = np.zeros((columns, rows))
    has_room[tuple((room_map.cells - first).T)] = 1
    places, pile = (
        (np.indices((columns, rows)).reshape(2, -1).T + first) * CELL_MM,
        geometry_of(state.kit, state.poses),
    )
    heights = pile.support_faces.heights_at(places).max(axis=0)
    # Far out there is room all round, and a wash there would only draw the eye away from the raft.
    near = np.isfinite(heights).reshape(columns, rows) * 1.0
    for _cell in range(_CELLS_OVER_WATER):
        near = np.maximum(near, _neighbours(near).max(axis=0) - 1 / (_CELLS_OVER_WATER + 1))
    opacity = (_OPACITY * near * (0.6 * has_room + 0.4 * _neighbours(has_room).mean(axis=0))).ravel()
    triangles = gpu.strips(columns, rows)
    triangles = triangles[(opacity[triangles] > 0.01).any(axis=1)]
    beside = np.intersect1d(np.flatnonzero(np.isinf(heights)), triangles)
    heights[beside] = levels_beside(pile, np.pad(places[beside], ((0, 0), (0, 1))), (0, 0, -1))
    heights = np.nan_to_num(heights, neginf=0.0) + _HOVER_MM
    vertices = np.column_stack((places, heights, np.tile(_COLOUR, (len(places), 1)), opacity))
    return gpu.mesh("wash", {"vertex": 3, "color": 4}, vertices, triangles)


def _neighbours(cells: Floats) -> Floats:
    return np.array([np.roll(cells, step, axis) for step in (1, -1) for axis in (0, 1)])
