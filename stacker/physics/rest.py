"""Tells rest from a slow slide, a slow tip and the solver's tremor."""

from __future__ import annotations

from collections import deque

from stacker.physics import constants
from stacker.physics.motion import Array
from stacker.physics.run import Run
from stacker.raft.track import RATE


class Stillness:
    """Judges a run by the later half of its time so far, so that a quiet move is over at once."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._began = run.seconds
        longest = round(constants.LONGEST_WINDOW * RATE)
        self._poses = deque([run.poses], maxlen=longest + 1)
        self._steps: deque[Array] = deque(maxlen=longest)

    def reached(self) -> bool:
        """To be asked once after every frame."""
        run = self._run
        self._steps.append(run.moved(self._poses[-1]))
        self._poses.append(run.poses)
        waited = run.seconds - self._began
        if waited < constants.SHORTEST_WAIT - 0.5 / RATE:
            return False
        frames = min(max(round(waited * RATE) // 2, 1), len(self._steps))
        window = frames / RATE
        net = run.moved(self._poses[-1 - frames])
        # What tips from rest has come at least this far, unless its imbalance is too faint to matter.
        tipping = constants.REST_ACCELERATION * window * (waited - window / 2)
        if net.max(initial=0.0) > min(tipping, constants.TREMOR):
            return False
        path = sum(list(self._steps)[-frames:])
        sliding = (net > constants.REST_SPEED * window) & (net > constants.STRAIGHT * path)
        return not sliding.any()
