"""The bar at the bottom of the viewer: the timeline with its turns and falls, and the buttons below it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from boardgames.core.i18n import _
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from boardgames.ui.turn_clock import minutes_and_seconds
from stacker.replay import key_actions, texts
from stacker.replay.playhead import SPEEDS, Playhead
from stacker.replay.timeline import Timeline

HEIGHT = 116
_BUTTON = 44


@dataclass(frozen=True)
class BarActions:
    toggle_xray: Callable[[], None]
    export: Callable[[], None]
    take_over: Callable[[], None]


@dataclass(frozen=True)
class _Pin:
    label: str
    tooltip: str
    icon: str
    colour: theme.Colour
    size: float


def draw(c: Canvas, rect: Rect, playhead: Playhead, xray_on: bool, actions: BarActions) -> None:
    widgets.panel(c, rect)
    buttons, upper = rect.inset(14, 10).cut_bottom(_BUTTON, 2)
    clock, track = upper.cut_right(108, 4)
    time = " / ".join(minutes_and_seconds(int(at)) for at in (playhead.seconds, playhead.timeline.duration))
    c.text(time, clock.cut_bottom(30)[0], 16, theme.MUTED, "bold", "right")
    _draw_timeline(c, track.inset(10, 0), playhead)
    rest = _draw_actions(c, _draw_playback_buttons(c, buttons, playhead), playhead.timeline, xray_on, actions)
    speeds = {speed: f"{texts.format_number(speed)}×" for speed in SPEEDS}
    change = partial(setattr, playhead, "speed")
    widgets.segmented(c, rest.place(min(rest.w, 320), 40, 0), speeds, playhead.speed, change)


def _draw_playback_buttons(c: Canvas, rest: Rect, playhead: Playhead) -> Rect:
    """Draws from the left of `rest`, and returns the space that remains."""
    earlier, later = playhead.fall_towards(-1), playhead.fall_towards(1)
    no_earlier = "" if earlier else _("No fall comes before this.")
    no_later = "" if later else _("No fall comes after this.")
    play = ("pause-fill", _("Pause")) if playhead.direction > 0 else ("play-fill", _("Play back"))
    reverse = ("pause-fill", _("Pause")) if playhead.direction < 0 else ("play-reverse", _("Play in reverse"))
    for id, icon, label, action, disabled in (
        ("earlier", "skip-back-fill", _("Previous fall"), partial(playhead.play_fall, earlier), no_earlier),
        ("back", "caret-left", _("Previous frame"), partial(playhead.step, -1), ""),
        ("reverse", *reverse, partial(playhead.toggle, -1), ""),
        ("play", *play, playhead.toggle, ""),
        ("forward", "caret-right", _("Next frame"), partial(playhead.step, 1), ""),
        ("later", "skip-forward-fill", _("Next fall"), partial(playhead.play_fall, later), no_later),
    ):
        place, rest = rest.cut_left(_BUTTON + 16 * (id == "play"), 5)
        kind: widgets.ButtonKind = "primary" if id == "play" else "secondary"
        widgets.icon_button(c, place, icon, label, action, kind, disabled=disabled, id=id)
    return rest.cut_left(8)[1]


def _draw_actions(c: Canvas, rest: Rect, timeline: Timeline, xray_on: bool, actions: BarActions) -> Rect:
    """Draws from the right of `rest`, and returns the space that remains."""

    def room_for(label: str) -> Rect:
        nonlocal rest
        place, rest = rest.cut_right(widgets.button_width(c, label, _BUTTON, icon=True) - 12, 8)
        return place

    label, tooltip = _("Take over from here"), _("Starts a new game at this turn. This one stays as it is.")
    widgets.button(c, room_for(label), label, actions.take_over, icon="git-branch", tooltip=tooltip)
    label, empty = _("Export"), "" if timeline.turns else _("Nothing has been played in this game yet.")
    widgets.button(c, room_for(label), label, actions.export, icon="export", disabled=empty)
    label = _("X-ray")
    kind: widgets.ButtonKind = "active" if xray_on else "secondary"
    widgets.button(
        c, room_for(label), label, actions.toggle_xray, kind, "scan", key=key_actions.XRAY
    ).value = xray_on
    return rest


def _draw_timeline(c: Canvas, rect: Rect, playhead: Playhead) -> None:
    timeline = playhead.timeline
    track = Rect(rect.x, rect.bottom - 21, rect.w, 12)

    def scrub(x: float, _y: float) -> None:
        playhead.pause()
        playhead.seek((x - track.x) / track.w * timeline.duration)

    spot = c.hotspot(track.inset(-10, -9), _("Timeline"), on_drag=scrub, focusable=False)
    spot.grabs, spot.value = True, playhead.seconds
    c.cached((timeline, track), partial(_paint_turns, track=track, timeline=timeline))
    for number, save in enumerate(timeline.saves, 1):
        label = _("Save {number}").format(number=number)
        pin = _Pin(label, label, "hand-grabbing-fill", theme.GOOD, 18)
        _draw_pin(
            c, track, _x_at(track, timeline, save.hold_end_time), pin, partial(playhead.play_move, save)
        )
    biggest = timeline.biggest_fall
    for fall in sorted(timeline.falls, key=lambda fall: fall.pieces):
        label, size = _("Fall {number}").format(number=fall.number), 22 if fall is biggest else 18
        pin = _Pin(label, f"{label}: {texts.cost_text(fall)}", "waves", theme.INK, size)
        _draw_pin(c, track, _x_at(track, timeline, fall.start_time), pin, partial(playhead.play_fall, fall))
    x = _x_at(track, timeline, playhead.seconds)
    c.box(Rect(x, track.y - 1, track.right - x + 1, track.h + 2), theme.alpha(theme.PAPER, 0.55))
    c.circle(x, track.cy, 10 + (spot.hover or spot.pressed), theme.WHITE, theme.DEEP, 3, shadow=4)


def _draw_pin(c: Canvas, track: Rect, x: float, pin: _Pin, on_click: Callable[[], None]) -> None:
    mark, icon_size = Rect.around(x, track.y - 17, 22, 24), pin.size - 6
    hover = c.hotspot(mark, pin.label, on_click, tooltip=pin.tooltip, focusable=False).hover
    c.line(x, mark.cy, x, track.bottom, pin.colour, 2)
    c.circle(x, mark.cy, pin.size / 2 + 1 + hover, theme.SUN if hover else pin.colour)
    c.icon(pin.icon, Rect.around(x, mark.cy, icon_size, icon_size), theme.INK if hover else theme.WHITE)


def _paint_turns(c: Canvas, track: Rect, timeline: Timeline) -> None:
    c.box(track, theme.SAND, 4)
    for turn in timeline.turns:
        left, right = _x_at(track, timeline, turn.start), _x_at(track, timeline, turn.end)
        part = Rect(left, track.y, max(right - left - 2, 1), track.h)
        c.box(part, c.style(turn.seat).colour, min(4, part.w / 2))
        if part.w >= 16 and len(timeline.names) > 1:
            style = c.style(turn.seat)
            c.icon(style.emblem, part.place(9, 9), style.ink)


def _x_at(track: Rect, timeline: Timeline, seconds: float) -> float:
    return track.x + track.w * (seconds / timeline.duration if timeline.duration else 0)
