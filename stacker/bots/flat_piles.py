"""A model of many piles at once, seen from above. It is crude, and quick enough to search ten turns ahead.

Each plank hands its whole load straight down to the highest thing under that load's centre. A pile stands if
there always is such a thing. Places and directions in the plane are complex numbers.
"""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from stacker.bots.base_slope import heights
from stacker.raft.base import Base, Block
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.solids import Ints
from stacker.raft.state import State
from stacker.statics import Balance

Array: TypeAlias = NDArray[Any]

# A plank can tip down onto what lies at most this many mm below it.
_DEEPEST_SUPPORT = 2.6
_NOWHERE = -999.0


@dataclass(frozen=True, eq=False)
class FlatPiles:
    """One pile to a row. Heights are measured from the base's top, along its slope if it has one."""

    # By support: first the base's decks, then the planks from the bottom up.
    middles: Array
    headings: Array
    # Half of the length, and half of the width as the imaginary part.
    halves: Array
    levels: Array
    # The mass and the moment of a plank with its chests.
    masses: Array
    moments: Array
    # How far inside its support each plank's load must act, in mm.
    least_margins: Array
    # By obstacle, the figures first: its place, half of each of its two sides, and the height of its top.
    places: Array
    sides: Array
    tops: Array
    # By figure: its mass, or 0 while it is off the raft, and the support on which it stands.
    figure_masses: Array
    carriers: Array

    @staticmethod
    def of(state: State, balance: Balance, margin: float) -> FlatPiles:
        """The state's pile, as one row. Nails and cracks are obstacles where the rules forbid them."""
        kit, poses, pile = state.kit, state.poses, geometry_of(state.kit, state.poses)

        def height(*point: float) -> float:
            return float(heights(kit.base, point))

        planks = sorted(balance.planks, key=lambda plank: height(*poses[plank].position))
        decks = deck_blocks(kit.base)
        boxes = [*decks, *((kit.plank.size, poses[plank]) for plank in planks)]
        index = {plank: len(decks) + order for order, plank in enumerate(planks)}
        masses, moments = np.zeros(len(boxes)), np.zeros(len(boxes), complex)
        figure_masses, carriers = np.zeros(len(kit.figures)), np.zeros(len(kit.figures), np.intp)
        for piece, (plank, place, mass) in balance.loads.items():
            if kit.is_figure(piece):
                figure_masses[kit.figure_index(piece)] = mass
                carriers[kit.figure_index(piece)] = index.get(plank, 0)
            elif plank in index:
                masses[index[plank]] += mass
                moments[index[plank]] += mass * complex(*place)

        rows, (middles, halves) = {piece: row for row, piece in enumerate(pile.ids)}, pile.bounding_boxes
        obstacles: list[tuple[complex, tuple[complex, complex], float]] = []
        for piece in (*kit.figure_ids, *filter(kit.is_chest, poses)):
            if piece not in poses:
                obstacles.append((0j, (0j, 0j), _NOWHERE))
                continue
            half_axes = pile.axes[rows[piece]] * halves[rows[piece], :, None]
            # The two sides that cover most ground, in case the piece has fallen over.
            _upright, *flat = sorted((complex(x, y) for x, y, _z in half_axes), key=abs)
            top = height(*middles[rows[piece]]) + np.abs(heights(kit.base, half_axes)).sum()
            obstacles.append((complex(*poses[piece].position[:2]), (flat[0], flat[1]), top))
        for nails in (True, False):
            if state.advanced.nails if nails else state.advanced.cracks:
                lines, radius = pile.marks(nails)
                for start, end in lines:
                    along = complex(*(end - start)[:2]) / 2
                    way = along / abs(along) if along else 1
                    middle = (start + end) / 2
                    sides = along + radius * way, 1j * radius * way
                    obstacles.append((complex(*middle[:2]), sides, height(*middle) + 0.2))

        tops = [pose.to_world(0, 0, size[2] / 2 * np.sign(pose.axes()[2][2])) for size, pose in boxes]
        return FlatPiles(
            np.array([[complex(x, y) for x, y, _z in tops]], np.complex64),
            np.exp(1j * np.angle([[complex(*pose.axes()[0][:2]) for _size, pose in boxes]])).astype(
                np.complex64
            ),
            np.array([[complex(*size[:2]) / 2 for size, _pose in boxes]], np.complex64),
            np.array([[height(*top) for top in tops]], np.float32),
            masses[None].astype(np.float32),
            moments[None].astype(np.complex64),
            np.where(masses > 0, margin, -np.inf)[None].astype(np.float32),
            np.array([[place for place, _sides, _top in obstacles]], np.complex64),
            np.array([[sides for _place, sides, _top in obstacles]], np.complex64),
            np.array([[top for _place, _sides, top in obstacles]], np.float32),
            figure_masses[None].astype(np.float32),
            carriers[None],
        )

    def __len__(self) -> int:
        return len(self.middles)

    def pick(self, rows: Ints) -> FlatPiles:
        """A copy of these rows."""
        return FlatPiles(*(getattr(self, field.name)[rows] for field in fields(self)))

    def lifted(self, rows: Ints, figures: Ints) -> FlatPiles:
        """These rows, each without one figure."""
        piles, each = self.pick(rows), np.arange(len(rows))
        piles.figure_masses[each, figures], piles.tops[each, figures] = 0, _NOWHERE
        return piles

    def as_it_stands(self) -> FlatPiles:
        """Accepts the margins that the piles have now. A real plank may be held in a way unknown here."""
        return replace(self, least_margins=self.least_margins + np.minimum(self._spare_margins() - 0.05, 0))

    def spare_margin(self) -> Array:
        """For each pile, by how many mm its weakest plank exceeds its least margin. Negative if it falls."""
        return np.asarray(self._spare_margins().min(axis=1))

    def levels_under(self, middles: Array, headings: Array, half: complex) -> Array:
        """For a rectangle in each pile, the level of each support that it overlaps by a millimetre."""
        turn = self.headings * headings.conj()[:, None]
        cos, sin, apart = np.abs(turn.real), np.abs(turn.imag), self.middles - middles[:, None]
        mine, theirs = apart * headings.conj()[:, None], apart * self.headings.conj()
        long, wide = self.halves.real - 1, self.halves.imag - 1
        overlaps = (
            (np.abs(mine.real) < half.real + long * cos + wide * sin)
            & (np.abs(mine.imag) < half.imag + long * sin + wide * cos)
            & (np.abs(theirs.real) < long + half.real * cos + half.imag * sin)
            & (np.abs(theirs.imag) < wide + half.real * sin + half.imag * cos)
        )
        return np.where(overlaps, self.levels, np.float32(_NOWHERE))

    def gaps(self, middles: Array, headings: Array, half: Array | complex, levels: Array) -> Array:
        """For a rectangle in each pile, how far it stays from the obstacles that rise above its level."""
        back = headings.conj()[:, None]
        local, half = (self.places - middles[:, None]) * back, np.reshape(half, (-1, 1)).astype(np.complex64)
        first, second = self.sides[..., 0] * back, self.sides[..., 1] * back
        along = np.abs(local.real) - np.abs(first.real) - np.abs(second.real) - half.real
        across = np.abs(local.imag) - np.abs(first.imag) - np.abs(second.imag) - half.imag
        return np.asarray(np.where(self.tops > levels[:, None], np.maximum(along, across), 99).min(axis=1))

    def _spare_margins(self) -> Array:
        each, masses, moments = np.arange(len(self)), self.masses.copy(), self.moments.copy()
        for figure, (mass, carrier) in enumerate(zip(self.figure_masses.T, self.carriers.T, strict=True)):
            masses[each, carrier] += mass
            moments[each, carrier] += mass * self.places[:, figure]
        spare, backs = np.full(masses.shape, np.inf, np.float32), self.headings.conj()
        for plank in reversed(np.flatnonzero(self.masses.any(axis=0))):
            local = (moments[:, plank] / masses[:, plank])[:, None] - self.middles[:, :plank]
            local *= backs[:, :plank]
            halves, drops = self.halves[:, :plank], self.levels[:, plank, None] - self.levels[:, :plank]
            depths = np.minimum(halves.real - np.abs(local.real), halves.imag - np.abs(local.imag))
            depths -= self.least_margins[:, plank, None] + 10 * np.maximum(drops - _DEEPEST_SUPPORT, 0)
            carrier = np.where(depths > 0, 1000 - drops, depths).argmax(axis=1)
            spare[:, plank] = depths.max(axis=1)
            masses[each, carrier] += masses[:, plank]
            moments[each, carrier] += moments[:, plank]
        return spare


def deck_blocks(base: Base) -> list[Block]:
    """The solids whose tops are in the open, unlike those of posts or a hull."""
    tops = (pose.to_world(0, 0, size[2] / 2) for size, pose in base.solids)
    return [block for block, (x, y, z) in zip(base.solids, tops, strict=True) if z > base.top_at(x, y) - 0.1]
