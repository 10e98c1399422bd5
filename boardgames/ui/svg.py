"""Rasterises SVG. That is slow, so large results are cached on disk."""

from __future__ import annotations

import hashlib
import io
import os
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import resvg_py
from PIL import Image, PngImagePlugin

from boardgames.core.assets import asset_path
from boardgames.core.storage import data_folder

_CACHE_FROM_PIXELS = 60_000
MAX_CACHED_FILES = 120
_ROOT = re.compile(r"<svg\b[^>]*>")
_NUMBER = re.compile(r"-?[\d.]+")


@lru_cache(maxsize=1024)
def _svg_text(source: str) -> str:
    return source if "<" in source else asset_path(source).read_text(encoding="utf-8")


@lru_cache(maxsize=1024)
def aspect(source: str) -> float:
    """Returns width over height, for SVG text or the path of an SVG asset."""
    root = _ROOT.search(_svg_text(source))
    attributes = dict(re.findall(r"""([\w-]+)=["']([^"']*)""", root[0] if root else ""))
    w, h = _NUMBER.findall(attributes.get("viewBox") or f"{attributes['width']} {attributes['height']}")[-2:]
    return float(w) / float(h)


def rasterise(source: str, width: int) -> Image.Image:
    drawing = _svg_text(source)
    if width * width / aspect(source) < _CACHE_FROM_PIXELS:
        return _decode(_render(drawing, width))
    path = data_folder() / "cache" / f"{hashlib.sha256(drawing.encode()).hexdigest()[:24]}-{width}.png"
    for known in (asset_path("rasters", path.name), path):
        # Pillow raises SyntaxError for a damaged PNG.
        with suppress(OSError, SyntaxError, ValueError):
            return _decode(known.read_bytes())
    png = _render(drawing, width)
    with suppress(OSError):
        _write_to_cache(path, png)
    return _decode(png)


def _render(drawing: str, width: int) -> bytes:
    return bytes(resvg_py.svg_to_bytes(svg_string=drawing, width=width, skip_system_fonts=True))


def _decode(png: bytes) -> Image.Image:
    return PngImagePlugin.PngImageFile(io.BytesIO(png)).convert("RGBA")


def _write_to_cache(path: Path, png: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(png)
    for old in sorted(path.parent.glob("*.png"), key=os.path.getmtime)[:-MAX_CACHED_FILES]:
        old.unlink()
