"""The panels beside a run of Reach: the record to beat, and the pace of the player's best run."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from boardgames.core.i18n import _
from boardgames.core.record import Summary
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.state import State
from stacker.solo.panels import RecordPanel
from stacker.turn.snapshot import TurnSnapshot

_HEIGHT = 128


def pace_of(run: Summary | None, turns: int) -> list[int]:
    """The run's points after each of `turns` turns, or nothing if they are not known."""
    points = run.status.details.get("points_by_turn") if run else None
    if not points or not isinstance(points, list) or not all(type(n) is int and n >= 0 for n in points):
        return []
    return [points[min(turn, len(points) - 1)] for turn in range(turns)]


class PacePanel(RecordPanel):
    def __init__(
        self,
        title: Callable[[], str],
        record: Summary | None,
        own_best: Summary | None,
        shows_record: bool = True,
    ) -> None:
        """A player without a run of their own gets the pace of the record."""
        super().__init__(title, record)
        self._shows_record = shows_record
        self._paced, self._is_own = own_best or record, own_best is not None

    def draw(self, c: Canvas, side: Rect, turn: TurnSnapshot) -> None:
        state = turn.state
        pace = pace_of(self._paced, state.last_turn)
        top = self._draw_record(c, side, state).bottom + 8 if self._shows_record else side.y
        panel = Rect(side.x, top, side.w, _HEIGHT)
        c.block(panel)
        c.cached(
            ("pace", panel, state.turn, state.points_by_turn), lambda c: self._paint(c, panel, state, pace)
        )

    def _paint(self, c: Canvas, panel: Rect, state: State, pace: Sequence[int]) -> None:
        c.box(panel, theme.PAPER, 16)
        title, room = panel.inset(14, 8).cut_top(24, 4)
        text = _("Turn {turn} of {limit}").format(turn=state.turn, limit=state.last_turn)
        c.text(text, title, 16, theme.DEEP, "title")
        line, room = room.cut_bottom(22, 2)
        if not pace:
            c.text(_("1 point for each cm out"), line, 15, theme.MUTED, "bold")
        else:
            done = len(state.points_by_turn)
            lead = state.points - pace[done - 1] if done else 0
            ink = theme.GOOD if lead > 0 else theme.BAD if lead < 0 else theme.MUTED
            c.text(self._lead_text(lead), line, 15, ink, "bold")
        _paint_bars(c, room.inset(0, 3), state, pace)

    def _lead_text(self, lead: int) -> str:
        if self._is_own:
            texts = (
                _("Level with your best"),
                _("{points} ahead of your best"),
                _("{points} behind your best"),
            )
        else:
            texts = (
                _("Level with the record"),
                _("{points} ahead of the record"),
                _("{points} behind the record"),
            )
        return texts[(lead > 0) - (lead < 0)].format(points=abs(lead))


def _paint_bars(c: Canvas, plot: Rect, state: State, pace: Sequence[int]) -> None:
    """A bar for this run's points after each turn, and a gold mark for those of the best run."""
    highest = max((*pace, *state.points_by_turn, 3 * state.last_turn))
    for turn, slot in enumerate(plot.columns(state.last_turn, min(3, 30 / state.last_turn))):
        c.box(slot, theme.PALE_GOLD if turn + 1 == state.turn and not state.ending else theme.SAND, 3)
        if turn < len(state.points_by_turn):
            c.box(slot.cut_bottom(max(3, slot.h * state.points_by_turn[turn] / highest))[0], theme.SEA, 3)
        if pace:
            c.box(
                Rect(slot.x, slot.bottom - 3 - (slot.h - 3) * pace[turn] / highest, slot.w, 3), "#e6a400", 1.5
            )
