"""What the kit says about its pieces and its base."""

import math
from dataclasses import replace

import numpy as np
import pytest
from shapely import Point, Polygon, union_all

from stacker.raft.base import BASE_ID
from stacker.raft.kit import Kind
from tests.raft.bases import BARREL, BOX, SLOPE, STEPS, TWINS, WATER, WRECK
from tests.raft.without_physics import KIT


def test_piece_ids_are_those_that_records_store():
    stored = {Kind.PLANK: range(42), Kind.CHEST: range(42, 84), Kind.FIGURE: range(84, 89), Kind.BASE: [-1]}
    assert {kind: KIT.ids(kind) for kind in Kind} == {kind: tuple(ids) for kind, ids in stored.items()}
    assert (KIT.figure_index(86), KIT.colour(48), KIT.colour(49)) == (2, 0, 1)


def test_ids_follow_the_kits_own_counts():
    small = replace(KIT, marks=KIT.marks[:3], chests_per_colour=1, figures=KIT.figures[3:])
    assert (small.plank_ids, small.chest_ids, small.figure_ids) == ((0, 1, 2), (3, 4, 5, 6, 7, 8), (9, 10))
    assert (small.shape(10), small.chests_of(1, 3)) == (KIT.figures[4], (5, 6))


def test_an_array_of_ids_is_sorted_into_kinds_like_single_ones():
    ids = np.array([BASE_ID, *KIT.piece_ids])
    for kinds in [(kind,) for kind in Kind] + [(Kind.BASE, Kind.PLANK)]:
        assert KIT.are(ids, *kinds).tolist() == [KIT.kind(piece) in kinds for piece in ids.tolist()]


@pytest.mark.parametrize(
    "base", [BOX, TWINS, STEPS, BARREL, WRECK], ids=["box", "twins", "steps", "barrel", "wreck"]
)
def test_the_distance_outside_is_that_to_the_outline_of_the_solids(base):
    shadows = [Polygon([corner[:2] for corner in block.corners]).convex_hull for block in base.solids]
    seen = union_all([shadow.buffer(1e-7, join_style="mitre") for shadow in shadows])
    points = np.random.default_rng(0).uniform(-80, 80, (100, 2))
    expected = [seen.boundary.distance(p) * (-1 if seen.contains(p) else 1) for p in map(Point, points)]
    assert base.distances_outside(points) == pytest.approx(expected, abs=1e-5)
    assert base.distance_outside(*points[0]) == pytest.approx(expected[0], abs=1e-5)
    assert base.half_extent == pytest.approx(np.abs(seen.bounds).reshape(2, 2).max(axis=0), abs=1e-5)


def test_the_top_is_the_highest_solid_or_else_the_water():
    assert (BOX.top_at(50, -30), BOX.top_at(50.1, 0)) == (0, WATER)
    assert (TWINS.top_at(0, 0), TWINS.top_at(40, 0)) == (WATER, 0)
    assert (STEPS.top_at(-1, 0), STEPS.top_at(1, 0)) == (0, 15)
    assert (BARREL.top_at(20, 20), BARREL.top_at(25, 25)) == (0, WATER)
    assert WRECK.top_at(30, 5) == pytest.approx(30 * math.tan(SLOPE))
