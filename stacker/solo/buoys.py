"""Buoys in the scene. Each has a ring at the level of the deck, where a piece's middle must be."""

from __future__ import annotations

import math
from itertools import pairwise

from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from stacker.raft.goals import Goal
from stacker.raft.kit import Kit
from stacker.raft.pose import Poses, Vec2, Vec3
from stacker.solo.buoy_colours import colour_of
from stacker.turn.snapshot import TurnSnapshot
from stacker.view.plugin import ScreenPlugin
from stacker.view.scene3d.overlay_mesh import OverlayMesh
from stacker.view.scene3d.renderer import SceneRenderer

# From the water up: height in mm, radius, and whether the band that ends there is painted or white.
_HULL = (
    (0.0, 9.0, True),
    (3.5, 10.0, True),
    (6.0, 7.0, True),
    (12.0, 5.4, False),
    (18.0, 3.8, True),
    (24.0, 2.2, False),
    (26.0, 0.8, True),
)
_FACETS = 16
_MAST_BANDS = 5
_REACHED = "#17c46b"
# Pieces further below the raft's top, in mm, are falling or afloat.
_LOWEST_DECK = 15.0


class Buoys(ScreenPlugin):
    def __init__(self, goal: Goal) -> None:
        self._goal = goal

    def enter(self) -> None:
        self._meshes = BuoyMeshes(self.context.renderer)

    def draw_under_hud(self, c: Canvas, turn: TurnSnapshot) -> None:
        self._meshes.show(self._goal)

    def landmarks(self) -> list[Vec3]:
        return buoy_bounds(self.context.renderer.kit, self._goal)


class BuoyMeshes:
    def __init__(self, renderer: SceneRenderer) -> None:
        self._renderer = renderer
        self._hulls, self._rings = OverlayMesh(renderer.overlay), OverlayMesh(renderer.overlay)
        self._goal: Goal | None = None
        self._drawn: list[tuple[Vec3, bool]] = []

    def show(self, goal: Goal) -> None:
        """A ring turns green for the ghost too: that tells where the piece is, not whether it will hold."""
        renderer, kit = self._renderer, self._renderer.kit
        poses = {piece: pose for piece, pose in renderer.shown_frame.poses.items() if pose.z > -_LOWEST_DECK}
        rings = [
            (ring_centre(kit, poses, goal, buoy), goal.is_met_at(kit, poses, buoy)) for buoy in goal.buoys
        ]
        if goal != self._goal:
            for buoy in goal.buoys:
                _draw_hull(self._hulls, buoy, kit.base.water_level, colour_of(goal, buoy))
            self._hulls.flush()
        elif rings == self._drawn:
            return
        self._goal, self._drawn = goal, rings
        for buoy, (centre, reached) in zip(goal.buoys, rings, strict=True):
            colour = _REACHED if reached else colour_of(goal, buoy)
            if not reached:
                self._rings.ring(centre, goal.reach, goal.reach, theme.rgba(theme.alpha(colour, 0.35)))
            self._rings.ring(centre, goal.reach + 1.6, 2.4, theme.rgba(theme.WHITE))
            self._rings.ring(centre, goal.reach + 1.2, 1.6, theme.rgba(colour))
        self._rings.flush()
        renderer.redraw()


def ring_centre(kit: Kit, poses: Poses, goal: Goal, buoy: Vec2) -> Vec3:
    """The ring's centre, above the highest plank nearby so that none hides it."""
    length, width, thickness = kit.plank.size
    height = 0.0
    for pose in (pose for piece, pose in poses.items() if kit.is_plank(piece)):
        u, v, _w = pose.to_local(*buoy, pose.z)
        if abs(u) < length / 2 + goal.reach and abs(v) < width / 2 + goal.reach:
            height = max(height, pose.to_world(u, v, 0)[2])
    return *buoy, round(height + 2 * thickness, 1)


def buoy_bounds(kit: Kit, goal: Goal) -> list[Vec3]:
    """The points that the camera must keep in frame."""
    water, margin = kit.base.water_level, goal.reach + 4
    corners = ((-margin, 0, 0), (margin, 0, 0), (0, margin, 8), (0, -margin, water))
    return [(x + dx, y + dy, z) for x, y in goal.buoys for dx, dy, z in corners]


def _draw_hull(mesh: OverlayMesh, buoy: Vec2, water: float, paint: str) -> None:
    """An overlay is unlit and writes no depth, so bands are drawn from the bottom up and shaded here."""
    x, y = buoy
    mesh.ring((x, y, water + 0.8), 13.5, 2.0, theme.rgba("#ffffffb0"))
    for (low, below, _painted), (high, above, painted) in pairwise(_HULL):
        colour = paint if painted else theme.WHITE
        for facet in range(_FACETS):
            first, second = (math.tau * step / _FACETS for step in (facet, facet + 1))
            rim = ((below, first, low), (below, second, low), (above, second, high), (above, first, high))
            corners = [(x + r * math.cos(a), y + r * math.sin(a), water + z) for r, a, z in rim]
            mesh.patch(corners, theme.rgba(theme.mix(colour, theme.INK, 0.1 + 0.1 * math.cos(first))))
    top = water + _HULL[-1][0]
    for band in range(_MAST_BANDS):
        low, high = (top * (1 - step / _MAST_BANDS) for step in (band, band + 1))
        mesh.rod((x, y, low), (x, y, high), 1.6, theme.rgba(paint if band % 2 else theme.WHITE))
