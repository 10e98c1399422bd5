"""Loads the 3D shaders, and finds out which of them the graphics driver rejects."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from panda3d import core as p3d

from boardgames.core.assets import asset_path
from stacker.raft.base import Base
from stacker.view.scene3d.base_footprints import Footprints
from stacker.view.scene3d.quality import PRESETS, Quality

# Each name is that of a pair of files in assets/shaders, followed by the macros that choose a variant.
NAMES = (
    "piece SOLID",
    "piece SOLID PLANKS",
    "piece GHOST",
    "piece OUTLINE",
    "piece CASTER",
    "contact",
    "sea",
    "sea NEAR",
    "splash",
)
_ONE_BLOCK = ("SOLID_COUNT 1",)


def accepted(output: p3d.GraphicsOutput, quality: Quality, base: Base | None = None) -> dict[str, p3d.Shader]:
    """The shaders that the driver of `output` compiles, by name, for `base` or else for any box."""
    macros = (
        {"sea NEAR": Footprints.at_water(base).macros, "piece SOLID PLANKS": Footprints.of_decks(base).macros}
        if base
        else {}
    )
    loaded = {name: _load(name, quality, macros.get(name, _ONE_BLOCK)) for name in NAMES}
    _compile(output, loaded.values())
    return {name: shader for name, shader in loaded.items() if not shader.get_error_flag()}


def rejected(output: p3d.GraphicsOutput) -> list[str]:
    """The names of the shaders that the driver of `output` rejects on any preset."""
    by_preset = [accepted(output, quality) for quality in PRESETS.values()]
    return [name for name in NAMES if not all(name in shaders for shaders in by_preset)]


def _load(name: str, quality: Quality, footprint_macros: tuple[str, ...]) -> p3d.Shader:
    def source(file: str) -> str:
        return asset_path("shaders", file).read_text(encoding="utf-8")

    stem, *variant = name.split()
    macros = [*variant, f"SOFT_SHADOWS {quality.soft_shadows:d}", f"ANIMATED_SEA {quality.animated_sea:d}"]
    header = "#version 120\n" + "".join(f"#define {macro}\n" for macro in (*macros, *footprint_macros))
    vertex = source("pieces.glsl") * (stem in ("piece", "contact")) + source(f"{stem}.vert")
    return _shader(header + vertex, header + source("shade.glsl") + source(f"{stem}.frag"))


@cache
def _shader(vertex: str, fragment: str) -> p3d.Shader:
    return p3d.Shader.make(p3d.Shader.SL_GLSL, vertex, fragment)


def _compile(host: p3d.GraphicsOutput, shaders: Iterable[p3d.Shader]) -> None:
    """Panda3D compiles only while it renders, so this renders the present picture once more."""
    prepared = host.gsg.prepared_objects
    waiting = [shader for shader in shaders if not (shader.is_prepared(prepared) or shader.get_error_flag())]
    if not waiting:
        return

    def compile_now(_data: object) -> None:
        for shader in waiting:
            shader.prepare_now(prepared, host.gsg)

    # Not `Shader.prepare`: its queue can crash Panda3D when several windows are open.
    region, scene = host.make_display_region(), p3d.NodePath("nothing")
    region.camera = scene.attach_new_node(p3d.Camera("compiler"))
    region.set_draw_callback(p3d.PythonCallbackObject(compile_now))
    was_active, host.active = host.active, True
    host.engine.render_frame()
    host.active = was_active
    region.clear_draw_callback()
    host.remove_display_region(region)
