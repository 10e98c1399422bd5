"""The base as the shaders see it from above: for the foam at its foot, and for its edge on the planks."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass

from panda3d.core import PTA_LVecBase4f

from stacker.raft.base import Base, Block
from stacker.raft.prisms import Prism, prisms_of, top_of
from stacker.view.scene3d import gpu

# For a base of which nothing reaches the water.
_OUT_OF_SIGHT = (1e5, 1e5, 0.0, 0.0, 1.0, 0.0)


@dataclass(frozen=True)
class Footprints:
    """Rectangles, or one circle. Each is its middle, its half size and the direction of its x axis."""

    shapes: tuple[tuple[float, ...], ...]
    is_round: bool = False

    @staticmethod
    def of_decks(base: Base) -> Footprints:
        return _footprints(prism for prism in prisms_of(base) if prism.is_deck)

    @staticmethod
    def at_water(base: Base) -> Footprints:
        return _footprints(prism for prism in prisms_of(base) if prism.is_wet)

    @property
    def macros(self) -> tuple[str, ...]:
        """What shade.glsl needs to read `rows`."""
        return f"SOLID_COUNT {len(self.shapes)}", *["ROUND"] * self.is_round

    def rows(self) -> PTA_LVecBase4f:
        rows, values = gpu.uniform_rows(2 * len(self.shapes))
        values.reshape(-1, 8)[:, :6] = self.shapes
        return rows


def _footprints(prisms: Iterable[Prism]) -> Footprints:
    prisms = list(prisms)
    if len(prisms) == 1 and (circle := prisms[0].circle):
        middle, radius = circle
        return Footprints(((*middle, radius, radius, 1.0, 0.0),), is_round=True)
    return Footprints(
        tuple(_rectangle(block) for prism in prisms for block in prism.solids) or (_OUT_OF_SIGHT,)
    )


def _rectangle(block: Block) -> tuple[float, ...]:
    top = top_of(block)
    along, across = (math.hypot(x, y) for x, y, _z in top.axes()[:2])
    x, y, _z = top.axes()[0]
    return top.x, top.y, along * block.size[0] / 2, across * block.size[1] / 2, x / along, y / along
