"""The "Look back" page of a finished game: the lead, the counts and the turning points."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from boardgames.core import analysis
from boardgames.core.analysis import MOST_TURNING_POINTS, AnyAnalyst, TurningPoint
from boardgames.core.i18n import _
from boardgames.core.worker import Finished, Progressed
from boardgames.ui import lead_graph, theme, widgets
from boardgames.ui.menu_page import MenuPage
from boardgames.ui.rect import Rect

if TYPE_CHECKING:
    from boardgames.core.json_fields import Json
    from boardgames.core.match import AnyMatch
    from boardgames.core.players import Player
    from boardgames.ui.canvas import Canvas

ICON = "magnifying-glass"
_CARDS_HEIGHT, _GAP = 276, 14


class AnalysisScreen(MenuPage):
    def __init__(self, match: AnyMatch, analyst: AnyAnalyst, replay: Callable[[int], object]) -> None:
        """`replay` opens the replay after a number of moves."""
        self.match, self._analyst, self._replay = match, analyst, replay
        self._standings = analysis.standings(match, analyst)
        self._counts = analyst.counts(match)
        self._points: Sequence[TurningPoint[Any, Any]] | None = None
        self._share_done = 0.0

    @property
    def seated_players(self) -> Sequence[Player]:
        return self.match.players

    def enter(self) -> None:
        self._worker = self.app.make_worker()
        candidates = analysis.decisions(self.match, self._analyst)
        self._worker.start(
            analysis.find_turning_points, self.match.game, self._analyst, candidates, reports=True
        )

    def leave(self) -> None:
        self._worker.close()

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def update(self, dt: float) -> None:
        for event in self._worker.poll():
            if isinstance(event, Progressed) and isinstance(event.payload, float):
                self._share_done = event.payload
            elif isinstance(event, Finished):
                self._points = event.result
                self._worker.close()
            self.invalidate()

    def _round_of(self, point: TurningPoint[Any, Any]) -> int:
        return self.match.game.status(point.decision.state).round

    def _take_over(self, point: TurningPoint[Any, Any]) -> None:
        advice = self._analyst.describe(point.decision.state, point.advised)
        self.app.navigator.take_over(self.match, point.decision.index)
        if self not in self.app.screens:
            self.app.toast(_("The hard bot’s choice: {moves}").format(moves=advice))

    def draw(self, c: Canvas) -> None:
        self.backdrop(c)
        c.prompt = _("Look back")
        cards, top = widgets.page_heading(c, c.prompt).cut_bottom(_CARDS_HEIGHT, _GAP)
        counts, graph = top.cut_right(290 + 48 * max(3, len(self.match.players)), _GAP)
        widgets.panel(c, graph)
        title, area = graph.inset(20, 12).cut_top(32)
        c.text(self._analyst.graph_title(self.match.state), title, 22, font="title")
        names = [player.name for player in self.match.players]
        lead_graph.draw(
            c, area, self._standings, names, [self._round_of(each) for each in self._points or ()]
        )
        self._draw_counts(c, counts)
        if not self._points:
            self._draw_without_points(c, cards)
            return
        width = cards.columns(MOST_TURNING_POINTS, _GAP)[0].w
        row = cards.place((width + _GAP) * len(self._points) - _GAP, cards.h)
        for index, rect in enumerate(row.columns(len(self._points), _GAP)):
            self._draw_point(c, rect, index + 1, self._points[index])

    def _draw_counts(self, c: Canvas, rect: Rect) -> None:
        widgets.panel(c, rect)
        players = self.match.players
        head, body = rect.inset(16, 12).cut_top(40, 4)
        width = min(64 * len(players), body.w - 250)
        cells, title = head.cut_right(width, 8)
        c.text(_("In numbers"), title.moved(4).cut_top(32)[0], 22, font="title")
        for seat, cell in enumerate(cells.columns(len(players))):
            c.emblem(seat, cell.place(34, 34))
            c.hotspot(cell, "", id=("player", seat), tooltip=players[seat].name, focusable=False)
        rows = body.place(body.w, min(body.h, 60 * len(self._counts)), ay=0).rows(len(self._counts), 4)
        for count, row in zip(self._counts, rows, strict=True):
            c.box(row, theme.SAND, 12)
            cells, label = row.cut_right(width, 8)
            c.text(count.label, label.inset(6, 1).moved(6), 16, font="bold", wrap=True)
            for value, cell in zip(count.by_seat, cells.columns(len(players)), strict=True):
                c.text(str(value), cell, 21, font="title", align="centre")

    def _draw_without_points(self, c: Canvas, rect: Rect) -> None:
        widgets.panel(c, rect)
        words, below = rect.place(820, 130).cut_top(90, 12)
        if self._points is None:
            text = _("The hard bot is going through the game for turning points.")
            widgets.progress_bar(c, below.place(420, 14, ay=0), self._share_done)
        else:
            text = _("Well played! The hard bot found no move that it would have made clearly better.")
            c.icon("medal-fill", below.place(56, 56, ay=0), theme.GOLD)
        c.text(text, words, 26, font="title", align="centre", wrap=True)

    def _draw_point(self, c: Canvas, rect: Rect, number: int, point: TurningPoint[Any, Any]) -> None:
        widgets.panel(c, rect)
        decision, describe = point.decision, partial(self._analyst.describe, point.decision.state)
        head, rest = rect.inset(16, 14).cut_top(32, 8)
        badge, head = head.cut_left(30, 8)
        lead_graph.number_badge(c, *badge.centre, number, 15)
        label = _("Round {number}").format(number=self._round_of(point))
        words, head = head.cut_left(c.text_width(label, 22, "title") + 4, 14)
        c.text(label, words, 22, font="title")
        emblem, name = head.cut_left(28, 8)
        c.emblem(decision.seat, emblem)
        c.text(self.match.players[decision.seat].name, name, 18, font="bold", ellipsis=True)
        for caption, moves, fill in (
            (_("Played"), decision.played, theme.SAND),
            (_("Hard bot"), point.advised, "#d6f0df"),
        ):
            row, rest = rest.cut_top(50, 4)
            c.box(row, fill, 12)
            words, phrase = row.inset(10, 2).cut_left(76, 6)
            c.text(caption, words, 15, theme.MUTED, "bold", wrap=True)
            c.text(describe(moves), phrase, 17, font="bold", wrap=True)
        buttons, note = rest.cut_bottom(48, 4)
        c.text(self._analyst.describe_loss(point), note.inset(4, 0), 16, theme.MUTED, wrap=True)
        replay, take_over = buttons.cut_right(48, 8)
        widgets.button(
            c,
            take_over,
            _("Take over from here"),
            partial(self._take_over, point),
            "primary",
            "git-branch",
            id=f"take over {number}",
        )
        show = partial(self._replay, decision.index)
        widgets.icon_button(c, replay, "film-strip", _("See it in the replay"), show, id=f"replay {number}")

    def facts(self) -> dict[str, Json]:
        return {
            "standings": [list(standing) for standing in self._standings],
            "counts": {count.label: list(count.by_seat) for count in self._counts},
            "turning_points": [point.decision.index for point in self._points or ()],
        }
