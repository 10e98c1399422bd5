"""The screen on which players and options are chosen. It opens ready to start."""

from __future__ import annotations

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
from stacker.app import setup_extras
from stacker.app.game_badges import draw_badges
from stacker.app.game_setup import GameSetup, SeatSetup, last_setup_pref
from stacker.app.setup_rules import RulesPanel

if TYPE_CHECKING:
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.frontend import GameFrontend

_SEAT_HEIGHT = 54


class SetupScreen(MenuPage):
    def __init__(self, frontend: GameFrontend) -> None:
        self._frontend, self.game = frontend, frontend.game
        self._stored = last_setup_pref(frontend.game)
        self.setup: GameSetup = self._stored.get()
        self._rules = RulesPanel(self, frontend)

    def change(self, setup: GameSetup) -> None:
        self.setup = setup

    def leave(self) -> None:
        self._stored.set(self.setup)

    def draw(self, c: Canvas) -> None:
        c.prompt = _("Who is playing?")
        self.backdrop(c)
        area = widgets.page_heading(c, _(self.game.info.title))
        info = self.game.info
        height = min(610, max(530, 150 + 74 * info.players[-1], 84 + self._rules.height))
        about, area = area.place(area.w, height, ay=0.3).cut_left(280, 18)
        seats, options = area.cut_left(480, 18)
        start, options = options.cut_bottom(68, 16)
        self._draw_seats(c, seats)
        self._rules.draw(c, options)
        widgets.button(c, start, _("Start"), self.start, "primary", "play-fill", default=True)
        self._draw_about(c, about)

    def _draw_about(self, c: Canvas, rect: Rect) -> None:
        widgets.panel(c, rect, radius=24)
        picture, rest = rect.inset(10).cut_top(230, 14)
        c.art(self._frontend.art, picture, fit="cover")
        c.box(picture.inset(-9), None, 23, theme.PAPER, 9.5)
        badges, rest = rest.inset(10, 0).cut_top(28, 10)
        draw_badges(c, badges, self.game.info)
        rules_button, text_area = rest.moved(0, -10).cut_bottom(52, 12)
        tagline, text_area = _(self.game.info.tagline), text_area.moved(0, 10).cut_bottom(6)[1]
        tagline_area, text_area = text_area.cut_top(c.text_height(tagline, text_area.w, 19, "title"), 10)
        c.text(tagline, tagline_area, 19, font="title", wrap=True)
        introduction = self._frontend.rules()[0].text.partition("\n")[0]
        c.text(introduction, text_area, 16, theme.MUTED, valign="top", wrap=True, ellipsis=True)
        show = partial(self.app.navigator.rules, self.game.info.id)
        widgets.button(c, rules_button, _("How to play"), show, icon="book-open", key=keys.RULES)

    def _draw_seats(self, c: Canvas, rect: Rect) -> None:
        widgets.panel(c, rect, radius=24)
        title, area = rect.inset(22, 18).cut_top(40, 12)
        c.text(c.prompt, title, 26, font="title")
        seats, allowed = self.setup.seats, self.game.info.players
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
        if people > 1 and self.game.info.has_secrets:
            return _("You share one mouse. A curtain hides your cards while it is passed on.")
        return _("You share one mouse and take turns.") if people > 1 else ""

    def _draw_seat(self, c: Canvas, row: Rect, index: int, seat: SeatSetup) -> None:
        def change(field: str, value: Any) -> None:
            self._set_seat(index, replace(seat, **{field: value}))

        badge, row = row.cut_left(42, 10)
        c.emblem(index, badge)
        remove, row = row.cut_right(34, 4)
        kind, row = row.cut_right(48, 8)
        if setup_extras.has_seat_button(self, index):
            slot, row = row.cut_right(44, 6)
            setup_extras.seat_button(c, slot.place(44, 48), self, index)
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
        fewest = self.game.info.players[0]
        needed = ngettext("This game needs a player.", "This game needs {count} players.", fewest)
        disabled_reason = needed.format(count=fewest) if len(self.setup.seats) <= fewest else ""
        remove_seat = partial(self._set_seat, index, None)
        spot = widgets.icon_button(
            c, remove, "x", _("Remove"), remove_seat, "quiet", disabled=disabled_reason, id=f"remove {index}"
        )
        # The next seat moves up under the pointer, and a double click must not remove it too.
        spot.subject = len(self.setup.seats)

    def _set_seat(self, index: int, seat: SeatSetup | None) -> None:
        self.setup = self.setup.with_seat(index, seat)

    def _add_person(self) -> None:
        index = len(self.setup.seats)
        self._set_seat(index, SeatSetup())
        self.focus_state.focus = f"name {index}"

    def start(self) -> None:
        try:
            match = self.setup.start(self.game)
        except Refusal as refusal:
            self.app.toast(str(refusal))
        else:
            self.app.navigator.play(match)
