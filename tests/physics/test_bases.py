"""The world builds any base from its solids."""

from dataclasses import replace

import pytest

from stacker.physics import settle, trial
from stacker.raft.base import BASE_ID, Base
from stacker.raft.kit import standard_kit
from stacker.raft.pose import Pose
from tests.raft.bases import BARREL, BARREL_RADIUS, SLOPE, STEPS, TWINS, WRECK
from tools.physics_checks import base_edges, stacks
from tools.physics_checks.shifts import distance_from_ghost

KIT = standard_kit()
PLANK, CHEST = KIT.plank_ids[0], KIT.chest_ids[0]


def test_a_plank_bridges_the_gap_that_a_chest_falls_through():
    kit = replace(KIT, base=TWINS)
    outcome = settle(kit, {}, {PLANK: kit.plank.standing(0, 0, 0), CHEST: kit.chest.standing(0, 20, 0)})
    assert [splash.piece for splash in outcome.fallen] == [CHEST]
    # Each tower has a force of its own, so the X-ray shows none in the gap.
    left, right = outcome.rest_contacts
    assert left.other == right.other == BASE_ID
    assert left.point[0] < -19 and right.point[0] > 19
    assert left.force[2] + right.force[2] == pytest.approx(kit.plank.mass, rel=0.05)


@pytest.mark.parametrize("x", [-20, 20])
def test_a_chest_lands_on_the_level_below_it(x):
    rest = settle(replace(KIT, base=STEPS), {}, {CHEST: KIT.chest.standing(x, 0, 16)}).rest
    assert rest[CHEST].z == pytest.approx(STEPS.top_at(x, 0) + KIT.chest.centre_height, abs=0.02)


@pytest.mark.parametrize("yaw", [0, 45, 112.5])
def test_a_plank_tips_at_the_rim_of_a_round_base(yaw):
    def stands(share):
        x, y, _z = Pose.level(0, 0, 0, yaw).to_world(share * BARREL_RADIUS, 0, 0)
        return trial(replace(KIT, base=BARREL), {}, {PLANK: KIT.plank.standing(x, y, 0, yaw)}) is not None

    assert stands(0.99) and not stands(1.01)


def test_a_chest_stands_on_a_slope_until_friction_is_too_low():
    deck = Pose(0, 0, 0).turned((0, -1, 0), SLOPE)
    released = {CHEST: deck.moved_to(deck.to_world(0, 0, KIT.chest.centre_height))}
    kit = replace(KIT, base=WRECK)
    assert distance_from_ghost(kit, settle(kit, {}, released)) < 0.05
    assert trial(replace(kit, friction=0.1), {}, released) is None


def test_a_piece_falls_at_the_bases_own_water_level():
    kit = replace(KIT, base=Base.box(100, 60, 20))
    [splash] = settle(kit, {}, {CHEST: kit.chest.standing(200, 0, 0)}).fallen
    assert splash.pose.z - kit.chest.centre_height == pytest.approx(-20, abs=2)


@pytest.mark.parametrize(
    ("base", "name"), [(base, name) for base, edges in base_edges.EDGES.items() for name in edges]
)
def test_a_lever_tips_within_one_percent_of_statics_at_every_edge(base, name):
    kit, edge = standard_kit(base), base_edges.EDGES[base][name]
    assert not stacks.gives_way(kit, base_edges.lever(kit, 2, edge, 0.99), seconds=2)
    assert stacks.gives_way(kit, base_edges.lever(kit, 2, edge, 1.01))
