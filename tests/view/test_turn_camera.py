"""When the camera moves by itself, and what it keeps in view."""

import pytest

from boardgames.core.players import Player
from stacker.raft.moves import parse_move
from stacker.solo.buoys import buoy_bounds
from stacker.solo.puzzles import all_puzzles
from stacker.turn import intents
from stacker.view.camera_controller import CameraController
from stacker.view.scene3d.camera import bounding_points
from tests.view import playing


def test_it_holds_still_through_a_turn_and_whenever_somebody_aims(direct):
    window = direct(playing.new_match(poses=playing.cleared_deck()))
    cameras = {}

    def watch(dump):
        if "Top view" in (thing["label"] for thing in dump["things"]) and "Enter" in dump["texts"]:
            cameras.setdefault(window.app.top.state.turn, []).append(dump["facts"]["camera"])
        return not dump["busy"]

    for move in ("figure 4", "lay 75 -12 0", "stand -42 0 0", "chest 44 0 0", "figure 4"):
        window.until(watch)
        if move.startswith("lay"):
            playing.take_plank(window)
        window.app.top.send(intents.Play(parse_move(move)))
    assert window.until(watch)["facts"]["scores"] == [0, 1]
    assert all(camera == seen[0] for seen in cameras.values() for camera in seen)
    assert cameras[2][0]["distance"] > cameras[1][0]["distance"] and 3 in cameras


@pytest.mark.parametrize("size", [(1280, 720), (1280, 960), (1720, 720)])
def test_every_puzzles_raft_and_buoys_are_clear_of_the_hud(size):
    for puzzle in all_puzzles():
        state = puzzle.start(Player("Ann")).state
        buoys = [(x, y, z) for x, y in state.goal.buoys for z in (0, state.kit.base.water_level)]
        camera = CameraController(state.kit, state.poses, size[0] / size[1])
        camera.keep_in_frame(state.poses, buoy_bounds(state.kit, state.goal))
        for point in (*bounding_points(state.kit, state.poses), *buoys):
            x, y = camera.target_pose.project(point, size)
            assert 224 < x < size[0] - 192 and 116 < y < size[1] - 50, puzzle.id
