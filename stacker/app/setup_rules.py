"""The set-up screen's panel of house rules."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from boardgames.core.i18n import _
from boardgames.ui import theme, widgets
from boardgames.ui.rect import Rect
from stacker.app import setup_extras

if TYPE_CHECKING:
    from boardgames.core.game import Option, OptionValue
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.frontend import GameFrontend
    from boardgames.ui.prefs import Pref
    from stacker.app.setup_context import SetupContext

    # The first argument says whether its note shows only on hovering.
    _DrawSwitch: TypeAlias = Callable[[bool, Canvas, Rect], None]

_PICTURES_HEIGHT, _SWITCH_HEIGHT, _CHOICES_HEIGHT, _PILLS_HEIGHT, _BUTTONS_HEIGHT = 122, 66, 88, 50, 44
_BRIEF_SWITCH_HEIGHT = 40
# The height that the rows have together in the tallest panel.
_MOST_ROWS = 400
# The most that a row grows by where there is room, and the height of a row where the panel must scroll.
_MOST_SPARE, _LIST_ROW = 30, _PICTURES_HEIGHT
# From this many on, a game's switches share one row, and explain themselves on hovering.
_FEWEST_PILLS = 3


class _Row(NamedTuple):
    height: float
    draw: Callable[[Canvas, Rect], object]


class RulesPanel:
    def __init__(self, ctx: SetupContext, frontend: GameFrontend) -> None:
        self._ctx, self._frontend = ctx, frontend

    @property
    def height(self) -> float:
        """The height at which the panel has comfortable room."""
        return 80 + _BUTTONS_HEIGHT + sum(row.height + 16 for row in self._rows())

    def draw(self, c: Canvas, rect: Rect) -> None:
        widgets.panel(c, rect, radius=24)
        title, area = rect.inset(22, 18).cut_top(40, 4)
        c.text(_("House rules"), title, 26, font="title")
        foot, area = area.cut_bottom(_BUTTONS_HEIGHT)
        self._draw_rows(c, area)
        setup_extras.draw_table_buttons(c, foot.moved(0, 4), self._ctx)

    def _draw_rows(self, c: Canvas, area: Rect) -> None:
        rows = self._rows()
        spare = (area.h - sum(row.height for row in rows)) / len(rows)
        if spare < 0:

            def draw_row(c: Canvas, slot: Rect, index: int) -> None:
                rows[index].draw(c, slot.place(slot.w, rows[index].height))

            widgets.scroll_list(c, area, "rules", len(rows), _LIST_ROW, draw_row)
            return
        for row in rows:
            slot, area = area.cut_top(row.height + min(spare, _MOST_SPARE))
            row.draw(c, slot.inset(0, 1))

    def _rows(self) -> list[_Row]:
        frontend, players = self._frontend, len(self._ctx.setup.seats)
        options = [
            option
            for option in frontend.game.info.options
            if not option.pictured and option.is_offered(players)
        ]
        switches = [option for option in options if not option.choices]
        pills = switches if len(switches) >= _FEWEST_PILLS else []
        rows = [_Row(_PICTURES_HEIGHT, self._draw_pictures)] if frontend.draw_picture_options else []
        rows += [
            _Row(_CHOICES_HEIGHT if option.choices else _SWITCH_HEIGHT, partial(self._draw_option, option))
            for option in options
            if option not in pills
        ]
        if pills:
            rows.append(_Row(_PILLS_HEIGHT, partial(self._draw_pills, pills)))
        below = self._switches_below_options()
        # A full panel has no room for the notes of the switches below.
        brief = bool(pills) or sum(row.height for row in rows) + len(below) * _SWITCH_HEIGHT > _MOST_ROWS
        height = _BRIEF_SWITCH_HEIGHT if brief else _SWITCH_HEIGHT
        return rows + [_Row(height, partial(draw, brief)) for draw in below]

    def _switches_below_options(self) -> list[_DrawSwitch]:
        frontend = self._frontend
        switches: list[_DrawSwitch] = [self._draw_practice]
        if frontend.hints_switch:
            switches.append(self._draw_hints)
        if frontend.game.info.has_secrets and self._ctx.setup.has_several_people:
            switches.append(self._draw_open_hands)
        switches += [partial(_draw_setting, *switch) for switch in frontend.switches]
        return switches

    def _draw_pictures(self, c: Canvas, row: Rect) -> None:
        setup, draw = self._ctx.setup, self._frontend.draw_picture_options
        assert draw is not None
        rect = row.place(row.w, min(row.h, _PICTURES_HEIGHT), ay=0)
        draw(c, rect, setup.options(self._ctx.game), len(setup.seats), self._choose)

    def _draw_option(self, option: Option, c: Canvas, row: Rect) -> None:
        value, choose = self._value(option), partial(self._choose, option.name)
        if not option.choices:
            widgets.toggle(c, row, _(option.label), bool(value), choose, note=self._switch_note(option))
            return
        top_row, below = row.cut_top(38, 3)
        control, text_area = top_row.cut_right(top_row.w * 0.62, 8)
        c.text(_(option.label), text_area, 18, font="bold", wrap=True)
        choices: dict[OptionValue, str] = {name: _(label) for name, label in option.choices.items()}
        recommended = self._recommended(option)
        tips: dict[OptionValue, str] = {recommended: _("Recommended.")} if recommended else {}
        widgets.segmented(c, control, choices, value, choose, id=option.name, tooltips=tips)
        c.text(_(option.explanation), below, 15, theme.MUTED, valign="top", wrap=True)

    def _draw_pills(self, options: Sequence[Option], c: Canvas, row: Rect) -> None:
        needs = [c.text_width(_(option.label), 16, "bold") + 44 for option in options]
        stretch, rest = (row.w - 6 * (len(options) - 1)) / sum(needs), row.place(row.w, 38)
        for option, need in zip(options, needs, strict=True):
            pill, rest = rest.cut_left(need * stretch, 6)
            is_on = bool(self._value(option))
            switch = partial(self._choose, option.name, not is_on)
            spot = c.hotspot(pill, _(option.label), switch, tooltip=self._switch_note(option), radius=19)
            spot.value = is_on
            fill = theme.mix(theme.DEEP if is_on else theme.SAND, theme.SEA, 0.25 * spot.hover)
            c.box(pill, fill, 19)
            mark, words = pill.inset(10, 0).cut_left(16, 5)
            ink = theme.WHITE if is_on else theme.INK
            c.icon("check" if is_on else "plus", mark, ink if is_on else theme.MUTED)
            c.text(_(option.label), words, 16, ink, "bold", "centre")

    def _draw_practice(self, brief: bool, c: Canvas, row: Rect) -> None:
        note, switch = _("Any move can be taken back. No best score is set."), partial(self._set, "practice")
        widgets.toggle(c, row, _("Practice"), self._ctx.setup.practice, switch, **_explained(note, brief))

    def _draw_hints(self, brief: bool, c: Canvas, row: Rect) -> None:
        setup, label = self._ctx.setup, _(self._frontend.hints_switch)
        disabled_reason = _("Alone, hints come with Practice.") if len(setup.seats) == 1 else ""
        disabled_reason = _("Practice always allows them.") if setup.practice else disabled_reason
        is_on = setup.practice or (setup.hints_allowed and not disabled_reason)
        note, switch = _("Everyone at the table may ask for help."), partial(self._set, "hints_allowed")
        widgets.toggle(c, row, label, is_on, switch, disabled=disabled_reason, **_explained(note, brief))

    def _draw_open_hands(self, brief: bool, c: Canvas, row: Rect) -> None:
        note, switch = _("Nobody looks away, and no curtain falls."), partial(self._set, "open_hands")
        widgets.toggle(c, row, _("Open hands"), self._ctx.setup.open_hands, switch, **_explained(note, brief))

    def _value(self, option: Option) -> OptionValue:
        return self._ctx.setup.options(self._ctx.game)[option.name]

    def _recommended(self, option: Option) -> OptionValue | None:
        return self._ctx.game.recommended_options(len(self._ctx.setup.seats)).get(option.name)

    def _switch_note(self, option: Option) -> str:
        note = _(option.explanation)
        return f"{note} {_('Recommended.')}" if self._recommended(option) else note

    def _choose(self, name: str, value: OptionValue) -> None:
        self._set("chosen", {**self._ctx.setup.chosen, name: value})

    def _set(self, field: str, value: Any) -> None:
        self._ctx.change(replace(self._ctx.setup, **{field: value}))


def _explained(note: str, on_hovering: bool) -> dict[str, str]:
    return {"tooltip" if on_hovering else "note": note}


def _draw_setting(pref: Pref[bool], label: str, note: str, brief: bool, c: Canvas, row: Rect) -> None:
    widgets.toggle(c, row, _(label), pref.get(), pref.set, **_explained(_(note), brief))
