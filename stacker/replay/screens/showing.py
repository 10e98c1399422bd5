"""Puts a moment of a timeline on a stage. The viewer, the instant replay and clips share it."""

from __future__ import annotations

from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.moves import TakeFigure
from stacker.replay import words
from stacker.replay.forces import loads_at
from stacker.replay.scene import tableau_at
from stacker.replay.screens.xray import XRay
from stacker.replay.timeline import Fall, Timeline
from stacker.replay.why import explain
from stacker.view import noise
from stacker.view.stage.stage import Stage


def show(
    stage: Stage, timeline: Timeline, seconds: float, xray: bool = False, hurried: bool = False
) -> XRay | None:
    """With `xray`, gives what is to be drawn over the scene."""
    tableau = tableau_at(timeline, seconds)
    if not xray:
        stage.show(tableau)
        return None
    beat = timeline.beat_at(seconds)
    first, lifted = None, None
    if beat and beat.outcome.fallen and seconds <= beat.rest:
        first = explain(beat).first
        if isinstance(beat.move, TakeFigure) and seconds < beat.release:
            lifted = beat.move.piece, explain(beat).held
    picture = XRay(timeline.last.kit, tableau.poses, loads_at(timeline, seconds), first, lifted, hurried)
    stage.show(tableau, picture.finishes())
    return picture


def play_sounds(timeline: Timeline, start: float, end: float) -> None:
    if start < end and (beat := timeline.beat_at(end)):
        noise.play_between(beat.outcome, start - beat.release, end - beat.release)


def draw_caption(c: Canvas, rect: Rect, timeline: Timeline, fall: Fall, size: float = 22) -> None:
    """Who made it fall, why, and what it cost."""
    sentence, badge = words.reason(timeline, fall), rect.h * 0.6
    cost = words.cost(fall)
    needed = max(c.text_width(sentence, size, "title"), c.text_width(cost, size * 0.72, "bold"))
    rect = rect.place(min(rect.w, needed + badge + rect.h * 0.9), rect.h)
    c.box(rect, theme.PAPER, rect.h * 0.32, shadow=12)
    emblem, room = rect.inset(rect.h * 0.2, rect.h * 0.1).cut_left(badge, rect.h * 0.16)
    c.emblem(fall.beat.seat, emblem)
    upper, lower = room.cut_top(room.h * 0.6)
    c.text(sentence, upper, size, font="title", align="centre", wrap=True, ellipsis=len(sentence) > 110)
    c.text(cost, lower, size * 0.72, theme.MUTED, "bold", "centre")
    c.prompt = sentence
