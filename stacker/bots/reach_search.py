"""Searches the turns ahead in Reach: which figure to lift, and where its plank and its chest should go.

It is a beam search over `FlatPiles`. A figure that holds a plank down cannot be used again until another
weight takes over, so a pile is ranked by the figures that it leaves free as well as by its score.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from typing import NamedTuple

import numpy as np

from stacker.bots.base_slope import slope_of
from stacker.bots.candidates import STANDING_YAW, Candidate, wanted_reach
from stacker.bots.flat_piles import Array, FlatPiles, deck_blocks
from stacker.bots.level_settings import LevelSettings
from stacker.bots.tower_search import rank_among_siblings
from stacker.raft.moves import Lay, PutChest, Stand, rounded
from stacker.raft.solids import Ints
from stacker.raft.state import State
from stacker.statics import Balance

# The share of the sampled planks that stand without their figure, and of those that balance on the base.
_SELF_SUPPORTING, _ON_BASE = 0.3, 0.25
# After the random placements: the rounds that vary the best, and each round's share of the samples.
_ROUNDS, _ROUND_SHARE = 2, 1 / 6
# The turn that will be played gets this many times the samples of a later one.
_FIRST_SAMPLES = 3
# In points: a free figure, a pile that leaves none to take, and a gram 1 mm inside the base's edge.
_FREE_FIGURE, _STUCK, _LEVERAGE = 3.0, 50.0, 0.02
# Leverage counts in full while this many turns are left to use it.
_TURNS_FOR_LEVERAGE = 5
# Noise, in points, and a limit on the piles that come from one lift keep the beam varied.
_NOISE, _SIBLINGS, _FIRST_SIBLINGS = 0.4, 4, 16


@dataclass(frozen=True, eq=False)
class _Beam:
    """The piles in the beam, and what the search knows of each."""

    piles: FlatPiles
    # By figure: whether it can be lifted, and for how many more turns the rule bars it.
    free: Array
    waits: Array
    score: Array
    # The figure of the last turn, and which of the first turn's placements the pile began with.
    figure: Ints
    origin: Ints

    def pick(self, rows: Ints) -> _Beam:
        return _Beam(self.piles.pick(rows), *(getattr(self, field.name)[rows] for field in fields(self)[1:]))


class _Placements(NamedTuple):
    """Each has the row of its pile, its plank's middle and heading, and the u and v of figure and chest."""

    rows: Ints
    middles: Array
    headings: Array
    stands: Array
    chests: Array

    def pick(self, rows: Ints) -> _Placements:
        return _Placements(*(column[rows] for column in self))


def reach_candidates(
    state: State, figures: Sequence[int], balance: Balance, settings: LevelSettings, rng: np.random.Generator
) -> Iterator[tuple[int, Candidate]]:
    """This turn's figure, out of `figures`, and its placement. Those that lead furthest come first."""
    search, left = _BeamSearch(state, settings, rng), state.last_turn - state.turn + 1
    free = np.array([[figure in figures for figure in state.kit.figure_ids]])
    waits = np.zeros(free.shape, np.intp)
    earlier = state.moved if state.figure is None else state.moved[:-1]
    for age, figure in enumerate(reversed(earlier)):
        waits[0, figure] = max(state.turns_of_rest - age, 0) * (not free[0, figure])
    piles, first = FlatPiles.of(state, balance, settings.search_margin), np.zeros(1, np.intp)
    opening = search.grow(_Beam(piles, free, waits, np.zeros(1), first, first), left - 1, is_first=True)
    ranked = list(range(len(opening.score)))
    beam = replace(opening, origin=np.array(ranked, np.intp))
    for turn in range(2, min(settings.lookahead_turns, left) + 1):
        if len(set(beam.origin.tolist())) < 2:
            break
        beam = search.grow(beam, left - turn)
        ranked = [*beam.origin.tolist(), *ranked]
    return (search.candidate(opening, row) for row in dict.fromkeys(ranked))


