"""Renders a fall to the bytes of a file. It writes nothing, so a cancelled export leaves no file."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from statistics import median

from PIL import Image

from boardgames.ui.offscreen import offscreen_app, render_frame
from stacker.replay.clip.encode import encode
from stacker.replay.clip.request import ClipFormat, ExportRequest
from stacker.replay.clip.screen import ClipScreen
from stacker.replay.fall_cut import FallCut
from stacker.replay.timeline import Fall, Timeline
from stacker.turn.match_types import RaftMatch

# The share of the progress bar that rendering takes. Encoding takes the rest.
_RENDERING_SHARE = 0.92
# This long before the median splash, most of the pieces are in the air.
_STILL_LEAD_SECONDS = 0.12


def export(match: RaftMatch, request: ExportRequest, progress: Callable[[float], None]) -> bytes:
    """Returns the content of the requested file, and calls `progress` with values from 0 to 1."""
    timeline = Timeline(match)
    fall = timeline.falls[request.fall_number - 1]
    times = _frame_times(fall, request)
    with offscreen_app(request.width, request.height) as app:
        screen = ClipScreen(timeline, request)
        app.push(screen)

        def frames() -> Iterator[Image.Image]:
            for number, screen.seconds in enumerate(times, 1):
                yield render_frame(app)
                progress(_RENDERING_SHARE * number / len(times))

        return encode(frames(), request.format, request.frame_rate)


def still_time(fall: Fall) -> float:
    """The time on the timeline that shows a fall best in a single picture."""
    middle = fall.timed_move.release_time + median(
        splash.seconds for splash in fall.timed_move.outcome.fallen
    )
    return max(middle - _STILL_LEAD_SECONDS, fall.timed_move.release_time)


def _frame_times(fall: Fall, request: ExportRequest) -> list[float]:
    """The time on the timeline of each frame to render."""
    if request.format is ClipFormat.PNG:
        return [fall.explanation_time if request.xray else still_time(fall)]
    fall_cut = FallCut.of(fall)
    return [
        fall_cut.time_at(frame / request.frame_rate)
        for frame in range(math.ceil(fall_cut.seconds * request.frame_rate))
    ]


def render_thumbnail(match: RaftMatch, size: tuple[int, int]) -> Image.Image:
    """A picture that stands for a whole game: its biggest fall, or the last position if nothing fell."""
    screen = ClipScreen(Timeline(match))
    if screen.fall:
        screen.seconds = still_time(screen.fall)
    with offscreen_app(*size) as app:
        app.push(screen)
        return render_frame(app)
