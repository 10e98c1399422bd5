"""What a player can ask of the turn controller. An intent names no key, button or pixel."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from stacker.raft.moves import Move
from stacker.raft.pose import Vec3


@dataclass(frozen=True)
class Select:
    """Selects the figure or plank to take; None selects nothing."""

    piece: int | None


@dataclass(frozen=True)
class Cycle:
    """Selects the next piece in `order`, or the previous one if `step` is -1."""

    step: int
    order: tuple[int, ...]


@dataclass(frozen=True)
class Point:
    """Aims the piece at the spot that a ray meets."""

    origin: Vec3
    direction: Vec3


@dataclass(frozen=True)
class StopPointing:
    """The pointer has left the scene. A piece that followed it out returns to where it last rested."""


@dataclass(frozen=True)
class Rotate:
    """Turns the piece anticlockwise, as seen from above."""

    degrees: float


@dataclass(frozen=True)
class Nudge:
    """Moves the piece by millimetres, to the right of and away from a camera that has this yaw."""

    right: float
    away: float
    camera_yaw: float


@dataclass(frozen=True)
class FindRoom:
    """Moves the plank to a legal place, another one each time."""


@dataclass(frozen=True)
class Suggest:
    """Aims at a move and marks it. The player may still aim elsewhere."""

    move: Move


@dataclass(frozen=True)
class Confirm:
    """Plays the move that is aimed at. During a hold it is `LetGo`, and at other times `Skip`."""


@dataclass(frozen=True)
class Grip:
    """Begins to make the aimed move with the live hand. Where there is nothing to hold, it is `Confirm`."""


@dataclass(frozen=True)
class LetGo:
    """Lets go of what is held, or lifts it clear. Right after `Grip`, it plays the plain move."""


@dataclass(frozen=True)
class TakeBack:
    """Draws the held pieces away again, if the rules allow it."""


@dataclass(frozen=True)
class PauseHand:
    """Stops a hold and its physics, or lets them go on."""

    paused: bool = True


@dataclass(frozen=True)
class Play:
    """Plays a move without aiming at it first."""

    move: Move


@dataclass(frozen=True)
class Swap:
    """Exchanges the plank for the next one in the sea."""


@dataclass(frozen=True)
class GiveUp:
    """Gives up the turn, which the rules allow only if no place is legal."""


@dataclass(frozen=True)
class Hint:
    """Shows `move` as a hint. With None, the hint bot is asked for one."""

    move: Move | None = None


@dataclass(frozen=True)
class Undo:
    """Takes back a person's last move, or every move."""

    to_start: bool = False


@dataclass(frozen=True)
class Skip:
    """Ends a bot's pause or hold, a penalty's pause, or the rest of a fall after its first splash."""


@dataclass(frozen=True)
class RunOutOfTime:
    """Marks the turn as late. The player goes on aiming where they were."""


AimIntent: TypeAlias = Select | Cycle | Point | StopPointing | Rotate | Nudge | FindRoom | Suggest
HandIntent: TypeAlias = LetGo | TakeBack | PauseHand
Intent: TypeAlias = (
    AimIntent | HandIntent | Grip | Confirm | Play | Swap | GiveUp | Hint | Undo | Skip | RunOutOfTime
)
