import math
import subprocess
import sys
from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random

import pytest

from boardgames.core import record_file, record_store
from boardgames.core.match import Match
from stacker import physics
from stacker.app.registry import find_game
from stacker.game import GAME
from stacker.physics.settings import DEFAULT_SETTINGS
from stacker.raft.base import Block
from stacker.raft.moves import Drop
from stacker.raft.pose import Pose
from stacker.raft.track import FRAME_RATE
from stacker.replay.auto_camera import FreeArea, camera_at, fall_camera, is_behind_base
from stacker.replay.fall_cut import SLOW_SPEED, FallCut
from stacker.replay.playhead import Playhead
from stacker.replay.poses_at_time import scene_frame_at
from stacker.replay.timeline import Timeline
from stacker.view.scene3d.camera import CameraPose
from stacker.view.scene3d.scene_frame import frame_at_rest
from tests.replay.games import STORED, TRAP, played, stored_match, stored_timeline

AREA = FreeArea(16 / 9)


def frames_of(match, rate=10):
    timeline = Timeline(match)
    return [scene_frame_at(timeline, frame / rate) for frame in range(math.ceil(timeline.duration * rate))]


def test_a_stored_game_is_the_same_under_other_physics(monkeypatch):
    match = played(*TRAP, "figure 4")
    path = record_store.save(match)
    other = replace(
        DEFAULT_SETTINGS, gravity=DEFAULT_SETTINGS.gravity * 3, step_rate=DEFAULT_SETTINGS.step_rate // 2
    )
    monkeypatch.setattr(physics, "settle", partial(physics.settle, settings=other))
    again = record_store.load(path, find_game)
    assert (frames_of(again), again.status) == (frames_of(match), match.status)
    # Without their stored outcomes the same moves end differently, so the change does matter.
    assert frames_of(Match.load(GAME, replace(record_file.read(path), outcomes=None))) != frames_of(match)


