"""What the turn controller reports. A screen turns these into sound, camera moves and animation."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from boardgames.core.live_match import Problem
from stacker.raft.moves import Move
from stacker.raft.outcome import Outcome
from stacker.raft.pose import Vec3
from stacker.raft.state import State
from stacker.turn.match_types import AppliedMove


@dataclass(frozen=True)
class StepBegan:
    """A new state is shown: at the start, after a move, or after an undo. The game may be over in it."""

    state: State


@dataclass(frozen=True)
class AimChanged:
    """The selection, the ghost or what is known of room for it has changed."""


@dataclass(frozen=True)
class HintShown:
    """The aim has jumped to a hint."""


@dataclass(frozen=True)
class BotMoveAnnounced:
    """A bot will play `move` in `seconds`, and lift or carry these pieces meanwhile."""

    move: Move
    seconds: float
    carried: tuple[int, ...]


@dataclass(frozen=True)
class MoveSubmitted:
    """The rules have accepted a move from `state`, or are checking it in the worker."""

    state: State
    move: Move
    has_physics: bool


@dataclass(frozen=True)
class HoldEnded:
    """A person's hold is decided, and `move` is what the record will say."""

    move: Move


@dataclass(frozen=True)
class PlaybackAdvanced:
    """The physics from `start` to `end` seconds was shown. `falling` is the middle of what is falling."""

    outcome: Outcome
    start: float
    end: float
    falling: Vec3 | None


@dataclass(frozen=True)
class FallShown:
    """A fall and its penalty have been shown. The game goes on at the next `advance`."""

    applied: AppliedMove


@dataclass(frozen=True)
class MoveShown:
    """A move has been shown to its end. `StepBegan` follows."""

    applied: AppliedMove


@dataclass(frozen=True)
class Undone:
    """Moves were taken back. It follows the `StepBegan` of the earlier state."""


@dataclass(frozen=True)
class RanOutOfTime:
    """The turn has been marked as late. The two states differ by what that cost."""

    before: State
    after: State


@dataclass(frozen=True)
class Refused:
    """An intent changed nothing. `reason` is empty if the ghost already shows it."""

    reason: str = ""


@dataclass(frozen=True)
class Notice:
    """A remark for the player who is to move."""

    text: str


TurnEvent: TypeAlias = (
    StepBegan
    | AimChanged
    | HintShown
    | BotMoveAnnounced
    | MoveSubmitted
    | HoldEnded
    | PlaybackAdvanced
    | FallShown
    | MoveShown
    | Undone
    | RanOutOfTime
    | Refused
    | Notice
    | Problem
)
