"""A one-line text field."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from boardgames.ui import bidi, theme
from boardgames.ui.line_editor import EditState, LineEditor
from boardgames.ui.rect import Rect

if TYPE_CHECKING:
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.events import Key
    from boardgames.ui.hotspot import Callback, Hotspot

_SIZE = 20
_PADDING = 14


@dataclass
class _FieldState:
    edit: EditState = field(default_factory=EditState)
    # The click that gives the field the focus selects all of it. Later ones place the caret.
    editing: bool = False
    # How far a long text is moved to the left.
    scrolled: float = 0.0


def text_field(
    c: Canvas,
    rect: Rect,
    label: str,
    value: str,
    on_change: Callable[[str], object],
    *,
    limit: int = 40,
    on_enter: Callback | None = None,
    autofocus: bool = False,
    id: Hashable = None,
) -> Hotspot:
    """Draws a text field. `label` is its placeholder, and `on_change` gets the whole new text."""
    screen, room = c.screen, rect.inset(_PADDING, 4)

    def width(text: str) -> float:
        return c.text_width(text, _SIZE, "bold")

    def index_at(x: float) -> int:
        x += state.scrolled - spot.rect.x - _PADDING
        return min(range(len(value) + 1), key=lambda index: abs(bidi.caret_x(value, index, width) - x))

    def press(key: Key) -> bool:
        state.editing = True
        if editor.press(key):
            return True
        if key.name == "enter" and on_enter:
            on_enter()
        elif key.name == "enter" or (key.name == "escape" and not autofocus):
            screen.focus_state.focus = None
        else:
            return len(key.name) == 1 or key.name == "space"
        return True

    def click() -> None:
        pressed = screen.focus_state.last_press
        if pressed.double:
            editor.select_word(index_at(pressed.x))
        elif state.editing:
            editor.move(index_at(pressed.x), pressed.shift)
        state.editing = True

    def drag(x: float, _y: float) -> None:
        if not spot.dragging:
            editor.move(index_at(screen.focus_state.last_press.x), extend=False)
        editor.move(index_at(x), extend=True)
        state.editing = True

    name = label if id is None else id
    if autofocus and (text_field, name) not in screen.memory:
        screen.focus_state.focus = name
    spot = c.hotspot(rect, label, click, id=id, on_drag=drag)
    state = c.remember((text_field, spot.id), _FieldState)
    editor = LineEditor(value, state.edit, limit, on_change, screen.app.toast)
    spot.on_key, spot.on_text, spot.value = press, editor.type, value
    edge = theme.DEEP if spot.focused else theme.SEA if spot.hover else theme.LINE
    c.box(rect, theme.WHITE, 12, edge, 2.5 if spot.focused else 1.5)
    if not value:
        c.text(label, room, _SIZE, "#9aa4ad", ellipsis=True)
    if not spot.focused:
        # A row of a list may show another text by the time that it has the focus again.
        state.edit, state.editing, state.scrolled = EditState(), False, 0.0
        c.text(value, room, _SIZE, font="bold", ellipsis=True)
        return spot
    start, end = editor.selection
    caret = bidi.caret_x(value, editor.caret, width)
    state.scrolled = max(0, caret - room.w, min(state.scrolled, caret, width(value) - room.w))
    left = room.x - state.scrolled
    with c.clip(room.inset(-4, 0)):
        for x, w in bidi.selection_spans(value, start, end, width) or [(caret, 0.0)]:
            colour = theme.alpha(theme.SEA, 0.35) if start < end else theme.INK
            c.box(Rect(left + x - 1, rect.cy - 13, w + 2, 26), colour, 1)
        c.text(value, Rect(left, room.y, width(value) + 2, room.h), _SIZE, font="bold")
    return spot
