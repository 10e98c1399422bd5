"""The marks on a player's panel that show everybody the seat's handicap, and its warning for being late."""

from __future__ import annotations

from typing import NamedTuple

from boardgames.core.i18n import _
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.state import State

_HEIGHT, _ICON, _TEXT_SIZE = 18, 15, 14


class _Mark(NamedTuple):
    icon: str
    text: str
    # The text for a line that has to hold all three marks.
    short: str
    tooltip: str
    colour: theme.Colour = theme.DEEP


def height(state: State, seat: int) -> float:
    """What the marks add to the panel's height. More slots need none, since the board shows them."""
    return _HEIGHT if state.handicaps and _marks(state, seat) else 0


def paint(c: Canvas, panel: Rect, state: State, seat: int) -> None:
    for mark, text, rect in _placed_marks(c, panel, state, seat):
        icon, words = rect.cut_left(_ICON, 3)
        c.icon(mark.icon, icon.place(_ICON, _ICON), mark.colour)
        c.text(text, words, _TEXT_SIZE, mark.colour, "bold")
    if seat in state.warned:
        badge = _warning_badge(panel)
        c.circle(*badge.centre, badge.w / 2, theme.BAD, theme.WHITE, 1.5)
        c.icon("clock", badge.inset(3.5), theme.WHITE)


def add_tooltips(c: Canvas, panel: Rect, state: State, seat: int) -> None:
    tips = [(rect, mark.tooltip) for mark, _text, rect in _placed_marks(c, panel, state, seat)]
    if seat in state.warned:
        tips.append((_warning_badge(panel), _("Ran out of time. Next time, a penalty slot closes.")))
    for index, (rect, tip) in enumerate(tips):
        c.hotspot(rect, "", id=("handicap", seat, index), tooltip=tip, focusable=False)


def _warning_badge(panel: Rect) -> Rect:
    return Rect(panel.right - 15, panel.y - 6, 22, 22)


def _placed_marks(c: Canvas, panel: Rect, state: State, seat: int) -> list[tuple[_Mark, str, Rect]]:
    marks, placed, x = _marks(state, seat) if state.handicaps else [], [], panel.x + 13
    needed = sum(c.text_width(mark.text, _TEXT_SIZE, "bold") + _ICON + 12 for mark in marks)
    has_room = needed <= panel.w - 16
    for mark in marks:
        text = mark.text if has_room else mark.short
        rect = Rect(
            x, panel.bottom - _HEIGHT - 6, c.text_width(text, _TEXT_SIZE, "bold") + _ICON + 5, _HEIGHT
        )
        placed.append((mark, text, rect))
        x = rect.right + (7 if has_room else 3)
    return placed


def _marks(state: State, seat: int) -> list[_Mark]:
    handicap, marks = state.handicap(seat), []
    if handicap.take_backs and state.live:
        count = state.ruleset.take_backs + handicap.take_backs
        text = _("{count}× back").format(count=count)
        tip = _("May take a piece back {count} times in a turn.").format(count=count)
        marks.append(_Mark("hand-grabbing-fill", text, f"{count}×", tip))
    if handicap.hints:
        marks.append(_Mark("lightbulb", _("Hints"), _("Hints"), _("May ask for hints and use the X-ray.")))
    if handicap.sway:
        text = _("Light sway") if handicap.sway == 1 else _("Strong sway")
        tip = _("The piece sways, and lands where it is at the click.")
        marks.append(_Mark("arrows-left-right", text, _("Sway"), tip, theme.BAD))
    return marks
