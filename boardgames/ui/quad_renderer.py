"""Puts a frame's quads on the graphics card: one shader, and one draw call for each batch."""

from __future__ import annotations

import struct
from array import array
from collections.abc import Sequence
from typing import NamedTuple

from panda3d import core as p3d

from boardgames.ui.rect import Rect
from boardgames.ui.sprite_cache import SpriteCache

# A corner: x, y, outline width | place in the shape or texture | half size, radius, blur | colour.
QUAD = struct.Struct("52f")
# In place of a radius: which texture the quad shows.
ART, LETTERS = -1.0, -2.0

_VERTEX = """#version 120
attribute vec4 p3d_Vertex;
attribute vec2 place;
attribute vec4 shape;
attribute vec4 paint;
uniform vec2 pixel;
varying vec3 v_place;
varying vec4 v_shape;
varying vec4 v_paint;
void main() {
    gl_Position = vec4(p3d_Vertex.xy * pixel + vec2(-1.0, 1.0), 0.0, 1.0);
    v_place = vec3(place, p3d_Vertex.z);
    v_shape = shape;
    v_paint = paint;
}
"""
_FRAGMENT = """#version 120
uniform sampler2D art;
uniform sampler2D letters;
varying vec3 v_place;
varying vec4 v_shape;
varying vec4 v_paint;
void main() {
    if (v_shape.z > -0.5) {
        vec2 q = abs(v_place.xy) - v_shape.xy + v_shape.z;
        float outside = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - v_shape.z;
        if (v_place.z > 0.0) outside = abs(outside + v_place.z) - v_place.z;
        gl_FragColor = v_paint * smoothstep(0.0, 1.0, 0.5 - outside * v_shape.w);
    } else if (v_shape.z > -1.5) {
        gl_FragColor = v_paint * texture2D(art, v_place.xy);
    } else {
        gl_FragColor = v_paint * texture2D(letters, v_place.xy).a;
    }
}
"""
# A software renderer runs every branch for every pixel, so whatever is large gets a shader of its own.
_FLAT_FRAGMENT = """#version 120
varying vec4 v_paint;
void main() { gl_FragColor = v_paint; }
"""
_PICTURE_FRAGMENT = """#version 120
uniform sampler2D art;
varying vec3 v_place;
varying vec4 v_paint;
void main() { gl_FragColor = v_paint * texture2D(art, v_place.xy); }
"""


class QuadBatch(NamedTuple):
    """Quads for one draw call. `clip` is in pixels; with no `texture`, the atlases are used."""

    quads: list[bytes]
    clip: Rect | None = None
    texture: p3d.Texture | None = None
    opaque: bool = False
    # Plain colour; or, with a texture, one texel to a pixel, which needs no filtering.
    flat: bool = False


def _vertex_format() -> p3d.GeomVertexFormat:
    columns = p3d.GeomVertexArrayFormat()
    columns.add_column("vertex", 3, p3d.Geom.NT_float32, p3d.Geom.C_point)
    for name, count in (("place", 2), ("shape", 4), ("paint", 4)):
        columns.add_column(name, count, p3d.Geom.NT_float32, p3d.Geom.C_other)
    return p3d.GeomVertexFormat.register_format(p3d.GeomVertexFormat(columns))


def make_shaders() -> dict[str, p3d.Shader]:
    """Returns the shaders by name. "shapes" can draw everything; the others are only faster."""
    fragments = {"shapes": _FRAGMENT, "picture": _PICTURE_FRAGMENT, "flat": _FLAT_FRAGMENT}
    return {name: p3d.Shader.make(p3d.Shader.SL_GLSL, _VERTEX, text) for name, text in fragments.items()}


def rejected_shaders(output: p3d.GraphicsOutput) -> list[str]:
    """Compiles the shaders, and returns the names of those that the driver rejects. It renders a frame."""
    shaders = make_shaders()
    for shader in shaders.values():
        shader.prepare(output.get_gsg().prepared_objects)
    output.get_engine().render_frame()
    return [name for name, shader in shaders.items() if shader.get_error_flag()]


