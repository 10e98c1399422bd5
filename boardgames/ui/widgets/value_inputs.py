"""Widgets that set a value."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from boardgames.ui import theme
from boardgames.ui.rect import Rect
from boardgames.ui.widgets.displays import caption

if TYPE_CHECKING:
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.events import Key
    from boardgames.ui.hotspot import Hotspot

Value = TypeVar("Value")
_KNOB = 12


def toggle(
    c: Canvas,
    rect: Rect,
    label: str,
    value: bool,
    on_change: Callable[[bool], object],
    *,
    note: str = "",
    disabled: str | None = "",
    tooltip: str = "",
    id: Hashable = None,
) -> Hotspot:
    """Draws a switch to the right of its label, with an optional `note` below the label."""
    spot = c.hotspot(rect, label, partial(on_change, not value), id=id, disabled=disabled, tooltip=tooltip)
    spot.value = value
    if spot.hover and not disabled:
        c.box(rect.inset(-8, 0), theme.alpha(theme.SEA, 0.12), 12)
    switch, words = rect.cut_right(54, 12)
    caption(c, words, label, note, theme.MUTED if disabled else theme.INK)
    on = c.glide((toggle, spot.id), float(value), 0.14)
    track = switch.place(54, 30)
    with c.at(opacity=0.45 if disabled else 1):
        c.box(track, theme.mix("#b9b6ad", theme.GOOD, on), 15)
        c.circle(track.x + 15 + 24 * on, track.cy, 12, theme.WHITE)
        if value:
            c.icon("check", Rect.around(track.x + 15 + 24 * on, track.cy, 14, 14), theme.GOOD)
    return spot


def segmented(
    c: Canvas,
    rect: Rect,
    choices: Mapping[Value, str],
    value: Value,
    on_change: Callable[[Value], object],
    *,
    id: Hashable = None,
    tooltips: Mapping[Value, str] | None = None,
) -> None:
    """Draws a row of buttons, of which one is selected. `choices` maps each value to its label."""
    name = tuple(choices) if id is None else id
    radius, size = min(14, rect.h * 0.3), min(18, rect.h * 0.42)
    c.box(rect, theme.SAND, radius)
    inner = rect.inset(3)
    needs = [c.text_width(label, size, "bold") + 28 for label in choices.values()]
    cells, x = {}, 0.0
    for choice, need in zip(choices, needs, strict=True):
        cells[choice] = Rect(x, 0, inner.w * need / sum(needs), inner.h)
        x += cells[choice].w
    if value in cells:
        c.box(c.glide((segmented, name), cells[value], 0.14).moved(inner.x, inner.y), theme.DEEP, radius - 2)
    for choice, label in choices.items():
        cell, tooltip = cells[choice].moved(inner.x, inner.y), (tooltips or {}).get(choice)
        spot = c.hotspot(cell, label, partial(on_change, choice), id=(name, choice), tooltip=tooltip)
        spot.value = chosen = choice == value
        if spot.hover and not chosen:
            c.box(cell, theme.alpha(theme.WHITE, 0.7), radius - 2)
        c.text(label, cell.inset(4, 0), size, theme.WHITE if chosen else theme.INK, "bold", "centre")


def slider(
    c: Canvas,
    rect: Rect,
    label: str,
    value: float,
    on_change: Callable[[float], object],
    low: float = 0,
    high: float = 1,
    step: float = 0.05,
    *,
    id: Hashable = None,
    marks: Mapping[float, str] | None = None,
) -> Hotspot:
    """Draws a slider. `label` is not drawn; it names the slider for the window driver.

    `marks` maps rising values to short texts, which stand below their ticks where there is room.
    """

    def move_to(wanted: float) -> None:
        stepped = round(low + round((wanted - low) / step) * step, 6) if step else wanted
        on_change(min(high, max(low, stepped)))

    def drag(x: float, _y: float) -> None:
        edge = _KNOB / rect.w
        move_to(low + (high - low) * ((x - spot.rect.x) / spot.rect.w - edge) / (1 - 2 * edge))

    def press(key: Key) -> bool:
        direction = {"arrow_left": -1, "arrow_right": 1}.get(key.name)
        if direction:
            move_to(value + direction * (step or (high - low) / 20))
        return bool(direction)

    spot = c.hotspot(rect, label, id=id, on_drag=drag)
    spot.grabs, spot.on_key, spot.value = True, press, value
    track = rect.inset(_KNOB, rect.h / 2 - 4)
    filled = track.w * (min(1, max(0, (value - low) / (high - low))) if high > low else 0)
    _draw_marks(c, track, {(mark - low) / ((high - low) or 1): text for mark, text in (marks or {}).items()})
    c.box(track, theme.LINE, 4)
    c.box(track._replace(w=filled), theme.DEEP, 4)
    c.circle(
        track.x + filled, track.cy, _KNOB + (spot.hover or spot.pressed), theme.WHITE, theme.DEEP, 3, shadow=4
    )
    return spot


def _draw_marks(c: Canvas, track: Rect, marks: Mapping[float, str]) -> None:
    free = track.x - _KNOB
    for share, text in marks.items():
        x, width = track.x + track.w * share, c.text_width(text, 12, "bold") + 4
        c.line(x, track.y - 3, x, track.bottom + 3, theme.MUTED, 1.5)
        if x - width / 2 >= free:
            c.text(text, Rect.around(x, track.bottom + 14, width, 16), 12, theme.MUTED, "bold", "centre")
            free = x + width / 2
