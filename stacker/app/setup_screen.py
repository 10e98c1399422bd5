"""The screen on which players and options are chosen. It opens ready to start."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from boardgames.core.bots import BOTS
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _, ngettext
from boardgames.core.players import MAX_NAME, default_player_name
from boardgames.ui import keys, theme, widgets
from boardgames.ui.menu_page import MenuPage
from boardgames.ui.rect import Rect
from stacker.app.game_badges import draw_badges
from stacker.app.game_setup import GameSetup, SeatSetup, last_setup_pref

if TYPE_CHECKING:
    from boardgames.core.game import Option, OptionValue
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.frontend import GameFrontend
    from boardgames.ui.prefs import Pref

_SEAT_HEIGHT = 54
# The least height of a house rule's row with a switch, and with choices; the greatest; and that in a list.
_SWITCH_HEIGHT, _CHOICES_HEIGHT, _TALLEST_ROW, _LIST_ROW = 68, 92, 112, 88


def _draw_setting(pref: Pref[bool], label: str, note: str, c: Canvas, row: Rect) -> None:
    widgets.toggle(c, row, _(label), pref.get(), pref.set, note=_(note))


class SetupScreen(MenuPage):
    def __init__(self, frontend: GameFrontend) -> None:
        self._frontend, self._game = frontend, frontend.game
        self._listed = [option for option in frontend.game.info.options if not option.pictured]
        self._stored = last_setup_pref(frontend.game)
        self.setup: GameSetup = self._stored.get()

    def leave(self) -> None:
        self._stored.set(self.setup)

    def draw(self, c: Canvas) -> None:
        c.prompt = _("Who is playing?")
        self.backdrop(c)
        area = widgets.page_heading(c, _(self._game.info.title))
        info = self._game.info
        option_rows = len(self._listed) + 1 + bool(self._frontend.hints_switch) + len(self._frontend.switches)
        height = min(610, max(530, 150 + 74 * info.players[-1], 164 + 100 * option_rows))
        about, area = area.place(area.w, height, ay=0.3).cut_left(280, 18)
        seats, options = area.cut_left(480, 18)
        start, options = options.cut_bottom(68, 16)
        self._draw_seats(c, seats)
        self._draw_options(c, options)
        widgets.button(c, start, _("Start"), self.start, "primary", "play-fill", default=True)
        self._draw_about(c, about)

    def _draw_about(self, c: Canvas, rect: Rect) -> None:
        widgets.panel(c, rect, radius=24)
        picture, rest = rect.inset(10).cut_top(230, 14)
        c.art(self._frontend.art, picture, fit="cover")
        c.box(picture.inset(-9), None, 23, theme.PAPER, 9.5)
        badges, rest = rest.inset(10, 0).cut_top(28, 10)
        draw_badges(c, badges, self._game.info)
        rules_button, text_area = rest.moved(0, -10).cut_bottom(52, 12)
        tagline, text_area = _(self._game.info.tagline), text_area.moved(0, 10).cut_bottom(6)[1]
        tagline_area, text_area = text_area.cut_top(c.text_height(tagline, text_area.w, 19, "title"), 10)
        c.text(tagline, tagline_area, 19, font="title", wrap=True)
        introduction = self._frontend.rules()[0].text.partition("\n")[0]
        c.text(introduction, text_area, 16, theme.MUTED, valign="top", wrap=True, ellipsis=True)
        show = partial(self.app.navigator.rules, self._game.info.id)
        widgets.button(c, rules_button, _("How to play"), show, icon="book-open", key=keys.RULES)

    def _draw_seats(self, c: Canvas, rect: Rect) -> None:
        widgets.panel(c, rect, radius=24)
        title, area = rect.inset(22, 18).cut_top(40, 12)
        c.text(c.prompt, title, 26, font="title")
        seats, allowed = self.setup.seats, self._game.info.players
        for index, seat in enumerate(seats):
            row, area = area.cut_top(_SEAT_HEIGHT, 20)
            self._draw_seat(c, row, index, seat)
        if len(seats) < allowed[-1]:
            row, area = area.cut_top(_SEAT_HEIGHT, 20)
            person, bot = row.columns(2, 10)
            widgets.button(c, person, _("Add a person"), self._add_person, icon="plus")
            add_bot = partial(self._set_seat, len(seats), SeatSetup(is_bot=True))
            widgets.button(c, bot, _("Add a bot"), add_bot, icon="robot")
        for index in range(len(seats) + 1, allowed[-1]):
            row, area = area.cut_top(_SEAT_HEIGHT, 20)
            badge, row = row.cut_left(42, 10)
            c.circle(*badge.centre, 21, theme.SAND)
            c.icon(theme.PLAYERS[index].emblem, badge.place(24, 24), theme.PAPER)
            spot = c.hotspot(row, _("Free seat"), self._add_person, id=("free", index), focusable=False)
            c.box(row, None, 14, theme.SEA if spot.hover else theme.SAND)
            c.text(_("Free seat"), row.inset(14, 0), 17, "#b3a78e")
        c.text(self._seating_note(), area, 16, theme.MUTED, valign="bottom", wrap=True)

    def _seating_note(self) -> str:
        people = sum(not seat.is_bot for seat in self.setup.seats)
        if people == 0:
            return _("Only bots: lean back and watch.")
        if len(self.setup.seats) == 1:
            return _("Alone, you play for your best score.")
        if people > 1 and self._game.info.has_secrets:
            return _("You share one mouse. A curtain hides your cards while it is passed on.")
        return _("You share one mouse and take turns.") if people > 1 else ""

    def _draw_seat(self, c: Canvas, row: Rect, index: int, seat: SeatSetup) -> None:
        def change(field: str, value: Any) -> None:
            self._set_seat(index, replace(seat, **{field: value}))

        badge, row = row.cut_left(42, 10)
        c.emblem(index, badge)
        remove, row = row.cut_right(34, 4)
        kind, row = row.cut_right(48, 8)
        if seat.is_bot:
            bots = {bot.id: _(bot.label) for bot in BOTS.values()}
            widgets.segmented(c, row, bots, seat.level, partial(change, "level"), id=("level", index))
        else:
            rename = partial(change, "name")
            widgets.text_field(
                c, row, default_player_name(index), seat.name, rename, limit=MAX_NAME, id=f"name {index}"
            )
        icon, label = ("robot", _("Let a person play")) if seat.is_bot else ("user", _("Let a bot play"))
        widgets.icon_button(
            c, kind, icon, label, partial(change, "is_bot", not seat.is_bot), id=f"kind {index}"
        )
        fewest = self._game.info.players[0]
        needed = ngettext("This game needs a player.", "This game needs {count} players.", fewest)
        disabled_reason = needed.format(count=fewest) if len(self.setup.seats) <= fewest else ""
        remove_seat = partial(self._set_seat, index, None)
        spot = widgets.icon_button(
            c, remove, "x", _("Remove"), remove_seat, "quiet", disabled=disabled_reason, id=f"remove {index}"
        )
        # The next seat moves up under the pointer, and a double click must not remove it too.
        spot.subject = len(self.setup.seats)

    def _draw_options(self, c: Canvas, rect: Rect) -> None:
        widgets.panel(c, rect, radius=24)
        title, area = rect.inset(22, 18).cut_top(40, 4)
        c.text(_("House rules"), title, 26, font="title")
        rows: list[Callable[[Canvas, Rect], None]]
        rows = [partial(self._draw_option, option) for option in self._listed]
        rows.append(self._draw_practice)
        if self._frontend.hints_switch:
            rows.append(self._draw_hints)
        rows += [partial(_draw_setting, *switch) for switch in self._frontend.switches]
        heights = [_CHOICES_HEIGHT if option.choices else _SWITCH_HEIGHT for option in self._listed]
        heights += [_SWITCH_HEIGHT] * (len(rows) - len(heights))
        spare = (area.h - sum(heights)) / len(rows)
        if spare < 0:
            widgets.scroll_list(
                c, area, "rules", len(rows), _LIST_ROW, lambda c, row, index: rows[index](c, row.inset(0, 2))
            )
            return
        for draw_row, height in zip(rows, heights, strict=True):
            row, area = area.cut_top(min(height + spare, _TALLEST_ROW))
            draw_row(c, row.inset(0, 1))

    def _draw_option(self, option: Option, c: Canvas, row: Rect) -> None:
        value, choose = self.setup.options(self._game)[option.name], partial(self._choose_option, option)
        recommended = self._game.recommended_options(len(self.setup.seats)).get(option.name)
        note = _(option.explanation)
        if option.choices:
            top_row, below = row.cut_top(38, 3)
            control, text_area = top_row.cut_right(top_row.w * 0.62, 8)
            c.text(_(option.label), text_area, 18, font="bold", wrap=True)
            choices: dict[OptionValue, str] = {name: _(label) for name, label in option.choices.items()}
            tips: dict[OptionValue, str] = {recommended: _("Recommended.")} if recommended else {}
            widgets.segmented(c, control, choices, value, choose, id=option.name, tooltips=tips)
            c.text(note, below, 15, theme.MUTED, valign="top", wrap=True)
            return
        if recommended:
            note = f"{note} {_('Recommended.')}"
        widgets.toggle(c, row, _(option.label), bool(value), choose, note=note)

    def _draw_practice(self, c: Canvas, row: Rect) -> None:
        note = _("Any move can be taken back. No best score is set.")
        widgets.toggle(
            c, row, _("Practice"), self.setup.practice, partial(self._set_field, "practice"), note=note
        )

    def _draw_hints(self, c: Canvas, row: Rect) -> None:
        setup, label = self.setup, _(self._frontend.hints_switch)
        disabled_reason = _("Alone, hints come with Practice.") if len(setup.seats) == 1 else ""
        disabled_reason = _("Practice always allows them.") if setup.practice else disabled_reason
        is_on = setup.practice or (setup.hints_allowed and not disabled_reason)
        switch = partial(self._set_field, "hints_allowed")
        note = _("Everyone at the table may ask for help.")
        widgets.toggle(c, row, label, is_on, switch, note=note, disabled=disabled_reason)

    def _set_seat(self, index: int, seat: SeatSetup | None) -> None:
        self.setup = self.setup.with_seat(index, seat)

    def _add_person(self) -> None:
        index = len(self.setup.seats)
        self._set_seat(index, SeatSetup())
        self.focus_state.focus = f"name {index}"

    def _choose_option(self, option: Option, value: OptionValue) -> None:
        self.setup = replace(self.setup, chosen={**self.setup.chosen, option.name: value})

    def _set_field(self, name: str, value: Any) -> None:
        self.setup = replace(self.setup, **{name: value})

    def start(self) -> None:
        try:
            match = self.setup.start(self._game)
        except Refusal as refusal:
            self.app.toast(str(refusal))
        else:
            self.app.navigator.play(match)
