"""Puts a moment of a timeline on a stage. The viewer, the instant replay and clips share it."""

from __future__ import annotations

from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.moves import TakeFigure
from stacker.replay import texts
from stacker.replay.fall_cause import explain
from stacker.replay.forces import loads_at
from stacker.replay.poses_at_time import scene_frame_at
from stacker.replay.screens.xray import XRay
from stacker.replay.timeline import Fall, Timeline
from stacker.view import impact_sounds
from stacker.view.scene3d.renderer import SceneRenderer


def show(
    renderer: SceneRenderer, timeline: Timeline, seconds: float, xray: bool = False, hurried: bool = False
) -> XRay | None:
    """With `xray`, gives what is to be drawn over the scene."""
    tableau = scene_frame_at(timeline, seconds)
    if not xray:
        renderer.show(tableau)
        return None
    timed_move = timeline.beat_at(seconds)
    first, lifted = None, None
    if timed_move and timed_move.outcome.fallen and seconds <= timed_move.rest:
        first = explain(timed_move).first
        if isinstance(timed_move.move, TakeFigure) and seconds < timed_move.release:
            lifted = timed_move.move.piece, explain(timed_move).held
    picture = XRay(timeline.last.kit, tableau.poses, loads_at(timeline, seconds), first, lifted, hurried)
    renderer.show(tableau, picture.appearances())
    return picture


def play_sounds(timeline: Timeline, start: float, end: float) -> None:
    if start < end and (timed_move := timeline.beat_at(end)):
        impact_sounds.play_between(timed_move.outcome, start - timed_move.release, end - timed_move.release)


def draw_caption(c: Canvas, rect: Rect, timeline: Timeline, fall: Fall, size: float = 22) -> None:
    """Who made it fall, why, and what it cost."""
    sentence, badge = texts.reason(timeline, fall), rect.h * 0.6
    cost = texts.cost(fall)
    needed = max(c.text_width(sentence, size, "title"), c.text_width(cost, size * 0.72, "bold"))
    rect = rect.place(min(rect.w, needed + badge + rect.h * 0.9), rect.h)
    c.box(rect, theme.PAPER, rect.h * 0.32, shadow=12)
    emblem, room = rect.inset(rect.h * 0.2, rect.h * 0.1).cut_left(badge, rect.h * 0.16)
    c.emblem(fall.timed_move.seat, emblem)
    upper, lower = room.cut_top(room.h * 0.6)
    c.text(sentence, upper, size, font="title", align="centre", wrap=True, ellipsis=len(sentence) > 110)
    c.text(cost, lower, size * 0.72, theme.MUTED, "bold", "centre")
    c.prompt = sentence
