"""Tells rest from a slow slide, a slow tip, rocking and the solver's tremor."""

from __future__ import annotations

from collections import deque

import numpy as np

from stacker.physics import constants
from stacker.physics.kinematics import Array
from stacker.physics.simulation import Simulation
from stacker.raft.track import RATE


class RestDetector:
    """The last moments of a run."""

    def __init__(self, run: Simulation) -> None:
        self._run = run
        self._frames = 0
        # How far the pile may be from its place by trembling alone, as `at_rest` last saw it.
        self.tremor = 0.0
        longest = round(max(2 * constants.REST_WINDOW, constants.ROCKING_WINDOW) * RATE)
        self._poses = deque([run.poses], maxlen=longest + 1)
        # How far each piece has travelled since the start, to and fro.
        self._travel: deque[Array] = deque([np.zeros(len(run.pieces))], maxlen=longest + 1)

    def note(self) -> None:
        """After every frame."""
        self._frames += 1
        self._travel.append(self._travel[-1] + self._run.moved(self._poses[-1]))
        self._poses.append(self._run.poses)

    def at_rest(self) -> bool:
        """Judged by the last two thirds of the time so far, so that a quiet move is over at once."""
        if self._frames < round(constants.SHORTEST_WAIT * RATE):
            return False
        frames = min(self._frames // 3, round(constants.REST_WINDOW * RATE))
        window, waited = frames / RATE, self._frames / RATE
        net, path = self._ways(frames)
        # What tips from rest has come at least this far, unless its imbalance is too faint to matter.
        tipping = constants.REST_ACCELERATION * window * (waited - window / 2)
        wasted = float((path - net).max(initial=0.0)) / frames
        self.tremor = min(constants.TREMOR_REACH * wasted, constants.MOST_TREMOR)
        if net.max(initial=0.0) > min(tipping, constants.MOST_CREEP) + self.tremor:
            return False
        # Under dry friction a true slide or tip gathers speed, however slowly it starts.
        earlier = self._run.extents.moved(self._poses[-1 - 2 * frames], self._poses[-1 - frames])
        going = (net > constants.REST_SPEED * window + self.tremor) & (net > constants.STRAIGHT * path)
        return not (going & (net > constants.GATHERING * earlier)).any()

    def only_rocking(self) -> bool:
        """Whether something swings to and fro while nothing is on its way anywhere."""
        frames = round(constants.ROCKING_WINDOW * RATE)
        if self._frames < frames:
            return False
        net, path = self._ways(frames)
        moving = path > constants.ROCKING_TRAVEL
        return bool(moving.any() and (net < constants.STRAIGHT * path)[moving].all())

    def _ways(self, frames: int) -> tuple[Array, Array]:
        """How far each piece is from where it was that many frames ago, and how far it travelled."""
        return self._run.moved(self._poses[-1 - frames]), self._travel[-1] - self._travel[-1 - frames]
