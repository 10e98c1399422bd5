"""Carries out an order. It makes bytes and writes nothing, so stopping it leaves nothing behind."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from statistics import median

from PIL import Image

from stacker.replay.clip.encode import encode
from stacker.replay.clip.renderer import ClipScreen, offscreen_app, render_frame
from stacker.replay.clip.request import ClipFormat, ExportRequest
from stacker.replay.fall_cut import FallCut
from stacker.replay.timeline import Fall, RaftMatch, Timeline

# The rest is encoding.
_RENDERING_SHARE = 0.92
# A still shows most of the pieces in the air: this long before the middle splash.
_IN_THE_AIR_SECONDS = 0.12


def export(match: RaftMatch, order: ExportRequest, progress: Callable[[float], None]) -> bytes:
    timeline = Timeline(match)
    fall = timeline.falls[order.fall - 1]
    times = _times(fall, order)
    with offscreen_app(order.width, order.height) as app:
        scene = ClipScreen(timeline, order)
        app.push(scene)

        def frames() -> Iterator[Image.Image]:
            for number, scene.seconds in enumerate(times, 1):
                yield render_frame(app)
                progress(_RENDERING_SHARE * number / len(times))

        return encode(frames(), order.format, order.rate)


def peak(fall: Fall) -> float:
    """The moment for a single picture."""
    middle = fall.timed_move.release + median(splash.seconds for splash in fall.timed_move.outcome.fallen)
    return max(middle - _IN_THE_AIR_SECONDS, fall.timed_move.release)


def _times(fall: Fall, order: ExportRequest) -> list[float]:
    if order.format is ClipFormat.PNG:
        return [fall.tipping_point if order.xray else peak(fall)]
    highlight = FallCut.of(fall)
    return [
        highlight.time_at(frame / order.rate) for frame in range(math.ceil(highlight.seconds * order.rate))
    ]


def poster(match: RaftMatch, size: tuple[int, int]) -> Image.Image:
    """One picture for a whole game: its biggest fall, or else the raft as it stands."""
    scene = ClipScreen(Timeline(match))
    if scene.fall:
        scene.seconds = peak(scene.fall)
    with offscreen_app(*size) as app:
        app.push(scene)
        return render_frame(app)
