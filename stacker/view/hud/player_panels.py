"""A card for each player, with chests left and five penalty slots; in solo, the score."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Protocol

from boardgames.core.i18n import _, ngettext
from boardgames.core.match import AnyMatch
from boardgames.core.players import Player
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.pieces import CHESTS, colour_of
from stacker.raft.state import PENALTY_LIMIT, State
from stacker.view import piece_icons
from stacker.view.overlay_buttons import GLASS
from stacker.view.scene3d.scene_frame import ease

if TYPE_CHECKING:
    from stacker.view.screen import RaftScreen

WIDTH = 208
_HEIGHT, _SOLO_HEIGHT, _NAME_HEIGHT, _GAP = 82, 116, 46, 8
# Shares of the verdict's time: the last chest takes off at the first, and each flies for the second.
_LAST_TAKE_OFF, _FLIGHT = 0.3, 0.45


class Showing(Protocol):
    """A screen that shows some state of a match."""

    @property
    def state(self) -> State: ...
    @property
    def match(self) -> AnyMatch: ...


def draw(c: Canvas, column: Rect, screen: Showing) -> Rect:
    """Gives back the part of the column that is still free."""
    state, players = screen.state, screen.match.players
    header = screen.match.header
    practice = header.practice or (header.assisted and state.players == 1)
    last = _card(column, state, state.players - 1)
    c.block(Rect(column.x, column.y, WIDTH, last.bottom - column.y))
    sea = Rect(column.x, last.bottom + _GAP, WIDTH, 32)

    def paint(c: Canvas) -> None:
        for seat, player in enumerate(players):
            _paint_card(c, _card(column, state, seat), state, seat, player)
        count = len(state.sea_planks)
        c.box(sea, GLASS, 16)
        c.art(piece_icons.PLANK, Rect(sea.x + 10, sea.y + 5, 28, 22))
        text = ngettext("{count} plank in the sea", "{count} planks in the sea", count).format(count=count)
        c.text(text, Rect(sea.x + 46, sea.y, sea.w - 54, sea.h), 15, theme.WHITE, "bold")
        if practice:
            badge = Rect(sea.x, sea.bottom + 6, c.text_width(_("Practice"), 14, "bold") + 24, 24)
            c.box(badge, theme.SUN, 12)
            c.text(_("Practice"), badge, 14, theme.INK, "bold", "centre")

    facts = state.seat, state.ending, state.supply, state.penalties, state.stacked, len(state.sea_planks)
    c.cached(("cards", facts, practice), paint)
    top = sea.bottom + _GAP + 30 * practice
    return Rect(column.x, top, WIDTH, column.bottom - top)


def draw_flying_chests(c: Canvas, column: Rect, screen: RaftScreen) -> None:
    """Opponents' chests fly from the water to the culprit's slots, and their own back to their supply."""
    playback, verdict = screen.director.playback, screen.director.verdict
    if playback is None or verdict is None or playback.played is None:
        return
    state = playback.before
    board, card = playback.played.after.penalties[state.seat], _card(column, state, state.seat)
    fallen = [splash.piece for splash in playback.outcome.fallen if splash.piece in CHESTS]
    afloat = playback.tableau().poses
    for order, chest in enumerate(fallen):
        share = ease((verdict.t - _LAST_TAKE_OFF * order / len(fallen)) / _FLIGHT)
        if chest not in board and share == 1:
            continue
        end = (
            _slot(card, min(board.index(chest), PENALTY_LIMIT - 1)).inset(2)
            if chest in board
            else _supply(card)
        )
        x, y = screen.viewport.project(afloat[chest].position)
        hump = math.sin(math.pi * share)
        with c.at(x + (end.cx - x) * share, y + (end.cy - y) * share - 110 * hump, angle=-360 * share):
            size = end.w + 30 * hump
            c.art(piece_icons.chest(colour_of(chest), state.players), Rect.around(0, 0, size, size))


def _card(column: Rect, state: State, seat: int) -> Rect:
    height = _HEIGHT if state.players > 1 else _NAME_HEIGHT if state.goal else _SOLO_HEIGHT
    return Rect(column.x, column.y + seat * (height + _GAP), WIDTH, height)


def _slot(card: Rect, index: int) -> Rect:
    return Rect(card.x + 12 + index * 37.5, card.y + 43, 34, 30)


def _supply(card: Rect) -> Rect:
    return Rect(card.right - 62, card.y + 12, 24, 22)


def _paint_card(c: Canvas, card: Rect, state: State, seat: int, player: Player) -> None:
    style, supply = theme.PLAYERS[seat], state.supply[seat]
    if seat == state.seat and not state.ending and state.players > 1:
        c.box(card.inset(-3), theme.WHITE, 19, style.colour, 4)
        c.icon("play-fill", Rect(card.right - 4, card.cy - 11, 22, 22), style.colour)
    else:
        c.box(card, theme.PAPER, 16)
    c.emblem(seat, Rect(card.x + 10, card.y + 9, 28, 28))
    name = Rect(card.x + 44, card.y + 8, 98, 30)
    c.text(player.name, name, 18, theme.INK, "bold", ellipsis=True)
    own = supply[0] if supply else next(chest for chest in CHESTS if state.owner(chest) == seat)
    c.art(piece_icons.chest(colour_of(own), state.players), _supply(card), opacity=1 if supply else 0.35)
    c.text(str(len(supply)), Rect(card.right - 35, card.y + 8, 28, 30), 19, theme.INK, "title")
    if state.players == 1:
        if not state.goal:
            _paint_score(c, card, state)
        return
    board = state.penalties[seat]
    for index in range(PENALTY_LIMIT):
        slot, last = _slot(card, index), index == PENALTY_LIMIT - 1
        c.box(slot, "#fbdcd4" if last else theme.SAND, 8)
        if index < len(board):
            c.art(piece_icons.chest(colour_of(board[index]), state.players), slot.inset(2))
        elif last:
            c.icon("waves", slot.place(18, 18), theme.CORAL)
    if len(board) > PENALTY_LIMIT:
        more = Rect.around(card.right - 12, card.y + 47, 30, 20)
        c.box(more, theme.BAD, 10)
        c.text(f"+{len(board) - PENALTY_LIMIT}", more, 13, theme.WHITE, "bold", "centre")


def _paint_score(c: Canvas, card: Rect, state: State) -> None:
    score = str(state.stacked)
    width = c.text_width(score, 44, "title")
    c.text(score, Rect(card.x + 14, card.y + 38, width + 4, 54), 44, theme.DEEP, "title")
    rest = Rect(card.x + 22 + width, card.y + 58, card.w - 32 - width, 26)
    c.text(_("of {total} stacked").format(total=len(CHESTS)), rest, 16, theme.MUTED, "bold")
    bar = Rect(card.x + 14, card.bottom - 22, card.w - 28, 10)
    c.box(bar, theme.SAND, 5)
    if state.stacked:
        c.box(bar._replace(w=max(10, bar.w * state.stacked / len(CHESTS))), theme.SEA, 5)
