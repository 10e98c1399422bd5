"""Settings are a value: worlds with different ones do not affect each other."""

import math
from dataclasses import replace

import pytest

from stacker.physics import settle
from stacker.physics.settings import DEFAULT_SETTINGS
from stacker.physics.settling import Settling
from stacker.physics.simulation import Simulation
from stacker.raft.kit import standard_kit
from tools.physics_checks.stacks import Edge, lever

KIT = standard_kit()
OTHER = replace(DEFAULT_SETTINGS, gravity=250.0, step_rate=480, box_clearance=0.6, skin=0.08)


def test_two_settings_stepped_in_turns_each_give_what_they_give_alone():
    poses = lever(KIT, 2, Edge(), 2)

    def alone(settings):
        with Simulation(KIT, poses, settings=settings) as simulation:
            simulation.run_for(0.5)
        return simulation.poses.tolist()

    with Simulation(KIT, poses) as usual, Simulation(KIT, poses, settings=OTHER) as other:
        for _ in range(15):
            usual.advance()
            other.advance()
    assert alone(DEFAULT_SETTINGS) == usual.poses.tolist() != other.poses.tolist() == alone(OTHER)


def test_settings_reach_a_rebuilt_world():
    chest, dropped = KIT.chest_ids[:2]
    poses = {chest: KIT.chest.standing(0, 0, 0), dropped: KIT.chest.standing(200, 0, 0)}
    outcome = settle(KIT, {}, poses, settings=OTHER)
    fall = math.sqrt(2 * -KIT.base.water_level / OTHER.gravity)
    assert outcome.fallen[0].seconds == pytest.approx(fall, abs=0.004)
    with Settling(KIT, poses, settings=OTHER) as settling:
        assert {simulation.settings for simulation in settling.frames()} == {OTHER}
    assert settling.rebuilds > 0


def test_a_step_rate_that_does_not_fill_whole_frames_is_refused():
    with pytest.raises(ValueError, match="multiple"):
        replace(DEFAULT_SETTINGS, step_rate=1000)
