"""Lists that scroll. Only the rows in view are drawn."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from boardgames.core.i18n import _
from boardgames.ui import theme
from boardgames.ui.rect import Rect
from boardgames.ui.texts import LogLine

if TYPE_CHECKING:
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.events import Key

_BAR = 14


@dataclass
class Scroll:
    offset: float = 0.0
    count: int = 0


def scroll_list(
    c: Canvas,
    rect: Rect,
    id: Hashable,
    count: int,
    row_height: float,
    draw_row: Callable[[Canvas, Rect, int], object],
    *,
    follow: bool = False,
) -> Scroll:
    """Calls `draw_row(c, rect, index)` for each row in view. `follow` scrolls to every new last row."""
    scroll = c.remember((scroll_list, id), Scroll)
    furthest = max(0.0, round(count * row_height - rect.h, 3))

    def move_to(offset: float) -> None:
        scroll.offset = min(furthest, max(0.0, offset))

    move_to(furthest if follow and count != scroll.count else scroll.offset)
    scroll.count = count
    area = c.block(rect)
    area.on_wheel = lambda notches: move_to(scroll.offset - notches * row_height * math.ceil(60 / row_height))
    bar, rows = rect.cut_right(_BAR if furthest else 0)
    offset, earlier = scroll.offset, len(c.hotspots)
    with c.clip(rect.inset(-10, 0)):
        # One row beyond each end, so that the keyboard's focus can walk into it.
        first, last = int(offset / row_height) - 1, math.ceil((offset + rect.h) / row_height) + 1
        for index in range(max(0, first), min(count, last)):
            draw_row(c, Rect(rows.x, rows.y + index * row_height - offset, rows.w, row_height), index)
    focused = next((spot for spot in c.hotspots[earlier:] if spot.focused), None)
    if focused and c.screen.focus_state.focus_moved:
        c.screen.focus_state.focus_moved = False
        above, below = area.rect.y - focused.rect.y + 6, focused.rect.bottom - area.rect.bottom + 6
        move_to(offset - max(0, above) + max(0, below))
        c.screen.invalidate()
    if furthest:
        _scroll_bar(c, bar, id, offset, furthest, row_height, move_to)
    return scroll


def _scroll_bar(
    c: Canvas,
    bar: Rect,
    id: Hashable,
    offset: float,
    furthest: float,
    row: float,
    move_to: Callable[[float], None],
) -> None:
    length = min(bar.h / 1.1, max(32, bar.h * bar.h / (bar.h + furthest)))
    steps = {"arrow_up": -row, "arrow_down": row, "page_up": -bar.h, "page_down": bar.h}
    steps |= {"home": -furthest, "end": furthest}

    def drag(_x: float, y: float) -> None:
        move_to(furthest * ((y - spot.rect.y) * bar.h / spot.rect.h - length / 2) / (bar.h - length))

    def press(key: Key) -> bool:
        move_to(offset + steps.get(key.name, 0))
        return key.name in steps

    spot = c.hotspot(bar, _("Scroll"), id=(scroll_list, id), on_drag=drag, radius=6)
    spot.grabs, spot.on_key = True, press
    track = Rect(bar.right - 7, bar.y, 7, bar.h)
    c.box(track, theme.alpha(theme.INK, 0.08), 4)
    thumb = track.place(7, length, ay=offset / furthest)
    c.box(thumb, theme.DEEP if spot.hover or spot.pressed else theme.alpha(theme.INK, 0.35), 4)


def move_log(
    c: Canvas,
    rect: Rect,
    entries: Sequence[LogLine],
    row_height: float = 38,
    id: Hashable = "log",
) -> None:
    """Draws the list of moves, scrolled to the latest."""

    def draw_row(c: Canvas, row: Rect, index: int) -> None:
        seat, text = entries[index]
        if seat is not None:
            badge, row = row.cut_left(20, 7)
            c.emblem(seat, badge)
        ink = theme.INK if index == len(entries) - 1 or seat is None else theme.MUTED
        c.text(text, row, 15, ink, "bold" if seat is None else "body", wrap=True, ellipsis=True)

    whole_rows = max(1, rect.h // row_height)
    scroll_list(c, rect, id, len(entries), max(row_height, rect.h / whole_rows), draw_row, follow=True)