class _BeamSearch:
    def __init__(self, state: State, settings: LevelSettings, rng: np.random.Generator) -> None:
        self.kit, self.settings, self.rng = state.kit, settings, rng
        length, width, self.thickness = self.kit.plank.size
        self.half = complex(length, width) / 2
        self.decks = len(deck_blocks(self.kit.base))
        self.clearance = 0.6 + 1.5 * settings.aim_error
        self.wait = state.turns_of_rest
        figures = self.kit.figures
        self.figure_masses = np.array([figure.mass for figure in figures], np.float32)
        self.figure_heights = np.array([figure.size[2] for figure in figures], np.float32)
        # Pieces stand across the plank, so a piece's depth lies along it.
        self.figure_halves = np.array([complex(*figure.size[1::-1]) / 2 for figure in figures], np.complex64)
        self.chest_half = complex(*self.kit.chest.size[1::-1]) / 2
        # On a slope a piece leans, which moves its weight downhill of its foot.
        self.leans = -slope_of(self.kit.base) * np.array(
            [figure.centre_height for figure in figures], np.complex64
        )
        self.chest_lean = -slope_of(self.kit.base) * self.kit.chest.centre_height

    def grow(self, beam: _Beam, turns_left: int, is_first: bool = False) -> _Beam:
        """Plays one more turn on the piles in many ways, and returns the best results, the best first."""
        parents, figures = np.nonzero(beam.free & (beam.waits == 0))
        if not len(parents):
            return beam.pick(parents)
        lifted = beam.piles.lifted(parents, figures)
        if is_first:
            lifted = lifted.as_it_stands()
        starts = _Beam(lifted, *(getattr(beam, field.name)[parents] for field in fields(beam)[1:]))
        starts = replace(starts, figure=figures)
        samples = self.settings.lay_samples * (_FIRST_SAMPLES if is_first else 1)
        rows = self.rng.integers(len(parents), size=samples)
        tried = self._random_placements(lifted, rows, figures[rows])
        grown, found = self._played(starts, tried, turns_left)
        for _ in range(_ROUNDS):
            if not len(found.rows):
                break
            best = self._best(grown, found.rows, turns_left, is_first)
            near = self._varied(found.pick(self.rng.choice(best, int(samples * _ROUND_SHARE))))
            near = _Placements(*map(np.concatenate, zip(found.pick(best), near, strict=True)))
            grown, found = self._played(starts, near, turns_left)
        return grown.pick(self._best(grown, found.rows, turns_left, is_first))

    def _played(self, starts: _Beam, tried: _Placements, turns_left: int) -> tuple[_Beam, _Placements]:
        """The piles that stand after these placements, and the placements that made them."""
        kept, piles = self._placed(starts.piles, tried, starts.figure[tried.rows])
        rows, outside = (
            tried.rows[kept],
            wanted_reach(self._outside(piles.places[:, -1]), self.settings.weights),
        )
        # The pile may rock a little, so a centimetre counts in full only with a millimetre to spare.
        points = 0.6 * np.floor(np.maximum(outside - 1, 0) / 10) + 0.04 * outside
        count, each, figures = len(self.figure_masses), np.arange(len(piles)), starts.figure[rows]
        waits = np.maximum(starts.waits[rows] - 1, 0)
        waits[each, figures] = self.wait
        free = np.zeros(waits.shape, bool)
        if turns_left:
            without = piles.lifted(np.repeat(each, count), np.tile(np.arange(count), len(piles)))
            free = without.spare_margin().reshape(-1, count) > 0
        grown = _Beam(piles, free, waits, starts.score[rows] + points, figures, starts.origin[rows])
        return grown, tried.pick(kept)

    def _best(self, beam: _Beam, parents: Ints, turns_left: int, is_first: bool) -> Ints:
        """The rows to keep: the highest scores for each number of free figures, and few from one parent."""
        usable = np.minimum((beam.free & (beam.waits < turns_left)).sum(axis=1), turns_left)
        stuck = ~(beam.free & (beam.waits == 0)).any(axis=1) & bool(turns_left)
        priority = beam.score + self.rng.normal(0, self.settings.score_noise, len(parents))
        if turns_left:
            figures = beam.piles.places[:, : beam.free.shape[1]]
            on_planks = beam.piles.figure_masses * (beam.piles.carriers >= self.decks)
            leverage = -(self._outside(figures) * on_planks).sum(axis=1)
            priority += _LEVERAGE * leverage * min(turns_left / _TURNS_FOR_LEVERAGE, 1)
            priority += _FREE_FIGURE * usable - _STUCK * stuck + self.rng.normal(0, _NOISE, len(parents))
        order = np.argsort(-priority, kind="stable")
        kinds = parents * (beam.free.shape[1] + 1) + usable
        order = order[rank_among_siblings(kinds[order]) < (_FIRST_SIBLINGS if is_first else _SIBLINGS)]
        order = order[np.lexsort((rank_among_siblings(usable[order]), stuck[order]))]
        order = order[: self.settings.beam_width]
        return np.asarray(order[np.argsort(-priority[order], kind="stable")])

    def _outside(self, places: Array) -> Array:
        return self.kit.base.distances_outside(np.stack((places.real, places.imag), axis=-1))

    def _varied(self, found: _Placements) -> _Placements:
        """Each plank shifted and turned a little, with its figure and its chest."""
        shift, across, turn, step = self.rng.normal(0, 1, (4, len(found.rows))) * self.rng.random(
            len(found.rows)
        )
        headings = found.headings * np.exp(0.25j * turn)
        middles = found.middles + found.stands * (found.headings - headings)
        middles += headings * (9 * shift + 2 + 6j * across)
        rear = 4 + 2 * self.settings.aim_error - self.half.real
        stands = np.clip(found.stands.real + 10 * step, rear, 25) + 1j * found.stands.imag
        return _Placements(found.rows, middles, headings, stands, found.chests)

    def candidate(self, beam: _Beam, row: int) -> tuple[int, Candidate]:
        """The last turn of a pile in the beam."""
        piles, figure = beam.piles, int(beam.figure[row])
        middle, heading = complex(piles.middles[row, -1]), complex(piles.headings[row, -1])
        stand = (complex(piles.places[row, figure] - self.leans[figure]) - middle) / heading
        chest = (complex(piles.places[row, -1]) - self.chest_lean - middle) / heading
        return self.kit.figure_ids[figure], Candidate(
            Lay(rounded(middle.real), rounded(middle.imag), rounded(np.angle(heading, deg=True) % 360)),
            Stand(rounded(stand.real), rounded(stand.imag), STANDING_YAW),
            PutChest(rounded(chest.real), rounded(chest.imag), STANDING_YAW),
            0.0,
        )

    def _placed(self, lifted: FlatPiles, tried: _Placements, figures: Ints) -> tuple[Ints, FlatPiles]:
        """Returns which of the placements fit and stand, and their piles."""
        middles, headings = tried.middles.astype(np.complex64), tried.headings.astype(np.complex64)
        stands = (middles + headings * tried.stands + self.leans[figures]).astype(np.complex64)
        chests = (middles + headings * tried.chests + self.chest_lean).astype(np.complex64)
        piles = lifted.pick(tried.rows)
        under = piles.levels_under(middles, headings, self.half)
        levels = under.max(axis=1)
        fits = piles.gaps(middles, headings, self.half, levels - 0.1) > self.clearance
        if under.shape[1] > self.decks:
            fits &= under[:, self.decks :].max(axis=1) >= levels
        kept = np.flatnonzero(fits)
        piles, figures, each = piles.pick(kept), figures[kept], np.arange(len(kept))
        middles, headings, stands, chests = middles[kept], headings[kept], stands[kept], chests[kept]
        levels, halves = levels[kept] + self.thickness, self.figure_halves[figures]
        fits = piles.gaps(stands, headings, halves, levels) > self.clearance
        fits &= piles.gaps(chests, headings, self.chest_half, levels) > self.clearance

        def added(column: Array, values: Array | complex) -> Array:
            wider = np.empty((len(column), column.shape[1] + 1, *column.shape[2:]), column.dtype)
            wider[:, :-1], wider[:, -1] = column, values
            return wider

        def sides(half: Array | complex) -> Array:
            return np.column_stack((half.real * headings, 1j * half.imag * headings))

        plank, chest = self.kit.plank, self.kit.chest
        piles = replace(
            piles,
            middles=added(piles.middles, middles),
            headings=added(piles.headings, headings),
            halves=added(piles.halves, self.half),
            levels=added(piles.levels, levels),
            masses=added(piles.masses, plank.mass),
            moments=added(piles.moments, plank.mass * middles),
            least_margins=added(piles.least_margins, self.settings.search_margin),
            places=added(piles.places, chests),
            sides=added(piles.sides, sides(self.chest_half)),
            tops=added(piles.tops, levels + chest.size[2]),
        )
        piles.places[each, figures], piles.sides[each, figures] = stands, sides(halves)
        piles.tops[each, figures] = levels + self.figure_heights[figures]
        piles.figure_masses[each, figures] = self.figure_masses[figures]
        piles.carriers[each, figures] = piles.middles.shape[1] - 1
        fits &= piles.spare_margin() > 0
        piles.masses[:, -1] += chest.mass
        piles.moments[:, -1] += chest.mass * chests
        fits &= piles.spare_margin() > 0
        return kept[fits], piles.pick(np.flatnonzero(fits))

    def _random_placements(self, piles: FlatPiles, rows: Ints, figures: Ints) -> _Placements:
        """Each balances on a random spot of a support, and most point out to sea."""
        rng, count, supports = self.rng, len(rows), piles.middles.shape[1]
        on = rng.integers(self.decks, size=count)
        if supports > self.decks:
            plank = supports - 1 - (rng.random(count) ** 1.5 * (supports - self.decks)).astype(np.intp)
            on = np.where(rng.random(count) < _ON_BASE, on, plank)
        # Most spots lie near the rim.
        along, across = np.clip(rng.uniform(-1.3, 1.3, (2, count)), -1, 1)
        inner = piles.halves[rows, on] - (self.settings.search_margin + 0.1) * (1 + 1j)
        pivots = piles.middles[rows, on] + piles.headings[rows, on] * (
            along * inner.real + 1j * across * inner.imag
        )
        outwards = np.angle(pivots) + rng.normal(0, 0.6, count)
        headings = np.exp(1j * np.where(rng.random(count) < 0.8, outwards, rng.uniform(0, 2 * np.pi, count)))

        rim = 2.5 * self.settings.aim_error
        end, side = self.half.real - 2 - rim, max(self.half.imag - 2.5 - rim, 0)
        chests = end + 1j * side * rng.integers(-1, 2, count)
        alone = rng.random(count) < _SELF_SUPPORTING
        forward = (rng.random(count) < 0.4 + 0.5 * alone) * rng.random(count) * (25 + 45 * alone)
        stands = 2 - end + forward + 1j * rng.uniform(-0.4, 0.4, count) * side
        plank_mass, chest_mass = self.kit.plank.mass, self.kit.chest.mass
        holding = np.where(alone, 0, self.figure_masses[figures])
        moments = holding * (stands * headings + self.leans[figures]) + chest_mass * chests * headings
        middles = pivots - moments / (holding + plank_mass + chest_mass)
        return _Placements(rows, middles, headings, stands, chests)
