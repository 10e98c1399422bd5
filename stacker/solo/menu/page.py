"""The page itself: who plays, and which of the three tabs shows."""

from __future__ import annotations

from collections.abc import Mapping

from boardgames.core import record_store, scores
from boardgames.core.i18n import N_, _
from boardgames.core.json_fields import Field, Json
from boardgames.core.players import MAX_NAME, Player, check_name, stand_in_name
from boardgames.core.record import Summary
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.menu_page import MenuPage
from boardgames.ui.prefs import Pref
from stacker.game import GAME
from stacker.solo.menu.daily_tab import DailyTab
from stacker.solo.menu.ladder_tab import LadderTab
from stacker.solo.menu.puzzle_tab import PuzzleTab


def _read_name(field: Field) -> str:
    if field.text().strip():
        check_name(field.text())
    return field.text()


_TABS = {"ladder": N_("Ladder"), "daily": N_("Daily raft"), "puzzles": N_("Puzzles")}
TAB = Pref("solo_tab", "ladder", lambda field: field.choice(_TABS))
NAME = Pref("solo_name", "", _read_name)


class SoloPage(MenuPage):
    scores: scores.Scores
    unfinished: list[Summary]

    def enter(self) -> None:
        self._tabs = {"ladder": LadderTab(self), "daily": DailyTab(self), "puzzles": PuzzleTab(self)}
        self.resume()
        if not NAME.get() and self.scores.runs:
            NAME.set(self.scores.runs[-1].header.players[0].name)

    def resume(self) -> None:
        self.scores = scores.load()
        for notice in self.scores.notices:
            self.app.toast(notice)
        waiting = (entry.summary for entry in record_store.unfinished() if entry.summary)
        self.unfinished = [run for run in waiting if _is_own_solo(run)]

    @property
    def player(self) -> Player:
        return Player(NAME.get().strip() or stand_in_name(0))

    def draw(self, c: Canvas) -> None:
        c.prompt = _("Solo challenge")
        self.backdrop(c)
        room = widgets.page_heading(c, c.prompt)
        head = room._replace(y=room.y - 66, h=48)
        name, head = head.cut_right(210, 8)
        widgets.text_field(c, name, _("Your name"), NAME.get(), NAME.set, limit=MAX_NAME)
        mark, head = head.cut_right(26, 24)
        c.icon("user", mark, theme.WHITE)
        tabs = {tab: _(label) for tab, label in _TABS.items()}
        widgets.segmented(c, head.cut_right(440)[0], tabs, TAB.get(), TAB.set)
        self._tabs[TAB.get()].draw(c, room)

    def facts(self) -> Mapping[str, Json]:
        return {"tab": TAB.get()}


def _is_own_solo(run: Summary) -> bool:
    header = run.header
    return header.game == GAME.info.id and [player.bot for player in header.players] == [None]
