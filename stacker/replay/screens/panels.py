"""What lies around the viewer's scene: the players, what is happening, and the list of turns."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from boardgames.core.i18n import _
from boardgames.ui import keys, theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from boardgames.ui.widgets.lists import Scroll
from stacker.raft.pieces import colour_of
from stacker.replay import texts
from stacker.replay.screens import replay_drawing
from stacker.replay.screens.xray import XRay, draw_legend
from stacker.replay.timeline import Fall, Turn
from stacker.view import piece_icons, result_texts
from stacker.view.hud import player_panels

if TYPE_CHECKING:
    from stacker.replay.screens.viewer import Viewer

MARGIN = 16
_LIST_WIDTH = 232
SIDE_ROOM = MARGIN + _LIST_WIDTH + 16
_ROW = 52


@dataclass
class _Following:
    """The list scrolls to a turn once, as it begins, and is otherwise the player's."""

    scroll: Scroll | None = None
    turn: Turn | None = None


def draw(c: Canvas, page: Rect, viewer: Viewer, picture: XRay | None) -> None:
    middle = page.inset(_LIST_WIDTH + 12, 0)
    if picture:
        picture.draw(c, viewer.viewport.renderer.camera_pose, middle.cut_top(80)[1].cut_bottom(50)[1])
    player_panels.draw(c, page._replace(w=player_panels.WIDTH), viewer)
    _draw_story(c, middle, viewer)
    _draw_footer(c, middle.cut_bottom(42)[0], viewer, picture)
    column = page.cut_right(_LIST_WIDTH)[0]
    head, column = column.cut_top(46, 10)
    close, title = head.cut_right(46, 8)
    widgets.icon_button(c, close, "x", _("Close"), viewer.close)
    c.box(title, theme.INK, 23)
    name = viewer.match.header.title or _("Replay")
    c.text(name, title.inset(14, 0), 19, theme.WHITE, "title", "centre", ellipsis=True)
    width, height = viewer.viewport.BUTTONS_SIZE
    camera, column = column.cut_bottom(height, 10)
    pad, beside = camera.cut_right(width, 8)
    viewer.viewport.buttons(c, pad)
    automatic = beside.place(46, 46, 1, 1)
    label = _("Automatic camera")
    widgets.icon_button(c, automatic, "magic-wand", label, viewer.toggle_camera, active=viewer.automatic)
    _draw_turns(c, column, viewer)


def _draw_story(c: Canvas, room: Rect, viewer: Viewer) -> None:
    timeline, seconds = viewer.timeline, viewer.playhead.seconds
    timed_move = timeline.beat_at(seconds)
    fall = timeline.fall_of(timed_move)
    bar = room.place(min(room.w, 720), 54, ay=0)
    if seconds >= timeline.seconds and timeline.last.ending:
        widgets.prompt_bar(c, bar, result_texts.headline(timeline.last, timeline.names))
    elif fall and (seconds >= fall.began or viewer.xray):
        replay_drawing.draw_caption(c, room.place(min(room.w, 1000), 70, ay=0), timeline, fall, 21)
    elif timed_move is None or seconds >= timeline.seconds:
        widgets.prompt_bar(c, bar, _("This is where the game stands."), timeline.last.seat)
    else:
        widgets.prompt_bar(c, bar, texts.deed(timeline, timed_move), timed_move.seat)


def _draw_footer(c: Canvas, room: Rect, viewer: Viewer, picture: XRay | None) -> None:
    fall = viewer.turn.fall if viewer.turn else None
    explained = picture and fall and viewer.playhead.seconds == fall.tipping_point
    if fall and viewer.playhead.seconds >= fall.tipping_point and not explained:
        label = _("Why did it fall?")
        rect = room.place(widgets.button_width(c, label, room.h, icon=True), room.h)
        widgets.button(c, rect, label, partial(viewer.ask_why, fall), "primary", "magnifying-glass")
    elif picture:
        draw_legend(c, room.place(460, 30, ay=1), measured=bool(picture.loads and picture.loads.contacts))
    elif viewer.xray:
        rect = room.place(620, 32, ay=1)
        c.box(rect, theme.INK, 16)
        text = _("This game is still going on, so the X-ray stops at its last fall.")
        c.text(text, rect.inset(14, 0), 15, theme.WHITE, "bold", "centre")
    else:
        space = keys.key_label("space")
        widgets.key_hints(c, room, ((space, _("Play or pause")), ("←→", _("Frame")), ("↑↓", _("Speed"))))


def _draw_turns(c: Canvas, rect: Rect, viewer: Viewer) -> None:
    turns, current = viewer.timeline.turns, viewer.turn
    if current is None:
        return
    rect = rect._replace(h=min(rect.h, len(turns) * _ROW + 16))
    widgets.panel(c, rect, radius=18)
    room = rect.inset(8)
    following = c.remember(_Following, _Following)
    if following.scroll and following.turn is not current:
        following.turn, top = current, turns.index(current) * _ROW
        following.scroll.offset = min(max(following.scroll.offset, top + 2 * _ROW - room.h), top - _ROW / 2)
    following.scroll = widgets.scroll_list(
        c, room, Turn, len(turns), _ROW, lambda c, row, index: _draw_turn(c, row, viewer, turns[index])
    )


def _draw_turn(c: Canvas, row: Rect, viewer: Viewer, turn: Turn) -> None:
    label = _("Turn {number}").format(number=turn.number)
    seek, cost = partial(viewer.playhead.seek, turn.start), texts.cost(turn.fall) if turn.fall else ""
    spot = c.hotspot(row, label, seek, tooltip=cost, focusable=False)
    current = turn is viewer.turn

    def paint(c: Canvas) -> None:
        if current or spot.hover:
            c.box(row.inset(0, 1), "#ffe9a8" if current else theme.SAND, 12)
        badge, rest = row.inset(6, 5).cut_left(26, 8)
        c.emblem(turn.seat, badge)
        upper, lower = rest.cut_top(21)
        number, upper = upper.cut_right(30)
        c.text(str(turn.number), number, 14, theme.MUTED, "bold", "right")
        c.text(viewer.timeline.names[turn.seat], upper, 16, font="bold", ellipsis=True)
        if turn.fall and turn.fall.penalties:
            _paint_penalties(c, lower, turn.fall)
        ink = theme.BAD if turn.fall else theme.MUTED
        c.text(texts.turn_summary(turn), lower, 14, ink, "bold" if turn.fall else "body")

    c.cached((turn, row, current, spot.hover), paint)


def _paint_penalties(c: Canvas, line: Rect, fall: Fall) -> None:
    after = fall.timed_move.after
    chest, rest = line.cut_right(18, 2)
    c.art(piece_icons.chest(colour_of(after.penalties[fall.timed_move.seat][-1]), after.players), chest)
    c.text(f"+{fall.penalties}", rest, 14, theme.BAD, "bold", "right")
