"""The physics of one change to a draft: the worker's job, and the clock by which its frames are shown."""

from __future__ import annotations

from collections.abc import Callable

from stacker.raft.kit import Kit
from stacker.raft.outcome import Outcome, PartialOutcome
from stacker.raft.pose import Poses
from stacker.raft.state import State
from stacker.turn.playback import INVISIBLE_MM, duration, extended


def let_go(
    kit: Kit, resting: Poses, released: Poses, gently: bool, progress: Callable[[PartialOutcome], None]
) -> Outcome | None:
    """Lets the pile come to rest. `gently` gives None instead as soon as anything topples."""
    from stacker.physics import settle, trial

    if not gently:
        return settle(kit, resting, released, progress)
    rest = trial(kit, resting, released)
    return None if rest is None else Outcome(rest, released=released)


class Release:
    """`outcome` holds what is known so far, and `seconds` is the moment of it that is shown."""

    def __init__(self, before: State, released: Poses) -> None:
        self.before, self.outcome = before, Outcome({}, released=released)
        self.seconds, self.computed = 0.0, False

    @property
    def has_splashed(self) -> bool:
        return any(splash.seconds <= self.seconds for splash in self.outcome.fallen)

    @property
    def done(self) -> bool:
        outcome = self.outcome
        if not self.computed or outcome.fallen:
            return self.computed and self.seconds >= duration(outcome)
        return outcome.track.travel_after(self.seconds, self.before.kit.plank.size[0]) < INVISIBLE_MM

    def add(self, chunk: PartialOutcome) -> None:
        self.outcome = extended(self.outcome, chunk)

    def complete(self, outcome: Outcome) -> None:
        self.outcome, self.computed = outcome, True

    def advance(self, dt: float) -> None:
        known = duration(self.outcome) if self.computed else self.outcome.track.seconds
        self.seconds = max(self.seconds, min(self.seconds + dt, known))
