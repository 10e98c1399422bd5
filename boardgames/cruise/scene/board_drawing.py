"""Draws all that the play screen and the review screen share."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable

from boardgames.cruise.cards import ShipCard
from boardgames.cruise.moves import Build, Move, Play, SeatGuest, SendCaptain, Take
from boardgames.cruise.scene import layout
from boardgames.cruise.scene.draw_context import DrawContext
from boardgames.cruise.scene.panels import draw_panels
from boardgames.cruise.scene.ship_drawing import draw_hull, draw_ship_contents
from boardgames.cruise.scene.snapshot import Snapshot, key_of
from boardgames.cruise.scene.tray import FACE_DOWN, draw_tray
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect

SKY = "#a8def5"
_WAVES = Rect(0, 0, 400, 20)
_HORIZON = 372


def draw_board(ctx: DrawContext, show_ship: Callable[[int], object], small_hand: Rect = layout.STRIP) -> None:
    """Draws in the coordinates of `layout.AREA`. A click on a player's panel calls `show_ship(seat)`."""
    c, snapshot = ctx.c, ctx.snapshot
    scale = ctx.area.w / layout.AREA.w
    window = Rect(-ctx.area.x / scale, -ctx.area.y / scale, c.rect.w / scale, c.rect.h / scale)
    ctx.pieces.begin((snapshot.ship_seat, snapshot.hand_seat, snapshot.view.seat))
    _sky(c, window)
    draw_hull(ctx)
    _sea(c, window)
    draw_panels(c, snapshot, show_ship)
    draw_ship_contents(ctx)
    draw_tray(ctx, small_hand)
    ctx.pieces.draw(c, _exit_targets(snapshot))


def _sky(c: Canvas, window: Rect) -> None:
    sky, sea = window.cut_top(_HORIZON - window.y)
    c.box(sky, SKY, fade_to="#e4f6fb")
    c.box(sea.cut_top(layout.WATERLINE + 20 - _HORIZON)[0], "#6fd3dc", fade_to=theme.SEA)
    for x, y, w in ((14, 96, 60), (640, 140, 70), (800, 150, 120), (-170, 180, 130), (1310, 120, 110)):
        c.art("cruise/art/cloud.svg", Rect(x, y, w, w * 0.65), opacity=0.85)


def _sea(c: Canvas, window: Rect) -> None:
    for index in range(math.floor(window.x / _WAVES.w), math.ceil(window.right / _WAVES.w)):
        c.art("cruise/art/waves.svg", _WAVES.moved(index * _WAVES.w, layout.WATERLINE - 6), tint="#159db3")
    c.box(window.cut_top(layout.WATERLINE + 10 - window.y)[1], "#159db3", fade_to=theme.DEEP)
    for x, y, side in (
        (60, 540, 26),
        (96, 562, 20),
        (44, 574, 18),
        (700, 672, 24),
        (736, 652, 18),
        (-140, 620, 30),
    ):
        c.icon("fish-simple-fill", Rect(x, y, side, side), theme.alpha(theme.WHITE, 0.16), 45)


def _exit_targets(snapshot: Snapshot) -> dict[Hashable, Rect]:
    """For each card that may leave the picture, where it flies: to its owner's panel or to the routes."""
    board, before = snapshot.board, snapshot.before
    exit_targets: dict[Hashable, Rect] = {}
    for seat, ship in enumerate(board.ships):
        owned = (*ship.finished, *(cabin.family for cabin in ship.cabins if cabin), ship.destination)
        exit_targets |= {key_of(card): layout.player(seat) for card in owned if card}
    exit_targets |= {key_of(card): layout.routes(len(board.ships)) for card in snapshot.ship.visited}
    if before and isinstance(snapshot.move, Take):
        pair, taker = snapshot.move.pair, layout.player(before.mover)
        exit_targets |= (
            {FACE_DOWN: taker} if pair is None else {key_of(card): taker for card in before.market[pair]}
        )
    return exit_targets


def draw_hint_mark(ctx: DrawContext, move: Move) -> None:
    if target := ctx.choices.get(move):
        # The banner lies right above, and would hide an arrow.
        widgets.attention_ring(ctx.c, target, radius=11, reach=5)
    elif ctx.casting_off and isinstance(move, Build | Play | SendCaptain | SeatGuest):
        if isinstance(move, SeatGuest):
            source = layout.cabin(move.cabin).cut_bottom(40)[0]
        else:
            held = None if isinstance(move, SendCaptain) else ctx.pieces.where((ShipCard, move.card))
            source = held.cut_top(30)[0] if held else layout.BRIDGE
        start, end = source.centre, ctx.spots[move.spot].centre
        bend = math.dist(start, end) / 9 * (start[0] != end[0])
        ctx.c.arrow(*start, *end, theme.CORAL, 6, bend)
