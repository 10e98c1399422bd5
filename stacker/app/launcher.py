"""The first screen: a game to continue, a tile for each game, and the buttons to the other menus."""

from __future__ import annotations

from functools import cached_property, partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from boardgames.core import record_store, series_store
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.ui import prefs, series_texts, theme, widgets
from boardgames.ui.menu_page import MenuPage
from boardgames.ui.rect import Rect
from stacker.app import registry
from stacker.app.game_badges import draw_badges
from stacker.app.launcher_buttons import BUTTONS, LauncherButton

if TYPE_CHECKING:
    from boardgames.core.series import Series
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.frontend import GameFrontend
    from boardgames.ui.hotspot import Callback


class Launcher(MenuPage):
    @cached_property
    def frontends(self) -> list[GameFrontend]:
        return registry.frontends()

    @cached_property
    def last_unfinished(self) -> record_store.ListedRecord | None:
        for record in record_store.unfinished():
            if record.summary and record.summary.header.game in registry.GAME_IDS:
                return record
        return None

    @cached_property
    def waiting_series(self) -> tuple[Series, float] | None:
        return series_store.waiting(self.app.warn)

    def resume(self) -> None:
        vars(self).pop("waiting_series", None)
        vars(self).pop("last_unfinished", None)

    def draw(self, c: Canvas) -> None:
        c.prompt = _("Choose a game")
        self.backdrop(c)
        top_row, rest = c.rect.place(1184, 668).cut_top(92, 24)
        footer, tiles = rest.cut_bottom(58, 26)
        logo, text_area = top_row.cut_left(92, 20)
        c.art("icons/logo.svg", logo)
        c.text("Stacker", text_area.cut_top(64)[0], 62, theme.WHITE, "title")
        c.text(
            _("Three games for one table"), text_area.cut_bottom(28)[0]._replace(w=480), 20, "#bfe9f0", "bold"
        )
        self._draw_what_is_unfinished(c, top_row.place(460, 84, 1))
        for frontend, rect in zip(self.frontends, tiles.columns(len(self.frontends), 28), strict=True):
            self._draw_tile(c, rect, frontend)
        # In full screen, the window has no close button.
        quit_button, footer = footer.cut_right(58, 16) if prefs.FULL_SCREEN.get() else (None, footer)
        for button, rect in zip(BUTTONS, footer.columns(len(BUTTONS), 16), strict=True):
            widgets.button(c, rect, _(button.label), partial(self._open, button), icon=button.icon)
        if quit_button:
            widgets.icon_button(c, quit_button, "sign-out", _("Quit"), self.app.quit)

    def _draw_what_is_unfinished(self, c: Canvas, rect: Rect) -> None:
        """Continue leads to what was played last. A series that is older than that has its own button."""
        record = self.last_unfinished
        if self.waiting_series:
            series, saved = self.waiting_series
            show = partial(self.app.navigator.scoreboard, series)
            if record is None or saved >= record.modified:
                self._draw_continue(c, rect, f"{_('Series')} · {series_texts.tally(series)}", show)
                return
            widgets.icon_button(
                c, Rect(rect.x - 78, rect.y + 12, 64, 64), "trophy-fill", _("Scoreboard"), show
            )
        if record and record.summary:
            header = record.summary.header
            game = _(registry.find_game(header.game).info.title)
            names = ", ".join(player.name for player in header.players)
            self._draw_continue(c, rect, f"{game} · {header.title or names}", partial(self._continue, record))

    def _draw_continue(self, c: Canvas, rect: Rect, what: str, go_on: Callback) -> None:
        spot = c.hotspot(rect, _("Continue"), go_on, default=True, radius=22)
        c.box(rect.moved(0, 5), "#d9961a", 22, shadow=10)
        rect = rect.moved(0, 3 if spot.pressed else -1 if spot.hover else 0)
        c.box(rect, theme.mix(theme.SUN, theme.WHITE, 0.22 * spot.hover), 22)
        icon_area, text_area = rect.inset(16, 12).cut_left(56, 16)
        c.circle(*icon_area.centre, 27, theme.INK)
        c.icon("play-fill", icon_area.place(26, 26), theme.SUN)
        title, detail = text_area.cut_top(34)
        c.text(_("Continue"), title, 29, font="title")
        c.text(what, detail, 17, font="bold", ellipsis=True)

    def _draw_tile(self, c: Canvas, rect: Rect, frontend: GameFrontend) -> None:
        info = frontend.game.info
        spot = c.hotspot(rect, _(info.title), partial(self._set_up, frontend), id=info.id, radius=26)
        rect = rect.moved(0, c.glide(info.id, -8.0 if spot.hover and not spot.pressed else 0.0, 0.15))
        c.box(rect, theme.PAPER, 26, shadow=18)
        picture, text_area = rect.inset(10).cut_top(288, 10)
        c.art(frontend.art, picture, fit="cover")
        # A frame in the tile's colour rounds the picture's corners.
        c.box(picture.inset(-9), None, 25, theme.PAPER, 9.5)
        title, text_area = text_area.inset(14, 0).cut_top(44)
        c.text(_(info.title), title, 38, font="title")
        badges, tagline = text_area.cut_bottom(40, 2)
        c.text(_(info.tagline), tagline.moved(0, 3), 18, theme.MUTED, valign="top", wrap=True)
        draw_badges(c, badges, info)
        x, y = picture.right - 44, picture.bottom + 2
        c.circle(x, y, 32, theme.SUN if spot.hover else frontend.colour, theme.PAPER, 5)
        c.icon("play-fill", Rect.around(x, y, 24, 24), theme.INK if spot.hover else theme.WHITE)

    def _set_up(self, frontend: GameFrontend) -> None:
        from stacker.app.setup_screen import SetupScreen

        self.app.push(SetupScreen(frontend))

    def _open(self, button: LauncherButton) -> None:
        self.app.navigator.open(resolve_name(button.screen))

    def _continue(self, record: record_store.ListedRecord) -> None:
        try:
            self.app.navigator.play(record_store.open_match(record.path, registry.find_game))
        except Refusal as refusal:
            self.app.navigator.report(refusal)

    def back(self) -> None:
        """Esc does not close the program."""
