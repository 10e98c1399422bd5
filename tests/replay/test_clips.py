"""What clips show: the camera, the time-lapse and the reel."""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from boardgames.core import record_store
from boardgames.core.series_entry import SeriesEntry
from boardgames.ui.offscreen import offscreen_app
from stacker.app.registry import find_game
from stacker.raft.pose import Pose
from stacker.replay.clip import reel, screen
from stacker.replay.clip.export import plan
from stacker.replay.clip.request import ClipFormat, ClipKind, ClipShape, ExportRequest
from stacker.replay.clip.shots import frames_of, peak_time
from stacker.replay.clip.time_lapse import time_lapse
from stacker.replay.timeline import Timeline
from stacker.view.figures.stances import stance_of
from tests.replay.games import TRAP, played, stored_match
from tools.clip_sight import sights

ROOT = Path(__file__).parents[2]
# The first release stored the first two. The last is a perfect run.
LONG, DAILY = "tests/formats/1/raft.stacker", "tests/formats/1/raft-daily.stacker"
LIVE, TOWER = "tests/formats/1/raft-live.stacker", "tools/benchmarks/games/tower.stacker"


def load(name):
    return record_store.load(ROOT / name, find_game)


@pytest.mark.parametrize("shape", ClipShape)
def test_whoever_acts_is_whole_in_the_picture_and_shows_their_face(shape):
    faces = []
    for match in (stored_match(), load(LIVE), load(DAILY)):
        for fall in Timeline(match).falls:
            request = ExportRequest.with_defaults(fall.number, ClipFormat.GIF, shape)
            seen = list(sights(plan(match, request), request.width, request.height))
            assert {sight.piece for sight in seen} >= {each.piece for each in fall.timed_move.outcome.fallen}
            assert [sight for sight in seen if not sight.is_whole] == []
            faces += [sight.shows_face for sight in seen if sight.shows_face is not None]
    assert sum(faces) > 0.85 * len(faces)


def test_a_figure_turns_smoothly_to_a_camera_on_any_side():
    gaps, turns = [], []
    for bearing in range(-180, 181):
        eye = 300 * np.sin(np.radians(bearing)), -300 * np.cos(np.radians(bearing)), 100.0
        stance = stance_of(0, Pose(0, 0, 0), None, 0, 0, eye)
        gaps.append(abs(stance.turn + stance.look - bearing))
        turns.append(stance.turn)
    assert max(gaps) < 21 and max(abs(np.diff(turns))) < 8


@pytest.mark.parametrize(("name", "kind"), [(DAILY, ClipKind.FALL), (LIVE, ClipKind.TIME_LAPSE)])
def test_rendering_only_what_changed_gives_the_whole_picture(monkeypatch, name, kind):
    request = ExportRequest(1, ClipFormat.GIF, 256, 144, 4, kind=kind)
    frames, films = plan(load(name), request), []
    with offscreen_app(256, 144) as app:
        app.push(clip := screen.ClipScreen(frames[0].shot.timeline, request))
        for _way in ("in parts", "whole"):
            films.append(np.array([clip.render(app, frame) for frame in frames], int))
            monkeypatch.setattr(screen, "changed_area", lambda *_arguments: screen.Rect(0, 0, 256, 144))
    wrong_pixels = (abs(films[0] - films[1]).max(axis=-1) > 40).sum(axis=(1, 2))
    # The edges of shadows shift a little as the shadow map grows.
    assert wrong_pixels.max() <= 12


@pytest.mark.parametrize("name", [LONG, LIVE, TOWER])
def test_a_time_lapse_shows_the_whole_game_and_slows_for_falls_and_saves(name):
    timeline = Timeline(load(name))
    times = [frame.seconds for frame in frames_of(time_lapse(timeline), 30)]
    steps = np.diff(times)
    assert len(times) <= 30 * 30 and (times[0], times[-1]) == (0, timeline.duration) and steps.min() >= 0
    for move in (*(fall.timed_move for fall in timeline.falls), *timeline.saves):
        assert steps[np.searchsorted(times, peak_time(move))] < steps.max() / 3


def test_a_time_lapse_of_nothing_but_falls_still_ends_in_time():
    timeline = Timeline(load(DAILY))
    once, length = timeline.timed_moves, timeline.duration
    times = "start", "release_time", "rest_time", "end"
    timeline.timed_moves = [
        replace(move, **{name: getattr(move, name) + again * length for name in times})
        for again in range(200)
        for move in once
    ]
    timeline.duration *= 200
    assert 28 * 20 < len(frames_of(time_lapse(timeline), 20)) <= 30 * 20


def test_a_reel_has_the_best_of_the_whole_series_in_order(tmp_path):
    first, second, stranger = load(LONG), load(LIVE), load(LONG)
    first.update_header(id="a" * 16, series=None)
    second.update_header(series=SeriesEntry(first.header.id, 2))
    stranger.update_header(id="b" * 16, series=None)
    record_store.save(first), record_store.save(stranger)
    games = reel.games_of_series(second)
    assert [game.header.id for game in games] == [first.header.id, second.header.id]
    shots = reel.reel(games)
    captions = {shot.caption_at(0).sentence.split(":")[0]: shot.caption_at(0).detail for shot in shots}
    assert captions["Biggest splash"] == "Game 1 · 15 pieces fell"
    assert captions["Closest save"].startswith("Game 2") and "Closest call" not in captions
    assert len(frames_of(shots, 30)) <= 30 * 30
    for one, other in pairwise(shots):
        assert one.timeline is not other.timeline or one.subject.start < other.subject.start


def test_a_name_stays_text_in_a_caption():
    match = played(*TRAP, "figure 4", names="{count} {0}%s")
    for kind in ClipKind:
        frames = plan(match, ExportRequest(1, ClipFormat.GIF, 64, 36, 2, kind=kind))
        assert any("{0}%s" in frame.shot.caption_at(frame.seconds).sentence for frame in frames)
