"""A person as a small button with their emblem, and the dialog in which one of many is chosen."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.players import MAX_NAME, name_key
from boardgames.ui import theme, widgets
from boardgames.ui.dialogs import DialogButton, Modal
from boardgames.ui.rect import Rect

if TYPE_CHECKING:
    from boardgames.core.person import Person
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.hotspot import Callback, Hotspot

_COLUMNS, _ROW_HEIGHT, _MOST_ROWS = 3, 56, 5


def by_name(persons: Iterable[Person]) -> list[Person]:
    return sorted(persons, key=lambda person: (person.is_unnamed, name_key(person.name)))


def chip_width(c: Canvas, person: Person, height: float) -> float:
    return height + 14 + c.text_width(person.shown_name, _text_size(height), "bold")


def chip(
    c: Canvas, rect: Rect, person: Person, on_click: Callback, *, chosen: bool = False, disabled: str = ""
) -> Hotspot:
    spot = c.hotspot(
        rect, person.shown_name, on_click, id=(chip, person.id), disabled=disabled, radius=rect.h / 2
    )
    spot.value = chosen
    fill = theme.DEEP if chosen else theme.mix(theme.WHITE, theme.SUN, 0.3 * (spot.hover and not disabled))
    with c.at(opacity=0.5 if disabled else 1):
        c.box(rect, fill, rect.h / 2, None if chosen else theme.LINE, 1.5)
        badge, words = rect.inset(5).cut_left(rect.h - 10, 7)
        c.style_emblem(theme.PLAYERS[person.style], badge)
        ink = theme.WHITE if chosen else theme.INK
        c.text(person.shown_name, words.cut_right(4)[1], _text_size(rect.h), ink, "bold", ellipsis=True)
    return spot


def _text_size(height: float) -> float:
    return min(20, round(height * 0.45))


class PersonDialog(Modal):
    """Offers `persons`, and with `on_name` a field for a new name. That callback may raise a Refusal."""

    def __init__(
        self,
        title: str,
        persons: Iterable[Person],
        on_choose: Callable[[Person], object] | None,
        on_name: Callable[[str], object] | None = None,
        *,
        note: str = "",
        chosen: Person | None = None,
        name: str = "",
        extra: Sequence[DialogButton] = (),
    ) -> None:
        self._title, self._persons, self._note, self._chosen = title, by_name(persons), note, chosen
        self._on_choose, self._on_name, self._name = on_choose, on_name, name
        self._extra = extra

    def draw(self, c: Canvas) -> None:
        c.prompt = self._title
        rows = math.ceil(len(self._persons) / _COLUMNS)
        list_height = _ROW_HEIGHT * min(rows, _MOST_ROWS)
        note_height = c.text_height(self._note, 616, 17) + 12 if self._note else 0
        area = self.card(c, 680, 182 + note_height + list_height + (64 if self._on_name else 0))
        title, area = area.cut_top(44, 14)
        c.text(self._title, title, 32, font="title", align="centre", ellipsis=True)
        note, area = area.cut_top(note_height)
        c.text(self._note, note, 17, theme.MUTED, align="centre", valign="top", wrap=True)
        listed, area = area.cut_top(list_height, 6)
        if rows:
            widgets.scroll_list(c, listed, "people", rows, _ROW_HEIGHT, self._draw_row)
        buttons = [DialogButton(_("Cancel")), *self._extra]
        if self._on_name:
            widgets.text_field(
                c,
                area.cut_top(52)[0],
                _("A new name"),
                self._name,
                partial(setattr, self, "_name"),
                limit=MAX_NAME,
                on_enter=self._confirm_name,
                autofocus=True,
                id="name",
            )
            buttons.append(DialogButton(_("OK"), self._confirm_name, "primary", stays=True))
        self.draw_button_row(c, area.cut_bottom(54)[0], buttons)

    def _draw_row(self, c: Canvas, row: Rect, index: int) -> None:
        persons = self._persons[index * _COLUMNS :]
        for person, slot in zip(persons, row.inset(0, 4).columns(_COLUMNS, 8), strict=False):
            chip(c, slot, person, partial(self._choose, person), chosen=person == self._chosen)

    def _choose(self, person: Person) -> None:
        self.close()
        if self._on_choose:
            self._on_choose(person)

    def _confirm_name(self) -> None:
        try:
            if self._on_name and self._name.strip():
                self._on_name(self._name.strip())
        except Refusal as refusal:
            self.app.toast(str(refusal))
        else:
            self.close()
