"""What should stand stands, and what should fall falls."""

import pytest

from stacker.physics import settle
from stacker.physics.simulation import Simulation
from stacker.raft.kit import standard_kit
from tools.physics_checks.stacks import Edge, full_raft, gives_way, harmonic, lever, ramp

KIT = standard_kit()
EDGES = [Edge(0, 0), Edge(1, 33), Edge(2, -12), Edge(3, -47)]


def assert_limit(build, tolerance):
    assert not gives_way(KIT, build(1 - tolerance), seconds=1.5)
    assert gives_way(KIT, build(1 + tolerance))


@pytest.mark.parametrize("edge", EDGES, ids=str)
@pytest.mark.parametrize(("planks", "tolerance"), [(1, 0.01), (4, 0.01), (8, 0.01), (16, 0.03)])
def test_a_harmonic_stack_tips_where_statics_says(planks, tolerance, edge):
    assert_limit(lambda share: harmonic(KIT, planks, edge, share), tolerance)


@pytest.mark.parametrize("edge", EDGES, ids=str)
@pytest.mark.parametrize("figure", range(len(KIT.figure_ids)))
def test_a_figure_outweighs_a_chest_where_statics_says(figure, edge):
    assert_limit(lambda share: lever(KIT, figure, edge, share), 0.01)


@pytest.mark.parametrize("yaw", [0, 20, 45, 90])
def test_a_chest_slides_at_the_friction_angle_whichever_way_the_slope_faces(yaw):
    assert_limit(lambda share: ramp(KIT, yaw, share), 0.01)
    with Simulation(KIT, ramp(KIT, yaw, 1.05)) as simulation:
        simulation.run_for(1.2)
        moved = dict(zip(simulation.pieces, simulation.shifted(), strict=True))
    assert moved[KIT.plank_ids[0]] < 0.1 < 1 < moved[KIT.chest_ids[0]]


@pytest.mark.parametrize("share", [1.002, 1.01])
def test_a_slow_tip_is_not_taken_for_rest(share):
    assert [splash.piece for splash in settle(KIT, {}, harmonic(KIT, 1, Edge(), share)).fallen] == [0]


@pytest.mark.parametrize("share", [1.01])
def test_a_slow_slide_is_not_taken_for_rest(share):
    poses = ramp(KIT, 30, share)
    chest = settle(KIT, {}, poses).rest[KIT.chest_ids[0]]
    assert chest.z < poses[KIT.chest_ids[0]].z - 3


def test_the_full_raft_stays_still_and_apart():
    rest = settle(KIT, {}, full_raft(KIT)).rest
    assert len(rest) == 89
    with Simulation(KIT, rest) as simulation:
        simulation.run_for(0.5)
        early = simulation.poses
        simulation.run_for(2)
        assert simulation.shifted().max() < 0.05
        # At this pace, a minute adds less than the limit.
        assert simulation.furthest(early) < 0.05 * 2 / 60
        assert min(touch.gap for touch in simulation.world.contact_points()) > -KIT.plank.size[2] / 5
