"""Paints each base's texture and its small picture into assets/raft-art/bases/.

Run it after changing tools/base_art or a base's shape. The box's texture comes from build_textures.py.
"""

import io
import sys
from pathlib import Path

import resvg_py
from PIL import Image, ImageChops

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from stacker.raft.base import BOX
from stacker.raft.kit import standard_kit
from stacker.raft.variants import BASES
from stacker.view.piece_icons import svg
from stacker.view.scene3d import textures
from stacker.view.scene3d.texture_layout import BASE_ATLAS
from tools.base_art import flat
from tools.base_art.paintings import painting_of

TARGET = Path(__file__).resolve().parent.parent / "assets" / "raft-art" / "bases"
PICTURE_PIXELS = 384, 320
# Around the base, for its foam.
MARGIN_MM = 6


def atlas(name: str) -> Image.Image:
    result, grain = Image.new("RGB", BASE_ATLAS.size), textures.load_image("grain.png")
    for cell, view in enumerate(painting_of(name)):
        source = svg(view.shapes, " ".join(map(str, view.box)))
        image = textures.rasterise(source, *BASE_ATLAS.inner).convert("RGB")
        if view.grain is not None:
            image = ImageChops.multiply(image, grain.rotate(view.grain, expand=True).resize(image.size))
        textures.paste_cell(result, BASE_ATLAS, cell, image)
    return result


def picture(name: str) -> Image.Image:
    base = standard_kit(name).base
    xs, ys = zip(*map(flat.project, base.corners), strict=True)
    box = (
        min(xs) - MARGIN_MM,
        min(ys) - 1,
        max(xs) - min(xs) + 2 * MARGIN_MM,
        max(ys) - min(ys) + MARGIN_MM + 1,
    )
    source = svg(flat.base_shapes(base), " ".join(f"{number:.1f}" for number in box))
    # Drawn large and scaled down, which leaves no seams between faces.
    large = Image.open(
        io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=source, width=3 * PICTURE_PIXELS[0])))
    )
    large.thumbnail(PICTURE_PIXELS, Image.Resampling.LANCZOS)
    return large


if __name__ == "__main__":
    TARGET.mkdir(exist_ok=True)
    for name in BASES:
        picture(name).save(TARGET / f"{name}.png", optimize=True)
        if name != BOX:
            atlas(name).save(TARGET / f"{name}.jpg", quality=90, subsampling=0)
