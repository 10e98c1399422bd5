"""Makes Panda3D meshes, textures and shader inputs from arrays and images."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d import core as p3d
from PIL import Image

from stacker.view.scene3d.quality import Quality

_CONTENTS: dict[str, Any] = {
    "vertex": p3d.Geom.C_point,
    "color": p3d.Geom.C_color,
    "texcoord": p3d.Geom.C_texcoord,
}


def mesh(name: str, columns: Mapping[str, int], vertices: ArrayLike, triangles: ArrayLike) -> p3d.GeomNode:
    """Makes a mesh that is never culled.

    `vertices` has one row of floats per vertex, and `columns` gives the name and width of each attribute in
    it.
    """
    data = p3d.GeomVertexData(name, _layout(tuple(columns.items())), p3d.Geom.UH_static)
    data.modify_array_handle(0).set_data(np.asarray(vertices, np.float32).tobytes())
    faces = p3d.GeomTriangles(p3d.Geom.UH_static)
    faces.modify_vertices().modify_handle().set_data(np.asarray(triangles, np.uint16).tobytes())
    geom = p3d.Geom(data)
    geom.add_primitive(faces)
    node = p3d.GeomNode(name)
    node.add_geom(geom)
    node.set_bounds(p3d.OmniBoundingVolume())
    node.set_final(True)
    return node


@cache
def _layout(columns: tuple[tuple[str, int], ...]) -> p3d.GeomVertexFormat:
    layout = p3d.GeomVertexArrayFormat()
    for column, width in columns:
        contents = _CONTENTS.get(column, p3d.Geom.C_other)
        layout.add_column(p3d.InternalName.make(column), width, p3d.Geom.NT_float32, contents, -1, 4)
    return p3d.GeomVertexFormat.register_format(layout)


def quads(count: int) -> NDArray[np.int_]:
    """The triangle indices for `count` quads of four vertices each."""
    return (np.arange(count)[:, None] * 4 + (0, 1, 2, 0, 2, 3)).reshape(-1, 3)


def strips(rows: int, columns: int) -> NDArray[np.int_]:
    """The triangle indices for a grid whose vertices are given row by row."""
    first = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).reshape(-1, 1)
    return np.reshape(first + np.array([0, columns, columns + 1, 0, columns + 1, 1]), (-1, 3))


def texture(image: Image.Image, repeat: bool = False) -> p3d.Texture:
    """Makes a texture from an RGB image. Texture coordinates count from the top left."""
    result = p3d.Texture("picture")
    result.set_auto_texture_scale(p3d.ATS_none)
    result.setup_2d_texture(*image.size, p3d.Texture.T_unsigned_byte, p3d.Texture.F_rgb8)
    result.set_ram_image(image.tobytes("raw", "BGR"))
    result.wrap_u = result.wrap_v = p3d.SamplerState.WM_repeat if repeat else p3d.SamplerState.WM_clamp
    return result


def set_filter(target: p3d.Texture, quality: Quality) -> None:
    # Blending two mipmaps doubles what a texture costs a software renderer.
    smooth = quality.samples > 0
    sampler = p3d.SamplerState
    target.minfilter = sampler.FT_linear_mipmap_linear if smooth else sampler.FT_linear_mipmap_nearest
    target.anisotropic_degree = quality.anisotropy


def uniform_rows(count: int) -> tuple[p3d.PTA_LVecBase4f, NDArray[np.float32]]:
    """Returns an array of `count` vec4 for a shader input, and a numpy view of the same memory."""
    rows = p3d.PTA_LVecBase4f.empty_array(count)
    view = np.frombuffer(memoryview(rows), np.float32).reshape(count, 4)  # type: ignore[arg-type]
    view[:] = 0
    return rows, view
