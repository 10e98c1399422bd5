"""A one-line text field."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from boardgames.core.i18n import _
from boardgames.core.json_fields import quote
from boardgames.ui import fonts, theme
from boardgames.ui.rect import Rect

if TYPE_CHECKING:
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.events import Key
    from boardgames.ui.hotspot import Callback, Hotspot

_SIZE = 20


@dataclass
class _Caret:
    """An `index` of None selects the whole text, as when the field gets the focus."""

    index: int | None = None
    editing: bool = False


def _why_refused(typed: str, whole: str, limit: int) -> str:
    """Returns why `typed` cannot be entered to give the text `whole`, or "" if it can."""
    if len(whole) > limit:
        return _("There is room for {limit} characters.").format(limit=limit)
    for char in typed:
        if not fonts.can_show(char):
            return _("No font on this computer has the character {character}.").format(
                character=quote(f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip())
            )
    return ""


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
    screen, room = c.screen, rect.inset(14, 4)

    def selection() -> tuple[int, int]:
        return (0, len(value)) if caret.index is None else (min(caret.index, len(value)),) * 2

    def put(text: str, start: int, end: int) -> None:
        changed = value[:start] + text + value[end:]
        if text and (reason := _why_refused(text, changed, limit)):
            screen.app.toast(reason)
        else:
            caret.index = start + len(text)
            on_change(changed)

    def press(key: Key) -> bool:
        start, end = selection()
        before, after = (start, end) if start < end else (max(0, start - 1), min(len(value), end + 1))
        places = {"arrow_left": before, "arrow_right": after, "home": 0, "end": len(value)}
        if key.name in places:
            caret.index = places[key.name]
        elif key.name == "backspace":
            put("", before, end)
        elif key.name == "delete":
            put("", start, after)
        elif key.ctrl and key.letter == "a":
            caret.index = None
        elif key.name == "enter" and on_enter:
            on_enter()
        elif key.name == "enter" or (key.name == "escape" and not autofocus):
            screen.focus_state.focus = None
        else:
            return len(key.name) == 1 or key.name == "space"
        return True

    def click() -> None:
        if caret.editing:
            x = screen.app.pointer[0] - spot.rect.x - 14 + shift
            caret.index = min(range(len(value) + 1), key=lambda index: abs(width(value[:index]) - x))
        caret.editing = True

    def width(text: str) -> float:
        return c.text_width(text, _SIZE, "bold")

    name = label if id is None else id
    if autofocus and (text_field, name) not in screen.memory:
        screen.focus_state.focus = name
    spot = c.hotspot(rect, label, click, id=id)
    caret = c.remember((text_field, spot.id), _Caret)
    spot.on_key, spot.on_text, spot.value = press, lambda text: put(text, *selection()), value
    if not spot.focused:
        caret.index, caret.editing = None, False
    edge = theme.DEEP if spot.focused else theme.SEA if spot.hover else theme.LINE
    c.box(rect, theme.WHITE, 12, edge, 2.5 if spot.focused else 1.5)
    start, end = selection()
    shift = max(0, width(value[:end]) - room.w) if spot.focused else 0
    if not value:
        c.text(label, room, _SIZE, "#9aa4ad", ellipsis=True)
    if not spot.focused:
        c.text(value, room, _SIZE, font="bold", ellipsis=True)
        return spot
    with c.clip(room.inset(-4, 0)):
        mark = Rect(room.x - shift + width(value[:start]) - 1, rect.cy - 13, width(value[start:end]) + 2, 26)
        c.box(mark, theme.alpha(theme.SEA, 0.35) if start < end else theme.INK, 1)
        c.text(value, Rect(room.x - shift, room.y, width(value) + 2, room.h), _SIZE, font="bold")
    return spot
