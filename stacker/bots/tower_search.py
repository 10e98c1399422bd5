"""Searches many turns ahead for a tower: a pile in which every plank lies flat on the last one.

Such a tower needs no solver: it stands if, at every joint, the centre of all that is above lies on both
planks. And once it has outgrown a chest, planks pass over that chest, so good packing never runs out of room.
It is a beam search. Places and directions in the plane are complex numbers.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from stacker.bots.base_slope import heights
from stacker.bots.candidates import STANDING_YAW, Candidate
from stacker.bots.level_settings import LevelSettings
from stacker.raft.kit import PieceShape
from stacker.raft.moves import Lay, PutChest, Stand, rounded
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.solids import Floats, Ints
from stacker.raft.state import State
from stacker.statics import Balance

ComplexArray: TypeAlias = NDArray[Any]

# For each turn: lays sampled, free ones tried with chests, towers kept, and most kept from one tower.
_SAMPLES, _LAYS, _BEAM, _SIBLINGS = 12000, 1200, 80, 4
_CLEARANCE = 0.5
# How far inside a joint its load must act, in mm, and the margin beyond which more earns nothing.
_LEAST_MARGIN, _AMPLE_MARGIN = 2.5, 7.0
# A chest's middle stays this far inside its plank.
_RIM = 1.5


@dataclass(frozen=True, eq=False)
class Towers:
    """The towers in the beam, one to a row."""

    # By plank, from the bottom up.
    middles: ComplexArray
    headings: ComplexArray
    # The mass of each plank with all that is above it, and the centre of that mass.
    masses: NDArray[np.float32]
    centres: ComplexArray
    # By chest or figure that is still in the way: its place, and half of its two sides.
    places: ComplexArray
    sides: ComplexArray
    score: Floats
    # Which of the first turn's placements it began with.
    origin: Ints

    def pick(self, rows: Ints) -> Towers:
        return Towers(*(getattr(self, field.name)[rows] for field in fields(self)))


def tower_candidates(
    state: State, balance: Balance, settings: LevelSettings, rng: np.random.Generator
) -> Iterator[Candidate]:
    """First placements of the towers that get furthest, the best first."""
    search = _BeamSearch(state, balance, settings, rng)
    opening = search.grow(search.start)
    ranked = list(range(len(opening.score)))
    towers = replace(opening, origin=np.array(ranked, np.intp))
    for _ in range(min(settings.lookahead_turns, len(state.supply[state.seat])) - 1):
        if len(set(towers.origin.tolist())) < 2:
            break
        towers = search.grow(towers)
        ranked = [*towers.origin.tolist(), *ranked]
    assert state.figure is not None
    figure = state.kit.shape(state.figure)
    return (search.candidate(opening, row, figure) for row in dict.fromkeys(ranked))


class _BeamSearch:
    def __init__(
        self, state: State, balance: Balance, settings: LevelSettings, rng: np.random.Generator
    ) -> None:
        self.kit, self.settings, self.rng = state.kit, settings, rng
        self.length, self.width, self.thickness = self.kit.plank.size
        pile, base = geometry_of(state.kit, state.poses), state.kit.base
        planks = sorted(balance.planks, key=lambda plank: float(heights(base, state.poses[plank].position)))
        masses, moments = np.zeros(len(planks)), np.zeros(len(planks), complex)
        for plank, place, mass in balance.loads.values():
            if plank in planks:
                masses[: planks.index(plank) + 1] += mass
                moments[: planks.index(plank) + 1] += mass * complex(*place)
        standing = pile.is_chest_or_figure
        middles, half_axes = (
            pile.bounding_boxes[0][standing],
            (pile.axes * pile.bounding_boxes[1][..., None])[standing],
        )
        # All towers rise alike, so they share these two.
        self.tops = heights(base, middles) + np.abs(heights(base, half_axes)).sum(axis=1)
        self.level = float(heights(base, base.corners).max())
        if planks:
            self.level = float(heights(base, state.poses[planks[-1]].position)) + self.thickness / 2
        self.start = Towers(
            np.array([[complex(*state.poses[plank].position[:2]) for plank in planks]], np.complex64),
            np.array([[complex(*state.poses[plank].axes()[0][:2]) for plank in planks]], np.complex64),
            masses[None].astype(np.float32),
            (moments / masses)[None].astype(np.complex64),
            (middles[None, :, 0] + 1j * middles[None, :, 1]).astype(np.complex64),
            (half_axes[None, :, :2, 0] + 1j * half_axes[None, :, :2, 1]).astype(np.complex64),
            np.zeros(1),
            np.zeros(1, np.intp),
        )
        u, v = self.length / 2 - _RIM, self.width / 2 - _RIM
        self.spots = np.array(
            [end * u + 1j * side * v for end in (1, -1) for side in (1, 0, -1)], np.complex64
        )
        # A joint that fails the test although it stands is held in some other way.
        self.ignored = np.flatnonzero(self._margins(self.start)[0] < 0)

    def grow(self, towers: Towers) -> Towers:
        """Adds a plank and a chest to the towers in many ways, and returns the best results."""
        live = self.tops > self.level - 0.15
        towers = replace(towers, places=towers.places[:, live], sides=towers.sides[:, live])
        self.level += self.thickness
        self.tops = np.append(self.tops[live], self.level + self.kit.chest.size[2])

        middles, headings = self._random_lays(towers)
        free = (self._gaps(towers, middles, headings, self.kit.plank.size) > 0) & self._is_allowed_place(
            middles
        )
        room = free.mean(axis=1)
        kept = np.argsort(~free, axis=1, kind="stable")[:, : _LAYS // len(room)]
        middles, headings, free = (np.take_along_axis(a, kept, axis=1) for a in (middles, headings, free))
        parents, lays, spots = np.nonzero(np.repeat(free[..., None], len(self.spots), axis=2))
        middle, heading = middles[parents, lays], headings[parents, lays]
        chests = self._chests(middle, heading, self.spots[spots])

        local = (chests[:, None] - middles[parents]) * headings[parents].conj()
        half_size = max(self.kit.chest.size[:2]) / 2
        passes = (np.abs(local.real) > self.length / 2 + half_size) | (
            np.abs(local.imag) > self.width / 2 + half_size
        )
        room_left = room[parents] * ((passes & free[parents]).sum(axis=1) / free[parents].sum(axis=1) + 0.02)

        grown = towers.pick(parents)
        gap = self._gaps(grown, chests[:, None], heading[:, None], self.kit.chest.size[1::-1])[:, 0]
        grown = self._with_turn(grown, middle, heading, chests)
        margins = self._margins(grown)
        margins[:, self.ignored] = np.inf
        margin, weights = margins.min(axis=1), self.settings.weights
        grown.score[:] += (
            np.abs(chests) / 10
            + np.minimum(margin / _AMPLE_MARGIN, 1)
            - weights.plank_distance * np.abs(middle) / 10
            - weights.chest_gap * np.minimum(gap / 8, 1)
        )
        possible = np.flatnonzero((margin > _LEAST_MARGIN) & (gap > 0) & self._is_allowed_place(chests))
        priority = grown.score + 2 * np.log(room_left) + self.rng.normal(0, 0.3, len(parents))
        order = possible[np.argsort(-priority[possible], kind="stable")]
        if len(room) > 1:
            order = order[rank_among_siblings(parents[order]) < _SIBLINGS]
        return grown.pick(order[:_BEAM])

    def candidate(self, towers: Towers, row: int, figure: PieceShape) -> Candidate:
        """A tower's last turn as a candidate, with the figure where it steadies the weakest joint most."""
        middle, heading = complex(towers.middles[row, -1]), complex(towers.headings[row, -1])
        spot = (complex(towers.places[row, -1]) - middle) / heading
        stands = (
            np.linspace(-0.36, 0.36, 25)[:, None] * self.length + np.linspace(-0.3j, 0.3j, 7) * self.width
        ).ravel()
        stands = stands[np.abs(stands.real - spot.real) > (figure.size[1] + self.kit.chest.size[1]) / 2 + 1]
        copies = towers.pick(np.full(len(stands), row))
        moments = copies.centres * copies.masses + figure.mass * (middle + stands * heading)[:, None]
        margins = self._margins(replace(copies, centres=moments / (copies.masses + figure.mass)))
        margins[:, self.ignored] = np.inf
        stand = stands[np.exp(-margins.clip(-20) / 2).sum(axis=1).argmin()]
        return Candidate(
            Lay(rounded(middle.real), rounded(middle.imag), rounded(np.angle(heading, deg=True))),
            Stand(rounded(stand.real), rounded(stand.imag), STANDING_YAW),
            PutChest(rounded(spot.real), rounded(spot.imag), STANDING_YAW),
            0.0,
        )

    def _random_lays(self, towers: Towers) -> tuple[ComplexArray, ComplexArray]:
        """For each tower, the middles and headings of random planks, most aligned with the top one."""
        rng, count = self.rng, (len(towers.score), _SAMPLES // len(towers.score))
        middle = towers.middles[:, -1:] if towers.middles.size else np.zeros(1)
        heading = towers.headings[:, -1:] if towers.middles.size else np.ones(1)
        turn = np.where(rng.random(count) < 0.75, rng.normal(0, 0.15, count), rng.uniform(0, np.pi, count))
        headings = heading * np.exp(1j * turn)
        shift = rng.normal(0, 0.14 * self.length, count) + 1j * rng.normal(0, 0.2 * self.width, count)
        middles = middle * rng.uniform(0.3, 1, count) + shift * headings
        return middles.astype(np.complex64), headings.astype(np.complex64)

    def _chests(self, middles: ComplexArray, headings: ComplexArray, spots: ComplexArray) -> ComplexArray:
        """Where the chests stand: at `spots` on the planks, or further in if the settings forbid that."""
        inwards = np.sign(spots.real) * self.rng.uniform(0, 0.3 * self.length, len(spots))
        spots = np.where(self._is_allowed_place(middles + spots * headings), spots, spots - inwards)
        return np.asarray(middles + spots * headings, np.complex64)

    def _gaps(
        self, towers: Towers, middles: ComplexArray, headings: ComplexArray, size: tuple[float, ...]
    ) -> Floats:
        """How far each of a tower's rectangles stays from the nearest chest or figure."""
        back = headings.conj()[:, None]
        local = (towers.places[..., None] - middles[:, None]) * back
        first, second = (towers.sides[..., side, None] * back for side in (0, 1))
        along = np.abs(local.real) - np.abs(first.real) - np.abs(second.real) - size[0] / 2
        across = np.abs(local.imag) - np.abs(first.imag) - np.abs(second.imag) - size[1] / 2
        return np.asarray(np.maximum(along, across).min(axis=1, initial=self.length) - _CLEARANCE)

    def _with_turn(
        self, towers: Towers, middles: ComplexArray, headings: ComplexArray, chests: ComplexArray
    ) -> Towers:
        plank, chest = self.kit.plank, self.kit.chest
        mass, moment = plank.mass + chest.mass, plank.mass * middles + chest.mass * chests
        masses = np.pad(towers.masses, ((0, 0), (0, 1))) + np.float32(mass)
        moments = np.pad(towers.centres * towers.masses, ((0, 0), (0, 1))) + moment[:, None]
        sides = headings[:, None, None] * np.array((chest.size[1] / 2, 1j * chest.size[0] / 2), np.complex64)
        return replace(
            towers,
            middles=np.column_stack((towers.middles, middles)),
            headings=np.column_stack((towers.headings, headings)),
            masses=masses,
            centres=moments / masses,
            places=np.column_stack((towers.places, chests)),
            sides=np.concatenate((towers.sides, sides), axis=1),
        )

    def _margins(self, towers: Towers) -> Floats:
        """For each tower and joint, how far inside the joint the load above it acts, in mm."""

        def depth(centres: ComplexArray, planks: slice) -> Floats:
            local = (centres - towers.middles[:, planks]) * towers.headings[:, planks].conj()
            return np.asarray(
                np.minimum(self.length / 2 - np.abs(local.real), self.width / 2 - np.abs(local.imag))
            )

        below = np.column_stack(
            (-self._beyond(towers.centres[:, :1]), depth(towers.centres[:, 1:], slice(-1)))
        )
        return np.asarray(np.minimum(depth(towers.centres, slice(None)), below))

    def _is_allowed_place(self, places: ComplexArray) -> Any:
        return self._beyond(places) < 0 if self.settings.stays_over_base else True

    def _beyond(self, places: ComplexArray) -> Floats:
        points = np.stack((places.real, places.imag), axis=-1)
        return self.kit.base.distances_outside(points).astype(points.dtype)


def rank_among_siblings(parents: Ints) -> Ints:
    """For each entry, how many before it are equal to it."""
    grouped = np.argsort(parents, kind="stable")
    ranks = np.empty_like(parents)
    ranks[grouped] = np.arange(len(parents)) - np.searchsorted(parents[grouped], parents[grouped])
    return ranks
