"""The viewer's title, the caption above its scene and the footer below it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from boardgames.core.i18n import _
from boardgames.ui import keys, theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.replay import texts
from stacker.replay.playhead import Playhead
from stacker.replay.screens import replay_drawing
from stacker.replay.screens.xray import XRay, draw_legend
from stacker.replay.timeline import Fall
from stacker.view import result_texts


def draw_title(c: Canvas, rect: Rect, title: str, on_close: Callable[[], None]) -> None:
    button, label = rect.cut_right(46, 8)
    widgets.icon_button(c, button, "x", _("Close"), on_close)
    c.box(label, theme.INK, 23)
    c.text(title, label.inset(14, 0), 19, theme.WHITE, "title", "centre", ellipsis=True)


def draw_caption(c: Canvas, room: Rect, playhead: Playhead, explaining: bool) -> None:
    """Says what the current move does, why pieces fell, or how the game ended."""
    timeline, seconds = playhead.timeline, playhead.seconds
    timed_move = timeline.move_at(seconds)
    fall = timeline.fall_of(timed_move)
    bar = room.place(min(room.w, 720), 54, ay=0)
    if seconds >= timeline.duration and timeline.last_state.ending:
        widgets.prompt_bar(c, bar, result_texts.headline(timeline.last_state, timeline.names))
    elif fall and (seconds >= fall.start_time or explaining):
        replay_drawing.draw_caption(c, room.place(min(room.w, 1000), 70, ay=0), timeline, fall, 21)
    elif timed_move is None or seconds >= timeline.duration:
        widgets.prompt_bar(c, bar, _("This is where the game stands."), timeline.last_state.seat)
    else:
        widgets.prompt_bar(c, bar, texts.move_sentence(timeline, timed_move, seconds), timed_move.seat)


def _fall_to_explain(playhead: Playhead) -> Fall | None:
    """The fall of the turn on show once it has begun. In a pause, any fall: the one that is nearest."""
    fall, seconds = playhead.turn.fall if playhead.turn else None, playhead.seconds
    if playhead.direction:
        return fall if fall and seconds >= fall.explanation_time else None
    return fall or min(playhead.timeline.falls, key=lambda each: abs(each.start_time - seconds), default=None)


def draw_footer(
    c: Canvas,
    room: Rect,
    playhead: Playhead,
    xray_on: bool,
    overlay: XRay | None,
    on_explain: Callable[[Fall], None],
) -> None:
    """Draws the button that explains a fall, the X-ray's legend or the key hints, whichever applies."""
    fall = _fall_to_explain(playhead)
    if fall and (overlay or not xray_on):
        label = _("Why did it fall?")
        width = widgets.button_width(c, label, room.h, icon=True)
        rect, room = room.cut_right(width, 8) if overlay else (room.place(width, room.h), room)
        widgets.button(c, rect, label, partial(on_explain, fall), "primary", "scales")
        if not overlay:
            return
    if overlay:
        draw_legend(
            c, room.place(min(room.w, 460), 30, ay=1), measured=bool(overlay.loads and overlay.loads.contacts)
        )
    elif xray_on:
        rect = room.place(620, 32, ay=1)
        c.box(rect, theme.INK, 16)
        text = _("This game is still going on, so the X-ray stops at its last fall.")
        c.text(text, rect.inset(14, 0), 15, theme.WHITE, "bold", "centre")
    else:
        space = keys.key_label("space")
        widgets.key_hints(c, room, ((space, _("Play or pause")), ("←→", _("Frame")), ("↑↓", _("Speed"))))
