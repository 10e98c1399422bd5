"""Turns a figure see-through while it hides a chest or the ghost."""

from __future__ import annotations

import numpy as np

from boardgames.ui import prefs
from stacker.raft.kit import Kind
from stacker.raft.pose import Poses, Vec3
from stacker.raft.solids import solid_of
from stacker.raft.state import State
from stacker.turn.snapshot import TurnSnapshot
from stacker.view.plugin import ScreenPlugin
from stacker.view.scene3d.piece_batch import Appearance

# Just enough for it to keep its shadow.
_OPACITY = 0.52
_FADE_SECONDS = 0.15
# A figure stays see-through this long after it last hid something, so that it never blinks.
_LINGER_SECONDS = 0.35
# The share of a figure's bounding box that its outline roughly fills, along its own axes.
_FILL = (0.8, 1.0, 0.92)
_POINTS_ALONG_A_PLANK = 11


class SeeThroughFigures(ScreenPlugin):
    def __init__(self) -> None:
        self._fading = FigureFading()

    def update(self, dt: float) -> None:
        turn = self.context.turn()
        ghost = turn.aim.ghost.poses if turn.aim and turn.aim.ghost else {}
        # While a move plays out, the figures stay as they were.
        if not turn.playback:
            self._fading.look(turn.state, ghost, self.context.renderer.camera_pose.eye)
        if self._fading.advance(dt):
            self.context.redraw()

    def appearances(self, turn: TurnSnapshot) -> dict[int, Appearance]:
        return self._fading.appearances()


class FigureFading:
    def __init__(self) -> None:
        # By figure: from 0 (opaque) up. Above 1 is the time for which it lingers.
        self._levels: dict[int, float] = {}
        self._hiding: set[int] = set()
        self._found_for: object = None

    def look(self, state: State, ghost: Poses, eye: Vec3) -> None:
        if (key := (state.poses, ghost, eye)) != self._found_for:
            self._found_for, self._hiding = key, hiding_figures(state, ghost, eye)

    def advance(self, dt: float) -> bool:
        """Returns whether any figure looks different."""
        before, step = self.appearances(), dt / _FADE_SECONDS
        for figure in {*self._hiding, *self._levels}:
            level = self._levels.pop(figure, 0.0) + (step if figure in self._hiding else -step)
            if figure in self._hiding and level >= 1:
                level = 1 + _LINGER_SECONDS / _FADE_SECONDS
            if level > 0:
                self._levels[figure] = level
        return self.appearances() != before

    def appearances(self) -> dict[int, Appearance]:
        least = float(prefs.REDUCED_MOTION.get())
        return {
            figure: Appearance(opacity=1 - (1 - _OPACITY) * min(max(level, least), 1))
            for figure, level in self._levels.items()
        }


def hiding_figures(state: State, ghost: Poses, eye: Vec3) -> set[int]:
    """The figures on the raft that stand between `eye` and the middle of a chest, or a ghost's piece."""
    kit = state.kit
    points = [state.poses[chest].position for chest in state.on_raft(Kind.CHEST)]
    for piece, pose in ghost.items():
        shares = np.linspace(-0.5, 0.5, _POINTS_ALONG_A_PLANK).tolist() if kit.is_plank(piece) else [0.0]
        points += [pose.to_world(share * kit.plank.size[0], 0, 0) for share in shares]
    figures = state.on_raft(Kind.FIGURE)
    if not points or not figures:
        return set()
    solids, poses = (
        [solid_of(kit.shape(figure)) for figure in figures],
        [state.poses[each] for each in figures],
    )
    # By figure, point and axis, in each figure's own frame.
    starts = np.array([pose.to_local(*eye) - solid.middle for pose, solid in zip(poses, solids, strict=True)])
    rays = (np.array(points) - eye) @ np.array([pose.axes() for pose in poses]).transpose(0, 2, 1)
    rays[rays == 0] = 1e-9
    sides = np.copysign((np.array([solid.half for solid in solids]) * _FILL)[:, None], rays)
    enter, leave = (
        ((-sides - starts[:, None]) / rays).max(axis=2),
        ((sides - starts[:, None]) / rays).min(axis=2),
    )
    hides = ((enter < leave) & (enter > 0) & (enter < 1)).any(axis=1)
    return {figure for figure, hiding in zip(figures, hides, strict=True) if hiding}
