"""What happened when a figure was lifted or a piece let go. Times are seconds as the player sees them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from stacker.raft.pose import Pose, Poses, Vec3
from stacker.raft.track import Track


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
    # The pieces that were let go, as they were at time 0.
    released: Poses = field(default_factory=dict)


@dataclass(frozen=True)
class PartialOutcome:
    """An early part of an outcome, sent through `progress`: only what is new since the last one."""

    track: Track
    fallen: tuple[Splash, ...] = ()
    impacts: tuple[Impact, ...] = ()
