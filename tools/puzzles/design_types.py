"""The types and helpers of a puzzle design. Lengths are in mm; U runs along a plank and V across it."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import partial

from stacker.raft.base import BOX
from stacker.raft.kit import standard_kit
from stacker.raft.moves import Lay
from stacker.raft.variants import FigureRule

EAST, NORTH = standard_kit().base.half_extent
_HALF_PLANK = standard_kit().plank.size[0] / 2
# The U of a plank's heel, which is about as far back as a figure can stand.
HEEL = -45.0


@dataclass(frozen=True)
class Load:
    """A figure (0-4) or a chest (None): at U, V on a plank, or at x, y on the bare raft."""

    figure: int | None
    u: float
    v: float = 0.0
    yaw: float = 0.0
    # In the solution: a buoy for this piece is placed this much further along the plank, and `aside` across.
    buoy: float | None = None
    aside: float = 0.0
    # For a chest of the start: it lies on its side.
    tipped: bool = False


parrot, deckhand, captain, lookout, cook = (partial(Load, figure) for figure in range(5))
chest = partial(Load, None)
PARROT, DECKHAND, CAPTAIN, LOOKOUT, COOK = range(5)


@dataclass(frozen=True)
class Plank:
    """A plank with what it carries. With one figure and then one chest, it is a turn."""

    lay: Lay
    loads: tuple[Load, ...]


def plank(lay: Lay, *loads: Load) -> Plank:
    return Plank(lay, loads)


def chests(*places: float, abreast: bool = False) -> list[Load]:
    return [chest(u, v) for u in places for v in ((-5.0, 5.0) if abreast else (0.0,))]


def heel(x: float, y: float, yaw: float) -> Lay:
    """Returns the lay that has its heel at x, y, and runs from there in the direction `yaw`."""
    angle = math.radians(yaw)
    return Lay(round(x - HEEL * math.cos(angle), 1), round(y - HEEL * math.sin(angle), 1), yaw)


def east(overhang: float, y: float = 0.0) -> Lay:
    """Returns a lay that sticks out `overhang` mm over the box's east side, with U pointing out to sea."""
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
    figures: FigureRule = FigureRule.ANY
    # The figures that count as taken before the start, the latest last.
    moved: tuple[int, ...] = ()
    base: str = BOX

    @property
    def options(self) -> dict[str, str | bool]:
        """Those that differ from the defaults."""
        options: dict[str, str | bool] = dict.fromkeys(self.advanced, True)
        if self.base != BOX:
            options["base"] = self.base
        if self.figures is not FigureRule.ANY:
            options["figures"] = self.figures.value
        return options

    def rotated(self, degrees: float = 180) -> Design:
        """Returns the puzzle turned anticlockwise about the base's middle.

        After half a turn, the figures are turned round as well, so that they still face the front.
        """
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        about_face = 180 if degrees == 180 else 0

        def point(x: float, y: float) -> tuple[float, float]:
            return round(x * cos - y * sin, 2), round(x * sin + y * cos, 2)

        def turned_plank(old: Plank) -> Plank:
            loads = tuple(replace(load, yaw=load.yaw - about_face) for load in old.loads)
            yaw = (old.lay.yaw + degrees + 180) % 360 - 180
            return Plank(Lay(*point(old.lay.x, old.lay.y), yaw), loads)

        def turned_load(old: Load) -> Load:
            x, y = point(old.u, old.v)
            return replace(old, u=x, v=y, yaw=old.yaw + degrees - about_face)

        return replace(
            self,
            deck=[turned_load(load) for load in self.deck],
            planks=[turned_plank(old) for old in self.planks],
            solution=[turned_plank(old) for old in self.solution],
        )
