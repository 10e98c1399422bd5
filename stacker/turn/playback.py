"""The clock by which a move's physics is shown, starting while the worker is still computing it."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from stacker.raft.moves import Move, PutChest, Stand, TakeFigure
from stacker.raft.outcome import Outcome, PartialOutcome
from stacker.raft.placing import place
from stacker.raft.pose import Vec3
from stacker.raft.rules import handling
from stacker.raft.state import State
from stacker.raft.track import FRAME_RATE
from stacker.turn.match_types import AppliedMove

# How long the water is shown after the last splash.
AFTERMATH_SECONDS = 1.1
# A piece that has sunk this far counts as falling.
_FALLING_MM = 4.0
# The rest of a computed move is skipped if no piece will move this far.
INVISIBLE_MM = 0.2


def extended(so_far: Outcome, chunk: PartialOutcome) -> Outcome:
    """What is known of a move once a worker has reported `chunk`."""
    if chunk.track.first == 0:
        # A worker that was restarted reports from the beginning again.
        so_far = Outcome({}, released=so_far.released)
    return replace(
        so_far,
        track=so_far.track.extended(chunk.track),
        fallen=so_far.fallen + chunk.fallen,
        impacts=so_far.impacts + chunk.impacts,
    )


def duration(outcome: Outcome) -> float:
    """The seconds for which an outcome is shown."""
    return max([outcome.track.seconds, *(splash.seconds + AFTERMATH_SECONDS for splash in outcome.fallen)])


class Playback:
    """`outcome` holds what is known so far, and `seconds` is the moment of it that is shown."""

    def __init__(self, before: State, move: Move) -> None:
        self.before = before
        self._figure = before.kit.figure_ids[move.index] if isinstance(move, TakeFigure) else None
        released = place(before, move).poses if isinstance(move, Stand | PutChest) else {}
        self.outcome = Outcome({}, released=released, hand=handling(before, move))
        # Set once the worker has finished and the move is applied.
        self.applied: AppliedMove | None = None
        self.seconds = 0.0
        # The time since the move, including any spent waiting for the worker.
        self.elapsed = 0.0
        # Whatever is known up to this moment is shown without delay.
        self._overdue = 0.0

    @property
    def gone(self) -> tuple[int, ...]:
        """The pieces that the live hand has drawn clear by now."""
        return self.outcome.hand.gone(self.seconds) if self.outcome.hand else ()

    @property
    def lifted(self) -> int | None:
        """The figure that this move takes, once it has left the raft."""
        return self._figure if self.outcome.hand is None or self.gone else None

    @property
    def done(self) -> bool:
        return self.applied is not None and self.seconds >= duration(self.outcome)

    @property
    def splashes(self) -> int:
        """How many pieces have been shown reaching the water."""
        return sum(splash.seconds <= self.seconds for splash in self.outcome.fallen)

    def add(self, chunk: PartialOutcome) -> None:
        so_far, hand = self.outcome, self.outcome.hand
        if chunk.hand and hand is None:
            # These are late frames of a hold that turned out to be a click.
            return
        if chunk.hand and hand and (chunk.fallen or chunk.hand.clear):
            hand = chunk.hand
        self.outcome = replace(extended(so_far, chunk), hand=hand)

    def end_hold(self, frames: int) -> None:
        """Passes over the rest of a hold of this length, so that what follows it shows at once."""
        hand = self.outcome.hand
        assert hand is not None
        self.outcome = replace(self.outcome, hand=replace(hand, frames=min(frames, hand.frames)))
        self._overdue = frames / FRAME_RATE

    def complete(self, applied: AppliedMove) -> None:
        assert applied.step.outcome is not None
        self.applied, self.outcome = applied, applied.step.outcome
        self._skip_invisible_end()

    def skip(self) -> None:
        """Jumps to the end, if the end is known."""
        if self.applied:
            self.seconds = duration(self.outcome)

    def advance(self, dt: float) -> None:
        known = duration(self.outcome) if self.applied else self.outcome.track.seconds
        self.seconds = max(self.seconds, min(max(self.seconds, self._overdue) + dt, known))
        self.elapsed += dt
        self._skip_invisible_end()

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

    def _skip_invisible_end(self) -> None:
        outcome = self.outcome
        if not self.applied or outcome.fallen or (outcome.hand and outcome.hand.holds(self.seconds)):
            return
        if outcome.track.travel_after(self.seconds, self.before.kit.plank.size[0]) < INVISIBLE_MM:
            self.skip()
