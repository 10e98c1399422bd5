"""Lays out and draws all that the play screen and the review screen share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass

from boardgames.core.i18n import _
from boardgames.pool.scene import pieces, player_panels, terrace, texts, turn_order
from boardgames.pool.scene.snapshot import Snapshot
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from boardgames.ui.texts import LogLine

BACKGROUND = "#f6e9cf"
_PLAYERS_WIDTH, _SIDE_WIDTH, _TRAY_HEIGHT, _GAP = 268, 292, 92, 10
_GOAL_HEIGHT = 48
_LARGEST_TERRACE = 1.35


@dataclass(frozen=True)
class Layout:
    progress: Rect
    prompt: Rect
    corner: Rect
    players: Rect
    terrace: Rect
    goal: Rect
    side: Rect
    tray: Rect

    @staticmethod
    def of(canvas: Rect) -> Layout:
        """The terrace grows with the canvas, up to a point; the whole stays in the middle."""
        beside, around = _PLAYERS_WIDTH + _SIDE_WIDTH + 2 * _GAP, 48 + _TRAY_HEIGHT + 16
        room, area = canvas.inset(10, 8), terrace.AREA
        scale = min((room.w - beside) / area.w, (room.h - around) / area.h, _LARGEST_TERRACE)
        top, rest = room.place(beside + area.w * scale, around + area.h * scale).cut_top(48, 8)
        progress, top = top.cut_left(_PLAYERS_WIDTH, _GAP)
        corner, prompt = top.cut_right(154, _GAP)
        column, rest = rest.cut_left(_PLAYERS_WIDTH, _GAP)
        tray, rest = rest.cut_bottom(_TRAY_HEIGHT, 8)
        side, lawn = rest.cut_right(_SIDE_WIDTH, _GAP)
        goal, side = side.cut_top(_GOAL_HEIGHT, 8)
        return Layout(progress, prompt, corner, column, lawn, goal, side, tray)

    def log(self, snapshot: Snapshot) -> Rect:
        return self.side.cut_top(turn_order.panel_height(snapshot), 8)[1]

    @property
    def scale(self) -> float:
        return self.terrace.w / terrace.AREA.w

    def on_terrace(self, c: Canvas) -> AbstractContextManager[None]:
        """A context in which `c` draws in the coordinates of `terrace.AREA`."""
        return c.at(self.terrace.x, self.terrace.y, self.scale)

    def to_terrace(self, x: float, y: float) -> tuple[float, float]:
        """Converts a point on the canvas to the coordinates of `terrace.AREA`."""
        return (x - self.terrace.x) / self.scale, (y - self.terrace.y) / self.scale


def draw_board(
    c: Canvas,
    layout: Layout,
    snapshot: Snapshot,
    log: Sequence[LogLine],
    revealing: bool = False,
    draw_lounger_buttons: Callable[[Canvas], None] | None = None,
) -> None:
    """Draws the panels and the terrace. `draw_lounger_buttons` is called in the terrace's coordinates."""
    rules = snapshot.state.rules
    _draw_progress(c, layout.progress, snapshot)
    _draw_goal(c, layout.goal, snapshot)
    for seat in range(rules.players):
        rect = player_panels.panel_rect(layout.players, seat)
        player_panels.draw_player_panel(c, rect, snapshot, seat, revealing)
    _draw_luigi_speech(
        c,
        layout.players.cut_top(player_panels.panel_rect(layout.players, rules.players).y - layout.players.y)[
            1
        ],
        snapshot,
    )
    cards, history = layout.side.cut_top(turn_order.panel_height(snapshot))[0], layout.log(snapshot)
    turn_order.draw_panel(c, cards, snapshot, revealing)
    c.box(history, theme.PAPER, 16, shadow=6)
    if log or revealing:
        widgets.move_log(c, history.inset(14, 8), log, 35)
    else:
        text = _(
            "Reserve loungers with your towels. The highest card goes first, but you pay with the number "
            "on the next player’s card!"
        )
        c.text(text, history.inset(22, 12), 17, theme.MUTED, align="centre", wrap=True)
    with layout.on_terrace(c):
        c.cached(rules, lambda c: terrace.draw_ground(c, rules))
        terrace.draw_towels(c, snapshot)
        terrace.draw_luigis(c, snapshot)
        for index, line in enumerate(rules.lines):
            tip = texts.track_tooltip(snapshot.state, index)
            c.hotspot(terrace.track_rect(rules, line), "", id=line, tooltip=tip, focusable=False)
        if draw_lounger_buttons:
            draw_lounger_buttons(c)
        if (mover := snapshot.before.seat) is not None:
            origin = layout.to_terrace(
                *player_panels.supply_point(player_panels.panel_rect(layout.players, mover))
            )
            terrace.draw_flying_towels(c, snapshot, origin)


def _draw_luigi_speech(c: Canvas, room: Rect, snapshot: Snapshot) -> None:
    """Draws Luigi with a speech bubble, if the players' panels leave room for him."""
    if room.h < 240:
        return
    state, height = snapshot.state, min(190, room.h - 116)
    bubble = Rect(room.x + 6, room.bottom - height - 110, room.w - 12, 92)
    c.box(bubble, theme.WHITE, 20, shadow=6)
    with c.at(room.x + 150, bubble.bottom - 3, angle=45):
        c.box(Rect(-11, -11, 22, 22), theme.WHITE, 4)
    c.text(texts.luigi_speech(state), bubble.inset(14, 8), 17, align="centre", wrap=True)
    stern = bool(state.lawn.locked) and state.lawn.with_luigi == state.lawn.locked
    hop = 2 * snapshot.progress if snapshot.moves_luigi else 0
    pieces.luigi(c, room.x + 96, room.bottom - 2, height, stern, hop)
    c.art("pool/life-ring.svg", Rect(room.x + 164, room.bottom - 62, 58, 58))


def _draw_goal(c: Canvas, rect: Rect, snapshot: Snapshot) -> None:
    goal, tie_break = texts.goal(snapshot.state)
    c.box(rect, theme.DEEP, 16, shadow=6)
    icon, words = rect.inset(12, 3).cut_left(28, 10)
    c.icon("trophy-fill", icon, theme.SUN)
    first, second = words.cut_top(24)
    c.text(goal, first, 19, theme.WHITE, "title")
    c.text(tie_break, second, 14, "#c5e4ec", "bold")


def _draw_progress(c: Canvas, rect: Rect, snapshot: Snapshot) -> None:
    state = snapshot.state
    locks, needed = state.lawn.locks(state.rules), state.rules.locks_to_end
    last = state.is_last_round and not state.ending
    ink = theme.WHITE if last else theme.INK
    c.box(rect, theme.BAD if last else theme.PAPER, 16, shadow=6)
    count, label = rect.inset(14, 4).cut_right(86, 4)
    text = _("Last round!") if last else _("Round {number}").format(number=state.round)
    c.text(text, label, 21, ink, "title")
    icon, count = count.cut_left(24, 4)
    c.icon("lock-key-fill", icon, ink)
    c.text(f"{locks} / {needed}", count, 21, ink, "title", "centre")
    tip = _("Luigi’s locks. The game ends at {needed}, or when somebody has no towel left.")
    c.hotspot(rect, "", id="progress", tooltip=tip.format(needed=needed), focusable=False)
