"""The viewer's list of turns. A click on a row goes to that turn."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from boardgames.core.i18n import _
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from boardgames.ui.widgets.lists import Scroll
from stacker.replay import texts
from stacker.replay.playhead import Playhead
from stacker.replay.timeline import Fall, Turn
from stacker.view import piece_icons

WIDTH = 232
_ROW_HEIGHT = 52


@dataclass
class _AutoScroll:
    """The turn that the list last scrolled to. Within a turn, the player may scroll freely."""

    scroll: Scroll | None = None
    turn: Turn | None = None


def draw(c: Canvas, rect: Rect, playhead: Playhead) -> None:
    turns, current = playhead.timeline.turns, playhead.turn
    if current is None:
        return
    rect = rect._replace(h=min(rect.h, len(turns) * _ROW_HEIGHT + 16))
    widgets.panel(c, rect, radius=18)
    room = rect.inset(8)
    auto = c.remember(_AutoScroll, _AutoScroll)
    if auto.scroll and auto.turn is not current:
        auto.turn, top = current, turns.index(current) * _ROW_HEIGHT
        auto.scroll.offset = min(
            max(auto.scroll.offset, top + 2 * _ROW_HEIGHT - room.h), top - _ROW_HEIGHT / 2
        )
    auto.scroll = widgets.scroll_list(
        c,
        room,
        Turn,
        len(turns),
        _ROW_HEIGHT,
        lambda c, row, index: _draw_turn(c, row, playhead, turns[index]),
    )


def _draw_turn(c: Canvas, row: Rect, playhead: Playhead, turn: Turn) -> None:
    label = _("Turn {number}").format(number=turn.number)
    seek, cost = partial(playhead.seek, turn.start), texts.cost_text(turn.fall) if turn.fall else ""
    tooltip = " · ".join(filter(None, (_("Saved!") if turn.has_save else "", cost)))
    spot = c.hotspot(row, label, seek, tooltip=tooltip, focusable=False)
    current = turn is playhead.turn

    def paint(c: Canvas) -> None:
        if current or spot.hover:
            c.box(row.inset(0, 1), theme.PALE_GOLD if current else theme.SAND, 12)
        badge, rest = row.inset(6, 5).cut_left(26, 8)
        c.emblem(turn.seat, badge)
        upper, lower = rest.cut_top(21)
        number, upper = upper.cut_right(30)
        c.text(str(turn.number), number, 14, theme.MUTED, "bold", "right")
        if turn.has_save:
            mark, upper = upper.cut_right(20, 2)
            c.circle(*mark.centre, 10, theme.GOOD)
            c.icon("hand-grabbing-fill", mark.place(14, 14), theme.WHITE)
        c.text(playhead.timeline.names[turn.seat], upper, 16, font="bold", ellipsis=True)
        if turn.fall and turn.fall.penalties:
            _paint_penalties(c, lower, turn.fall)
        ink = theme.BAD if turn.fall else theme.MUTED
        c.text(texts.turn_summary(turn), lower, 14, ink, "bold" if turn.fall else "body")

    c.cached((turn, row, current, spot.hover), paint)


def _paint_penalties(c: Canvas, line: Rect, fall: Fall) -> None:
    after = fall.timed_move.after
    chest, rest = line.cut_right(18, 2)
    c.art(
        piece_icons.chest(
            after.kit.colour(after.penalties[fall.timed_move.seat][-1]), after.players, c.styles
        ),
        chest,
    )
    c.text(f"+{fall.penalties}", rest, 14, theme.BAD, "bold", "right")
