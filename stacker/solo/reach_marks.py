"""Shows in a run of Reach what each chest scores, and a ruler from the base to the piece that is aimed."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

from boardgames.core.i18n import _
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft import reach
from stacker.raft.kit import Kit
from stacker.raft.pose import Poses, Vec2, Vec3
from stacker.raft.state import Phase, State
from stacker.turn.snapshot import TurnSnapshot
from stacker.view import result_texts
from stacker.view.plugin import ScreenPlugin

Project = Callable[[Vec3], Vec2]


class ReachMarks(ScreenPlugin):
    def draw_under_hud(self, c: Canvas, turn: TurnSnapshot) -> None:
        if turn.playback and turn.playback.splashes:
            return
        renderer, state, aim = self.context.renderer, turn.state, turn.aim
        project = partial(renderer.camera_pose.project, size=(c.rect.w, c.rect.h))
        shown = renderer.shown_frame.poses
        for chest, points in reach.chest_points(state.kit, state.poses).items():
            if points and chest in shown:
                x, y = project(_above(state.kit, shown[chest].position))
                c.circle(x, y - 13, 11, theme.SUN, theme.WHITE, 1.5)
                c.text(str(points), Rect.around(x, y - 13, 22, 22), 14, theme.INK, "title", "centre")
        if aim and aim.ghost and not aim.refusal:
            _draw_measure(c, state, aim.ghost.poses, project)


def _draw_measure(c: Canvas, state: State, ghost: Poses, project: Project) -> None:
    """The chest is measured at its middle, and the plank where a chest at its outer end would stand."""
    kit, is_chest = state.kit, state.phase is Phase.CHEST
    if is_chest:
        point = ghost[state.next_chest].to_world(0, 0, -kit.chest.centre_height)
    elif state.plank is not None and state.plank in ghost:
        u = (kit.plank.size[0] - kit.chest.size[1]) / 2
        ends = (ghost[state.plank].to_world(end, 0, 0) for end in (-u, u))
        point = max(ends, key=lambda end: kit.base.distance_outside(*end[:2]))
    else:
        return
    distance, points = max(kit.base.distance_outside(*point[:2]), 0), reach.points_at(kit.base, *point[:2])
    if distance:
        _draw_ruler(c, (*reach.nearest_edge(kit.base, *point[:2]), point[2]), point, project)
    elif not is_chest:
        return
    whole, tenths = divmod(math.floor(distance + 1e-9), 10)
    text = _("{whole}.{tenths} cm").format(whole=whole, tenths=tenths)
    if is_chest:
        text = f"{text} · {result_texts.points(points)}"
    x, y = project(_above(kit, point, 2 if is_chest else 0.5))
    tag = Rect.around(x, y - 24, c.text_width(text, 17, "bold") + 24, 30)
    c.box(tag, theme.SUN if is_chest and points else theme.WHITE, 15, shadow=6)
    c.text(text, tag, 17, theme.INK, "bold", "centre")


def _draw_ruler(c: Canvas, start: Vec3, end: Vec3, project: Project) -> None:
    """It has a dot for each point."""
    length = math.dist(start, end)
    c.line(*project(start), *project(end), theme.alpha(theme.INK, 0.6), 4.5)
    c.line(*project(start), *project(end), theme.WHITE, 2)
    for step in range(int(length // reach.MM_PER_POINT) + 1):
        x, y, z = (a + (b - a) * step * reach.MM_PER_POINT / length for a, b in zip(start, end, strict=True))
        c.circle(*project((x, y, z)), 4, theme.SUN if step else theme.WHITE, theme.INK, 1.2)


def _above(kit: Kit, point: Vec3, chests: float = 0.7) -> Vec3:
    x, y, z = point
    return x, y, z + chests * kit.chest.size[2]
