"""Draws all pieces of one kind in one draw call, with their poses in a uniform array."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from panda3d.core import CullFaceAttrib, GeomNode, NodePath, TransparencyAttrib
from PIL import Image

from stacker.raft.pose import Pose, Poses, Vec3
from stacker.view.scene3d import gpu
from stacker.view.scene3d.quality import Quality

_MAX_PIECES = 42


@dataclass(frozen=True)
class Appearance:
    """How one piece is drawn. Below half opacity it casts no shadow; hatching needs an opacity below 1."""

    tint: Vec3 = (1.0, 1.0, 1.0)
    # How much of the tint is mixed in, from 0 to 1.
    amount: float = 0.0
    opacity: float = 1.0
    hatched: bool = False
    outlined: bool = False


PLAIN = Appearance()


class PieceBatch:
    """`node` has a mesh for each id in `pieces`. With `top_down`, the highest piece is drawn first."""

    def __init__(
        self,
        pieces: Sequence[int],
        node: GeomNode,
        atlas: Image.Image,
        scene: NodePath,
        casters: NodePath,
        *,
        top_down: bool = False,
    ) -> None:
        self._pieces = pieces
        self._texture = gpu.texture(atlas)
        rows, view = gpu.uniform_rows(3 * _MAX_PIECES)
        self._rows = view.reshape(_MAX_PIECES, 12)[: len(pieces)]
        self._shown: list[tuple[Pose | None, Appearance | None]] = [(None, None)] * len(pieces)
        self._node = node
        self._order: list[int] = []
        self._faces = None
        if top_down:
            indexes = node.get_geom(0).get_primitive(0).get_vertices().get_handle().get_data()
            self._faces = np.frombuffer(indexes, np.uint16).reshape(len(pieces), -1)
        self._passes: dict[str, NodePath] = {}
        for name in ("SOLID", "GHOST", "OUTLINE", "CASTER"):
            path = self._passes[name] = (casters if name == "CASTER" else scene).attach_new_node(name)
            path.attach_new_node(node)
            path.set_shader_input("rows", rows)
            path.set_texture(self._texture)
        self._passes["OUTLINE"].set_attrib(CullFaceAttrib.make_reverse())
        ghosts = self._passes["GHOST"]
        ghosts.set_transparency(TransparencyAttrib.M_alpha)
        ghosts.set_depth_write(False)
        ghosts.set_bin("fixed", 10 + pieces[0])

    @property
    def poses(self) -> NDArray[np.float32]:
        """The position and quaternion of each visible piece, as rows of seven numbers."""
        return self._rows[self._rows[:, 3] > 0][:, [0, 1, 2, 4, 5, 6, 7]]

    def set_quality(self, quality: Quality) -> None:
        gpu.set_filter(self._texture, quality)
        for name, path in self._passes.items():
            path.set_shader(gpu.shader("piece", quality, name))

    def show(self, poses: Poses, appearances: Mapping[int, Appearance], warm_up: bool = False) -> bool:
        """Sets the poses and appearances, and returns whether any shadow has changed.

        With `warm_up`, unused passes are drawn too, so that the driver compiles their shaders.
        """
        wanted = list(zip(map(poses.get, self._pieces), map(appearances.get, self._pieces), strict=True))
        if wanted == self._shown:
            return False
        new = self._rows.copy()
        for slot, (now, before) in enumerate(zip(wanted, self._shown, strict=True)):
            if now != before:
                new[slot] = _shader_row(*now)
        self._shown = wanted
        moved = bool((new[:, :8] != self._rows[:, :8]).any())
        self._rows[:] = new
        opacity = new[:, 3] % 2
        set_visible(self._passes["GHOST"], warm_up or bool(((opacity > 0) & (opacity < 1)).any()))
        set_visible(self._passes["OUTLINE"], warm_up or bool((new[:, 3] >= 4).any()))
        if moved and self._faces is not None:
            self._sort(self._faces)
        return moved

    def _sort(self, faces: NDArray[np.uint16]) -> None:
        """Draws the highest pieces first, so that the pixels which they cover are never shaded."""
        order = np.argsort(-self._rows[:, 2], kind="stable").tolist()
        if order != self._order:
            self._order = order
            triangles = self._node.modify_geom(0).modify_primitive(0)
            triangles.modify_vertices().modify_handle().set_data(faces[order].tobytes())


def _shader_row(pose: Pose | None, appearance: Appearance | None) -> tuple[float, ...]:
    """The three vec4 that piece.vert reads for one piece."""
    if pose is None:
        return (0.0,) * 12
    appearance = appearance or PLAIN
    flags = appearance.opacity + 2 * appearance.hatched + 4 * appearance.outlined
    return *pose[:3], flags, *pose[3:], *appearance.tint, appearance.amount


def set_visible(path: NodePath, shown: bool) -> None:
    if shown:
        path.show()
    else:
        path.hide()
