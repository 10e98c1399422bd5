"""The whole table in one picture, for the game and for its replay."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable

from boardgames.cruise.cards import ShipCard
from boardgames.cruise.moves import Build, Captain, Move, Play, SeatGuest, Take
from boardgames.cruise.scene import layout
from boardgames.cruise.scene.draw_context import DrawContext
from boardgames.cruise.scene.panels import draw_panels
from boardgames.cruise.scene.ship_drawing import draw_aboard, draw_hull
from boardgames.cruise.scene.snapshot import Snapshot, key_of
from boardgames.cruise.scene.tray import FACE_DOWN, draw_tray
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect

SKY = "#a8def5"
_WAVES = Rect(0, 0, 400, 20)
_HORIZON = 372


def draw_table(
    stage: DrawContext, show_ship: Callable[[int], object], small_hand: Rect = layout.STRIP
) -> None:
    """Call it inside the stage's own coordinates."""
    c, moment = stage.c, stage.moment
    scale = stage.area.w / layout.STAGE.w
    window = Rect(-stage.area.x / scale, -stage.area.y / scale, c.rect.w / scale, c.rect.h / scale)
    stage.pieces.begin((moment.shown, moment.holder, moment.view.seat))
    _sky(c, window)
    draw_hull(stage)
    _sea(c, window)
    draw_panels(c, moment, show_ship)
    draw_aboard(stage)
    draw_tray(stage, small_hand)
    stage.pieces.draw(c, _exits(moment))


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


def _exits(moment: Snapshot) -> dict[Hashable, Rect]:
    """Where cards go that leave the picture: to their owner's panel, or to the routes."""
    board, before = moment.board, moment.before
    exits: dict[Hashable, Rect] = {}
    for seat, ship in enumerate(board.ships):
        owned = (*ship.finished, *(cabin.family for cabin in ship.cabins if cabin), ship.destination)
        exits |= {key_of(card): layout.player(seat) for card in owned if card}
    exits |= {key_of(card): layout.routes(len(board.ships)) for card in moment.ship.visited}
    if before and isinstance(moment.move, Take):
        pair, taker = moment.move.pair, layout.player(before.mover)
        exits |= {FACE_DOWN: taker} if pair is None else {key_of(card): taker for card in before.market[pair]}
    return exits


def point_out(stage: DrawContext, move: Move) -> None:
    """Shows a hinted move with an arrow."""
    if target := stage.choices.get(move):
        start, end = (target.cx, target.y - 90), (target.cx, target.y + 8)
    elif stage.casting_off and isinstance(move, Build | Play | Captain | SeatGuest):
        if isinstance(move, SeatGuest):
            source = layout.cabin(move.cabin).cut_bottom(40)[0]
        else:
            held = None if isinstance(move, Captain) else stage.pieces.where((ShipCard, move.card))
            source = held.cut_top(30)[0] if held else layout.BRIDGE
        start, end = source.centre, stage.spots[move.spot].centre
    else:
        return
    bend = math.dist(start, end) / 9 * (start[0] != end[0])
    stage.c.arrow(*start, *end, theme.CORAL, 6, bend)
