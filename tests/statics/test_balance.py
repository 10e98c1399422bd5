"""The statics model against cases that can be worked out by hand."""

import pytest

from stacker.raft.pile_geometry import PileGeometry
from stacker.statics import FALL_DISTANCE, Balance
from tests.raft.without_physics import COOK, KIT, chest, plank

EDGE, LENGTH = KIT.base.half_extent[0], KIT.plank.size[0]


def balance(poses):
    return Balance.of(PileGeometry(KIT, poses))


def harmonic(count, share):
    poses, x = {}, EDGE - LENGTH / 2
    for layer in range(count):
        x += share * LENGTH / 2 / (count - layer)
        poses[layer] = plank(x, layer=layer)
    return poses


@pytest.mark.parametrize("count", [1, 4, 8])
def test_a_harmonic_stack_tips_at_its_limit(count):
    assert balance(harmonic(count, 0.98)).sag < 0.5
    assert balance(harmonic(count, 1.03)).sag > FALL_DISTANCE


def test_a_counterweight_holds_its_plank_and_lifting_it_loses_plank_and_chest():
    cook = KIT.shape(COOK).standing(EDGE - 20, 0, 0.5)
    lever = balance({0: plank(EDGE + 15), 42: chest(EDGE + 60, layer=1), 43: chest(0, 20), COOK: cook})
    assert lever.sag < 0.1 and lever.falling_pieces() == []
    assert sorted(lever.without(COOK).falling_pieces()) == [0, 42]


def test_a_plank_that_is_caught_has_not_fallen():
    seesaw = balance({0: plank(yaw=90), 1: plank(layer=1), 42: chest(45, layer=2)})
    assert seesaw.sag == pytest.approx(0.5 * 60 / 40, abs=0.02), "the far end rises"


def test_a_plank_above_holds_one_down():
    below = {0: plank(EDGE + 5)}
    assert balance(below).sag > FALL_DISTANCE
    assert balance(below | {1: plank(EDGE - 30, layer=1)}).sag < 0.1