class QuadRenderer:
    def __init__(self, output: p3d.GraphicsOutput, sprites: SpriteCache) -> None:
        self._shaders = make_shaders()
        self._format = _vertex_format()
        self._indices = array("I")
        self._nodes: list[p3d.NodePath[p3d.GeomNode]] = []
        self._root = p3d.NodePath("2d")
        self._root.set_depth_test(False)
        self._root.set_depth_write(False)
        self._root.set_two_sided(True)
        self._root.set_shader(self._shaders["shapes"])
        self._root.set_shader_inputs(
            art=sprites.colours.texture, letters=sprites.letters.texture, pixel=(1, 1)
        )
        self._root.node().set_bounds(p3d.OmniBoundingVolume())
        self._root.node().set_final(True)
        blend = p3d.ColorBlendAttrib
        self._blend = blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_alpha)
        region = output.make_display_region()
        region.sort = 100
        region.camera = self._root.attach_new_node(p3d.Camera("2d"))
        self.draw_calls = 0

    @property
    def can_draw(self) -> bool:
        """False once the driver has rejected the shader that nothing can stand in for."""
        return not self._shaders["shapes"].get_error_flag()

    def replace_rejected_shaders(self) -> bool:
        """Puts "shapes" in the place of each shader that the last frame found rejected. True if any was."""
        shapes = self._shaders["shapes"]
        rejected = [
            name for name, each in self._shaders.items() if each is not shapes and each.get_error_flag()
        ]
        self._shaders |= dict.fromkeys(rejected, shapes)
        return bool(rejected)

    def show(self, batches: Sequence[QuadBatch], size: tuple[int, int]) -> None:
        self._root.set_shader_input("pixel", (2 / size[0], -2 / size[1]))
        visible = [batch for batch in batches if batch.quads and (not batch.clip or min(batch.clip[2:]) >= 1)]
        self.draw_calls = len(visible)
        while len(self._nodes) > len(visible):
            self._nodes.pop().remove_node()
        while len(self._nodes) < len(visible):
            self._nodes.append(self._new_node())
        for order, (path, batch) in enumerate(zip(self._nodes, visible, strict=True)):
            self._fill(path.node().modify_geom(0), b"".join(batch.quads))
            path.set_state(p3d.RenderState.make_empty())
            path.set_bin("fixed", order)
            if not batch.opaque:
                path.set_attrib(self._blend)
            if batch.texture is not None:
                path.set_shader(self._shaders["picture"])
                sampler = p3d.SamplerState(batch.texture.default_sampler)
                if batch.flat:
                    sampler.minfilter = sampler.magfilter = p3d.SamplerState.FT_nearest
                path.set_shader_input("art", batch.texture, sampler)
            elif batch.flat:
                path.set_shader(self._shaders["flat"])
            if batch.clip:
                x, y, w, h = batch.clip.overlap(Rect(0, 0, *size))
                frame = x / size[0], (x + w) / size[0], 1 - (y + h) / size[1], 1 - y / size[1]
                path.set_attrib(p3d.ScissorAttrib.make(frame))

    def _new_node(self) -> p3d.NodePath[p3d.GeomNode]:
        geom = p3d.Geom(p3d.GeomVertexData("quads", self._format, p3d.Geom.UH_stream))
        triangles = p3d.GeomTriangles(p3d.Geom.UH_stream)
        triangles.set_index_type(p3d.Geom.NT_uint32)
        geom.add_primitive(triangles)
        geom.set_bounds(p3d.OmniBoundingVolume())
        node = p3d.GeomNode("batch")
        node.add_geom(geom)
        return self._root.attach_new_node(node)

    def _fill(self, geom: p3d.Geom, corners: bytes) -> None:
        count = len(corners) // QUAD.size
        for first in range(len(self._indices) // 6 * 4, count * 4, 4):
            self._indices.extend((first, first + 1, first + 2, first, first + 2, first + 3))
        geom.modify_vertex_data().modify_array_handle(0).copy_data_from(corners)
        if geom.get_primitive(0).get_num_vertices() != 6 * count:
            geom.modify_primitive(0).modify_vertices().modify_handle().copy_data_from(
                self._indices[: 6 * count]
            )
