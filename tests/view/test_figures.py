"""The figures' models, and their reactions to motion."""

from dataclasses import replace

import numpy as np
import pytest

from boardgames.ui import prefs
from stacker.raft.pose import Pose
from stacker.raft.track import FRAME_RATE, Track
from stacker.replay.poses_at_time import scene_frame_at
from stacker.view.figures import crew
from stacker.view.figures.faces import Face
from stacker.view.figures.gestures import FADING_SECONDS, Gesture, faces_away, gestures_at
from stacker.view.figures.model import Stance
from stacker.view.figures.stances import stance_of
from tests.replay.games import stored_timeline
from tests.view.playing import KIT, new_match

UPRIGHT = Pose(0, 0, 10)


def figure_falls():
    """Each fall of a figure in the stored game, with its move."""
    moves = [fall.timed_move for fall in stored_timeline().falls]
    return [
        (move, splash) for move in moves for splash in move.outcome.fallen if move.kit.is_figure(splash.piece)
    ]


def test_a_model_has_the_size_of_the_piece_that_it_stands_for():
    for model, shape in zip(crew.models(KIT), KIT.figures, strict=True):
        points = np.concatenate(
            [model.in_own_frame(each)[0] for part in model.parts.values() for each in part]
        )
        assert np.ptp(points, axis=0) == pytest.approx(shape.size, abs=1.5)
        assert points[:, 2].min() == pytest.approx(-shape.centre_height, abs=0.01)


def test_gestures_forecast_nothing():
    reactions = 0
    for fall in stored_timeline().falls:
        before, outcome = fall.timed_move.before, fall.timed_move.outcome
        for frame in range(0, outcome.track.frames, 3):
            seconds, grid = frame / FRAME_RATE, outcome.track.grid()[: frame + 1]
            so_far = replace(
                outcome,
                rest={},
                track=Track(outcome.track.pieces, len(grid), grid.tobytes()),
                fallen=tuple(splash for splash in outcome.fallen if splash.seconds <= seconds),
            )
            known, expected = gestures_at(before, so_far, seconds), gestures_at(before, outcome, seconds)
            assert known.keys() == expected.keys()
            assert all(known[figure] == pytest.approx(expected[figure]) for figure in known)
            reactions += len(known)
        assert gestures_at(before, outcome, 0) == {}
    assert reactions > 50


def test_a_falling_figure_flails_while_the_others_look_on_and_then_wince():
    assert figure_falls()
    for move, splash in figure_falls():
        falling, after = (
            gestures_at(move.before, move.outcome, splash.seconds + late) for late in (-0.02, 0.2)
        )
        assert falling[splash.piece].flail > 0.9
        dry = [figure for figure in move.kit.figure_ids if figure in move.after.poses]
        assert all(falling[figure].watch > 0.5 and after[figure].wince == 1 for figure in dry)


def test_figures_calm_down_once_the_motion_is_over():
    for move in stored_timeline().timed_moves:
        assert gestures_at(move.before, move.outcome, move.outcome.track.seconds + FADING_SECONDS + 0.5) == {}


def test_the_replay_has_the_gestures_of_the_live_game():
    move, splash = figure_falls()[0]
    shown = scene_frame_at(stored_timeline(), move.release_time + splash.seconds - 0.1).gestures
    assert shown[splash.piece] == pytest.approx(
        gestures_at(move.before, move.outcome, splash.seconds - 0.1)[splash.piece]
    )


def test_a_figure_at_rest_stands_still_and_shows_its_face_to_the_home_view():
    assert stance_of(0, UPRIGHT, None, 0, 3.7) == Stance()
    turned = Pose.level(0, 0, 10, 180)
    assert faces_away(turned) and stance_of(0, turned, None, 0, 3.7) == Stance(turn=180)


def test_no_limb_swings_with_reduced_motion():
    def stances(clock):
        return {stance_of(2, UPRIGHT, Gesture(0, 1, 0, 0, 0, seconds), 0, clock) for seconds in (0.1, 0.17)}

    assert len(stances(0.0)) == 2
    assert [stance.face for stance in stances(None)] == [Face.SCREAMING]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_swimmers_paddle_until_one_is_fished_out_and_then_only_on_an_animated_sea(direct, reduced_motion):
    match = new_match()
    state, swimmers = match.state, tuple(KIT.figure_ids[:2])
    dry = {piece: pose for piece, pose in state.poses.items() if piece not in swimmers}
    match.states[0] = replace(state, poses=dry, sea_figures=swimmers)
    window = direct(match)
    screen = next(screen for screen in window.app.screens if hasattr(screen, "scene"))
    prefs.REDUCED_MOTION.set(reduced_motion)
    prefs.QUALITY.set("low")
    window.idle()
    assert screen.scene.advance(0.1) is not reduced_motion
    assert not screen.scene.advance(30)
    window.click("figure 0")
    window.idle()
    moves = {}
    for quality in ("low", "medium"):
        prefs.QUALITY.set(quality)
        window.dump()
        moves[quality] = screen.scene.advance(0.1)
    assert moves == {"low": False, "medium": not reduced_motion}
