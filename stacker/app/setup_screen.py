"""The screen on which players and options are chosen. It opens ready to start."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from boardgames.core import people
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.ui import keys, theme, widgets
from boardgames.ui.menu_page import MenuPage
from boardgames.ui.rect import Rect
from stacker.app.game_badges import draw_badges
from stacker.app.game_setup import GameSetup, last_setup_pref
from stacker.app.setup_rules import RulesPanel
from stacker.app.setup_seats import SeatsPanel

if TYPE_CHECKING:
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.frontend import GameFrontend


class SetupScreen(MenuPage):
    def __init__(self, frontend: GameFrontend) -> None:
        self._frontend, self.game = frontend, frontend.game
        self._stored = last_setup_pref(frontend.game)
        self._seats = SeatsPanel(self)
        self.setup: GameSetup = self._stored.get().with_people_of_today(self._seats.people)
        self._rules = RulesPanel(self, frontend)

    def change(self, setup: GameSetup) -> None:
        self.setup = setup

    def resume(self) -> None:
        self._seats.people = people.load()
        self.setup = self.setup.with_ids(self._seats.people)

    def leave(self) -> None:
        self.setup.keep_handicaps()
        self._stored.set(self.setup.with_ids(people.load()))

    def draw(self, c: Canvas) -> None:
        c.prompt = _("Who is playing?")
        self.backdrop(c)
        area = widgets.page_heading(c, _(self.game.info.title))
        height = min(610, max(530, self._seats.height, 84 + self._rules.height))
        about, area = area.place(area.w, height, ay=0.3).cut_left(280, 18)
        seats, options = area.cut_left(480, 18)
        start, options = options.cut_bottom(68, 16)
        self._seats.draw(c, seats)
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
        if self._frontend.tutorial:
            tutorial_button, text_area = text_area.moved(0, 4).cut_bottom(52, 12)
            learn = partial(self.app.navigator.tutorial, self.game.info.id)
            widgets.button(c, tutorial_button, _("Tutorial"), learn, icon="graduation-cap")
        tagline, text_area = _(self.game.info.tagline), text_area.moved(0, 10).cut_bottom(6)[1]
        tagline_area, text_area = text_area.cut_top(c.text_height(tagline, text_area.w, 19, "title"), 10)
        c.text(tagline, tagline_area, 19, font="title", wrap=True)
        introduction = self._frontend.rules()[0].text.partition("\n")[0]
        c.text(introduction, text_area, 16, theme.MUTED, valign="top", wrap=True, ellipsis=True)
        show = partial(self.app.navigator.rules, self.game.info.id)
        widgets.button(c, rules_button, _("How to play"), show, icon="book-open", key=keys.RULES)

    def start(self) -> None:
        try:
            match = self.setup.start(self.game)
        except Refusal as refusal:
            self.app.toast(str(refusal))
        else:
            self.app.navigator.play(match)
