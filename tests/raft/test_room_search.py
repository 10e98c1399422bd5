"""The search for room, and the filter that makes it quick."""

import math
import pickle
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from random import Random

import numpy as np
import pytest

from boardgames.core import record_file
from boardgames.core.match import Match
from stacker.game import GAME
from stacker.raft import placing
from stacker.raft.lay_filter import LayFilter
from stacker.raft.moves import Lay, rounded
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.room_search import find_chest, find_lay, find_room, must_drop, search_grid
from stacker.raft.state import AdvancedRules
from tests.raft.bases import BARREL, STEPS, TWINS, WRECK
from tests.raft.without_physics import KIT, built, chest, holding, new, plank, play
from tools.crowded_rafts import holding_a_plank, no_room_for_a_chest, plank_full_of_chests

ROOT = Path(__file__).parents[2]


def played_raft():
    """Fourteen planks, most of them tilted, as the physics left them."""
    record = record_file.read(ROOT / "tools" / "pictures" / "raft-crowded.json")
    return holding_a_plank(Match.load(GAME, record).state)


def level_raft():
    """Equal heights and edges that coincide, where rounding could decide."""
    planks = {0: plank(), 1: plank(y=20), 2: plank(30, layer=1, yaw=90), 3: plank(30, layer=2, yaw=90)}
    return holding(built(planks | {42: chest(-40, layer=1), 43: chest(30, 45, layer=3)}), figure=4)


def on_base(base, pieces=None):
    state = holding(built(pieces))
    return replace(state, kit=replace(state.kit, base=base))


def on_steps():
    return on_base(STEPS, {0: plank(-30, yaw=90)})


def grid_of(state):
    return np.concatenate(list(search_grid(geometry_of(state.kit, state.poses))))


def legal(state, lays):
    return np.array([placing.hold(state, Lay(*row))[1] is not None for row in lays.tolist()])


@pytest.mark.parametrize("marks", [False, True])
@pytest.mark.parametrize("make", [played_raft, level_raft, on_steps])
def test_the_filter_refuses_no_legal_lay_and_nearly_every_illegal_one(make, marks):
    state, rng = replace(make(), advanced=AdvancedRules(nails=marks, cracks=marks)), np.random.default_rng(1)
    anywhere = rng.uniform((-90, -90, 0), (90, 90, 360), (100, 3))
    square_on = rng.integers(-6, 7, (100, 3)) * (10, 10, 90) + rng.choice((0, 0.02, -0.02), (100, 3)) * (
        1,
        1,
        0,
    )
    lays = np.concatenate((rng.choice(grid_of(state), 150), anywhere, square_on))
    refused, allowed = LayFilter(state).refused(lays), legal(state, lays)
    assert allowed.sum() > 20 and refused.sum() > 20
    assert lays[refused & allowed].tolist() == []
    assert (~refused & ~allowed)[:250].sum() <= 5


def test_the_filter_takes_no_lays_and_a_bare_base():
    lay_filter = LayFilter(replace(holding(built(nails=True)), poses={}))
    assert lay_filter.refused(np.empty((0, 3))).tolist() == []
    assert lay_filter.refused(np.array([(99.0, 0, 0), (101, 0, 0)])).tolist() == [False, True]


def test_the_grid_keeps_its_spots_and_their_order():
    pose = plank(0.005, 1.125, yaw=90)
    state = replace(holding(built()), poses={0: pose})
    expected = [
        [rounded(x + out * math.cos(math.radians(yaw))), rounded(y + out * math.sin(math.radians(yaw))), yaw]
        for step in (0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5)
        for out in (0, 25, 47)
        for x, y, _z in (pose.to_world(step * (100 / 10.4), side * (20 / 2.4), 0) for side in (0, -1, 1))
        for yaw in range(0, 360 if out else 180, 15)
    ]
    assert grid_of(state).tolist() == expected


def test_the_first_lay_is_the_first_that_hold_allows():
    state = replace(played_raft(), advanced=AdvancedRules(nails=True, cracks=True))
    lays = (Lay(*row) for row in grid_of(state).tolist())
    assert find_lay(state)[0] == next(lay for lay in lays if placing.hold(state, lay)[1])


def test_the_search_finds_the_one_gap():
    spots = [(x, y) for x in (-47, -32, -16, 16, 32, 47) for y in (-9, 0, 9)]
    chests = {42 + n: chest(x, y, 1) for n, (x, y) in enumerate(spots)}
    lay, _stand = find_lay(holding(built({0: plank()} | chests)))
    assert abs(lay.x) < 2 and lay.yaw % 180 == 90


def test_room_is_reported_as_it_is_found_legal_and_well_apart():
    job, state = pickle.loads(pickle.dumps((find_room, played_raft())))
    reported = []
    found = job(state, reported.append)
    assert list(found) == reported and len(found) == 8 and found[0] == find_lay(state)[0]
    assert all(placing.place(state, lay).fault is None for lay in found)
    assert all(math.dist((a.x, a.y), (b.x, b.y)) > 20 for a, b in combinations(found, 2))


def test_room_for_a_chest_is_one_spot():
    state = play(holding(built()), "lay 0 0 0", "stand 0 0 0")
    assert find_room(state) == (find_chest(state),)
    assert placing.place(state, find_chest(state)).fault is None


@pytest.mark.parametrize("make", [plank_full_of_chests, no_room_for_a_chest])
def test_with_no_room_nothing_is_found_and_the_turn_may_be_given_up(make):
    state, reported = make(new()), []
    assert find_room(state, reported.append) == () and not reported and must_drop(state)


def test_a_plank_rests_on_every_solid_of_the_base():
    twins, steps = on_base(TWINS), on_base(STEPS)
    assert placing.place(twins, Lay(0, 0, 90)).fault == placing.OVER_WATER
    assert {-40.0, 40.0} <= set(grid_of(twins)[:, 0].tolist())
    assert placing.place(steps, Lay(30, 0, 90)).poses[41].z == pytest.approx(15 + KIT.plank.size[2] / 2)
    # From its own end, on the lower step, up to the edge of the higher one.
    along = placing.place(steps, Lay(-1, 0, 0)).poses[41].axes()[0]
    assert along[2] / along[0] == pytest.approx(15 / 49, rel=0.01)


@pytest.mark.parametrize("base", [TWINS, STEPS, BARREL, WRECK])
def test_the_search_and_the_bots_find_legal_moves_on_other_bases(base):
    state = on_base(base)
    assert placing.place(state, find_lay(state)[0]).fault is None
    for level in ("random", "hard"):
        assert 41 in play(state, *map(GAME.format, GAME.plan(level, state, Random(0)))).poses
