"""Where the world departs from plain rigid bodies, it still holds nothing up."""

from dataclasses import replace

import pytest

from stacker.physics.settings import DEFAULT_SETTINGS
from stacker.physics.simulation import Simulation
from stacker.raft.kit import standard_kit
from stacker.raft.pose import Pose
from tools.physics_checks.stacks import Edge, gives_way, harmonic, ramp

KIT = standard_kit()


@pytest.mark.parametrize("sideways", [False, True])
def test_a_plank_falls_even_if_it_never_gets_its_true_inertia_back(sideways):
    never = replace(DEFAULT_SETTINGS, true_inertia_speed=float("inf"))
    side = KIT.base.half_extent[1]
    beyond, within = (
        {KIT.plank_ids[0]: KIT.plank.standing(0, side + mm, 0, 0 if sideways else 90)} for mm in (0.3, -0.3)
    )
    assert gives_way(KIT, beyond, settings=never)
    assert not gives_way(KIT, within, seconds=1, settings=never)


def test_a_falling_plank_has_its_true_inertia():
    """It turns on the raft's edge as fast as its loss of height allows."""
    with Simulation(KIT, harmonic(KIT, 1, Edge(), 1.1)) as simulation:
        while simulation.poses[0, 4] < 0.05:
            simulation.advance()
        before = simulation.poses[0, 2], simulation.world.velocities()[0]
        simulation.advance()
        after = simulation.poses[0, 2], simulation.world.velocities()[0]

    def moving(velocity):
        return (KIT.plank.mass * velocity[:3] @ velocity[:3] + KIT.plank.inertia[1] * velocity[4] ** 2) / 2

    lost = KIT.plank.mass * DEFAULT_SETTINGS.gravity * (before[0] - after[0])
    assert moving(after[1]) - moving(before[1]) == pytest.approx(lost, rel=0.1)


def test_an_unbalanced_plank_falls_with_the_air_on():
    with Simulation(KIT, harmonic(KIT, 1, Edge(), 1.2)) as simulation:
        simulation.world.set_air_drag(True)
        simulation.run_for(8)
        assert [splash.piece for splash in simulation.fallen] == [KIT.plank_ids[0]]


def test_the_air_slows_what_moves():
    def fall(drag):
        with Simulation(KIT, {KIT.chest_ids[0]: Pose(200, 0, 0)}) as simulation:
            simulation.world.set_air_drag(drag)
            simulation.run_for(0.3)
            return simulation.shifted()[0]

    assert fall(True) < fall(False) / 2


def test_the_share_of_friction_only_ever_lets_go():
    assert DEFAULT_SETTINGS.friction_share < 1
    assert gives_way(KIT, ramp(KIT, 0, 1.02))
    sticky = replace(DEFAULT_SETTINGS, friction_share=1.1)
    assert not gives_way(KIT, ramp(KIT, 0, 1.02), seconds=1, settings=sticky)
