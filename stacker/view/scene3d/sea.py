"""The water, the foam and shadows on it, the splashes and the horizon."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from random import Random

import numpy as np
from panda3d.core import (
    ColorAttrib,
    ColorBlendAttrib,
    GeomNode,
    NodePath,
    Shader,
    TransparencyAttrib,
)

from stacker.raft.kit import Kit
from stacker.view.scene3d import gpu, textures
from stacker.view.scene3d.base_footprints import Footprints
from stacker.view.scene3d.piece_batch import set_shader_or_hide, set_visible
from stacker.view.scene3d.quality import Quality
from stacker.view.scene3d.scene_frame import Ripple

HORIZON_MM = 5000.0
FOAM_MM = 26.0
# For each distance from the origin: red, green, blue, and how strongly the waves show.
_WATER = {
    0: (0.24, 0.84, 0.82, 1.0),
    130: (0.16, 0.79, 0.80, 0.9),
    330: (0.07, 0.68, 0.77, 0.62),
    800: (0.05, 0.58, 0.74, 0.5),
    2200: (0.16, 0.64, 0.80, 0.25),
    HORIZON_MM: (0.50, 0.82, 0.88, 0.0),
}
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
_MAX_SPLASHES = 32
_DROPS = 22


class Sea:
    def __init__(self, kit: Kit, scene: NodePath) -> None:
        self._level = kit.base.water_level
        self._waves = gpu.texture(textures.load_image("sea.png"), repeat=True)
        self._water = scene.attach_new_node(_water())
        self._water.set_z(self._level)
        self._water.set_attrib(ColorAttrib.make_vertex())
        # After the pieces, so that the water behind them is never shaded.
        self._water.set_bin("fixed", 0)

        self.horizon = scene.attach_new_node(_horizon())
        self.horizon.set_z(self._level)
        panorama = gpu.texture(textures.load_image("horizon.jpg"))
        panorama.wrap_u = self._waves.wrap_u
        self.horizon.set_texture(panorama)
        self.horizon.set_bin("fixed", 1)

        square = [(x, y, 0) for x, y in _CORNERS]
        self._shaded_area = scene.attach_new_node(gpu.mesh("near", {"vertex": 3}, square, gpu.quads(1)))
        self._shaded_area.set_shader_input("solids", Footprints.at_water(kit.base).rows())
        blend = ColorBlendAttrib
        self._shaded_area.set_attrib(blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_alpha))
        self._shaded_area.set_depth_write(False)
        self._shaded_area.set_bin("fixed", 2)

        rows, self._ripples = gpu.uniform_rows(_MAX_SPLASHES)
        self._splashes = scene.attach_new_node("splashes")
        self._drops = self._splashes.attach_new_node(_splashes())
        self._splashes.set_shader_input("splashes", rows)
        self._splashes.set_transparency(TransparencyAttrib.M_alpha)
        self._splashes.set_depth_write(False)
        self._splashes.set_bin("fixed", 3)

    def set_quality(self, quality: Quality, shaders: Mapping[str, Shader]) -> None:
        """`shaders` are those that the driver accepts. Without its own, the water has no waves."""
        gpu.set_filter(self._waves, quality)
        self._water.clear_shader()
        self._water.clear_texture()
        if shader := shaders.get("sea"):
            self._water.set_shader(shader)
            self._water.set_texture(self._waves)
        set_shader_or_hide(self._shaded_area, shaders.get("sea NEAR"))
        set_shader_or_hide(self._drops, shaders.get("splash"))

    def set_shaded_area(self, low: Sequence[float], high: Sequence[float]) -> None:
        """Sets the rectangle in which foam and shadows are drawn. They are too costly for the whole sea."""
        self._shaded_area.set_pos((low[0] + high[0]) / 2, (low[1] + high[1]) / 2, self._level + 0.2)
        self._shaded_area.set_scale((high[0] - low[0]) / 2, (high[1] - low[1]) / 2, 1)

    def show(self, ripples: Sequence[Ripple], warm_up: bool) -> None:
        set_visible(self._splashes, warm_up or bool(ripples))
        if ripples or warm_up:
            youngest = sorted(ripples, key=lambda ripple: ripple.age)[:_MAX_SPLASHES]
            self._ripples[:] = 0
            self._ripples[: len(youngest)] = np.reshape(youngest, (-1, 4))


def _water() -> GeomNode:
    radii = [0, 70, 130, 220, 330, 520, 800, 1400, 2200, HORIZON_MM]
    colours = np.array(
        [np.interp(radii, list(_WATER), channel) for channel in zip(*_WATER.values(), strict=True)]
    ).T
    bearings = np.linspace(0, math.tau, 17)
    vertices = [
        (radius * math.cos(bearing), radius * math.sin(bearing), 0, *colour)
        for radius, colour in zip(radii, colours, strict=True)
        for bearing in bearings
    ]
    return gpu.mesh("water", {"vertex": 3, "color": 4}, vertices, gpu.strips(len(radii), len(bearings)))


def _horizon() -> GeomNode:
    radius = HORIZON_MM * 0.97
    vertices = [
        (radius * math.cos(share * math.tau), radius * math.sin(share * math.tau), z, 3 * share, down)
        for z, down in ((0, 1), (1250, 0), (9000, 0))
        for share in np.linspace(0, 1, 37)
    ]
    return gpu.mesh("horizon", {"vertex": 3, "texcoord": 2}, vertices, gpu.strips(3, 37))


def _splashes() -> GeomNode:
    rng = Random(5)
    drops = [(0.0, 0.0, 0.0, 0.0)]
    for drop in range(_DROPS):
        # A low crown of big drops, and a jet of small ones in its middle.
        crown = drop < 13
        bearing = math.tau * (drop / 13 + rng.uniform(0, 0.03))
        out = rng.uniform(0.7, 1.1) if crown else rng.uniform(0.05, 0.5)
        height = rng.uniform(0.3, 0.75) if crown else rng.uniform(0.6, 1.4)
        drops.append((out * math.cos(bearing), out * math.sin(bearing), height, rng.uniform(0.18, 0.5)))
    vertices = [
        (*corner, slot, *drop_path)
        for drop_path in drops
        for slot in range(_MAX_SPLASHES)
        for corner in _CORNERS
    ]
    return gpu.mesh("splashes", {"vertex": 3, "drop_path": 4}, vertices, gpu.quads(len(vertices) // 4))
