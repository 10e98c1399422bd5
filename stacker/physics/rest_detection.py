"""Tells rest from a slow slide, a slow tip, rocking and the solver's tremor."""

from __future__ import annotations

from collections import deque

import numpy as np

from stacker.physics.kinematics import Array
from stacker.physics.simulation import Simulation
from stacker.raft.track import FRAME_RATE


class RestDetector:
    """Judges a simulation by its most recent frames. Call `record_frame` after each."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        settings = simulation.settings
        self._frames = 0
        # How far the pile may be from its place by trembling alone, as `at_rest` last saw it.
        self.tremor = 0.0
        longest = round(max(2 * settings.rest_window, settings.rocking_window) * FRAME_RATE)
        self._poses = deque([simulation.poses], maxlen=longest + 1)
        # How far each piece has travelled since the start, to and fro.
        self._travel: deque[Array] = deque([np.zeros(len(simulation.pieces))], maxlen=longest + 1)

    def record_frame(self) -> None:
        self._frames += 1
        self._travel.append(self._travel[-1] + self._simulation.moved(self._poses[-1]))
        self._poses.append(self._simulation.poses)

    def at_rest(self) -> bool:
        """Judged by the last two thirds of the time so far, so that a quiet move is over at once."""
        settings = self._simulation.settings
        if self._frames < round(settings.shortest_wait * FRAME_RATE):
            return False
        frames = min(self._frames // 3, round(settings.rest_window * FRAME_RATE))
        window, waited = frames / FRAME_RATE, self._frames / FRAME_RATE
        net, path = self._net_and_path(frames)
        # What tips from rest has come at least this far, unless its imbalance is too faint to matter.
        tipping = settings.rest_acceleration * window * (waited - window / 2)
        to_and_fro = float((path - net).max(initial=0.0)) / frames
        self.tremor = min(settings.tremor_factor * to_and_fro, settings.most_tremor)
        if net.max(initial=0.0) > min(tipping, settings.most_creep) + self.tremor:
            return False
        # Under dry friction a true slide or tip gathers speed, however slowly it starts.
        earlier = self._simulation.extents.moved(self._poses[-1 - 2 * frames], self._poses[-1 - frames])
        moving = net > settings.rest_speed * window + self.tremor
        straight = net > settings.straight_share * path
        return not (moving & straight & (net > settings.speed_up * earlier)).any()

    def only_rocking(self) -> bool:
        """Whether something swings to and fro while nothing is on its way anywhere."""
        settings = self._simulation.settings
        frames = round(settings.rocking_window * FRAME_RATE)
        if self._frames < frames:
            return False
        net, path = self._net_and_path(frames)
        moving = path > settings.rocking_travel
        return bool(moving.any() and (net < settings.straight_share * path)[moving].all())

    def _net_and_path(self, frames: int) -> tuple[Array, Array]:
        """How far each piece is from where it was that many frames ago, and how far it travelled."""
        return self._simulation.moved(self._poses[-1 - frames]), self._travel[-1] - self._travel[-1 - frames]
