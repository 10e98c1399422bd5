"""The planks of a slow pile have extra inertial mass. It changes no weight, and it ends when things fall."""

from dataclasses import replace

import pytest

from stacker.physics import settle
from stacker.physics.settings import DEFAULT_SETTINGS
from stacker.physics.simulation import Simulation
from stacker.raft.base import BASE_ID
from stacker.raft.kit import standard_kit
from tools.physics_checks.stacks import Edge, harmonic, lever

KIT = standard_kit()
PLANK, CHEST, COOK = KIT.plank_ids[0], KIT.chest_ids[0], KIT.figure_ids[4]


def weight_on_base(simulation):
    points = simulation.world.contact_points()
    return sum(abs(point.force[2]) for point in points if BASE_ID in (point.piece, point.other))


def weight(pieces):
    return pytest.approx(sum(KIT.shape(piece).mass for piece in pieces), rel=0.01)


@pytest.mark.parametrize("layers", [3, DEFAULT_SETTINGS.low_layers + 1, DEFAULT_SETTINGS.tall_layers + 1])
def test_a_pile_of_any_height_has_its_true_weight(layers):
    poses = harmonic(KIT, layers, Edge(), 0.0)
    poses[CHEST] = KIT.chest.standing(0, 0, layers * KIT.plank.size[2])
    with Simulation(KIT, poses) as simulation:
        simulation.run_for(0.3)
        assert weight_on_base(simulation) == weight(poses)


def test_the_weight_stays_true_when_a_pile_turns_fast_and_still_again():
    poses = lever(KIT, 4, Edge(), 0.5)
    with Simulation(KIT, poses) as simulation:
        simulation.world.use_true_inertia(0)
        simulation.run_for(2 / 30)
        assert simulation.world.free_fall(0) == DEFAULT_SETTINGS.gravity
        assert weight_on_base(simulation) == weight(poses)
        simulation.run_for(0.3)
        assert simulation.world.free_fall(0) < DEFAULT_SETTINGS.gravity
        assert weight_on_base(simulation) == weight(poses)


def test_a_plank_that_is_added_to_a_world_has_its_true_weight():
    with Simulation(KIT, {CHEST: KIT.chest.standing(0, 20, 0)}) as simulation:
        simulation.add({PLANK: KIT.plank.standing(0, 0, 0), COOK: KIT.figures[4].standing(0, -20, 0)})
        simulation.run_for(0.3)
        assert weight_on_base(simulation) == weight((CHEST, PLANK, COOK))


@pytest.mark.parametrize("piece", [CHEST, COOK])
def test_no_piece_falls_asleep_beside_a_plank(piece):
    """Bullet would put a body to sleep after two seconds at rest, and it would then stay where it is."""
    poses = {PLANK: KIT.plank.standing(0, 20, 0), piece: KIT.shape(piece).standing(0, -10, 0)}
    with Simulation(KIT, poses) as simulation:
        simulation.run_for(3)
        simulation.world.apply_impulse(1, 1, 1, upwards=100)
        simulation.advance()
        assert simulation.shifted()[1] == pytest.approx(100 / 30 - DEFAULT_SETTINGS.gravity / 1800, rel=0.05)


def test_a_fall_comes_only_a_little_later_than_with_true_mass():
    true_mass = replace(DEFAULT_SETTINGS, low_solver=DEFAULT_SETTINGS.fast_solver)
    poses = harmonic(KIT, 4, Edge(), 1.2)
    ours, plain = (settle(KIT, poses, {}, settings=settings) for settings in (DEFAULT_SETTINGS, true_mass))
    assert len(ours.fallen) == len(plain.fallen) > 0
    assert ours.fallen[0].seconds == pytest.approx(plain.fallen[0].seconds, abs=0.2)
