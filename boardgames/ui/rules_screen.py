"""The dialog that shows a game's rules, a page at a time."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from boardgames.core.i18n import _
from boardgames.ui import keys, theme, widgets
from boardgames.ui.dialogs import Modal
from boardgames.ui.rect import Rect

if TYPE_CHECKING:
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.events import Key, Pointer
    from boardgames.ui.frontend import GameFrontend


class RulesScreen(Modal):
    def __init__(self, frontend: GameFrontend) -> None:
        self._frontend, self._pages, self.page = frontend, frontend.rules(), 0

    def draw(self, c: Canvas) -> None:
        page = self._pages[self.page]
        c.prompt = page.title
        head, room = self.card(c, 1160, 660).cut_top(70, 12)
        foot, body = room.cut_bottom(52, 18)
        name = _("How to play {game}").format(game=_(self._frontend.game.info.title))
        c.text(name, head.cut_top(22)[0], 17, theme.DEEP, "bold")
        c.text(page.title, head.cut_top(22)[1].cut_right(70)[1], 36, font="title")
        widgets.icon_button(c, head.place(48, 48, 1, 0), "x", _("Close"), self.close)
        if page.picture:
            frame, body = body.cut_right(480, 32)
            c.box(frame.place(480, 440), theme.SAND, 20)
            with c.clip(frame.place(480, 440)):
                page.picture(c, frame.place(480, 440))
        c.text(page.text, body.inset(0, 6), 22, valign="top", wrap=True)
        self._draw_pager(c, foot)

    def _draw_pager(self, c: Canvas, foot: Rect) -> None:
        if self.page > 0:
            widgets.button(c, foot.cut_left(180)[0], _("Previous"), partial(self.turn, -1), icon="caret-left")
        last = self.page == len(self._pages) - 1
        label, action = (_("Got it"), self.close) if last else (_("Next"), partial(self.turn, 1))
        widgets.button(c, foot.cut_right(180)[0], label, action, "primary", id="next", default=True)
        dots = foot.place(32 * len(self._pages), 32).columns(len(self._pages))
        for index, (page, dot) in enumerate(zip(self._pages, dots, strict=True)):
            turn = partial(self.turn, index - self.page)
            spot = c.hotspot(dot, page.title, turn, id=index, tooltip=page.title, focusable=False)
            current = index == self.page
            c.circle(*dot.centre, 9 if current or spot.hover else 6, theme.DEEP if current else theme.LINE)

    def turn(self, pages: int) -> None:
        self.page = min(len(self._pages) - 1, max(0, self.page + pages))

    def on_key(self, key: Key) -> bool:
        pages = {"arrow_left": -1, "page_up": -1, "arrow_right": 1, "page_down": 1}.get(key.name, 0)
        self.turn(pages)
        if key.means(keys.RULES):
            self.close()
        return bool(pages)

    def on_pointer(self, event: Pointer) -> None:
        self.turn(-event.wheel)
