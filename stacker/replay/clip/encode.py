"""Encodes rendered frames as GIF, WebP, MP4 or PNG."""

from __future__ import annotations

import io
from collections.abc import Iterable, Sequence

import numpy as np
from PIL import Image

from stacker.replay.clip.request import ClipFormat

MAX_GIF_BYTES = 8_000_000
# The last frame is held this long, so that a viewer can tell where a loop ends.
_HOLD_SECONDS = 1.0
_PALETTE_SAMPLES = 8


def encode(frames: Iterable[Image.Image], format: ClipFormat, frame_rate: int) -> bytes:
    """Returns the file's content. A GIF is scaled down until it is smaller than `MAX_GIF_BYTES`."""
    if format is ClipFormat.MP4:
        return _mp4(frames, frame_rate)
    images = list(frames)
    if format is ClipFormat.PNG:
        return _image_bytes(images[0], format="PNG")
    durations = [1000 // frame_rate] * (len(images) - 1) + [round(1000 * _HOLD_SECONDS)]
    if format is ClipFormat.WEBP:
        return _animation(images, durations, format="WEBP", quality=85, method=3)
    while len(content := _gif(images, durations)) >= MAX_GIF_BYTES:
        size = images[0].width * 4 // 5, images[0].height * 4 // 5
        images = [image.resize(size, Image.Resampling.LANCZOS) for image in images]
    return content


def _gif(images: Sequence[Image.Image], durations: list[int]) -> bytes:
    """Uses one palette and no dithering, so that pixels which do not move are stored only once."""
    samples = images[:: max(1, len(images) // _PALETTE_SAMPLES)]
    width, height = (side // 3 + 1 for side in images[0].size)
    sample_image = Image.new("RGB", (width, height * len(samples)))
    for row, image in enumerate(samples):
        sample_image.paste(image.resize((width, height), Image.Resampling.NEAREST), (0, row * height))
    # One entry stays free, to mark the pixels that did not change.
    palette = sample_image.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    indexed = [image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images]
    return _animation(indexed, durations, format="GIF", optimize=True)


def _animation(images: Sequence[Image.Image], durations: list[int], **options: object) -> bytes:
    return _image_bytes(
        images[0], save_all=True, append_images=images[1:], duration=durations, loop=0, **options
    )


def _image_bytes(image: Image.Image, **options: object) -> bytes:
    file = io.BytesIO()
    image.save(file, **options)  # type: ignore[arg-type]
    return file.getvalue()


def _mp4(frames: Iterable[Image.Image], frame_rate: int) -> bytes:
    import av

    file = io.BytesIO()
    with av.open(file, "w", format="mp4") as container:
        # H.264 in 4:2:0 is what every phone and browser plays.
        stream = container.add_stream("libx264", frame_rate, options={"crf": "20", "preset": "fast"})
        stream.pix_fmt = "yuv420p"
        for number, image in enumerate(frames):
            if number == 0:
                stream.width, stream.height = image.size
            pixels = np.asarray(image)
            container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, "rgb24")))
        for _frame in range(round(frame_rate * _HOLD_SECONDS)):
            container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, "rgb24")))
        container.mux(stream.encode())
    return file.getvalue()
