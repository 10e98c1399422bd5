"""A panel for each player, with the chests left and the penalty slots, or in solo with the score."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Protocol

from boardgames.core.i18n import _, ngettext
from boardgames.core.players import Player
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.pose import Vec2, Vec3
from stacker.raft.state import State
from stacker.turn.match_types import RaftMatch
from stacker.turn.snapshot import TurnSnapshot
from stacker.view import piece_icons
from stacker.view.hud import handicap_marks
from stacker.view.overlay_buttons import GLASS
from stacker.view.scene3d.scene_frame import ease
from stacker.view.turn_scene import playback_frame

WIDTH = 208
_HEIGHT, _SOLO_HEIGHT, _NAME_HEIGHT, _GAP = 82, 116, 46, 8
# Shares of the penalty's time: when the last chest takes off, and how long each flies.
_LAST_TAKE_OFF, _FLIGHT = 0.3, 0.45
_SLOT_GAP = 3.5


class ShownMatch(Protocol):
    """A match, and the state of it that is shown."""

    @property
    def state(self) -> State: ...
    @property
    def match(self) -> RaftMatch: ...


def draw(c: Canvas, column: Rect, shown: ShownMatch) -> Rect:
    """Returns the part of the column that is still free."""
    state, players = shown.state, shown.match.players
    header = shown.match.header
    practice = header.practice or (header.assisted and state.players == 1)
    last = _panel_rect(column, state, state.players - 1)
    c.block(Rect(column.x, column.y, WIDTH, last.bottom - column.y))
    sea = Rect(column.x, last.bottom + _GAP, WIDTH, 32)

    def paint(c: Canvas) -> None:
        for seat, player in enumerate(players):
            _paint_panel(c, _panel_rect(column, state, seat), state, seat, player)
        count = len(state.sea_planks)
        c.box(sea, GLASS, 16)
        c.art(piece_icons.PLANK, Rect(sea.x + 10, sea.y + 5, 28, 22))
        text = ngettext("{count} plank in the sea", "{count} planks in the sea", count).format(count=count)
        c.text(text, Rect(sea.x + 46, sea.y, sea.w - 54, sea.h), 15, theme.WHITE, "bold")
        if practice:
            badge = Rect(sea.x, sea.bottom + 6, c.text_width(_("Practice"), 14, "bold") + 24, 24)
            c.box(badge, theme.SUN, 12)
            c.text(_("Practice"), badge, 14, theme.INK, "bold", "centre")

    contents = state.seat, state.ending, state.supply, state.penalties, state.score, len(state.sea_planks)
    c.cached(("panels", contents, state.warned, state.closed_slots, practice), paint)
    for seat in range(state.players):
        handicap_marks.add_tooltips(c, _panel_rect(column, state, seat), state, seat)
    top = sea.bottom + _GAP + 30 * practice
    return Rect(column.x, top, WIDTH, column.bottom - top)


def draw_flying_chests(c: Canvas, column: Rect, turn: TurnSnapshot, project: Callable[[Vec3], Vec2]) -> None:
    """Opponents' chests fly from the water to the mover's penalty slots, and their own to the supply."""
    playback, progress = turn.playback, turn.penalty_progress
    if playback is None or progress is None or playback.applied is None:
        return
    state = playback.before
    board, panel = playback.applied.after.penalties[state.seat], _panel_rect(column, state, state.seat)
    fallen = [splash.piece for splash in playback.outcome.fallen if state.kit.is_chest(splash.piece)]
    afloat, limit = playback_frame(playback).poses, state.slots(state.seat)
    for order, chest in enumerate(fallen):
        share = ease((progress - _LAST_TAKE_OFF * order / len(fallen)) / _FLIGHT)
        if chest not in board and share == 1:
            continue
        end = (
            _slot(panel, min(board.index(chest), limit - 1), _slots_drawn(state, state.seat)).inset(2)
            if chest in board
            else _supply(panel)
        )
        x, y = project(afloat[chest].position)
        hump = math.sin(math.pi * share)
        with c.at(x + (end.cx - x) * share, y + (end.cy - y) * share - 110 * hump, angle=-360 * share):
            size = end.w + 30 * hump
            c.art(
                piece_icons.chest(state.kit.colour(chest), state.players, c.styles),
                Rect.around(0, 0, size, size),
            )


def _panel_rect(column: Rect, state: State, seat: int) -> Rect:
    height = _HEIGHT if state.players > 1 else _NAME_HEIGHT if state.goal else _SOLO_HEIGHT
    heights = [height + handicap_marks.height(state, each) for each in range(seat + 1)]
    return Rect(column.x, column.y + sum(heights[:-1]) + seat * _GAP, WIDTH, heights[-1])


def _slots_drawn(state: State, seat: int) -> int:
    return state.slots(seat) + state.closed_slots.count(seat)


def _slot(panel: Rect, index: int, count: int) -> Rect:
    """Slots narrow to fit if there are more than five."""
    width = min(34.0, (panel.w - 24 - _SLOT_GAP * (count - 1)) / count)
    height = min(30.0, width)
    return Rect(panel.x + 12 + index * (width + _SLOT_GAP), panel.y + 58 - height / 2, width, height)


def _supply(panel: Rect) -> Rect:
    return Rect(panel.right - 62, panel.y + 12, 24, 22)


def _paint_panel(c: Canvas, panel: Rect, state: State, seat: int, player: Player) -> None:
    style, supply = c.style(seat), state.supply[seat]
    if seat == state.seat and not state.ending and state.players > 1:
        c.box(panel.inset(-3), theme.WHITE, 19, style.colour, 4)
        c.icon("play-fill", Rect(panel.right - 4, panel.cy - 11, 22, 22), style.colour)
    else:
        c.box(panel, theme.PAPER, 16)
    c.emblem(seat, Rect(panel.x + 10, panel.y + 9, 28, 28))
    name = Rect(panel.x + 44, panel.y + 8, 98, 30)
    c.text(player.name, name, 18, theme.INK, "bold", ellipsis=True)
    own = supply[0] if supply else next(chest for chest in state.kit.chest_ids if state.owner(chest) == seat)
    c.art(
        piece_icons.chest(state.kit.colour(own), state.players, c.styles),
        _supply(panel),
        opacity=1 if supply else 0.35,
    )
    left = min(len(supply), state.last_turn - len(state.points_by_turn)) if state.is_reach else len(supply)
    c.text(str(left), Rect(panel.right - 35, panel.y + 8, 28, 30), 19, theme.INK, "title")
    if state.players == 1:
        if not state.goal:
            _paint_score(c, panel, state)
        return
    board, limit = state.penalties[seat], state.slots(seat)
    drawn = _slots_drawn(state, seat)
    handicap_marks.paint(c, panel, state, seat)
    for index in range(drawn):
        slot, last = _slot(panel, index, drawn), index == limit - 1
        icon = slot.place(min(18, slot.w - 3), min(18, slot.w - 3))
        if index >= limit:
            c.box(slot, theme.MUTED, slot.h / 4)
            c.icon("clock", icon, theme.WHITE)
            continue
        c.box(slot, "#fbdcd4" if last else theme.SAND, slot.h / 4)
        if index < len(board):
            c.art(piece_icons.chest(state.kit.colour(board[index]), state.players, c.styles), slot.inset(2))
        elif last:
            c.icon("waves", icon, theme.CORAL)
    if len(board) > limit:
        more = Rect.around(panel.right - 12, panel.y + 47, 30, 20)
        c.box(more, theme.BAD, 10)
        c.text(f"+{len(board) - limit}", more, 13, theme.WHITE, "bold", "centre")


def _paint_score(c: Canvas, panel: Rect, state: State) -> None:
    score, total = str(state.score), len(state.kit.chest_ids)
    if state.is_reach:
        unit, share = ngettext("point", "points", state.score), len(state.points_by_turn) / state.last_turn
    else:
        unit, share = _("of {total} stacked").format(total=total), state.stacked / total
    width = c.text_width(score, 44, "title")
    c.text(score, Rect(panel.x + 14, panel.y + 38, width + 4, 54), 44, theme.DEEP, "title")
    c.text(unit, Rect(panel.x + 22 + width, panel.y + 58, panel.w - 32 - width, 26), 16, theme.MUTED, "bold")
    bar = Rect(panel.x + 14, panel.bottom - 22, panel.w - 28, 10)
    c.box(bar, theme.SAND, 5)
    if share:
        c.box(bar._replace(w=max(10, bar.w * share)), theme.SEA, 5)
