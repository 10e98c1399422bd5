"""Nothing passes through, is flung or hangs in the air; and the audit that says so can fail."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from boardgames.core.json_fields import Field
from stacker.physics.settings import DEFAULT_SETTINGS
from stacker.raft.base import BASE_ID
from stacker.raft.kit import read_kit, standard_kit
from stacker.raft.pose import Pose
from tools.physics_checks.audit import audit, hanging
from tools.physics_checks.stacks import Edge, full_raft, harmonic

KIT = standard_kit()
SCENES = sorted((Path(__file__).parent / "scenes").glob("*.json"))


def assert_sound(findings):
    assert findings.came_to_rest
    assert findings.passed_through == findings.hanging == []
    assert findings.energy_rise < 0.01


def dropped_plank(seed):
    chance = Random(seed)
    return {
        KIT.plank_ids[0]: KIT.plank.standing(0, 0, 0),
        KIT.plank_ids[1]: KIT.plank.standing(
            chance.uniform(-9, 9), 0, chance.uniform(10, 250), chance.uniform(0, 180)
        ),
    }


@pytest.mark.parametrize("seed", range(12))
def test_a_plank_dropped_flat_on_another_stays_on_top(seed):
    assert_sound(audit(KIT, dropped_plank(seed)))


def test_the_audit_sees_tunnelling_when_the_steps_are_too_long():
    coarse = replace(DEFAULT_SETTINGS, step_rate=240, most_substeps=1, time_limit=1)
    assert any(audit(KIT, dropped_plank(seed), settings=coarse).passed_through for seed in range(12))


def test_the_audit_sees_a_piece_flung_out_of_an_overlap():
    assert audit(KIT, {KIT.chest_ids[0]: KIT.chest.standing(0, 0, -4)}).energy_rise > 0.01


def test_the_audit_sees_a_piece_borne_by_a_point_that_is_not_on_it():
    poses = {KIT.chest_ids[0]: KIT.chest.standing(0, 0, 0), KIT.chest_ids[1]: KIT.chest.standing(20, 0, 1)}
    assert hanging(
        KIT, poses, [(KIT.chest_ids[0], BASE_ID, (0, 0, 0)), (KIT.chest_ids[1], BASE_ID, (20, 0, 0))]
    ) == [KIT.chest_ids[1]]


@pytest.mark.parametrize("height", [10, 30, 60])
def test_the_heaviest_figure_does_not_punch_one_plank_through_another(height):
    poses = harmonic(KIT, 3, Edge(), 0.3)
    poses[KIT.figure_ids[4]] = KIT.figures[4].standing(poses[KIT.plank_ids[0]].x, 0, height)
    assert_sound(audit(KIT, poses))


def test_the_full_raft_collapses_soundly():
    poses = {
        piece: pose._replace(x=pose.x + KIT.base.half_extent[0] + 10)
        for piece, pose in full_raft(KIT).items()
    }
    findings = audit(KIT, poses)
    assert_sound(findings)
    assert findings.fallen > 40


def test_a_tipping_plank_slips_off_the_edge_and_does_not_swing_on_it():
    findings = audit(KIT, harmonic(KIT, 1, Edge(), 1.3))
    assert findings.fallen == 1
    assert findings.seconds < 1


@pytest.mark.parametrize("path", SCENES, ids=lambda path: path.stem)
def test_a_scene_that_once_went_wrong(path):
    scene = json.loads(path.read_text())
    kit = read_kit(Field(json.loads((path.parent / "kits" / scene["kit"]).read_text())))
    findings = audit(kit, {int(piece): Pose(*pose) for piece, pose in scene["poses"].items()})
    assert_sound(findings)
    assert findings.seconds < scene["rests_within_seconds"]
    assert findings.fallen == scene["fallen"]
