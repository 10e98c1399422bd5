"""The one call that the game makes."""

import math
import subprocess
import sys
from dataclasses import replace
from functools import reduce

import pytest

from stacker.physics import settle, trial
from stacker.physics.settings import DEFAULT_SETTINGS
from stacker.physics.settling import Settling
from stacker.raft.base import BASE_ID
from stacker.raft.kit import standard_kit
from stacker.raft.pose import Pose
from stacker.raft.track import Track
from tools.physics_checks.sameness import agrees
from tools.physics_checks.shifts import corner_shifts, distance_from_ghost, longest_shift
from tools.physics_checks.stacks import Edge, harmonic, lever

KIT = standard_kit()
PLANK, CHEST, COOK = KIT.plank_ids[0], KIT.chest_ids[0], KIT.figure_ids[4]
THICKNESS = KIT.plank.size[2]


def without(poses, gone):
    return {piece: pose for piece, pose in poses.items() if piece != gone}


@pytest.fixture(scope="module")
def balanced():
    return settle(KIT, {}, lever(KIT, 4, Edge(), 0.5))


@pytest.fixture(scope="module")
def lifted(balanced):
    chunks = []
    return settle(KIT, without(balanced.rest, COOK), {}, chunks.append), chunks


def test_an_empty_raft_is_at_rest():
    assert settle(KIT, {}, {}).rest == trial(KIT, {}, {}) == {}


def test_a_quiet_placement_rests_on_its_ghost_and_leaves_little_to_watch(balanced):
    assert distance_from_ghost(KIT, balanced) < 0.2
    assert balanced.track.seconds < 0.3
    assert not (balanced.fallen or balanced.impacts or balanced.fall_contacts)


def test_the_forces_at_rest_carry_the_weights(balanced):
    carried = {(contact.piece, contact.other): contact.force[2] for contact in balanced.rest_contacts}
    cook, chest = KIT.shape(COOK).mass, KIT.chest.mass
    weights = {(COOK, PLANK): cook, (CHEST, PLANK): chest, (PLANK, BASE_ID): cook + chest + KIT.plank.mass}
    assert carried == pytest.approx(weights, rel=0.06)


def test_lifting_a_counterweight_drops_the_chest_and_its_plank(lifted):
    outcome, _chunks = lifted
    assert outcome.rest == {}
    assert {splash.piece for splash in outcome.fallen} == {PLANK, CHEST}
    assert outcome.fall_began < outcome.fallen[0].seconds < outcome.fallen[1].seconds <= outcome.track.seconds
    [pivot] = [contact for contact in outcome.fall_contacts if contact.other == BASE_ID]
    assert pivot.point[0] == pytest.approx(KIT.base.half_extent[0], abs=0.1)


def test_the_chunks_add_up_to_the_outcome(lifted):
    outcome, chunks = lifted
    assert len(chunks) > 3
    assert reduce(Track.extended, (chunk.track for chunk in chunks)) == outcome.track
    assert sum((chunk.fallen for chunk in chunks), ()) == outcome.fallen
    assert sum((chunk.impacts for chunk in chunks), ()) == outcome.impacts


@pytest.mark.parametrize("piece", [PLANK, CHEST, COOK])
def test_a_piece_has_fallen_when_its_lowest_point_touches_the_water(piece):
    [splash] = settle(KIT, {}, {piece: KIT.shape(piece).standing(200, 0, 0)}).fallen
    assert splash.seconds == pytest.approx(
        math.sqrt(2 * -KIT.base.water_level / DEFAULT_SETTINGS.gravity), abs=0.002
    )


def test_a_knock_is_heard_once_at_its_speed():
    [knock] = settle(KIT, {}, {CHEST: KIT.chest.standing(0, 0, 20)}).impacts
    assert (knock.piece, knock.other) == (CHEST, BASE_ID)
    assert knock.speed == pytest.approx(math.sqrt(2 * DEFAULT_SETTINGS.gravity * 20), rel=0.06)


@pytest.mark.parametrize("figure", KIT.figure_ids)
def test_a_figure_that_tips_over_on_the_raft_has_not_fallen(figure):
    shape = KIT.shape(figure)
    leaning = Pose(0, shape.centre_height / 2, shape.centre_height + 1).turned((1, 0, 0), 1.0)
    assert settle(KIT, {}, {figure: leaning}).rest[figure].z == pytest.approx(shape.size[1] / 2, abs=0.02)


def test_a_trial_gives_the_very_poses_of_the_move_or_nothing(balanced):
    dropped = {KIT.chest_ids[1]: KIT.chest.standing(0, -20, 1)}
    assert trial(KIT, balanced.rest, dropped) == settle(KIT, balanced.rest, dropped).rest
    assert trial(KIT, without(balanced.rest, COOK), {}) is None


def test_loading_moves_nothing():
    rest = settle(KIT, {}, harmonic(KIT, 8, Edge(1, 33), 0.98)).rest
    again = settle(KIT, rest, {})
    assert again.rest == rest
    assert again.track.seconds == 0


def test_a_bystander_stays_put_through_a_whole_game_of_rebuilds():
    """Each move drops a chest beside the stack, so that every one stores fresh poses."""
    start = poses = settle(KIT, {}, harmonic(KIT, 4, Edge(), 0.9)).rest
    dropped = {CHEST: KIT.chest.standing(0, 20, 0.1)}
    for _ in range(130):
        poses = without(trial(KIT, poses, dropped), CHEST)
    assert poses != start
    assert longest_shift(corner_shifts(KIT, piece, start[piece], poses[piece]) for piece in start) < 0.3


def test_when_time_is_up_the_pieces_stay_as_they_lie():
    poses = harmonic(KIT, 1, Edge(), 1.005)
    with Settling(KIT, poses, settings=replace(DEFAULT_SETTINGS, time_limit=0.3)) as settling:
        assert len(list(settling.frames())) == 9
    assert settling.timed_out
    assert settling.poses.keys() == poses.keys()
    assert settling.poses != poses


def test_neither_the_order_of_the_poses_nor_the_last_world_changes_a_bit():
    poses = harmonic(KIT, 4, Edge(1, 20), 1.2)
    first = settle(KIT, poses, {})
    settle(KIT, lever(KIT, 2, Edge(), 2), {})
    assert settle(KIT, dict(reversed(poses.items())), {}) == first


def test_a_game_resumed_in_another_process_has_the_same_poses_bit_for_bit():
    assert agrees(seed=3, most_moves=20) == (20, True)


def test_the_engine_is_imported_in_silence():
    code = "import sys, stacker.physics; print('out'); print('err', file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == ("out\n", "err\n")
