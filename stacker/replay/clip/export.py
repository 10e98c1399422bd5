"""Renders a clip to the bytes of a file. It writes nothing, so a cancelled export leaves no file."""

from __future__ import annotations

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PIL import Image

from boardgames.ui.offscreen import offscreen_app
from stacker.replay.clip.gif import encode_gif
from stacker.replay.clip.reel import games_of_series, reel
from stacker.replay.clip.request import ClipFormat, ClipKind, ExportRequest
from stacker.replay.clip.screen import ClipScreen
from stacker.replay.clip.shots import Caption, ClipFrame, Shot, fall_caption, frames_of, move_shot, peak_time
from stacker.replay.clip.soundtrack import soundtrack
from stacker.replay.clip.time_lapse import time_lapse
from stacker.replay.clip.webp import encode_webp
from stacker.replay.fall_cut import CutSegment, FallCut
from stacker.replay.timeline import Fall, Timeline
from stacker.turn.match_types import RaftMatch

# This long before the median splash, most of the pieces are in the air.
_STILL_LEAD_SECONDS = 0.12
# A GIF's colours are chosen from one frame in this many, and from at least three.
_PALETTE_STRIDE = 50


def export(match: RaftMatch, request: ExportRequest, progress: Callable[[float], None]) -> bytes:
    """Returns the content of the requested file, and calls `progress` with values from 0 to 1.

    Raises a Refusal if there is nothing to show.
    """
    frames, rate = plan(match, request), request.frame_rate
    with _rendering(request) as render:

        def pictures() -> Iterator[Image.Image]:
            for number, frame in enumerate(frames, 1):
                yield render(frame)
                progress(number / len(frames))

        if request.format is ClipFormat.GIF:
            stride = max(min(_PALETTE_STRIDE, len(frames) // 3), 1)
            return encode_gif(pictures(), [*map(render, frames[stride // 2 :: stride])], rate)
        if request.format is ClipFormat.WEBP:
            return encode_webp(pictures(), len(frames), rate)
        if request.format is ClipFormat.MP4:
            from stacker.replay.clip.mp4 import encode_mp4

            return encode_mp4(pictures(), (request.width, request.height), rate, soundtrack(frames, rate))
        render(frames[0]).save(file := io.BytesIO(), "PNG")
        return file.getvalue()


def plan(match: RaftMatch, request: ExportRequest) -> list[ClipFrame]:
    """The frames of the requested clip."""
    if request.kind is ClipKind.REEL:
        return frames_of(reel(games_of_series(match, request.folder)), request.frame_rate)
    timeline = Timeline(match)
    if request.kind is ClipKind.TIME_LAPSE:
        return frames_of(time_lapse(timeline), request.frame_rate)
    fall = timeline.falls[request.fall_number - 1]
    shot = move_shot(timeline, fall.timed_move, fall_caption(timeline, fall))
    if request.format is ClipFormat.PNG:
        return [ClipFrame(shot, fall.explanation_time if request.xray else still_time(fall))]
    return frames_of([shot], request.frame_rate)


def still_time(fall: Fall) -> float:
    """The time on the timeline that shows a fall best in a single picture."""
    return max(peak_time(fall.timed_move) - _STILL_LEAD_SECONDS, fall.timed_move.release_time)


def render_thumbnail(match: RaftMatch, size: tuple[int, int]) -> Image.Image:
    """A picture that stands for a whole game: its biggest fall, or the last position if nothing fell."""
    timeline = Timeline(match)
    fall = timeline.biggest_fall
    seconds = still_time(fall) if fall else timeline.duration
    cut = FallCut((CutSegment(seconds, seconds, 1.0),))
    shot = Shot(timeline, cut, fall.timed_move if fall else None, lambda _seconds: Caption(None, "", ""))
    with _rendering(ExportRequest(0, ClipFormat.PNG, *size, 1, caption=False)) as render:
        return render(ClipFrame(shot, seconds))


@contextmanager
def _rendering(request: ExportRequest) -> Iterator[Callable[[ClipFrame], Image.Image]]:
    """Yields a function that renders a frame. Each game gets a screen of its own, for its kit and players."""
    with offscreen_app(request.width, request.height) as app:
        screens: dict[Timeline, ClipScreen] = {}

        def render(frame: ClipFrame) -> Image.Image:
            timeline = frame.shot.timeline
            if timeline not in screens:
                app.close_all_but_lowest(0)
                screens.clear()
                screens[timeline] = ClipScreen(timeline, request)
                app.push(screens[timeline])
            return screens[timeline].render(app, frame)

        yield render
