"""The parts of the view that are plain numbers and words."""

import json
import math
from dataclasses import replace
from itertools import combinations

import pytest
from shapely import Polygon, box

from boardgames.core.assets import asset_path
from boardgames.ui import sound
from stacker.physics import settle
from stacker.raft.base import BASE_ID
from stacker.raft.outcome import Impact, Outcome, Splash
from stacker.raft.pose import Pose
from stacker.raft.state import Ending
from stacker.turn.playback import duration
from stacker.view import impact_sounds, picking, result_texts
from stacker.view.camera_controller import CameraController
from stacker.view.picking import Projection
from stacker.view.scene3d import scene_frame
from stacker.view.scene3d.camera import CameraPose
from stacker.view.scene3d.sea_slots import sea_slots
from tests.view.playing import KIT, new_match
from tools import build_meshes
from tools.physics_checks.stacks import Edge, harmonic

SIZE = 1280, 720
RAFT_SIZE, WATER = [2 * half for half in KIT.base.half_extent], KIT.base.water_level


def test_the_stored_figures_are_what_their_outlines_give():
    stored = json.loads(asset_path("meshes", "figures.json").read_bytes())
    for figure, cutout in zip(stored, build_meshes.CUTOUTS, strict=True):
        outline = Polygon(figure["outline"])
        assert outline.symmetric_difference(build_meshes.outline_of(cutout)).area < 0.01 * outline.area
        assert figure["centre_of_mass"] == pytest.approx(
            [outline.centroid.x, 0, outline.centroid.y], abs=0.02
        )
        assert sum(Polygon(part).area for part in figure["parts"]) == pytest.approx(outline.area, rel=0.12)
    volumes = [figure["volume"] for figure in stored]
    assert volumes == sorted(volumes)


def test_floating_planks_lie_clear_of_each_other_and_of_the_platform():
    (length, width, _thickness), (x, y) = KIT.plank.size, RAFT_SIZE
    corners = list(box(-length / 2, -width / 2, length / 2, width / 2).exterior.coords)
    poses = sea_slots(KIT)
    shapes = [Polygon([poses[plank].to_world(u, v, 0)[:2] for u, v in corners]) for plank in KIT.plank_ids]
    assert not any(a.intersects(b) for a, b in combinations([*shapes, box(-x / 2, -y / 2, x / 2, y / 2)], 2))


def test_a_fallen_piece_goes_on_from_where_it_met_the_water_and_ends_afloat():
    state = new_match().state
    pose = Pose(90, 0, 40 + WATER).turned((0, 1, 0), 1.0)
    outcome = Outcome(state.poses, (Splash(3, 0.5, pose),))
    assert not scene_frame.frame_during_move(state, outcome, 0.49).ripples
    assert scene_frame.frame_during_move(state, outcome, 0.5).poses[3] == pytest.approx(pose)
    end = scene_frame.frame_during_move(state, outcome, duration(outcome))
    assert end.ripples
    assert end.poses[3].z == pytest.approx(WATER, abs=2)
    assert abs(end.poses[3].axes()[2][2]) == pytest.approx(1)


def test_a_harder_knock_is_louder_and_each_is_heard_once(monkeypatch):
    heard = []
    monkeypatch.setattr(sound, "play", lambda *call: heard.append(call[:2]))
    outcome = Outcome({}, impacts=(Impact(0.1, 0, BASE_ID, 20), Impact(0.2, 0, BASE_ID, 150)))
    for frame in range(4):
        impact_sounds.play_between(outcome, frame / 10, (frame + 1) / 10, KIT)
    (_, soft), (_, loud) = heard
    assert soft < loud


@pytest.mark.parametrize(("share", "creaks"), [(0.9, 0), (1.05, 1)])
def test_only_a_pile_that_gives_way_creaks(monkeypatch, share, creaks):
    heard = []
    monkeypatch.setattr(sound, "play", lambda name, *_how: heard.append(name))
    outcome = settle(KIT, {}, harmonic(KIT, 2, Edge(), share))
    for frame in range(40):
        impact_sounds.play_between(outcome, frame / 10, (frame + 1) / 10, KIT)
    assert heard.count("creak") == creaks


@pytest.mark.parametrize("bearing", range(0, 360, 45))
def test_the_camera_comes_round_to_see_a_splash_on_any_side(bearing):
    x, y = (
        side * 0.8 * trig(math.radians(bearing))
        for side, trig in zip(RAFT_SIZE, (math.cos, math.sin), strict=True)
    )
    camera = CameraController(KIT, {}, 16 / 9)
    camera.follow_fall((x, y, -5))
    camera.advance(0, at_once=True)
    splash = (x, y, WATER)
    place = camera.camera_pose.project(splash, SIZE)
    platform = replace(KIT, chest=KIT.chest.box((*RAFT_SIZE, -WATER), 1))
    in_the_way = picking.pick(
        platform, {KIT.chest_ids[0]: Pose(0, 0, WATER / 2)}, Projection(camera.camera_pose, SIZE), place
    )
    facing_camera = math.dist(camera.camera_pose.eye[:2], (x, y)) < math.hypot(*camera.camera_pose.eye[:2])
    assert in_the_way is None or facing_camera
    assert 0 < place[0] < SIZE[0] and 0 < place[1] < SIZE[1]


def test_the_nearer_of_two_figures_in_line_is_picked():
    camera = CameraPose((0, 0, 15), 0, 5, 300)
    poses = {
        KIT.figure_ids[4]: KIT.figures[4].standing(0, 20, 0),
        KIT.figure_ids[0]: KIT.figures[0].standing(0, -20, 0),
    }
    low, high = (camera.project((0, -20, z), SIZE) for z in (8, KIT.figures[0].size[2] + 8))
    assert [picking.pick(KIT, poses, Projection(camera, SIZE), place) for place in (low, high, (5, 5))] == [
        KIT.figure_ids[0],
        KIT.figure_ids[4],
        None,
    ]


def finished(penalties, left):
    """Three players; `penalties` names the owner of each chest on each board."""
    state = new_match("Ann Ben Cy").state
    boards = tuple(tuple(state.supply[owner][0] for owner in board) for board in penalties)
    supply = tuple(chests[:count] for chests, count in zip(state.supply, left, strict=True))
    return replace(state, penalties=boards, supply=supply, ending=Ending.NO_PLANKS)


@pytest.mark.parametrize(
    ("penalties", "left", "headline", "explained"),
    [
        (([1, 1], [0], []), (1, 1, 1), "Ann goes overboard", "No plank is left in the sea."),
        (([1], [2], []), (1, 1, 1), "Ben goes overboard", "Ben comes last for having lost more chests"),
        (([1], [0], []), (3, 1, 5), "Ann goes overboard", "Ann comes last for having more chests left."),
        (([1], [0], []), (2, 2, 0), "Cy wins!", "No tie-break parts Ann and Ben"),
        (([], [], []), (0, 0, 0), "everyone wins", "No tie-break parts Ann, Ben and Cy"),
    ],
)
def test_the_result_names_the_tie_break_that_decided(penalties, left, headline, explained):
    state, names = finished(penalties, left), ["Ann", "Ben", "Cy"]
    assert headline in result_texts.headline(state, names)
    assert explained in result_texts.note(state, names)
