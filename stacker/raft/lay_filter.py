"""Rules out illegal lays in bulk, many times faster than asking `placing.hold` about each."""

from __future__ import annotations

import numpy as np

from stacker.raft.footprints import Outlines, clip_segments
from stacker.raft.kit import Kind
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.placing import MARK_HEIGHT, OUT_OF_REACH, TOUCH, centre_of_mass, tried_stands
from stacker.raft.plank_batch import PlankBatch, axes_of, footprints_of, lower_planks
from stacker.raft.pose import Vec3
from stacker.raft.solids import Flags, Floats, Ints
from stacker.raft.state import State

# A rule must be broken by this many mm, which is far more than rounding can account for.
_MARGIN = 1e-4
# Lays are tested this many at a time, so that the arrays stay in the processor's cache.
_BATCH_SIZE = 2000


class LayFilter:
    """Tests lays for the plank and figure in hand. Make one for a state, and use it as often as needed."""

    def __init__(self, state: State) -> None:
        assert state.figure is not None
        self._kit, self._pile = state.kit, geometry_of(state.kit, state.poses)
        faces, figure = self._pile.faces, state.kit.shape(state.figure)
        planks = faces.only(state.kit.are(faces.owners, Kind.PLANK))
        self._supports = Outlines(self._pile.support_faces, planks)
        self._obstacles = Outlines(faces.only(~self._pile.is_support(faces.owners)), planks)
        self._centres = [centre_of_mass(state.kit.plank, figure, spot) for spot in tried_stands(state)]
        switches = ((True, state.advanced.nails), (False, state.advanced.cracks))
        self._marks = [self._pile.marks(nails) for nails, switched_on in switches if switched_on]

    def refused(self, lays: Floats) -> Flags:
        """For each row of x, y, yaw: True only if `hold` refuses that lay.

        False means that the lay is very likely legal, and `hold` has the last word: borderline cases and
        the room for the figure itself are left to it.
        """
        refused = np.ones(len(lays), bool)
        for start in range(0, len(lays), _BATCH_SIZE):
            rows = np.arange(start, min(start + _BATCH_SIZE, len(lays)))
            for centre in self._centres:
                illegal, final = self._test_stand(lays[rows], centre)
                refused[rows[~illegal]] = False
                rows = rows[illegal & ~final]
                if not len(rows):
                    break
        return refused

    def _test_stand(self, lays: Floats, centre: Vec3) -> tuple[Flags, Flags]:
        """Returns which lays are illegal with this centre of mass, and for which `hold` would stop there."""
        planks = lower_planks(self._kit, self._supports, lays, centre)
        depths, tops = self._obstacles_under(lays, planks)
        final = np.isinf(planks.support_tops) | (tops > planks.support_tops + OUT_OF_REACH + _MARGIN)
        illegal = np.isinf(planks.support_tops) | (depths > TOUCH + _MARGIN)
        if self._pile.planks:
            illegal |= planks.plank_gaps > TOUCH + _MARGIN
        for lines, radius in self._marks:
            illegal[self._on_marks(lays, planks, np.flatnonzero(~illegal), lines, radius)] = True
        return illegal & ~planks.uncertain, final

    def _obstacles_under(self, lays: Floats, planks: PlankBatch) -> tuple[Floats, Floats]:
        """For each plank: how far a chest or figure rises above its underside, and the z of the highest."""
        footprints = footprints_of(self._kit, lays, planks.footprint_slopes)
        points, on_border = footprints.edge_points(self._obstacles)
        rows, slopes = points.rows, planks.slopes[points.rows]
        rises = (points.x - lays[rows, 0]) * slopes.real + (points.y - lays[rows, 1]) * slopes.imag
        depths, tops = np.full((2, len(lays)), -np.inf)
        np.maximum.at(depths, rows, points.z - rises - planks.heights[rows])
        np.maximum.at(tops, rows, points.z)
        depths[on_border] = tops[on_border] = -np.inf
        return depths, tops

    def _on_marks(self, lays: Floats, planks: PlankBatch, rows: Ints, lines: Floats, radius: float) -> Ints:
        """Those of `rows` whose plank touches one of the nails or cracks in `lines`."""
        axes = axes_of(lays[rows], planks.slopes[rows])
        half = np.array(self._kit.plank.size) / 2
        undersides = np.column_stack((lays[rows, :2], planks.heights[rows] + half[2] / axes[:, 2, 2]))
        undersides -= axes[:, 2] * half[2]
        # By axis, plank and mark: the marks in each plank's frame, with z = 0 on its underside.
        axes = axes.transpose(1, 0, 2)
        middles = axes @ lines.mean(axis=1).T - (axes * undersides).sum(axis=2, keepdims=True)
        halves = axes @ (lines[:, 1] - lines[:, 0]).T / 2
        # A mark is touched anywhere from just below the underside upwards, so the box is made very tall.
        middles[2] -= half[0] - MARK_HEIGHT
        limits = np.array((half[0] + radius, half[1] + radius, half[0]))[:, None] - _MARGIN
        plank, mark = np.nonzero((np.abs(middles) - np.abs(halves) < limits[..., None]).all(axis=0))
        middles, halves = middles[:, plank, mark], halves[:, plank, mark]
        enter, leave = clip_segments(middles, halves, limits)
        # The forbidden zone has round corners, which the box lacks.
        beyond = np.maximum(np.abs(middles + halves * (enter + leave) / 2)[:2] - half[:2, None], 0)
        return np.asarray(rows[plank[(enter <= leave) & (np.hypot(*beyond) < radius - _MARGIN)]])
