"""The panel beside a solo game: the record to beat, or the puzzle's goal."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from boardgames.core.i18n import _, ngettext
from boardgames.core.record import Summary
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.kit import Kind
from stacker.raft.state import Ending, State
from stacker.solo import medals
from stacker.turn.snapshot import TurnSnapshot
from stacker.view import texts
from stacker.view.plugin import ScreenPlugin


class RecordPanel(ScreenPlugin):
    def __init__(self, title: Callable[[], str], record: Summary | None) -> None:
        """`title` gives the translated title."""
        self._title, self._record = title, record

    def draw(self, c: Canvas, side: Rect, turn: TurnSnapshot) -> None:
        self._draw_record(c, side, turn.state)

    def _draw_record(self, c: Canvas, side: Rect, state: State) -> Rect:
        """Returns the panel."""
        header = self.context.match.header
        score, counts = state.score, header.counts_for_best
        record = self._record.status.scores[0] if self._record else None
        # The first record is set only when its run ends.
        beaten = counts and score > (record or 0) and (record is not None or state.ending is not None)
        medal = medals.next_medal(header.options, score) if counts else None
        panel = side._replace(h=124 if medal else 96)
        c.block(panel)
        c.box(panel, theme.SUN if beaten else theme.PAPER, 16)
        title, room = panel.inset(14, 8).cut_top(24, 2)
        name = _("{level}, live").format(level=self._title()) if state.live else self._title()
        c.text(name, title, 16, theme.INK if beaten else theme.DEEP, "title")
        line, room = room.cut_top(52, 2)
        cup, line = line.cut_left(34, 10)
        c.icon("trophy-fill", cup, theme.INK if beaten else "#e6a400" if self._record else theme.LINE)
        if self._record is None and beaten:
            c.text(_("New record!"), line, 22, font="title")
        elif self._record is None:
            c.text(_("No record yet. Set the first!"), line, 16, theme.MUTED, "bold", wrap=True)
        else:
            headline, detail = line.inset(0, 2).cut_top(28)
            text = _("New record!") if beaten else _("To beat: {score}")
            c.text(text.format(score=record), headline, 22, font="title")
            holder = _("It was {score}") if beaten else _("by {name}")
            name, ink = self._record.header.players[0].name, theme.INK if beaten else theme.MUTED
            c.text(holder.format(score=record, name=name), detail, 15, ink, "bold", ellipsis=True)
        if medal:
            mark, line = room.cut_left(34, 10)
            c.icon("medal-fill", mark.place(22, 22), theme.INK if beaten else medal.colour)
            text = _("{medal} at {score}").format(medal=_(medal.title), score=medal.score)
            c.text(text, line, 15, theme.INK if beaten else theme.MUTED, "bold")
        return panel


class GoalPanel(ScreenPlugin):
    def __init__(self, title: str, par: int | None, translate: bool = True) -> None:
        """`title` and `tip` are untranslated, and the tip shows once it is set. A typed title stays so."""
        self._title, self._par, self._translate = title, par, translate
        self.tip = ""
        # Untranslated too. It stands in the tip's place until that is set.
        self.introduction = ""

    def draw(self, c: Canvas, side: Rect, turn: TurnSnapshot) -> None:
        state = turn.state
        assert state.goal is not None
        tasks = [*tasks_of(state, self.context.match.states[0]), *((rule, None) for rule in _rules_of(state))]
        heights = [max(24, c.text_height(text, side.w - 56, 16, "bold")) + 6 for text, _done in tasks]
        panel = side._replace(h=sum(heights) + 78)
        c.block(panel)
        c.box(panel, theme.PAPER, 16)
        title, room = panel.inset(14, 8).cut_top(30, 2)
        name = _(self._title) if self._translate else self._title
        c.text(name, title, 20, theme.DEEP, "title", ellipsis=not self._translate)
        for (text, done), height in zip(tasks, heights, strict=True):
            row, room = room.cut_top(height)
            mark, row = row.cut_left(20, 8)
            x, y = mark.cx, mark.y + 13
            if done is None:
                c.icon("prohibit", Rect.around(x, y, 20, 20), theme.BAD)
            else:
                c.circle(x, y, 10, theme.GOOD if done else theme.WHITE, None if done else theme.LINE, 2)
                c.icon("check", Rect.around(x, y, 13, 13), theme.WHITE)
            c.text(text, row.moved(0, 2), 16, theme.INK, "bold", valign="top", wrap=True)
        self._draw_turns(c, room, state)
        if words := self.tip or self.introduction:
            note = Rect(panel.x, panel.bottom + 8, panel.w, c.text_height(_(words), panel.w - 28, 15) + 22)
            widgets.panel(c, note, theme.PALE_GOLD if self.tip else theme.PAPER, 16)
            c.text(_(words), note.inset(14, 10), 15, wrap=True)

    def _draw_turns(self, c: Canvas, room: Rect, state: State) -> None:
        assert state.goal is not None
        limit = state.goal.turns
        text = _("Turn {turn} of {limit}") if limit else _("Turn {turn}")
        c.box(room._replace(h=1.5), theme.LINE)
        par, turn = room.moved(0, 2).cut_right(66)
        ink = theme.BAD if state.turn == limit and limit > 1 else theme.MUTED
        c.text(text.format(turn=state.turn, limit=limit), turn, 15, ink, "bold")
        if self._par:
            star, par = par.cut_left(17, 4)
            c.icon("star-fill", star, "#e6a400" if state.turn <= self._par else theme.LINE)
            c.text(_("Par {turns}").format(turns=self._par), par, 15, theme.MUTED, "bold")


def tasks_of(state: State, start: State) -> Sequence[tuple[str, bool]]:
    """The goal in words, and whether each part is met."""
    goal, tasks = state.goal, []
    assert goal is not None
    reached = [goal.is_met_at(state.kit, state.poses, buoy) for buoy in goal.buoys]
    if goal.passenger is not None:
        name = texts.figure_name(state.kit, state.kit.figure_ids[goal.passenger])
        tasks.append((_("Bring {figure} over the gold buoy.").format(figure=name), reached.pop(0)))
    if reached:
        text = ngettext("Bring a chest over the buoy.", "Bring a chest over each buoy.", len(reached))
        tasks.append((_("Bring a chest over the red buoy.") if tasks else text, all(reached)))
    if goal.chests is not None:
        wanted = goal.chests - len(start.on_raft(Kind.CHEST))
        text = ngettext("Add {count} chest.", "Add {count} chests.", wanted)
        tasks.append((text.format(count=wanted), state.stacked >= goal.chests))
    if goal.free is not None:
        figure = state.kit.figure_ids[goal.free]
        text = _("Move {figure} in the last turn.") if tasks else _("Free {figure}, and finish that turn.")
        met = state.ending is Ending.GOAL
        tasks.append((text.format(figure=texts.figure_name(state.kit, figure)), met))
    return tasks


def _rules_of(state: State) -> list[str]:
    advanced = state.advanced
    rules = (
        (advanced.nails, _("Nothing may touch a nail.")),
        (advanced.cracks, _("Nothing may touch a crack.")),
    )
    return [text for applies, text in rules if applies]
