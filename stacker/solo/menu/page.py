"""The solo page: who plays, the choice of tab, and the opening of games and replays."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from boardgames.core import record_store, scores
from boardgames.core.errors import Refusal
from boardgames.core.i18n import N_, _
from boardgames.core.json_fields import Json
from boardgames.core.players import Player
from boardgames.core.record import Header, Summary
from boardgames.ui import solo_player, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.events import Key
from boardgames.ui.menu_page import MenuPage
from boardgames.ui.prefs import Pref
from stacker.game import GAME
from stacker.solo.menu import daily_tab, puzzle_tab, reach_tab
from stacker.solo.menu.ladder_tab import LadderTab
from stacker.solo.menu.tab import DrawTab, NewMatch, TabContext
from stacker.solo.shelf.tab import ShelfTab

_TAB_LABELS = {
    "reach": N_("Reach"),
    "daily": N_("Daily raft"),
    "puzzles": N_("Puzzles"),
    "workshop": N_("Workshop"),
    "ladder": N_("Ladder"),
}
TAB = Pref("solo_tab", "reach", lambda field: field.choice(_TAB_LABELS))


class SoloPage(MenuPage):
    scores: scores.Scores
    unfinished: list[Summary]

    def enter(self) -> None:
        self._shelf = ShelfTab(self.app)
        self._tabs: dict[str, DrawTab] = {
            "reach": reach_tab.draw,
            "daily": daily_tab.draw,
            "puzzles": puzzle_tab.draw,
            "workshop": self._shelf.draw,
            "ladder": LadderTab().draw,
        }
        self.resume()

    def resume(self) -> None:
        self._chooser = solo_player.SoloChooser(self.app)
        self.scores = scores.load(GAME)
        for notice in self.scores.notices:
            self.app.toast(notice)
        summaries = (record.summary for record in record_store.unfinished() if record.summary)
        self.unfinished = [run for run in summaries if _is_solo_by_a_person(run)]
        self._shelf.refresh()

    def on_key(self, key: Key) -> bool:
        return TAB.get() == "workshop" and self._shelf.on_key(key)

    @property
    def player(self) -> Player:
        return solo_player.current()

    def draw(self, c: Canvas) -> None:
        c.prompt = _("Solo challenge")
        self.backdrop(c)
        area = widgets.page_heading(c, c.prompt)
        top_row = area._replace(y=area.y - 66, h=48)
        chooser, top_row = top_row.cut_right(240, 24)
        self._chooser.draw(c, chooser)
        tabs = {tab: _(label) for tab, label in _TAB_LABELS.items()}
        widgets.segmented(c, top_row.cut_right(112 * len(tabs))[0], tabs, TAB.get(), TAB.set)
        context = TabContext(
            self._chooser.name,
            self.scores,
            self.unfinished,
            self._start_run,
            self._continue_run,
            self._watch,
            self._start_tutorial,
            self.app.toast,
        )
        self._tabs[TAB.get()](c, area, context)

    def _start_run(self, new_match: NewMatch) -> None:
        self.app.navigator.play_on_top(new_match(self.player))

    def _continue_run(self, header: Header) -> None:
        try:
            match = record_store.open_match(record_store.path_for(header), lambda _id: GAME)
            self.app.navigator.play_on_top(match)
        except Refusal as refusal:
            self.app.navigator.report(refusal)

    def _watch(self, path: Path) -> None:
        try:
            self.app.navigator.review(record_store.load(path, lambda _id: GAME))
        except Refusal as refusal:
            self.app.navigator.report(refusal)

    def _start_tutorial(self) -> None:
        from stacker.solo.tutorial import first_lesson

        self.app.navigator.open(first_lesson)

    def facts(self) -> Mapping[str, Json]:
        return {"tab": TAB.get()}


def _is_solo_by_a_person(run: Summary) -> bool:
    header = run.header
    return header.game == GAME.info.id and [player.bot for player in header.players] == [None]
