"""When the end of a motion is shown, and how the benchmark counts the wait after it."""

import pytest

from stacker.physics.outcome_recorder import OutcomeRecorder
from stacker.physics.settings import DEFAULT_SETTINGS
from stacker.physics.simulation import Simulation
from stacker.raft.kit import standard_kit
from tools.commit_tree import commit_tree
from tools.physics_checks.visible_motion import shown_at, visible_seconds

KIT = standard_kit()
CHEST = KIT.chest_ids[0]


def test_a_short_motion_is_sent_as_soon_as_it_stops():
    poses, parts = {CHEST: KIT.chest.standing(0, 0, 0.3)}, []
    recorder = OutcomeRecorder(poses, parts.append, DEFAULT_SETTINGS)
    with Simulation(KIT, poses) as simulation:
        for _ in range(2):
            simulation.advance()
            recorder.record_frame(simulation)
    assert [part.track.frames for part in parts] == [2]


def test_motion_is_visible_until_a_piece_stays_near_its_rest():
    frames = [[[0, 0, z, 0, 0, 0, 1]] for z in (1, 0, -0.3, 0.1, -0.1, 0)]
    assert visible_seconds({"moving": [CHEST], "frames": frames}) == pytest.approx(3 / 30)


@pytest.mark.parametrize(("ready", "shown"), [((0.05, 0.06), 0.2), ((0.05, 0.4), 0.45)])
def test_a_track_is_shown_no_sooner_than_it_is_computed(ready, shown):
    assert shown_at(0.15, [*zip((0.1, 0.2), ready, strict=True), (0.3, 9)]) == pytest.approx(shown)


def test_there_is_no_baseline_without_its_commit():
    with commit_tree("0" * 40) as folder:
        assert folder is None
