"""Drawing that the viewer, the instant replay and clips share."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from boardgames.ui import sound, theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.replay import hint_limits, texts
from stacker.replay.fall_cause import explain
from stacker.replay.loads import Loads
from stacker.replay.loads_at_time import loads_at
from stacker.replay.poses_at_time import scene_frame_at
from stacker.replay.screens import seesaw_marks
from stacker.replay.screens.explanation import Explanation
from stacker.replay.screens.xray import XRay
from stacker.replay.timeline import Fall, Timeline
from stacker.trials.held_down import HeldDown
from stacker.view import impact_sounds
from stacker.view.hud import hand_ring
from stacker.view.scene3d.camera import CameraPose
from stacker.view.scene3d.renderer import SceneRenderer


def show_scene(
    renderer: SceneRenderer,
    timeline: Timeline,
    seconds: float,
    xray: bool = False,
    held_down: Callable[[Loads], HeldDown] = lambda _loads: {},
    *,
    reduced_motion: bool = False,
) -> XRay | None:
    """Shows the scene at this time in `renderer`. With `xray`, returns the overlay to draw on top of it.

    `held_down` gives what the figures of a pile at rest hold down, as far as that is known.
    """
    frame = replace(scene_frame_at(timeline, seconds), clock=None if reduced_motion else seconds)
    if not xray:
        renderer.show(frame)
        return None
    timed_move = timeline.move_at(seconds)
    first, lifted = None, None
    if timed_move and timed_move.outcome.fallen and seconds <= timed_move.rest_time:
        first = explain(timed_move).first_piece
        if timed_move.taken_figure is not None and seconds < timed_move.release_time:
            lifted = timed_move.taken_figure, explain(timed_move).held_planks
    loads = loads_at(timeline, seconds)
    held = held_down(loads) if loads and loads.at_rest and not lifted else {}
    held = hint_limits.without_hints(timeline, seconds, held)
    overlay = XRay(timeline.last_state.kit, frame.poses, loads, first, lifted, held)
    renderer.show(frame, overlay.appearances())
    return overlay


def show_explained(
    renderer: SceneRenderer, explanation: Explanation, seconds: float, *, reduced_motion: bool
) -> None:
    """Shows the scene with all that had no part in the fall faded."""
    frame = replace(scene_frame_at(explanation.timeline, seconds), clock=None if reduced_motion else seconds)
    renderer.show(frame, seesaw_marks.appearances(explanation))


def draw_hand(c: Canvas, camera_pose: CameraPose, timeline: Timeline, seconds: float) -> None:
    """Draws the live hand's ring while it holds, and the badge after a save."""
    timed_move = timeline.move_at(seconds)
    if timed_move is None or (hand := timed_move.outcome.hand) is None or seconds < timed_move.release_time:
        return
    project = partial(camera_pose.project, size=(c.rect.w, c.rect.h))
    centre = hand_ring.place_above(timed_move.kit, timed_move.before.poses, timed_move.outcome, project)
    since, draws_away = seconds - timed_move.release_time, hand.clear is not None and not hand.lifts
    if timed_move.is_save and seconds >= timed_move.still_time:
        hand_ring.draw_save(c, centre, seconds - timed_move.still_time)
    elif hand.holds(since) or (draws_away and seconds <= timed_move.rest_time):
        hand_ring.draw_ring(c, centre, hand.share(since), timed_move.seat)


def play_sounds(timeline: Timeline, start: float, end: float) -> None:
    """Plays the knocks and splashes between two times. Nothing sounds in reverse."""
    if start < end and (timed_move := timeline.move_at(end)):
        impact_sounds.play_between(
            timed_move.outcome, start - timed_move.release_time, end - timed_move.release_time, timed_move.kit
        )
        if timed_move.is_save and start <= timed_move.still_time < end:
            sound.play("saved")


def draw_caption(c: Canvas, rect: Rect, timeline: Timeline, fall: Fall, size: float = 22) -> None:
    """Draws a card that says who caused the fall, how, and what it cost."""
    draw_card(
        c, rect, fall.timed_move.seat, texts.cause_sentence(timeline, fall), texts.cost_text(fall), size
    )


def draw_card(c: Canvas, rect: Rect, seat: int | None, sentence: str, detail: str, size: float) -> None:
    """Draws two lines beside a seat's emblem, or with None beside the program's logo."""
    badge = rect.h * 0.6
    needed = max(c.text_width(sentence, size, "title"), c.text_width(detail, size * 0.72, "bold"))
    rect = rect.place(min(rect.w, needed + badge + rect.h * 0.9), rect.h)
    c.box(rect, theme.PAPER, rect.h * 0.32, shadow=12)
    emblem, room = rect.inset(rect.h * 0.2, rect.h * 0.1).cut_left(badge, rect.h * 0.16)
    if seat is None:
        c.art("icons/logo.svg", emblem)
    else:
        c.emblem(seat, emblem)
    upper, lower = room.cut_top(room.h * 0.6)
    c.text(sentence, upper, size, font="title", align="centre", wrap=True, ellipsis=len(sentence) > 110)
    c.text(detail, lower, size * 0.72, theme.MUTED, "bold", "centre", ellipsis=len(detail) > 40)
    c.prompt = sentence
