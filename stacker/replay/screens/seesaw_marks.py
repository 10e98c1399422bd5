"""Marks the seesaw in the 3D scene: the edge, the two sides, and the ghost of what would have stood."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial

from boardgames.core.i18n import _
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft import geometry2d
from stacker.raft.kit import Kit
from stacker.raft.pose import Pose, Poses, Vec2, Vec3
from stacker.replay.loads_at_time import recorded_poses
from stacker.replay.screens.callouts import Callout, arrange_in_rows, clamp_to
from stacker.replay.screens.explanation import Explanation
from stacker.replay.screens.seesaw_picture import EDGE, FULCRUM, HEAVY, LIGHT
from stacker.replay.screens.xray import Project
from stacker.replay.seesaw import Seesaw
from stacker.view import piece_icons
from stacker.view.scene3d.camera import CameraPose
from stacker.view.scene3d.piece_batch import Appearance
from stacker.view.texts import figure_title

_GHOST_COLOUR, _FALLEN_COLOUR = "#5dfc9a", "#ff8a75"
# A plank that only carries the others must stay in sight, or they would stand on air.
_BYSTANDER_PLANK = Appearance(theme.rgba("#b9c6c9")[:3], 0.8, opacity=0.8)
_BYSTANDER = Appearance(theme.rgba("#b9c6c9")[:3], 0.7, opacity=0.35)
_AFLOAT = Appearance(opacity=0.12)
_EDGE_HALF_LENGTH_MM = 26.0
# Only the pieces that press most get an arrow.
_MOST_ARROWS_A_SIDE = 3


def appearances(explanation: Explanation) -> dict[int, Appearance]:
    """Whatever had no part in the fall fades."""
    kit, timed_move = explanation.kit, explanation.timed_move
    on_raft = {*timed_move.before.poses, *timed_move.outcome.released}
    looks = {piece: _BYSTANDER if piece in on_raft else _AFLOAT for piece in kit.piece_ids}
    looks |= dict.fromkeys(filter(kit.is_plank, on_raft), _BYSTANDER_PLANK)
    acting = [*timed_move.outcome.released, timed_move.taken_figure]
    if explanation.seesaw is None:
        acting += [timed_move.before.plank, *(splash.piece for splash in timed_move.outcome.fallen)]
    if explanation.alternative:
        acting.append(explanation.alternative.lifted_figure(timed_move.before))
    acting += [weight.piece for weight in explanation.weights]
    looks |= {piece: Appearance() for piece in acting if piece is not None}
    is_red = explanation.seesaw is None and kit.is_plank(explanation.first_piece)
    looks[explanation.first_piece] = Appearance(theme.rgba(HEAVY)[:3], 0.85 * is_red)
    return looks


def draw(c: Canvas, explanation: Explanation, poses: Poses, camera_pose: CameraPose, bounds: Rect) -> None:
    """`poses` are those on show, which the marks follow. The labels stay within `bounds`."""
    project = partial(camera_pose.project, size=(c.rect.w, c.rect.h))
    kit, timed_move, seesaw = explanation.kit, explanation.timed_move, explanation.seesaw
    dry = {piece: pose for piece, pose in poses.items() if pose.z > kit.base.water_level + 8}
    _draw_ghost(c, explanation, explanation.ghost, project, _GHOST_COLOUR)
    labels: list[Callout] = []
    below: list[Callout] = []
    if seesaw:
        if seesaw.plank in dry:
            _draw_plank(c, explanation, seesaw, dry[seesaw.plank], project)
        below.append(_draw_edge(c, seesaw, project))
        labels += _draw_weights(c, explanation, dry, project)
    elif explanation.first_piece in dry:
        x, y = project(_top(kit, explanation.first_piece, dry[explanation.first_piece]))
        _draw_arrow(c, x, y, 1.0, HEAVY)
        labels.append(Callout.at(c, (x, y - 46), _("Gave way first"), HEAVY, theme.WHITE))

    def label(piece: int | None, where: Poses, text: str, colour: theme.Colour, ink: theme.Colour) -> None:
        if piece is not None and piece in where:
            labels.append(Callout.at(c, project(_top(kit, piece, where[piece])), text, colour, ink))

    if (lifted := timed_move.taken_figure) is not None:
        if poses[lifted] != timed_move.before.poses[lifted]:
            _draw_lift(c, kit, lifted, timed_move.before.poses[lifted], poses[lifted], project)
        text = _("Lifted: {figure}").format(figure=figure_title(kit, lifted))
        label(lifted, dry, text, theme.INK, theme.WHITE)
    if alternative := explanation.alternative:
        label(alternative.lifted_figure(timed_move.before), dry, _("Safe to lift"), _GHOST_COLOUR, theme.INK)
        label(explanation.added_piece, explanation.ghost, _("Would have stood"), _GHOST_COLOUR, theme.INK)
    arrange_in_rows(labels, min((each.anchor[1] for each in labels), default=0) - 6, bounds)
    for callout in below:
        callout.rect = clamp_to(callout.rect.moved(0, 46), bounds)
    for callout in labels:
        c.line(*callout.anchor, callout.rect.cx, callout.rect.cy, theme.WHITE, 1.5)
    for callout in (*labels, *below):
        callout.paint(c)


def draw_fallen_place(c: Canvas, explanation: Explanation, camera_pose: CameraPose) -> None:
    """While the alternative is on show, marks where the pieces were really let go."""
    project = partial(camera_pose.project, size=(c.rect.w, c.rect.h))
    released, piece = explanation.timed_move.outcome.released, explanation.added_piece
    _draw_ghost(c, explanation, released, project, _FALLEN_COLOUR)
    if piece is not None:
        anchor = project(_top(explanation.kit, piece, released[piece]))
        callout = Callout.at(c, anchor, _("From here it fell"), HEAVY, theme.WHITE)
        callout.rect = callout.rect.moved(0, -22)
        callout.paint(c)


def _draw_ghost(
    c: Canvas, explanation: Explanation, poses: Poses, project: Project, colour: theme.Colour
) -> None:
    """Outlines the pieces that the alternative shifts. The scene can show a piece in one place only."""
    kit = explanation.kit
    for piece, shift in explanation.shifts.items():
        pose = poses[piece]
        shape = kit.shape(piece)
        depths = -shape.size[1] / 2, shape.size[1] / 2
        corners = (pose.to_world(x, y, z) for part in shape.parts for x, z in part for y in depths)
        outline = geometry2d.hull(map(project, corners))
        # Any nearer, and the picture would cover the figure itself.
        if kit.is_figure(piece) and shift > shape.size[0]:
            head, foot = project(_top(kit, piece, pose)), project(pose.to_world(0, 0, -shape.centre_height))
            height = min(math.dist(head, foot), c.rect.h / 2)
            rect = Rect.around(foot[0], foot[1] - height / 2, height, height)
            c.art(piece_icons.figure(kit.figure_index(piece)), rect, opacity=0.6, tint=colour)
        for index, corner in enumerate(outline):
            _dashed_line(c, outline[index - 1], corner, colour)


def _dashed_line(c: Canvas, start: Vec2, end: Vec2, colour: theme.Colour) -> None:
    # A camera that is very close makes lines of any length.
    count = min(max(round(math.dist(start, end) / 14), 1), 40)
    dx, dy = (end[0] - start[0]) / count, (end[1] - start[1]) / count
    for step in range(count):
        x, y = start[0] + dx * step, start[1] + dy * step
        for ink, width in ((theme.INK, 5), (colour, 3)):
            c.line(x, y, x + dx * 0.5, y + dy * 0.5, ink, width)


def _draw_plank(c: Canvas, explanation: Explanation, seesaw: Seesaw, pose: Pose, project: Project) -> None:
    """Outlines the part of the plank on each side of the edge in that side's colour."""
    start = recorded_poses(explanation.timed_move, 0)[seesaw.plank]
    corners = geometry2d.rectangle(0, 0, 0, *(side / 2 for side in explanation.kit.plank.size[:2]))
    arms = [seesaw.arm_of(start.to_world(u, v, 0)) for u, v in corners]
    for sign, colour in ((1, LIGHT), (-1, HEAVY)):
        part = geometry2d.clip(corners, [sign * arm for arm in arms])
        _bold_outline(c, [project(pose.to_world(u, v, 0)) for u, v in part], colour)


