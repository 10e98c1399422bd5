"""What is pinned to things in the scene: a figure's weight, a refusal, the bot's hand, the settle ring."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from boardgames.core.i18n import _
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.moves import Lay, PutChest, Stand, TakeFigure, TakePlank
from stacker.raft.pieces import FIGURES, Vec2
from stacker.raft.state import Phase
from stacker.view import piece_icons, texts
from stacker.view.aim import Aim, foot_of

if TYPE_CHECKING:
    from stacker.view.screen import RaftScreen

# The labels stay clear of the cards, the prompt and the buttons.
_LEFT, _TOP, _RIGHT, _BOTTOM = 236, 124, 156, 130
_RING_AFTER_SECONDS = 0.05


def draw(c: Canvas, screen: RaftScreen) -> None:
    director = screen.director
    if director.hand:
        _hand(c, screen, director.hand)
    elif director.bot_move:
        _bot(c, screen)
    elif (playback := director.playback) and not director.verdict and playback.waited > _RING_AFTER_SECONDS:
        _settle_ring(c, c.rect.cx, c.rect.bottom - 52, playback.waited)


def _hand(c: Canvas, screen: RaftScreen, hand: Aim) -> None:
    state = hand.state
    if state.phase is Phase.FIGURE and not screen.director.piece_animations:
        # A figure in the sea must be found, and may be behind the platform.
        size = 34 if state.sea_figures else 20
        for piece in state.figures_to_take:
            if piece != hand.choice:
                x, y = _above(screen, piece)
                c.art(piece_icons.MARKER, Rect.around(x, y - 12 - size / 2, size, size))
    if hand.ghost and hand.piece is not None and not screen.director.piece_animations:
        spot = screen.viewport.project(foot_of(state, hand.piece, hand.ghost.poses[hand.piece]))
        c.circle(*spot, 4.5, theme.INK, theme.WHITE, 2)
    if hand.choice is not None and hand.choice in FIGURES:
        _weight_tag(c, screen, hand.choice)
    elif hand.ghost and hand.ghost.reason and hand.piece is not None:
        x, y = screen.viewport.project(foot_of(state, hand.piece, hand.ghost.poses[hand.piece]))
        _tag(c, (x, y + 76), hand.ghost.reason, "prohibit", theme.BAD, theme.WHITE)
    if hand.hint and hand.hint == hand.move:
        hinted = hand.choice if hand.piece is None else hand.piece
        assert hinted is not None
        x, y = screen.viewport.project(screen.viewport.renderer.tableau.poses[hinted].position)
        if hand.hint is hand.room:
            _tag(c, (x, y + 58), _("It fits here"), "check", theme.WHITE, theme.INK)
        else:
            _tag(c, (x, y + 58), _("Try this"), "lightbulb", theme.SUN, theme.INK)


def _weight_tag(c: Canvas, screen: RaftScreen, piece: int) -> None:
    kit = screen.state.kit
    title, weight = texts.figure_title(kit, piece), texts.weight(kit, piece)
    x, y = _above(screen, piece)
    rect = Rect.around(x, y - 46, max(c.text_width(weight, 15), 130) + 28, 56)
    if rect.y < _TOP:
        rect = rect.moved(math.copysign(rect.w / 2 + 56, x - c.rect.cx), 60)
    rect = _kept_clear(c, rect)
    c.box(rect, theme.WHITE, 14, shadow=8)
    c.text(title, Rect(rect.x, rect.y + 5, rect.w, 26), 19, theme.INK, "title", "centre")
    c.text(weight, Rect(rect.x, rect.y + 30, rect.w, 20), 15, theme.MUTED, align="centre")


def _tag(c: Canvas, place: Vec2, text: str, icon: str, fill: str, ink: str) -> None:
    rect = _kept_clear(c, Rect.around(*place, c.text_width(text, 16, "bold") + 54, 34))
    c.box(rect, fill, 17, shadow=6)
    c.icon(icon, Rect(rect.x + 10, rect.cy - 10, 20, 20), ink)
    c.text(text, Rect(rect.x + 37, rect.y, rect.w - 44, rect.h), 16, ink, "bold")


def _bot(c: Canvas, screen: RaftScreen) -> None:
    state, move = screen.state, screen.director.bot_move
    piece = None
    match move:
        case TakeFigure():
            piece = move.piece
        case TakePlank():
            piece = move.plank
        case Lay():
            piece = state.plank
        case Stand():
            piece = state.figure
        case PutChest():
            piece = state.next_chest
    if piece is not None and piece in screen.viewport.renderer.tableau.poses:
        x, y = _above(screen, piece)
        style = theme.PLAYERS[state.seat]
        c.circle(x, y - 24, 19, style.colour, theme.WHITE, 3, shadow=6)
        c.icon("hand-grabbing-fill", Rect.around(x, y - 24, 24, 24), style.ink, angle=180)


def _settle_ring(c: Canvas, x: float, y: float, seconds: float) -> None:
    c.circle(x, y, 24, "#0b3f5699")
    c.ring(x, y, 14, "#ffffff55", 4)
    with c.at(x, y, angle=seconds * 400):
        c.ring(0, 0, 14, theme.WHITE, 4, 0.25)


def _above(screen: RaftScreen, piece: int) -> Vec2:
    """The highest point of the piece's picture, roughly."""
    pose, shape = screen.viewport.renderer.tableau.poses[piece], screen.state.kit.shape(piece)
    ends = (pose.to_world(0, 0, height - shape.centre_height) for height in (0, shape.size[2]))
    return min(map(screen.viewport.project, ends), key=lambda place: place[1])


def _kept_clear(c: Canvas, rect: Rect) -> Rect:
    x = min(max(rect.x, _LEFT), c.rect.right - _RIGHT - rect.w)
    return rect._replace(x=round(x), y=round(min(max(rect.y, _TOP), c.rect.bottom - _BOTTOM - rect.h + 20)))
