"""Frames to the bytes of a file."""

from __future__ import annotations

import io
from collections.abc import Iterable, Sequence

import numpy as np
from PIL import Image

from stacker.replay.clip.request import ClipFormat

MOST_GIF_BYTES = 8_000_000
# The last frame stays this long, so that a loop has an end.
_HOLD_SECONDS = 1.0
_PALETTE_SAMPLES = 8


def encode(frames: Iterable[Image.Image], format: ClipFormat, rate: int) -> bytes:
    if format is ClipFormat.MP4:
        return _mp4(frames, rate)
    pictures = list(frames)
    if format is ClipFormat.PNG:
        return _saved(pictures[0], format="PNG")
    durations = [1000 // rate] * (len(pictures) - 1) + [round(1000 * _HOLD_SECONDS)]
    if format is ClipFormat.WEBP:
        return _animation(pictures, durations, format="WEBP", quality=85, method=3)
    while len(content := _gif(pictures, durations)) >= MOST_GIF_BYTES:
        size = pictures[0].width * 4 // 5, pictures[0].height * 4 // 5
        pictures = [picture.resize(size, Image.Resampling.LANCZOS) for picture in pictures]
    return content


def _gif(pictures: Sequence[Image.Image], durations: list[int]) -> bytes:
    """One palette and no dithering: what stands still then stays the same, and is stored once."""
    samples = pictures[:: max(1, len(pictures) // _PALETTE_SAMPLES)]
    width, height = (side // 3 + 1 for side in pictures[0].size)
    sheet = Image.new("RGB", (width, height * len(samples)))
    for row, picture in enumerate(samples):
        sheet.paste(picture.resize((width, height), Image.Resampling.NEAREST), (0, row * height))
    # One entry stays free, to mark the pixels that did not change.
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    indexed = [picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures]
    return _animation(indexed, durations, format="GIF", optimize=True)


def _animation(pictures: Sequence[Image.Image], durations: list[int], **options: object) -> bytes:
    return _saved(
        pictures[0], save_all=True, append_images=pictures[1:], duration=durations, loop=0, **options
    )


def _saved(picture: Image.Image, **options: object) -> bytes:
    file = io.BytesIO()
    picture.save(file, **options)  # type: ignore[arg-type]
    return file.getvalue()


def _mp4(frames: Iterable[Image.Image], rate: int) -> bytes:
    import av

    file = io.BytesIO()
    with av.open(file, "w", format="mp4") as container:
        # H.264 in 4:2:0 is what every phone and browser plays.
        stream = container.add_stream("libx264", rate, {"crf": "20", "preset": "fast"})
        stream.pix_fmt = "yuv420p"
        for number, picture in enumerate(frames):
            if number == 0:
                stream.width, stream.height = picture.size
            pixels = np.asarray(picture)
            container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, "rgb24")))
        for _frame in range(round(rate * _HOLD_SECONDS)):
            container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, "rgb24")))
        container.mux(stream.encode())
    return file.getvalue()
