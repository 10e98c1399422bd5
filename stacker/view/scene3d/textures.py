"""Paints the texture atlases of planks and chests. Nails and cracks come from the kit."""

from __future__ import annotations

import io
import math
from random import Random

import resvg_py
from PIL import Image, ImageChops, ImageDraw

from boardgames.core.assets import asset_path
from boardgames.ui import theme
from stacker.raft.base import Base
from stacker.raft.kit import Kit, Marks
from stacker.raft.state import AdvancedRules
from stacker.view.chest_patterns import chest_front, chest_pattern, chest_side, chest_top
from stacker.view.scene3d.base_views import has_three_views
from stacker.view.scene3d.texture_layout import (
    CHEST_ATLAS,
    PLANK_ATLAS,
    UNDERSIDE_CELLS,
    TextureLayout,
)

# Planks are mostly laid in the order of their ids, so neighbours in this list differ most.
_WOODS = ("#f7d08a", "#d08d47", "#fbe2b0", "#e5a254", "#bd8656", "#fac672", "#dc9660")
_DRIFTWOODS = ("#9fc4ab", "#93bfad", "#a8c6a8", "#8dbcae", "#a2bfa2", "#99c3b0")
_EDGE = "#57351a"
_ZONE = "#e5342b"


def rasterise(svg: str, width: int, height: int) -> Image.Image:
    sized = svg.replace("<svg ", f'<svg width="{width}" height="{height}" preserveAspectRatio="none" ', 1)
    return Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=sized, skip_system_fonts=True))))


def load_image(name: str) -> Image.Image:
    with Image.open(asset_path("raft-art", name)) as file:
        return file.convert("RGB")


def base_atlas(base: Base) -> Image.Image:
    return load_image(f"bases/{base.name}.jpg" if has_three_views(base) else "platform.jpg")


def plank_atlas(kit: Kit, advanced: AdvancedRules) -> Image.Image:
    atlas = _bare_planks()
    length, width, _thickness = kit.plank.size
    transform = f"translate({length / 2} {width / 2}) scale(1 -1)"
    for cell, plank_marks in enumerate(kit.marks):
        shapes = f'<g transform="{transform}">{_mark_shapes(kit, plank_marks, advanced)}</g>'
        marks = rasterise(_svg(shapes, length, width), *PLANK_ATLAS.inner)
        atlas.paste(marks, PLANK_ATLAS.box(cell), marks)
    return atlas


def _mark_shapes(kit: Kit, marks: Marks, advanced: AdvancedRules) -> str:
    """A plank's nails and crack as SVG, in its own millimetres, with the zones that the rules forbid."""
    (u0, v0), (u1, v1) = marks.crack
    shapes = ""
    if advanced.cracks:
        for colour, margin in ((_ZONE, 0.35), ("#ffb3a3", 0.0)):
            width = 2 * (kit.crack_radius + margin)
            stroke = f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round"'
            shapes += f'<path d="M{u0} {v0}L{u1} {v1}" {stroke}/>'
    rng = Random(round(u0 * 10))
    centre_line = [
        (u0 + (u1 - u0) * i / 6, v0 + (v1 - v0) * i / 6 + (-1) ** i * rng.uniform(0, 0.4)) for i in range(7)
    ]
    gaps = [0.42 * math.sin(math.pi * i / 6) for i in range(7)]
    upper = [f"{u:.2f},{v + gap:.2f}" for (u, v), gap in zip(centre_line, gaps, strict=True)]
    lower = [f"{u:.2f},{v - gap:.2f}" for (u, v), gap in zip(centre_line, gaps, strict=True)]
    shapes += f'<polygon points="{" ".join(upper + lower[::-1])}" fill="#5d3718"/>'
    for u, v in marks.nails:
        radius = kit.nail_radius
        discs = [(0.0, radius, "#4a525e"), (0.1, radius * 0.7, "#a9b4c0"), (0.3, radius * 0.25, "#f4f8fb")]
        if advanced.nails:
            discs = [
                (0.0, radius + 0.45, _ZONE),
                *((shift, size * 0.85, fill) for shift, size, fill in discs),
            ]
        shapes += "".join(
            f'<circle cx="{u - shift}" cy="{v + shift}" r="{r}" fill="{fill}"/>' for shift, r, fill in discs
        )
    return shapes


def _bare_planks() -> Image.Image:
    grain = load_image("grain.png")
    atlas = Image.new("RGB", PLANK_ATLAS.size, _EDGE)
    rng = Random(2)
    for cell in range(UNDERSIDE_CELLS.stop):
        left, top, right, bottom = PLANK_ATLAS.box(cell)
        width, height = right - left, bottom - top
        x, y = rng.randrange(grain.width - width), rng.randrange(grain.height - height)
        tones, edge = (_WOODS, _EDGE) if cell < UNDERSIDE_CELLS.start else (_DRIFTWOODS, "#4f9690")
        wood = Image.new("RGB", (width, height), tones[cell % len(tones)])
        wood = ImageChops.multiply(wood, grain.crop((x, y, x + width, y + height)))
        ImageDraw.Draw(wood).rectangle((0, 0, width - 1, height - 1), outline=edge, width=3)
        paste_cell(atlas, PLANK_ATLAS, cell, wood)
    return atlas


def chest_atlas(kit: Kit, players: int, styles: theme.Styles = theme.PLAYERS) -> Image.Image:
    atlas = Image.new("RGB", CHEST_ATLAS.size)
    for colour in range(kit.colour_count):
        for face, shapes in enumerate((chest_top, chest_front, chest_side)):
            svg = _svg(shapes(chest_pattern(colour, players, styles)), 100, 80)
            paste_cell(atlas, CHEST_ATLAS, 3 * colour + face, rasterise(svg, *CHEST_ATLAS.inner))
    return atlas


def paste_cell(atlas: Image.Image, layout: TextureLayout, cell: int, image: Image.Image) -> None:
    """Pastes `image` into a cell, over a stretched copy that keeps other colours out of its mipmaps."""
    left, top, _right, _bottom = layout.box(cell)
    atlas.paste(
        image.resize(layout.cell, Image.Resampling.NEAREST), (left - layout.gutter, top - layout.gutter)
    )
    atlas.paste(image, (left, top))


def _svg(shapes: str, width: float, height: float) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{shapes}</svg>'
