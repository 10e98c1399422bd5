"""Writes an MP4 with sound: H.264 in 4:2:0 and AAC, which every phone and browser plays."""

from __future__ import annotations

import io
from collections.abc import Iterable

import av
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from stacker.replay.clip.soundtrack import SAMPLE_RATE

# A player has to guess the matrix of a file that names none, and a wrong guess shifts the sea's colour.
_COLOURS = {"colorspace": "bt709", "color_primaries": "bt709", "color_trc": "bt709", "color_range": "tv"}
# Room for the index at the start of the file, with which it plays before it is loaded. FFmpeg's own
# "faststart" needs a file on disk, which a cancelled export would leave behind.
_INDEX_BYTES, _INDEX_BYTES_A_SECOND = 4096, 2400


def encode_mp4(
    frames: Iterable[Image.Image], size: tuple[int, int], frame_rate: int, sound: NDArray[np.float32]
) -> bytes:
    file = io.BytesIO()
    index_bytes = _INDEX_BYTES + _INDEX_BYTES_A_SECOND * len(sound) // SAMPLE_RATE
    with av.open(file, "w", format="mp4", container_options={"moov_size": str(index_bytes)}) as container:
        video = container.add_stream(
            "libx264", frame_rate, options={"crf": "20", "preset": "fast", **_COLOURS}
        )
        video.pix_fmt = "yuv420p"
        video.width, video.height = size
        audio = container.add_stream("aac", SAMPLE_RATE, layout="mono")
        audio.bit_rate = 96_000
        for number, image in enumerate(frames):
            picture = av.VideoFrame.from_ndarray(np.asarray(image), "rgb24")
            picture = picture.reformat(format="yuv420p", dst_colorspace="ITU709")
            picture.pts = number
            container.mux(video.encode(picture))
            start, end = (each * SAMPLE_RATE // frame_rate for each in (number, number + 1))
            block = av.AudioFrame.from_ndarray(sound[None, start:end], "fltp", "mono")
            block.sample_rate, block.pts = SAMPLE_RATE, start
            container.mux(audio.encode(block))
        container.mux(video.encode())
        container.mux(audio.encode())
    return file.getvalue()
