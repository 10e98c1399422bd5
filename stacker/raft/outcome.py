"""What happened when a figure was lifted or a piece let go. Times are seconds as the player sees them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from stacker.raft.pose import Pose, Poses, Vec3
from stacker.raft.track import FRAME_RATE, Track


class Splash(NamedTuple):
    """A piece touched the water."""

    piece: int
    seconds: float
    pose: Pose


class Impact(NamedTuple):
    """Two bodies hit each other hard enough for a sound.

    `other` may be the base; `speed` is the closing speed in mm/s.
    """

    seconds: float
    piece: int
    other: int
    speed: float


class Contact(NamedTuple):
    """The total force of `other` (which may be the base) on `piece`, in grams of weight."""

    piece: int
    other: int
    point: Vec3
    force: Vec3


@dataclass(frozen=True)
class Handling:
    """What the live hand did in a move."""

    pieces: tuple[int, ...]
    # Whether it eased a figure off, as against placing pieces.
    lifts: bool
    # The frames in which the whole weight changes hands.
    pace: int
    # How long it held. That is less than the move says if something reached the water sooner.
    frames: int
    # The frame by which it had drawn the pieces clear, and they left the world; None if it let go of them.
    clear: int | None = None

    @property
    def seconds(self) -> float:
        return self.frames / FRAME_RATE

    def holds(self, seconds: float) -> bool:
        """Whether the hand has not yet let go or begun to draw away."""
        return seconds <= self.seconds

    def share(self, seconds: float) -> float:
        """The share of the pieces' weight that the hand bears."""
        if not self.holds(seconds):
            return 0.0 if self.clear is None else 1.0
        passed = min(max(seconds, 0.0) * FRAME_RATE / self.pace, 1.0)
        return passed if self.lifts else 1 - passed

    def gone(self, seconds: float) -> tuple[int, ...]:
        """The pieces that have left the world by then."""
        return self.pieces if self.clear is not None and seconds >= self.clear / FRAME_RATE else ()


@dataclass(frozen=True)
class Outcome:
    # Everything still on the raft, exactly as confirmed in a rebuilt world.
    rest: Poses
    # In the order of falling.
    fallen: tuple[Splash, ...] = ()
    track: Track = field(default_factory=Track)
    impacts: tuple[Impact, ...] = ()
    rest_contacts: tuple[Contact, ...] = ()
    # The forces as the fall began, and when that was; empty if nothing fell.
    fall_contacts: tuple[Contact, ...] = ()
    fall_began: float = 0.0
    # The pieces that were let go, or held over the pile, as they were at time 0.
    released: Poses = field(default_factory=dict)
    # None for a plain move.
    hand: Handling | None = None

    @property
    def withdrawn(self) -> tuple[int, ...]:
        """The pieces that the live hand drew away. They are neither at rest nor fallen."""
        return self.hand.pieces if self.hand and self.hand.clear is not None else ()


@dataclass(frozen=True)
class PartialOutcome:
    """An early part of an outcome, sent through `progress`: only what is new since the last one."""

    track: Track
    fallen: tuple[Splash, ...] = ()
    impacts: tuple[Impact, ...] = ()
    # What the live hand has done so far; None for a plain move.
    hand: Handling | None = None
