"""Shows a move's physics while the worker is still computing it."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from boardgames.core.live_match import MoveApplied
from stacker.raft.moves import Move, PutChest, Stand, TakeFigure
from stacker.raft.outcome import Chunk, Outcome
from stacker.raft.pieces import Vec3
from stacker.raft.placing import place
from stacker.raft.state import State
from stacker.view import impact_sounds
from stacker.view.scene3d import scene_frame
from stacker.view.scene3d.scene_frame import SceneFrame

# A piece that has moved this far is on its way down, and worth the camera's attention.
_TOPPLING_MM = 4.0
# Once the move is computed, what is left of its track is not waited for if nothing strays further than this.
_UNSEEN_MM = 0.4


class Playback:
    def __init__(self, before: State, move: Move) -> None:
        self.before = before
        self.lifted = move.piece if isinstance(move, TakeFigure) else None
        released = place(before, move).poses if isinstance(move, Stand | PutChest) else {}
        self.outcome = Outcome({}, released=released)
        self.played: MoveApplied | None = None
        self.seconds = 0.0
        # Including the time spent waiting for the worker.
        self.waited = 0.0

    @property
    def done(self) -> bool:
        return self.played is not None and self.seconds >= scene_frame.duration(self.outcome)

    @property
    def splashes(self) -> int:
        """How many pieces have been seen to reach the water."""
        return sum(splash.seconds <= self.seconds for splash in self.outcome.fallen)

    @property
    def splashed(self) -> bool:
        return self.splashes > 0

    def add(self, chunk: Chunk) -> None:
        so_far = self.outcome
        if chunk.track.first == 0:
            # A worker that was lost starts again from the beginning.
            so_far = Outcome({}, released=so_far.released)
        self.outcome = replace(
            so_far,
            track=so_far.track.extended(chunk.track),
            fallen=so_far.fallen + chunk.fallen,
            impacts=so_far.impacts + chunk.impacts,
        )

    def complete(self, played: MoveApplied) -> None:
        self.played, self.outcome = played, played.step.outcome
        if not self.outcome.fallen and self._travel_left() < _UNSEEN_MM:
            self.skip()

    def skip(self) -> None:
        if self.played:
            self.seconds = scene_frame.duration(self.outcome)

    def advance(self, dt: float) -> None:
        known = scene_frame.duration(self.outcome) if self.played else self.outcome.track.seconds
        start, self.seconds = self.seconds, max(self.seconds, min(self.seconds + dt, known))
        self.waited += dt
        impact_sounds.play_between(self.outcome, start, self.seconds)

    def tableau(self, later: float = 0.0) -> SceneFrame:
        return scene_frame.during(self.before, self.outcome, self.seconds + later, self.lifted)

    def toppling(self) -> Vec3 | None:
        """The middle of what is going over the edge."""
        track = self.outcome.track
        now = track.sample(self.seconds)[:, :3]
        sunk = {splash.piece for splash in self.outcome.fallen if splash.seconds < self.seconds}
        airborne = [piece not in sunk for piece in track.pieces]
        over_edge = (track.sample(0)[:, 2] - now[:, 2] > _TOPPLING_MM) & (now[:, 2] < 0)
        falling = now[over_edge & np.array(airborne, bool)]
        if not len(falling):
            return None
        x, y, z = falling.mean(axis=0).tolist()
        return x, y, z

    def _travel_left(self) -> float:
        track, reach = self.outcome.track, self.before.kit.plank.size[0]
        pairs = zip(track.sample(self.seconds).tolist(), track.sample(track.seconds).tolist(), strict=True)
        return max((math.dist(a[:3], b[:3]) + reach * math.dist(a[3:], b[3:]) for a, b in pairs), default=0.0)
