"""The controls above the library's list: its filters, the search field and the sort orders."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from boardgames.core.i18n import _, ngettext
from boardgames.core.record import MAX_TITLE
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.hotspot import Callback
from boardgames.ui.person_chooser import by_name
from boardgames.ui.rect import Rect
from boardgames.ui.screen import Screen
from stacker.app import registry
from stacker.app.library import drop_down
from stacker.app.library.drop_down import Choice, DropDown
from stacker.app.library.entries import Filter
from stacker.app.library.record_list import RecordList, SortOrder, sort_orders


class FilterBar:
    """`on_change` is called whenever other rows are shown."""

    def __init__(self, records: RecordList, on_change: Callback, push: Callable[[Screen], None]) -> None:
        self._records, self._on_change, self._push = records, on_change, push
        self._sort_orders = sort_orders()
        # By the field of `Filter` that a drop-down sets: what was chosen, and where its button is.
        self._chosen: dict[str, Choice] = {}
        self._buttons: dict[str, Rect] = {}

    def clear(self) -> None:
        self._chosen.clear()
        self._arrange(self._records.order, Filter())

    def _arrange(self, order: SortOrder, filter: Filter) -> None:
        self._records.arrange(order, filter)
        self._on_change()

    def _set(self, field: str, value: Any) -> None:
        self._arrange(self._records.order, replace(self._records.filter, **{field: value}))

    def _choose(self, field: str, choice: Choice) -> None:
        self._chosen[field] = choice
        self._set(field, choice.value)

    def _persons(self) -> list[Choice]:
        entries = self._records.entries
        found = replace(self._records.filter, person_id=None).select(entries)
        counts = Counter(person_id for entry in found for person_id in {each.id for each in entry.persons})
        persons = by_name({each.id: each for entry in entries for each in entry.persons}.values())
        everybody = Choice(None, _("Everybody"), games=len(found))
        return [everybody, *(Choice(each.id, each.name, each.style, counts[each.id]) for each in persons)]

    def _modes(self) -> list[Choice]:
        entries = self._records.entries
        found = replace(self._records.filter, mode=None).select(entries)
        counts = Counter(entry.mode for entry in found)
        modes = sorted({entry.mode for entry in entries if entry.mode}, key=_)
        every = Choice(None, _("All modes"), games=len(found))
        return [every, *(Choice(mode, _(mode), games=counts[mode]) for mode in modes)]

    def _open(self, field: str) -> None:
        choices = self._modes() if field == "mode" else self._persons()
        chosen = getattr(self._records.filter, field)
        self._push(DropDown(lambda: self._buttons[field], choices, chosen, partial(self._choose, field)))

    def draw(self, c: Canvas, area: Rect) -> Rect:
        """Returns the area below the controls."""
        records = self._records
        rest, area = area.cut_top(42, 8)
        games: dict[str | None, str] = {None: _("All")}
        games |= {game_id: _(registry.find_game(game_id).info.title) for game_id in registry.GAME_IDS}
        slot, rest = rest.cut_left(370, 12)
        widgets.segmented(c, slot, games, records.filter.game_id, partial(self._set, "game_id"))
        for field, icon, label in (
            ("person_id", "user", _("Everybody")),
            ("mode", "game-controller", _("All modes")),
        ):
            self._buttons[field], rest = rest.cut_left(210, 12)
            chosen = self._chosen.get(field, Choice(None, label))
            open_list = partial(self._open, field)
            drop_down.draw_button(c, self._buttons[field], field, icon, chosen, open_list)
        self._draw_search(c, rest)
        line, area = area.cut_top(36, 6)
        slot, line = line.cut_right(560, 16)
        orders = {order: _(order.label) for order in self._sort_orders}
        widgets.segmented(c, slot, orders, records.order, partial(self._arrange, filter=records.filter))
        c.text(self._count_text(), line.inset(6, 0), 16, theme.MUTED, "bold")
        return area

    def _draw_search(self, c: Canvas, rect: Rect) -> None:
        search, change = self._records.filter.search, partial(self._set, "search")
        if search:
            button, rect = rect.cut_right(rect.h, 4)
            widgets.icon_button(c, button, "x", _("Clear the search"), partial(change, ""), "quiet")
        widgets.text_field(c, rect, _("Search"), search, change, limit=MAX_TITLE, id="search")
        if not search:
            c.icon("magnifying-glass", rect.inset(12, 0).place(22, 22, 1), theme.MUTED)

    def _count_text(self) -> str:
        count, total = self._records.count, len(self._records.entries)
        if self._records.filter == Filter():
            return ngettext("{count} game", "{count} games", count).format(count=count)
        text = ngettext("{count} of {total} game", "{count} of {total} games", total)
        return text.format(count=count, total=total)
