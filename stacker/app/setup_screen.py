"""One screen between choosing a game and playing it. It is ready to start as it opens."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from boardgames.core.errors import Refusal
from boardgames.core.i18n import _, ngettext
from boardgames.core.players import BOT_LABELS, MAX_NAME, stand_in_name
from boardgames.ui import keys, theme, widgets
from boardgames.ui.menu_page import MenuPage
from boardgames.ui.rect import Rect
from stacker.app.game_setup import GameSetup, SeatSetup, remembered
from stacker.app.launcher import draw_facts

if TYPE_CHECKING:
    from boardgames.core.game import Option, OptionValue
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.frontend import GameFrontend
    from boardgames.ui.prefs import Pref

_SEAT_ROW = 54


def _draw_setting(pref: Pref[bool], label: str, note: str, c: Canvas, row: Rect) -> None:
    widgets.toggle(c, row, _(label), pref.get(), pref.set, note=_(note))


class SetupScreen(MenuPage):
    def __init__(self, frontend: GameFrontend) -> None:
        self._look, self._game = frontend, frontend.game
        self._memory = remembered(frontend.game)
        self.plan: GameSetup = self._memory.get()

    def leave(self) -> None:
        self._memory.set(self.plan)

    def draw(self, c: Canvas) -> None:
        c.prompt = _("Who is playing?")
        self.backdrop(c)
        room = widgets.page_heading(c, _(self._game.info.title))
        info = self._game.info
        switches = len(info.options) + 1 + bool(self._look.hints_switch) + len(self._look.switches)
        height = min(610, max(530, 150 + 74 * info.players[-1], 164 + 100 * switches))
        about, room = room.place(room.w, height, ay=0.3).cut_left(280, 18)
        people, rules = room.cut_left(480, 18)
        start, rules = rules.cut_bottom(68, 16)
        self._draw_people(c, people)
        self._draw_rules(c, rules)
        widgets.button(c, start, _("Start"), self.start, "primary", "play-fill", default=True)
        self._draw_about(c, about)

    def _draw_about(self, c: Canvas, rect: Rect) -> None:
        widgets.panel(c, rect, radius=24)
        picture, rest = rect.inset(10).cut_top(230, 14)
        c.art(self._look.art, picture, fit="cover")
        c.box(picture.inset(-9), None, 23, theme.PAPER, 9.5)
        facts, rest = rest.inset(10, 0).cut_top(28, 10)
        draw_facts(c, facts, self._look)
        how, words = rest.moved(0, -10).cut_bottom(52, 12)
        tagline, words = _(self._game.info.tagline), words.moved(0, 10).cut_bottom(6)[1]
        lead, words = words.cut_top(c.text_height(tagline, words.w, 19, "title"), 10)
        c.text(tagline, lead, 19, font="title", wrap=True)
        opening = self._look.rules()[0].text.partition("\n")[0]
        c.text(opening, words, 16, theme.MUTED, valign="top", wrap=True, ellipsis=True)
        show = partial(self.app.navigator.rules, self._game.info.id)
        widgets.button(c, how, _("How to play"), show, icon="book-open", key=keys.RULES)

    def _draw_people(self, c: Canvas, rect: Rect) -> None:
        widgets.panel(c, rect, radius=24)
        title, room = rect.inset(22, 18).cut_top(40, 12)
        c.text(c.prompt, title, 26, font="title")
        seats, allowed = self.plan.seats, self._game.info.players
        for index, seat in enumerate(seats):
            row, room = room.cut_top(_SEAT_ROW, 20)
            self._draw_seat(c, row, index, seat)
        if len(seats) < allowed[-1]:
            row, room = room.cut_top(_SEAT_ROW, 20)
            person, bot = row.columns(2, 10)
            widgets.button(c, person, _("Add a person"), self._add_person, icon="plus")
            widgets.button(
                c, bot, _("Add a bot"), partial(self._seat, len(seats), SeatSetup(is_bot=True)), icon="robot"
            )
        for index in range(len(seats) + 1, allowed[-1]):
            row, room = room.cut_top(_SEAT_ROW, 20)
            badge, row = row.cut_left(42, 10)
            c.circle(*badge.centre, 21, theme.SAND)
            c.icon(theme.PLAYERS[index].emblem, badge.place(24, 24), theme.PAPER)
            spot = c.hotspot(row, _("Free seat"), self._add_person, id=("free", index), focusable=False)
            c.box(row, None, 14, theme.SEA if spot.hover else theme.SAND)
            c.text(_("Free seat"), row.inset(14, 0), 17, "#b3a78e")
        c.text(self._summary(), room, 16, theme.MUTED, valign="bottom", wrap=True)

    def _summary(self) -> str:
        people = sum(not seat.is_bot for seat in self.plan.seats)
        if people == 0:
            return _("Only bots: lean back and watch.")
        if len(self.plan.seats) == 1:
            return _("Alone, you play for your best score.")
        if people > 1 and self._game.info.has_secrets:
            return _("You share one mouse. A curtain hides your cards while it is passed on.")
        return _("You share one mouse and take turns.") if people > 1 else ""

    def _draw_seat(self, c: Canvas, row: Rect, index: int, seat: SeatSetup) -> None:
        def change(field: str, value: Any) -> None:
            self._seat(index, replace(seat, **{field: value}))

        badge, row = row.cut_left(42, 10)
        c.emblem(index, badge)
        remove, row = row.cut_right(34, 4)
        kind, row = row.cut_right(48, 8)
        if seat.is_bot:
            levels = {level: _(label) for level, label in BOT_LABELS.items()}
            widgets.segmented(c, row, levels, seat.level, partial(change, "level"), id=("level", index))
        else:
            rename = partial(change, "name")
            widgets.text_field(
                c, row, stand_in_name(index), seat.name, rename, limit=MAX_NAME, id=f"name {index}"
            )
        icon, label = ("robot", _("Let a person play")) if seat.is_bot else ("user", _("Let a bot play"))
        widgets.icon_button(
            c, kind, icon, label, partial(change, "is_bot", not seat.is_bot), id=f"kind {index}"
        )
        fewest = self._game.info.players[0]
        needed = ngettext("This game needs a player.", "This game needs {count} players.", fewest)
        why = needed.format(count=fewest) if len(self.plan.seats) <= fewest else ""
        take_away = partial(self._seat, index, None)
        widgets.icon_button(
            c, remove, "x", _("Remove"), take_away, "quiet", disabled=why, id=f"remove {index}"
        )

    def _draw_rules(self, c: Canvas, rect: Rect) -> None:
        widgets.panel(c, rect, radius=24)
        title, room = rect.inset(22, 18).cut_top(40, 4)
        c.text(_("House rules"), title, 26, font="title")
        rows: list[Callable[[Canvas, Rect], None]]
        rows = [partial(self._draw_option, option) for option in self._game.info.options]
        rows.append(self._draw_practice)
        if self._look.hints_switch:
            rows.append(self._draw_hints)
        rows += [partial(_draw_setting, *switch) for switch in self._look.switches]
        height = max(88, min(112, room.h / len(rows) - 0.01))
        widgets.scroll_list(
            c, room, "rules", len(rows), height, lambda c, row, index: rows[index](c, row.inset(0, 2))
        )

    def _draw_option(self, option: Option, c: Canvas, row: Rect) -> None:
        value, choose = self.plan.options(self._game)[option.name], partial(self._choose, option)
        advice = self._game.recommended_options(len(self.plan.seats)).get(option.name)
        note = _(option.explanation)
        if option.choices:
            head, below = row.cut_top(38, 3)
            control, words = head.cut_right(head.w * 0.62, 8)
            c.text(_(option.label), words, 18, font="bold", wrap=True)
            choices: dict[OptionValue, str] = {name: _(label) for name, label in option.choices.items()}
            tips: dict[OptionValue, str] = {advice: _("Recommended.")} if advice else {}
            widgets.segmented(c, control, choices, value, choose, id=option.name, tooltips=tips)
            c.text(note, below, 15, theme.MUTED, valign="top", wrap=True)
            return
        if advice:
            note = f"{note} {_('Recommended.')}"
        widgets.toggle(c, row, _(option.label), bool(value), choose, note=note)

    def _draw_practice(self, c: Canvas, row: Rect) -> None:
        note = _("Any move can be taken back. No best score is set.")
        widgets.toggle(
            c, row, _("Practice"), self.plan.practice, partial(self._switch, "practice"), note=note
        )

    def _draw_hints(self, c: Canvas, row: Rect) -> None:
        plan, label = self.plan, _(self._look.hints_switch)
        why = _("Alone, hints come with Practice.") if len(plan.seats) == 1 else ""
        why = _("Practice always allows them.") if plan.practice else why
        value, switch = (
            plan.practice or (plan.hints_allowed and not why),
            partial(self._switch, "hints_allowed"),
        )
        widgets.toggle(
            c, row, label, value, switch, note=_("Everyone at the table may ask for help."), disabled=why
        )

    def _seat(self, index: int, seat: SeatSetup | None) -> None:
        self.plan = self.plan.with_seat(index, seat)

    def _add_person(self) -> None:
        index = len(self.plan.seats)
        self._seat(index, SeatSetup())
        self.focus_state.focus = f"name {index}"

    def _choose(self, option: Option, value: OptionValue) -> None:
        self.plan = replace(self.plan, chosen={**self.plan.chosen, option.name: value})

    def _switch(self, name: str, value: Any) -> None:
        self.plan = replace(self.plan, **{name: value})

    def start(self) -> None:
        try:
            match = self.plan.start(self._game)
        except Refusal as refusal:
            self.app.toast(str(refusal))
        else:
            self.app.navigator.play(match)