def _bold_outline(c: Canvas, corners: Sequence[Vec2], colour: theme.Colour) -> None:
    for ink, width in ((theme.WHITE, 7), (colour, 4.5)):
        for index, corner in enumerate(corners):
            c.line(*corners[index - 1], *corner, ink, width)


def _draw_edge(c: Canvas, seesaw: Seesaw, project: Project) -> Callout:
    ends = [project(seesaw.along_edge(side * _EDGE_HALF_LENGTH_MM)) for side in (-1, 1)]
    for colour, width in ((theme.INK, 9), (EDGE, 5.5)):
        c.line(*ends[0], *ends[1], colour, width)
    x, y = max(ends, key=lambda end: end[1])
    c.art(FULCRUM, Rect(x - 19, y - 2, 38, 33))
    return Callout.at(c, (x, y), _("The edge"), EDGE, theme.INK)


def _draw_weights(c: Canvas, explanation: Explanation, poses: Poses, project: Project) -> list[Callout]:
    """Draws an arrow onto the figures and chests that press most, and returns labels for the named ones."""
    kit, labels = explanation.kit, []
    most = max((weight.press for weight in explanation.weights), default=1.0)
    for sign, colour in ((1, HEAVY), (-1, LIGHT)):
        side = [w for w in explanation.weights if sign * w.arm > 0 and not kit.is_plank(w.piece)]
        for rank, weight in enumerate(side):
            is_new, is_figure = weight.piece == explanation.added_piece, kit.is_figure(weight.piece)
            if weight.piece not in poses or not (rank < _MOST_ARROWS_A_SIDE or is_new or is_figure):
                continue
            x, y = project(_top(kit, weight.piece, poses[weight.piece]))
            top = _draw_arrow(c, x, y, math.sqrt(weight.press / most), colour)
            name = figure_title(kit, weight.piece) if is_figure else ""
            if is_new:
                name = _("New: {figure}").format(figure=name) if is_figure else _("The new chest")
            if name:
                labels.append(Callout.at(c, (x, top), name, colour, theme.WHITE))
    return labels


def _draw_arrow(c: Canvas, x: float, y: float, strength: float, colour: theme.Colour) -> float:
    """Draws an arrow down onto x, y, and returns the y of its tail. `strength` is at most 1."""
    top, width = y - 20 - 26 * strength, 3 + 4.5 * strength
    c.arrow(x, top, x, y - 1, theme.WHITE, width + 1.6)
    c.arrow(x, top, x, y - 4, colour, width)
    return top


def _draw_lift(c: Canvas, kit: Kit, figure: int, stood: Pose, now: Pose, project: Project) -> None:
    """Marks where the figure stood, with an arrow from there to its feet."""
    foot = 0.0, 0.0, -kit.shape(figure).centre_height
    (x, y), end = project(stood.to_world(*foot)), project(now.to_world(*foot))
    c.circle(x, y, 7, theme.INK, theme.WHITE, 2.5)
    if math.dist((x, y), end) > 30:
        c.arrow(x, y - 12, *end, theme.WHITE, 4)


def _top(kit: Kit, piece: int, pose: Pose) -> Vec3:
    shape = kit.shape(piece)
    return pose.to_world(0, 0, shape.size[2] - shape.centre_height)
