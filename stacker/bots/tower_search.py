"""Looking many turns ahead, for a raft on which every plank lies flat on the last one.

Such a tower needs no solver: it stands if, at every joint, the centre of all that is above lies on both
planks. And once it has outgrown a chest, planks pass over that chest, so good packing never runs out of room.
The search is a beam. Places and directions in the plane are complex numbers.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from stacker.bots.candidates import YAW, Candidate
from stacker.bots.height_map import overhang
from stacker.bots.level_settings import LevelSettings
from stacker.raft.kit import PieceShape
from stacker.raft.moves import Lay, PutChest, Stand, rounded
from stacker.raft.pieces import CHESTS
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.solids import Floats, Ints
from stacker.raft.state import State
from stacker.statics import Balance

Places: TypeAlias = NDArray[Any]

# For each turn: lays glanced at, free ones tried with chests, towers kept, and most kept from one tower.
_GLANCES, _LAYS, _BEAM, _SIBLINGS = 12000, 1200, 80, 4
_CLEARANCE = 0.5
# In mm: the least that a joint must have in hand, and as much as is worth having.
_LEAST_MARGIN, _AMPLE_MARGIN = 2.5, 7.0
# A chest's middle stays this far inside its plank.
_RIM = 1.5


@dataclass(frozen=True, eq=False)
class Towers:
    """A row for each future."""

    # By plank, from the bottom up.
    middles: Places
    headings: Places
    # The mass of each plank with all that is above it, and where that bears.
    masses: NDArray[np.float32]
    centres: Places
    # By chest or figure that is still in the way: its place, and half of its two sides.
    places: Places
    sides: Places
    worth: Floats
    # Which of the first turn's placements it began with.
    origin: Ints

    def pick(self, rows: Ints) -> Towers:
        return Towers(*(getattr(self, field.name)[rows] for field in fields(self)))


def tower_candidates(
    state: State, balance: Balance, style: LevelSettings, dice: np.random.Generator
) -> Iterator[Candidate]:
    """First placements of the towers that get furthest, the best first."""
    builder = _Builder(state, balance, style, dice)
    opening = builder.grow(builder.start)
    ranked = list(range(len(opening.worth)))
    towers = replace(opening, origin=np.array(ranked, np.intp))
    for _ in range(min(style.foresight, len(state.supply[state.seat])) - 1):
        if len(set(towers.origin.tolist())) < 2:
            break
        towers = builder.grow(towers)
        ranked = [*towers.origin.tolist(), *ranked]
    assert state.figure is not None
    figure = state.kit.shape(state.figure)
    return (builder.idea(opening, row, figure) for row in dict.fromkeys(ranked))


class _Builder:
    def __init__(
        self, state: State, balance: Balance, style: LevelSettings, dice: np.random.Generator
    ) -> None:
        self.kit, self.style, self.dice = state.kit, style, dice
        self.length, self.width, self.thickness = self.kit.plank.size
        pile = geometry_of(state.kit, state.poses)
        planks = sorted(balance.planks, key=lambda plank: state.poses[plank].z)
        masses, moments = np.zeros(len(planks)), np.zeros(len(planks), complex)
        for plank, place, mass in balance.loads.values():
            if plank in planks:
                masses[: planks.index(plank) + 1] += mass
                moments[: planks.index(plank) + 1] += mass * complex(*place)
        standing = pile.pieces >= CHESTS.start
        middles, spokes = pile.boxes[0][standing], (pile.axes * pile.boxes[1][..., None])[standing]
        # All futures rise alike, so they share these two.
        self.tops = middles[:, 2] + np.abs(spokes[..., 2]).sum(axis=1)
        self.level = state.poses[planks[-1]].z + self.thickness / 2 if planks else 0.0
        self.start = Towers(
            np.array([[complex(*state.poses[plank].position[:2]) for plank in planks]], np.complex64),
            np.array([[complex(*state.poses[plank].axes()[0][:2]) for plank in planks]], np.complex64),
            masses[None].astype(np.float32),
            (moments / masses)[None].astype(np.complex64),
            (middles[None, :, 0] + 1j * middles[None, :, 1]).astype(np.complex64),
            (spokes[None, :, :2, 0] + 1j * spokes[None, :, :2, 1]).astype(np.complex64),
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
        """The best towers one turn on."""
        live = self.tops > self.level - 0.15
        towers = replace(towers, places=towers.places[:, live], sides=towers.sides[:, live])
        self.level += self.thickness
        self.tops = np.append(self.tops[live], self.level + self.kit.chest.size[2])

        middles, headings = self._scatter(towers)
        free = (self._gaps(towers, middles, headings, self.kit.plank.size) > 0) & self._allowed(middles)
        room = free.mean(axis=1)
        kept = np.argsort(~free, axis=1, kind="stable")[:, : _LAYS // len(room)]
        middles, headings, free = (np.take_along_axis(a, kept, axis=1) for a in (middles, headings, free))
        parents, lays, spots = np.nonzero(np.repeat(free[..., None], len(self.spots), axis=2))
        middle, heading = middles[parents, lays], headings[parents, lays]
        chests = self._chests(middle, heading, self.spots[spots])

        local = (chests[:, None] - middles[parents]) * headings[parents].conj()
        girth = max(self.kit.chest.size[:2]) / 2
        passes = (np.abs(local.real) > self.length / 2 + girth) | (
            np.abs(local.imag) > self.width / 2 + girth
        )
        room_left = room[parents] * ((passes & free[parents]).sum(axis=1) / free[parents].sum(axis=1) + 0.02)

        grown = towers.pick(parents)
        gap = self._gaps(grown, chests[:, None], heading[:, None], self.kit.chest.size[1::-1])[:, 0]
        grown = self._with(grown, middle, heading, chests)
        margins = self._margins(grown)
        margins[:, self.ignored] = np.inf
        margin, taste = margins.min(axis=1), self.style.taste
        grown.worth[:] += (
            np.abs(chests) / 10
            + np.minimum(margin / _AMPLE_MARGIN, 1)
            - taste.central * np.abs(middle) / 10
            - taste.snug * np.minimum(gap / 8, 1)
        )
        possible = np.flatnonzero((margin > _LEAST_MARGIN) & (gap > 0) & self._allowed(chests))
        promise = grown.worth + 2 * np.log(room_left) + self.dice.normal(0, 0.3, len(parents))
        order = possible[np.argsort(-promise[possible], kind="stable")]
        if len(room) > 1:
            order = order[_rank_among_siblings(parents[order]) < _SIBLINGS]
        return grown.pick(order[:_BEAM])

    def idea(self, towers: Towers, row: int, figure: PieceShape) -> Candidate:
        """The figure stands where it steadies the weakest joint most."""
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
            Stand(rounded(stand.real), rounded(stand.imag), YAW),
            PutChest(rounded(spot.real), rounded(spot.imag), YAW),
            0.0,
        )

    def _scatter(self, towers: Towers) -> tuple[Places, Places]:
        """For each tower, planks that follow the one below or cross it."""
        dice, count = self.dice, (len(towers.worth), _GLANCES // len(towers.worth))
        middle = towers.middles[:, -1:] if towers.middles.size else np.zeros(1)
        heading = towers.headings[:, -1:] if towers.middles.size else np.ones(1)
        turn = np.where(dice.random(count) < 0.75, dice.normal(0, 0.15, count), dice.uniform(0, np.pi, count))
        headings = heading * np.exp(1j * turn)
        shift = dice.normal(0, 0.14 * self.length, count) + 1j * dice.normal(0, 0.2 * self.width, count)
        middles = middle * dice.uniform(0.3, 1, count) + shift * headings
        return middles.astype(np.complex64), headings.astype(np.complex64)

    def _chests(self, middles: Places, headings: Places, spots: Places) -> Places:
        """At the ends of the planks, or some way in where the style forbids the end."""
        inwards = np.sign(spots.real) * self.dice.uniform(0, 0.3 * self.length, len(spots))
        spots = np.where(self._allowed(middles + spots * headings), spots, spots - inwards)
        return np.asarray(middles + spots * headings, np.complex64)

    def _gaps(self, towers: Towers, middles: Places, headings: Places, size: tuple[float, ...]) -> Floats:
        """How far each of a tower's rectangles stays from the nearest chest or figure."""
        back = headings.conj()[:, None]
        local = (towers.places[..., None] - middles[:, None]) * back
        first, second = (towers.sides[..., side, None] * back for side in (0, 1))
        along = np.abs(local.real) - np.abs(first.real) - np.abs(second.real) - size[0] / 2
        across = np.abs(local.imag) - np.abs(first.imag) - np.abs(second.imag) - size[1] / 2
        return np.asarray(np.maximum(along, across).min(axis=1, initial=self.length) - _CLEARANCE)

    def _with(self, towers: Towers, middles: Places, headings: Places, chests: Places) -> Towers:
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
        """How far inside each joint its load bears."""

        def depth(centres: Places, planks: slice) -> Floats:
            local = (centres - towers.middles[:, planks]) * towers.headings[:, planks].conj()
            return np.asarray(
                np.minimum(self.length / 2 - np.abs(local.real), self.width / 2 - np.abs(local.imag))
            )

        below = np.column_stack(
            (-self._beyond(towers.centres[:, :1]), depth(towers.centres[:, 1:], slice(-1)))
        )
        return np.asarray(np.minimum(depth(towers.centres, slice(None)), below))

    def _allowed(self, places: Places) -> Any:
        return self._beyond(places) < 0 if self.style.stays_over_raft else True

    def _beyond(self, places: Places) -> Floats:
        return overhang(np.stack((places.real, places.imag), axis=-1), self.kit.raft_size)


def _rank_among_siblings(parents: Ints) -> Ints:
    grouped = np.argsort(parents, kind="stable")
    ranks = np.empty_like(parents)
    ranks[grouped] = np.arange(len(parents)) - np.searchsorted(parents[grouped], parents[grouped])
    return ranks
