"""The clock by which a move's physics is shown, starting while the worker is still computing it."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from stacker.raft.moves import Move, PutChest, Stand, TakeFigure
from stacker.raft.outcome import Outcome, PartialOutcome
from stacker.raft.placing import place
from stacker.raft.pose import Vec3
from stacker.raft.state import State
from stacker.turn.match_types import AppliedMove

# How long the water is shown after the last splash.
AFTERMATH_SECONDS = 1.1
# A piece that has sunk this far counts as falling.
_FALLING_MM = 4.0
# The rest of a computed move is skipped if no piece will move further than this.
_INVISIBLE_MM = 0.4


def duration(outcome: Outcome) -> float:
    """The seconds for which an outcome is shown."""
    return max([outcome.track.seconds, *(splash.seconds + AFTERMATH_SECONDS for splash in outcome.fallen)])


class Playback:
    """`outcome` holds what is known so far, and `seconds` is the moment of it that is shown."""

    def __init__(self, before: State, move: Move) -> None:
        self.before = before
        self.lifted = before.kit.figure_ids[move.index] if isinstance(move, TakeFigure) else None
        released = place(before, move).poses if isinstance(move, Stand | PutChest) else {}
        self.outcome = Outcome({}, released=released)
        # Set once the worker has finished and the move is applied.
        self.applied: AppliedMove | None = None
        self.seconds = 0.0
        # The time since the move, including any spent waiting for the worker.
        self.elapsed = 0.0

    @property
    def done(self) -> bool:
        return self.applied is not None and self.seconds >= duration(self.outcome)

    @property
    def splashes(self) -> int:
        """How many pieces have been shown reaching the water."""
        return sum(splash.seconds <= self.seconds for splash in self.outcome.fallen)

    def add(self, chunk: PartialOutcome) -> None:
        so_far = self.outcome
        if chunk.track.first == 0:
            # A worker that was restarted reports from the beginning again.
            so_far = Outcome({}, released=so_far.released)
        self.outcome = replace(
            so_far,
            track=so_far.track.extended(chunk.track),
            fallen=so_far.fallen + chunk.fallen,
            impacts=so_far.impacts + chunk.impacts,
        )

    def complete(self, applied: AppliedMove) -> None:
        assert applied.step.outcome is not None
        self.applied, self.outcome = applied, applied.step.outcome
        if not self.outcome.fallen and self._remaining_travel() < _INVISIBLE_MM:
            self.skip()

    def skip(self) -> None:
        """Jumps to the end, if the end is known."""
        if self.applied:
            self.seconds = duration(self.outcome)

    def advance(self, dt: float) -> None:
        known = duration(self.outcome) if self.applied else self.outcome.track.seconds
        self.seconds = max(self.seconds, min(self.seconds + dt, known))
        self.elapsed += dt

    def falling_centre(self) -> Vec3 | None:
        """The mean position of the pieces that are between the deck and the water."""
        track = self.outcome.track
        now = track.sample(self.seconds)[:, :3]
        afloat = {splash.piece for splash in self.outcome.fallen if splash.seconds < self.seconds}
        airborne = [piece not in afloat for piece in track.pieces]
        over_edge = (track.sample(0)[:, 2] - now[:, 2] > _FALLING_MM) & (now[:, 2] < 0)
        falling = now[over_edge & np.array(airborne, bool)]
        if not len(falling):
            return None
        x, y, z = falling.mean(axis=0).tolist()
        return x, y, z

    def _remaining_travel(self) -> float:
        """Roughly the furthest that any point of a piece still moves, in mm."""
        track, reach = self.outcome.track, self.before.kit.plank.size[0]
        pairs = zip(track.sample(self.seconds).tolist(), track.sample(track.seconds).tolist(), strict=True)
        return max((math.dist(a[:3], b[:3]) + reach * math.dist(a[3:], b[3:]) for a, b in pairs), default=0.0)
