"""Writes an animated WebP frame by frame, so that a long clip never lies in memory as pictures."""

from __future__ import annotations

import io
from collections.abc import Iterator

from PIL import Image


class _Remaining(Image.Image):
    """Pillow lists all pictures before it saves them, but takes those of an animation one at a time."""

    def __init__(self, first: Image.Image, frames: Iterator[Image.Image], count: int) -> None:
        super().__init__()
        self.im, self._mode, self._size = first.im, first.mode, first.size
        self._frames, self.n_frames = frames, count

    def seek(self, frame: int) -> None:
        self.im = next(self._frames).im


def encode_webp(frames: Iterator[Image.Image], count: int, frame_rate: int) -> bytes:
    file, first = io.BytesIO(), next(frames)
    rest = [_Remaining(first, frames, count - 1)]
    first.save(
        file,
        "WEBP",
        save_all=True,
        append_images=rest,
        duration=1000 // frame_rate,
        loop=0,
        quality=85,
        method=3,
    )
    return file.getvalue()
