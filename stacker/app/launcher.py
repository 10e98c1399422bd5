"""The first screen: a game to continue, the games to start, and the rest."""

from __future__ import annotations

from functools import cached_property, partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from boardgames.core import record_store
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.ui import prefs, theme, widgets
from boardgames.ui.menu_page import MenuPage
from boardgames.ui.rect import Rect
from stacker.app import registry
from stacker.app.launcher_buttons import ENTRIES, LauncherButton

if TYPE_CHECKING:
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.frontend import GameFrontend


def draw_facts(c: Canvas, rect: Rect, frontend: GameFrontend) -> None:
    """How many can play, and for how long."""
    info = frontend.game.info
    players = _("{low}–{high} players").format(low=info.players[0], high=info.players[-1])
    for icon, text in (("users", players), ("clock", _("{minutes} min").format(minutes=info.minutes))):
        mark, rect = rect.cut_left(20, 6)
        c.icon(icon, mark, theme.DEEP)
        words, rect = rect.cut_left(c.text_width(text, 16, "bold") + 1, 16)
        c.text(text, words, 16, theme.DEEP, "bold")


class Launcher(MenuPage):
    @cached_property
    def looks(self) -> list[GameFrontend]:
        return registry.frontends()

    @cached_property
    def unfinished(self) -> record_store.ListedRecord | None:
        known = (
            e for e in record_store.unfinished() if e.summary and e.summary.header.game in registry.GAME_IDS
        )
        return next(known, None)

    def resume(self) -> None:
        vars(self).pop("unfinished", None)

    def draw(self, c: Canvas) -> None:
        c.prompt = _("Choose a game")
        self.backdrop(c)
        head, rest = c.rect.place(1184, 668).cut_top(92, 24)
        foot, cards = rest.cut_bottom(58, 26)
        logo, words = head.cut_left(92, 20)
        c.art("icons/logo.svg", logo)
        c.text("Stacker", words.cut_top(64)[0], 62, theme.WHITE, "title")
        c.text(_("Three games for one table"), words.cut_bottom(28)[0]._replace(w=480), 20, "#bfe9f0", "bold")
        if self.unfinished:
            self._draw_continue(c, head.place(460, 84, 1), self.unfinished)
        for frontend, rect in zip(self.looks, cards.columns(len(self.looks), 28), strict=True):
            self._draw_card(c, rect, frontend)
        # A full screen has no frame to close it by.
        leave, foot = foot.cut_right(58, 16) if prefs.FULL_SCREEN.get() else (None, foot)
        for entry, rect in zip(ENTRIES, foot.columns(len(ENTRIES), 16), strict=True):
            widgets.button(c, rect, _(entry.label), partial(self._open, entry), icon=entry.icon)
        if leave:
            widgets.icon_button(c, leave, "sign-out", _("Quit"), self.app.quit)

    def _draw_continue(self, c: Canvas, rect: Rect, entry: record_store.ListedRecord) -> None:
        assert entry.summary is not None
        header = entry.summary.header
        spot = c.hotspot(rect, _("Continue"), partial(self._continue, entry), default=True, radius=22)
        c.box(rect.moved(0, 5), "#d9961a", 22, shadow=10)
        rect = rect.moved(0, 3 if spot.pressed else -1 if spot.hover else 0)
        c.box(rect, theme.mix(theme.SUN, theme.WHITE, 0.22 * spot.hover), 22)
        mark, words = rect.inset(16, 12).cut_left(56, 16)
        c.circle(*mark.centre, 27, theme.INK)
        c.icon("play-fill", mark.place(26, 26), theme.SUN)
        title, detail = words.cut_top(34)
        c.text(_("Continue"), title, 29, font="title")
        game = _(registry.find_game(header.game).info.title)
        names = ", ".join(player.name for player in header.players)
        c.text(f"{game} · {header.title or names}", detail, 17, font="bold", ellipsis=True)

    def _draw_card(self, c: Canvas, rect: Rect, frontend: GameFrontend) -> None:
        info = frontend.game.info
        spot = c.hotspot(rect, _(info.title), partial(self._set_up, frontend), id=info.id, radius=26)
        rect = rect.moved(0, c.glide(info.id, -8.0 if spot.hover and not spot.pressed else 0.0, 0.15))
        c.box(rect, theme.PAPER, 26, shadow=18)
        picture, words = rect.inset(10).cut_top(288, 10)
        c.art(frontend.art, picture, fit="cover")
        # A frame in the card's colour rounds the picture's corners.
        c.box(picture.inset(-9), None, 25, theme.PAPER, 9.5)
        title, words = words.inset(14, 0).cut_top(44)
        c.text(_(info.title), title, 38, font="title")
        facts, tagline = words.cut_bottom(40, 2)
        c.text(_(info.tagline), tagline.moved(0, 3), 18, theme.MUTED, valign="top", wrap=True)
        draw_facts(c, facts, frontend)
        x, y = picture.right - 44, picture.bottom + 2
        c.circle(x, y, 32, theme.SUN if spot.hover else frontend.colour, theme.PAPER, 5)
        c.icon("play-fill", Rect.around(x, y, 24, 24), theme.INK if spot.hover else theme.WHITE)

    def _set_up(self, frontend: GameFrontend) -> None:
        from stacker.app.setup_screen import SetupScreen

        self.app.push(SetupScreen(frontend))

    def _open(self, entry: LauncherButton) -> None:
        self.app.navigator.open(resolve_name(entry.screen))

    def _continue(self, entry: record_store.ListedRecord) -> None:
        try:
            self.app.navigator.play(record_store.open_match(entry.path, registry.find_game))
        except Refusal as refusal:
            self.app.navigator.report(refusal)

    def back(self) -> None:
        """Esc does not close the program."""