def test_watching_loads_neither_the_physics_nor_a_renderer():
    script = f"""
import sys, pathlib
from boardgames.core import record_store
from stacker.app.registry import find_game
from stacker.replay import auto_camera, fall_cut, loads_at_time, playhead, poses_at_time, texts, timeline
line = timeline.Timeline(record_store.load(pathlib.Path({str(STORED)!r}), find_game))
for fall in line.falls:
    poses_at_time.scene_frame_at(line, fall.start_time)
    loads_at_time.loads_at(line, fall.start_time)
    texts.cause_sentence(line, fall)
print(*sorted({{"pybullet", "stacker.physics", "panda3d"}} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""


def test_any_moment_looks_the_same_however_it_is_reached():
    times = [Random(seed).uniform(0, stored_timeline().duration) for seed in range(150)]

    def visit(order):
        timeline = Timeline(stored_match())
        return {time: (scene_frame_at(timeline, time), camera_at(timeline, time, AREA)) for time in order}

    assert visit(sorted(times)) == visit(sorted(times, reverse=True)) == visit(times)


def test_every_move_ends_in_exactly_the_stored_poses():
    timeline = stored_timeline()
    for timed_move in timeline.timed_moves:
        shown = scene_frame_at(timeline, timed_move.end - 1e-9).poses
        assert {piece: shown[piece] for piece in timed_move.after.poses} == timed_move.after.poses


def test_no_piece_jumps_from_one_move_to_the_next():
    timeline = stored_timeline()
    for timed_move in timeline.timed_moves:
        for time in (timed_move.start, timed_move.release_time, timed_move.rest_time):
            before, after = (scene_frame_at(timeline, time + side).poses for side in (-1e-6, 1e-6))
            assert max(math.dist(before[p].position, after[p].position) for p in before.keys() & after) < 0.5


def test_turns_and_falls_are_those_of_the_match():
    match, timeline = stored_match(), stored_timeline()
    assert [turn.number for turn in timeline.turns] == list(range(1, match.state.turn + 1))
    assert len(timeline.falls) == match.state.falls > 1
    assert timeline.biggest_fall.pieces == match.status.details["biggest_fall"]
    assert sum(fall.penalties for fall in timeline.falls) == sum(match.status.scores)
    assert all(one.end == other.start for one, other in pairwise(timeline.turns))


def test_penalties_show_only_after_the_fall():
    timeline = stored_timeline()
    fall = next(fall for fall in timeline.falls if fall.penalties)
    assert timeline.state_at(fall.start_time).penalties == fall.timed_move.before.penalties
    assert timeline.state_at(fall.timed_move.rest_time).penalties == fall.timed_move.after.penalties


@pytest.mark.parametrize("moves", range(len(TRAP) + 1))
def test_a_game_can_be_watched_wherever_it_was_left(moves):
    timeline = Timeline(played(*TRAP[:moves]))
    assert len(scene_frame_at(timeline, timeline.duration).poses) == 47 + (moves == len(TRAP))
    assert camera_at(timeline, timeline.duration, AREA).distance > 0


def test_a_turn_that_was_given_up_ends_with_its_pieces_in_the_sea():
    match = played(*TRAP[:2])
    match.finish(Drop(), None)
    timeline = Timeline(match)
    assert scene_frame_at(timeline, timeline.duration) == frame_at_rest(match.state)


def test_single_frames_are_the_stored_ones_in_both_directions():
    playhead = Playhead(stored_timeline())
    forwards = [0.0]
    while playhead.seconds < playhead.timeline.turns[2].end:
        playhead.step(1)
        assert 0 < playhead.seconds - forwards[-1] < 1.01 / FRAME_RATE
        forwards.append(playhead.seconds)
    assert playhead.timeline.timed_moves[1].release_time in forwards
    for expected in reversed(forwards[:-1]):
        playhead.step(-1)
        assert playhead.seconds == pytest.approx(expected)


def test_playing_follows_speed_and_direction_and_stops_at_the_ends():
    playhead = Playhead(stored_timeline())
    playhead.toggle()
    playhead.change_speed(9)
    playhead.advance(1)
    assert playhead.seconds == 4
    playhead.toggle(-1)
    playhead.change_speed(-9)
    playhead.advance(10)
    assert playhead.seconds == 3
    playhead.advance(1000)
    assert (playhead.seconds, playhead.direction) == (0, 0)
    playhead.toggle(-1)
    assert (playhead.seconds, playhead.direction) == (playhead.timeline.duration, -1)


def test_previous_fall_gets_past_the_one_that_has_just_begun():
    playhead = Playhead(stored_timeline())
    first, second, *_rest = playhead.timeline.falls
    assert (playhead.fall_towards(-1), playhead.fall_towards(1)) == (None, first)
    playhead.seek(second.timed_move.start + 0.2)
    assert playhead.fall_towards(-1) is second
    playhead.toggle()
    assert playhead.fall_towards(-1) is first


def test_a_fall_cut_is_short_and_slow_at_the_splash():
    for fall in stored_timeline().falls:
        fall_cut = FallCut.of(fall)
        times = [fall_cut.time_at(frame / 100) for frame in range(770)]
        assert (times[0], times[-1]) == (fall.timed_move.start, fall.timed_move.rest_time)
        speeds = [(later - earlier) * 100 for earlier, later in pairwise(times)]
        assert min(speeds) >= 0
        assert sum(speed == pytest.approx(SLOW_SPEED) for speed in speeds) > 100


def test_each_solid_of_a_base_hides_what_lies_behind_it():
    blocks = Block((30, 30, 40), Pose(-80, 0, -20)), Block((20, 60, 40), Pose.level(80, 0, -20, 90))
    kit = stored_timeline().last_state.kit
    kit = replace(kit, base=replace(kit.base, solids=blocks))
    forward = CameraPose(yaw=0, pitch=20).axes[2]
    assert [x for x in (-105, -80, 0, 55, 105, 115) if is_behind_base(kit, (x, 40, -40), forward)] == [
        -80,
        55,
        105,
    ]
    assert not is_behind_base(kit, (80, -40, -40), forward)


@pytest.mark.parametrize("aspect", [4 / 3, 16 / 9, 21 / 9])
def test_the_camera_sees_every_fall_whole(aspect):
    for fall in stored_timeline().falls:
        kit, camera_pose = fall.timed_move.kit, fall_camera(fall.timed_move, FreeArea(aspect))
        splashes = [
            (*splash.pose.position[:2], kit.base.water_level) for splash in fall.timed_move.outcome.fallen
        ]
        for point in splashes + [pose.position for pose in fall.timed_move.before.poses.values()]:
            x, y = camera_pose.project(point, (aspect, 1))
            assert 0 < x < aspect and 0 < y < 1
        assert (
            sum(is_behind_base(kit, splash, camera_pose.axes[2]) for splash in splashes) <= len(splashes) / 4
        )
