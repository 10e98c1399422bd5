"""Flat-coloured lines, rings and polygons in the 3D scene. Each mesh takes one draw call."""

from __future__ import annotations

import math
from collections.abc import Sequence

from panda3d.core import ColorAttrib, NodePath, TransparencyAttrib

from stacker.raft.pose import Vec3
from stacker.view.scene3d import gpu

Rgba = tuple[float, float, float, float]
_CIRCLE = [(math.cos(math.tau * step / 16), math.sin(math.tau * step / 16)) for step in range(17)]


def overlay_root(parent: NodePath, order: int) -> NodePath:
    """A node for see-through meshes with vertex colours. Those of a higher `order` are drawn later."""
    root = parent.attach_new_node("overlay mesh")
    root.set_transparency(TransparencyAttrib.M_alpha)
    root.set_two_sided(True)
    root.set_attrib(ColorAttrib.make_vertex())
    root.set_depth_write(False)
    root.set_bin("fixed", order)
    return root


class OverlayMesh:
    """Add shapes, then `flush` to show them instead of the last ones. Pieces hide it unless `on_top`."""

    def __init__(self, parent: NodePath, on_top: bool = False) -> None:
        self._root = overlay_root(parent, 200 + on_top)
        self._root.set_depth_test(not on_top)
        self._vertices: list[tuple[float, ...]] = []
        self._triangles: list[tuple[int, int, int]] = []

    def patch(self, corners: Sequence[Vec3], colour: Rgba) -> None:
        """Adds a convex polygon."""
        first = len(self._vertices)
        self._vertices += [(*corner, *colour) for corner in corners]
        self._triangles += [(first, first + i, first + i + 1) for i in range(1, len(corners) - 1)]

    def rod(self, start: Vec3, end: Vec3, width: float, colour: Rgba) -> None:
        """Adds a thick line, made of two crossed ribbons so that it shows from every side."""
        x, y, z = (b - a for a, b in zip(start, end, strict=True))
        level = (-y, x, 0.0) if math.hypot(x, y) > 1e-6 else (1.0, 0.0, 0.0)
        for across in (level, (-z * level[1], z * level[0], x * level[1] - y * level[0])):
            scale = width / 2 / (math.hypot(*across) or 1.0)
            ends = ((start, -scale), (end, -scale), (end, scale), (start, scale))
            self.patch(
                [(p[0] + across[0] * s, p[1] + across[1] * s, p[2] + across[2] * s) for p, s in ends], colour
            )

    def ring(self, centre: Vec3, radius: float, width: float, colour: Rgba) -> None:
        """Adds a horizontal ring, or a disc if `width` equals `radius`."""
        x, y, z = centre
        first = len(self._vertices)
        self._vertices += [
            (x + r * a, y + r * b, z, *colour) for a, b in _CIRCLE for r in (radius, radius - width)
        ]
        self._triangles += [(i, i + 1, i + 2) for i in range(first, len(self._vertices) - 2)]

    def flush(self) -> None:
        self._root.node().remove_all_children()
        if self._triangles:
            self._root.attach_new_node(
                gpu.mesh("overlay mesh", {"vertex": 3, "color": 4}, self._vertices, self._triangles)
            )
        self._vertices, self._triangles = [], []
