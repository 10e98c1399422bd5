"""Writes a GIF frame by frame, so that a long clip never lies in memory as pictures."""

from __future__ import annotations

import io
import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from PIL import GifImagePlugin, Image, ImageSequence

MAX_GIF_BYTES = 8_000_000
# This entry of the palette marks the pixels that did not change.
_UNCHANGED = 255
_KEEP_UNDERNEATH = 1
# The palette is chosen from about this many pixels.
_PALETTE_PIXELS = 25_000


def encode_gif(frames: Iterable[Image.Image], samples: Sequence[Image.Image], frame_rate: int) -> bytes:
    """The colours are chosen from `samples`. It is scaled down until it is smaller than `MAX_GIF_BYTES`."""
    palette = _palette(samples)
    content = full_size = _write(((frame, 1000 // frame_rate) for frame in frames), palette)
    scale = 1.0
    while len(content) >= MAX_GIF_BYTES:
        scale *= 0.9 * math.sqrt(MAX_GIF_BYTES / len(content))
        content = _write(_scaled(full_size, scale), palette)
    return content


def _palette(samples: Sequence[Image.Image]) -> Image.Image:
    pixels = np.concatenate([np.asarray(sample).reshape(-1, 3) for sample in samples])
    chosen = np.random.default_rng(0).integers(len(pixels), size=_PALETTE_PIXELS)
    return Image.fromarray(pixels[chosen][None]).quantize(_UNCHANGED, Image.Quantize.MAXCOVERAGE, kmeans=3)


def _write(frames: Iterable[tuple[Image.Image, int]], palette: Image.Image) -> bytes:
    """Takes pictures with their milliseconds. With one palette and no dithering, most pixels never change."""
    # The part of each frame that differs from the one before, where it lies, and how long it is shown.
    part, offset, duration = None, (0, 0), 0
    chunks: list[bytes] = []

    def add_part() -> None:
        options = {"transparency": _UNCHANGED, "disposal": _KEEP_UNDERNEATH, "duration": duration}
        chunks.extend(GifImagePlugin.getdata(Image.fromarray(part), offset, **options))  # type: ignore[arg-type]

    last_frame = shown = None
    for frame, milliseconds in frames:
        if frame is not last_frame:
            indexes = np.asarray(frame.quantize(palette=palette, dither=Image.Dither.NONE))
            if shown is None:
                chunks.append(_header(frame.size, palette))
                part = indexes
            elif (changed := indexes != shown).any():
                add_part()
                rows, columns = (np.flatnonzero(changed.any(axis=axis)) for axis in (1, 0))
                box = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
                part = np.where(changed[box], indexes[box], np.uint8(_UNCHANGED))
                offset, duration = (int(columns[0]), int(rows[0])), 0
            last_frame, shown = frame, indexes
        duration += milliseconds
    add_part()
    return b"".join([*chunks, b";"])


def _header(size: tuple[int, int], palette: Image.Image) -> bytes:
    blank = Image.new("P", size)
    blank.putpalette(bytes(palette.getpalette() or ()).ljust(3 * 256, b"\0"))
    return b"".join(GifImagePlugin.getheader(blank, info={"loop": 0, "optimize": False})[0])


def _scaled(content: bytes, scale: float) -> Iterator[tuple[Image.Image, int]]:
    with Image.open(io.BytesIO(content)) as gif:
        size = max(round(gif.width * scale), 1), max(round(gif.height * scale), 1)
        for frame in ImageSequence.Iterator(gif):
            yield frame.convert("RGB").resize(size, Image.Resampling.LANCZOS), frame.info["duration"]
