"""The types and helpers of a puzzle design. Lengths are in mm; U runs along a plank and V across it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

from stacker.raft.kit import standard_kit
from stacker.raft.moves import Lay

EAST, NORTH = standard_kit().base.half_extent
_HALF_PLANK = standard_kit().plank.size[0] / 2


@dataclass(frozen=True)
class Load:
    """A figure (0-4) or a chest (None): at U, V on a plank, or at x, y on the bare raft."""

    figure: int | None
    u: float
    v: float = 0.0
    yaw: float = 0.0
    # For a chest of the solution: a buoy is placed this much further along the plank.
    buoy: float | None = None
    # For a chest of the start: it lies on its side.
    tipped: bool = False


parrot, deckhand, captain, lookout, cook = (partial(Load, figure) for figure in range(5))
chest = partial(Load, None)
COOK, LOOKOUT = 4, 3


@dataclass(frozen=True)
class Plank:
    """A plank with what it carries. With one figure and then one chest, it is a turn."""

    lay: Lay
    loads: tuple[Load, ...]


def plank(lay: Lay, *loads: Load) -> Plank:
    return Plank(lay, loads)


def chests(*places: float, abreast: bool = False) -> list[Load]:
    return [chest(u, v) for u in places for v in ((-5.0, 5.0) if abreast else (0.0,))]


def east(overhang: float, y: float = 0.0) -> Lay:
    """Returns a lay that sticks out `overhang` mm over the east side, with U pointing out to sea."""
    return Lay(EAST + overhang - _HALF_PLANK, y, 0)


def west(overhang: float, y: float = 0.0) -> Lay:
    return Lay(-EAST - overhang + _HALF_PLANK, y, 180)


def north(overhang: float, x: float = 0.0) -> Lay:
    return Lay(x, NORTH + overhang - _HALF_PLANK, 90)


def south(overhang: float, x: float = 0.0) -> Lay:
    return Lay(x, -NORTH - overhang + _HALF_PLANK, -90)


@dataclass(frozen=True)
class Design:
    """Figures that are neither on `deck` nor on `planks` start in the sea."""

    id: str
    title: str
    tip: str
    deck: list[Load]
    planks: list[Plank]
    solution: list[Plank]
    reach: float = 10.0
    # The figure to free. With no such figure and no buoy, the goal is the solution's number of chests.
    free: int | None = None
    spare_turns: int = 1
    advanced: tuple[str, ...] = ()

    def rotated(self) -> Design:
        """Returns the puzzle rotated by 180 degrees. The figures still face the front."""

        def turned(old: Plank) -> Plank:
            loads = tuple(replace(load, yaw=load.yaw - 180) for load in old.loads)
            return Plank(Lay(-old.lay.x, -old.lay.y, old.lay.yaw % 360 - 180), loads)

        return replace(
            self,
            deck=[replace(load, u=-load.u, v=-load.v) for load in self.deck],
            planks=[turned(old) for old in self.planks],
            solution=[turned(old) for old in self.solution],
        )
