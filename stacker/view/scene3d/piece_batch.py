"""Many pieces of one kind in one draw call: their poses are a shader's array."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from panda3d.core import CullFaceAttrib, GeomNode, NodePath, TransparencyAttrib
from PIL import Image

from stacker.raft.pieces import PLANKS, Pose, Poses, Vec3
from stacker.view.scene3d import gpu
from stacker.view.scene3d.quality import Quality

_SLOTS = 42


@dataclass(frozen=True)
class Appearance:
    """How one piece is drawn. Below half opacity it casts no shadow; hatching needs an opacity below 1."""

    tint: Vec3 = (1.0, 1.0, 1.0)
    amount: float = 0.0
    opacity: float = 1.0
    hatched: bool = False
    outlined: bool = False


PLAIN = Appearance()


class PieceBatch:
    def __init__(
        self, pieces: range, node: GeomNode, paint: Image.Image, scene: NodePath, casters: NodePath
    ) -> None:
        self._pieces = pieces
        self._texture = gpu.texture(paint)
        rows, view = gpu.uniform_rows(3 * _SLOTS)
        self._rows = view.reshape(_SLOTS, 12)[: len(pieces)]
        self._shown: list[tuple[Pose | None, Appearance | None]] = [(None, None)] * len(pieces)
        self._node = node
        self._order: list[int] = []
        self._faces = None
        if pieces is PLANKS:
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
        ghosts.set_bin("fixed", 10 + pieces.start)

    @property
    def poses(self) -> NDArray[np.float32]:
        """A row of seven for each piece that is shown."""
        return self._rows[self._rows[:, 3] > 0][:, [0, 1, 2, 4, 5, 6, 7]]

    def set_quality(self, quality: Quality) -> None:
        gpu.set_filter(self._texture, quality)
        for name, path in self._passes.items():
            path.set_shader(gpu.shader("piece", quality, name))

    def show(self, poses: Poses, appearances: Mapping[int, Appearance], every_pass: bool = False) -> bool:
        """Says whether any shadow has changed."""
        wanted = list(zip(map(poses.get, self._pieces), map(appearances.get, self._pieces), strict=True))
        if wanted == self._shown:
            return False
        new = self._rows.copy()
        for slot, (now, before) in enumerate(zip(wanted, self._shown, strict=True)):
            if now != before:
                new[slot] = _row(*now)
        self._shown = wanted
        moved = bool((new[:, :8] != self._rows[:, :8]).any())
        self._rows[:] = new
        opacity = new[:, 3] % 2
        set_shown(self._passes["GHOST"], every_pass or bool(((opacity > 0) & (opacity < 1)).any()))
        set_shown(self._passes["OUTLINE"], every_pass or bool((new[:, 3] >= 4).any()))
        if moved and self._faces is not None:
            self._sort(self._faces)
        return moved

    def _sort(self, faces: NDArray[np.uint16]) -> None:
        """The highest first, so that what it covers is never shaded."""
        order = np.argsort(-self._rows[:, 2], kind="stable").tolist()
        if order != self._order:
            self._order = order
            triangles = self._node.modify_geom(0).modify_primitive(0)
            triangles.modify_vertices().modify_handle().set_data(faces[order].tobytes())


def _row(pose: Pose | None, finish: Appearance | None) -> tuple[float, ...]:
    """As the shader reads it."""
    if pose is None:
        return (0.0,) * 12
    finish = finish or PLAIN
    flags = finish.opacity + 2 * finish.hatched + 4 * finish.outlined
    return *pose[:3], flags, *pose[3:], *finish.tint, finish.amount


def set_shown(path: NodePath, shown: bool) -> None:
    if shown:
        path.show()
    else:
        path.hide()
