"""Draws all pieces of one kind in one draw call, with their poses in a uniform array."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from panda3d.core import ColorAttrib, CullFaceAttrib, NodePath, Shader, TransparencyAttrib
from PIL import Image

from stacker.raft.pose import Pose, Poses, Vec3
from stacker.view.scene3d import gpu, unshaded
from stacker.view.scene3d.meshes import PieceMesh
from stacker.view.scene3d.quality import LOW, Quality

_MAX_PIECES = 42
_PASSES = "SOLID", "GHOST", "OUTLINE", "CASTER"
# These are added to a piece's opacity in its first row, as pieces.glsl reads them.
_HATCHED, _OUTLINED, _CASTS = 2, 4, 8


@dataclass(frozen=True)
class Appearance:
    """How one piece is drawn. Below half opacity it casts no shadow; hatching needs an opacity below 1."""

    tint: Vec3 = (1.0, 1.0, 1.0)
    # How much of the tint is mixed in, from 0 to 1.
    amount: float = 0.0
    opacity: float = 1.0
    hatched: bool = False
    outlined: bool = False
    # Whether it follows the pointer, or else never rests. See `Quality.ghost_shadows`.
    aimed: bool = False


PLAIN = Appearance()


class PieceBatch:
    """`mesh` has a piece for each id in `pieces`. `contact` holds the shadows at their edges, if any."""

    def __init__(
        self,
        pieces: Sequence[int],
        mesh: PieceMesh,
        atlas: Image.Image,
        scene: NodePath,
        casters: NodePath,
        *,
        contact: PieceMesh | None = None,
        planks: bool = False,
    ) -> None:
        self._pieces, self._mesh, self._planks = pieces, mesh, planks
        self._texture = gpu.texture(atlas)
        rows, view = gpu.uniform_rows(3 * _MAX_PIECES)
        self._rows = view.reshape(_MAX_PIECES, 12)[: len(pieces)]
        self._shown: list[tuple[Pose | None, Appearance | None]] = []
        # Each pass has a mesh of its own, with the triangles of only these pieces, in this order.
        self._nodes = {name: mesh.node() for name in _PASSES}
        self._drawn: dict[str, list[int]] = {}
        slots = mesh.vertices[mesh.triangles[:, 0], -1]
        self._triangles = [mesh.triangles[slots == slot].tobytes() for slot in range(len(pieces))]
        self._quality = LOW
        # The passes whose shader the driver rejects.
        self._unshaded: list[str] = []
        self._passes: dict[str, NodePath] = {}
        for name in _PASSES:
            path = self._passes[name] = (casters if name == "CASTER" else scene).attach_new_node(name)
            path.set_shader_input("rows", rows)
            path.set_attrib(ColorAttrib.make_vertex())
            if name in ("SOLID", "GHOST"):
                path.set_texture(self._texture)
        self._passes["OUTLINE"].set_attrib(CullFaceAttrib.make_reverse())
        _blend(self._passes["GHOST"], 10 + pieces[0])
        self._contact = scene.attach_new_node(contact.node()) if contact else None
        if self._contact:
            self._contact.set_shader_input("rows", rows)
            self._contact.set_two_sided(True)
            # Before the water, which then covers whatever part of them lies on nothing.
            _blend(self._contact, -1)

    @property
    def shadow_poses(self) -> NDArray[np.float32]:
        """The position and quaternion of each piece that casts a shadow, as rows of seven numbers."""
        return self._rows[self._rows[:, 3] >= _CASTS][:, [0, 1, 2, 4, 5, 6, 7]]

    def set_quality(self, quality: Quality, shaders: Mapping[str, Shader]) -> None:
        """`shaders` are those that the driver accepts. Call `show` afterwards."""
        gpu.set_filter(self._texture, quality)
        self._quality, self._shown, self._unshaded = quality, [], []
        for name, path in self._passes.items():
            path.node().remove_all_children()
            path.clear_shader()
            if shader := shaders.get(f"piece {name}" + " PLANKS" * (self._planks and name == "SOLID")):
                path.attach_new_node(self._nodes[name])
                path.set_shader(shader)
            elif name != "CASTER":
                self._unshaded.append(name)
        if self._contact:
            set_shader_or_hide(self._contact, shaders.get("contact"))

    def show(self, poses: Poses, appearances: Mapping[int, Appearance], warm_up: bool = False) -> bool:
        """Sets the poses and appearances, and returns whether any shadow has changed.

        With `warm_up`, unused passes are drawn too, so that the driver gets their shaders ready.
        """
        wanted = list(zip(map(poses.get, self._pieces), map(appearances.get, self._pieces), strict=True))
        if wanted == self._shown:
            return False
        shadows = self.shadow_poses
        for slot, now in enumerate(wanted):
            if not self._shown or now != self._shown[slot]:
                self._rows[slot] = self._shader_row(*now)
        # After a warm-up, the next frame must drop the unused passes again.
        self._shown = [] if warm_up else wanted
        flags = self._rows[:, 3]
        opacity = flags % 2
        in_pass = {
            "SOLID": opacity >= 1,
            "GHOST": (opacity > 0) & (opacity < 1),
            "OUTLINE": flags % _CASTS >= _OUTLINED,
            "CASTER": flags >= _CASTS,
        }
        # The highest planks come first, so that the pixels which they cover are never shaded.
        order = np.argsort(-self._rows[:, 2], kind="stable") if self._planks else np.arange(len(flags))
        for name, shown in in_pass.items():
            self._draw_only(name, order[shown[order] | warm_up].tolist())
            if name in self._unshaded:
                self._passes[name].node().remove_all_children()
                self._passes[name].attach_new_node(
                    unshaded.posed(self._mesh, self._rows, shown, outline=name == "OUTLINE")
                )
        return not np.array_equal(shadows, self.shadow_poses)

    def replace_vertices(self, mesh: PieceMesh) -> None:
        """Takes the vertices of a mesh that has the same triangles. Call `show` afterwards."""
        self._mesh, self._shown = mesh, []
        for node in self._nodes.values():
            node.modify_geom(0).modify_vertex_data().modify_array_handle(0).set_data(mesh.vertices.tobytes())

    def remove(self) -> None:
        """Takes the batch out of the scene for good."""
        self._texture.release_all()
        for path in filter(None, (*self._passes.values(), self._contact)):
            path.remove_node()

    def _draw_only(self, name: str, slots: list[int]) -> None:
        """Leaves all other pieces out of a pass: a software renderer pays for each vertex, shown or not."""
        if slots != self._drawn.get(name):
            self._drawn[name] = slots
            set_visible(self._passes[name], bool(slots))
            triangles = self._nodes[name].modify_geom(0).modify_primitive(0)
            triangles.modify_vertices().modify_handle().set_data(
                b"".join(self._triangles[slot] for slot in slots)
            )

    def _shader_row(self, pose: Pose | None, appearance: Appearance | None) -> tuple[float, ...]:
        """The three vec4 that pieces.glsl reads for one piece."""
        if pose is None:
            return (0.0,) * 12
        look = appearance or PLAIN
        casts = look.opacity > 0.5 and (self._quality.ghost_shadows or not look.aimed)
        flags = look.opacity + _HATCHED * look.hatched + _OUTLINED * look.outlined + _CASTS * casts
        return *pose[:3], flags, *pose[3:], *look.tint, look.amount


def _blend(path: NodePath, order: int) -> None:
    path.set_transparency(TransparencyAttrib.M_alpha)
    path.set_depth_write(False)
    path.set_bin("fixed", order)


def set_visible(path: NodePath, shown: bool) -> None:
    if shown:
        path.show()
    else:
        path.hide()


def set_shader_or_hide(path: NodePath, shader: Shader | None) -> None:
    """For parts of the picture that the game can do without, if the driver rejects their shader."""
    set_visible(path, shader is not None)
    if shader is not None:
        path.set_shader(shader)
