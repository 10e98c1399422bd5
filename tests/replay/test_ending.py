"""The end of a game: the loser goes overboard, and the result leaves the raft in view."""

from dataclasses import replace
from itertools import pairwise
from math import dist

import numpy as np
import pytest

from boardgames.core import i18n
from boardgames.ui import prefs
from boardgames.ui.canvas import Canvas
from stacker.raft.state import Ending
from stacker.replay.awards import AwardKind, awards_of
from stacker.replay.screens import award_buttons
from stacker.replay.timeline import Timeline
from stacker.view.ending import result_card
from stacker.view.ending.overboard import Overboard
from stacker.view.figures.faces import Face
from stacker.view.scene3d.camera import bounding_points
from tests.replay.games import stored_match
from tests.view.playing import new_match

SIX = "Maximiliane-Charlotte Ben Oma Pablo:normal Sunny:easy Jo"


def lost_by(losers, names=SIX):
    """A match that is over, with a penalty chest for each loser."""
    match = new_match(names)
    supply = match.state.supply
    match.states[0] = replace(
        match.state,
        supply=tuple(chests[seat in losers :] for seat, chests in enumerate(supply)),
        penalties=tuple(chests[: seat in losers] for seat, chests in enumerate(supply)),
        ending=Ending.NO_PLANKS,
    )
    return match


@pytest.fixture
def ending(direct):
    def start(match=None, reduced_motion=False, **options):
        window = direct(**options)
        prefs.REDUCED_MOTION.set(reduced_motion)
        window.app.navigator.play(match or stored_match())
        window.until(lambda dump: dump["screen"] == "EndingScreen")
        return window

    return start


def labels(dump):
    return {thing["label"] for thing in dump["things"]}


@pytest.mark.parametrize("losers", [(), (3,), (0, 1, 2, 4, 5)])
def test_only_the_losers_end_in_the_water_and_the_pile_stays_as_it_was(losers):
    state = lost_by(losers).state
    overboard, water = Overboard(state), state.kit.base.water_level
    times = np.arange(0, overboard.seconds, 1 / 30).tolist()
    frames = [overboard.sailors(seconds, seconds) for seconds in times]
    for seat, sailor in frames[-1].items():
        assert (sailor.pose.z < water + 6) == (sailor.ring is not None) == (seat in losers)
        assert sailor.stance.face is (Face.SOAKED if seat in losers else Face.HAPPY)
        places = [frame[seat].pose.position for frame in frames]
        assert max(dist(*pair) for pair in pairwise(places)) < 25
        assert min(state.kit.base.distance_outside(x, y) for x, y, _z in places) > 40
    assert all(overboard.frame(seconds, None).poses.items() >= state.poses.items() for seconds in times)


def test_the_scene_plays_once_and_then_the_card_and_the_awards_come(ending):
    window = ending()
    dump = window.dump()
    assert dump["prompt"].endswith("goes overboard!") and labels(dump) == {"Skip"}
    assert {"Rematch", "Biggest splash", "Longest reach", "Meanest trap"} <= labels(window.idle())
    assert window.click("See the table")["screen"] == "RaftScreen"
    assert "Rematch" in labels(window.click("Menu"))


@pytest.mark.parametrize("way", ["Skip", "anywhere", "Return", "Escape"])
def test_the_scene_can_be_skipped(ending, way):
    window = ending()
    if way in ("Return", "Escape"):
        dump = window.key(way)
    else:
        dump = window.click(window.thing("Skip")["at"] if way == "Skip" else (1100, 500))
    assert dump["screen"] == "EndingScreen" and "Rematch" in labels(dump)


def test_with_reduced_motion_the_result_is_there_at_once_and_still(ending):
    window = ending(reduced_motion=True)
    dump, renderer = window.dump(), window.app.screens[-2].viewport.renderer
    assert "Rematch" in labels(dump) and not dump["busy"]
    shown = renderer.shown_frame, renderer.camera_pose
    window.move(300, 200)
    window.app.invalidate()
    window.dump()
    assert (renderer.shown_frame, renderer.camera_pose) == shown and not renderer.shown_frame.ripples


def test_an_award_is_one_click_from_its_moment_and_escape_returns(ending):
    window = ending(reduced_motion=True)
    (trap,) = (award for award in awards_of(Timeline(stored_match())) if award.kind is AwardKind.TRAP)
    dump = window.click("Meanest trap")
    assert dump["screen"] == "Viewer" and dump["facts"]["direction"] == 1
    assert dump["facts"]["seconds"] == pytest.approx(trap.timed_move.start, abs=0.2)
    assert window.key("Escape")["facts"]["awards"]["trap"] == trap.seat


@pytest.mark.parametrize(
    ("match", "size"),
    [
        (stored_match, (1024, 600)),
        (lambda: lost_by((0, 1, 2, 4, 5)), (1280, 720)),
        (stored_match, (900, 1000)),
    ],
)
def test_nothing_hides_the_raft_and_every_german_text_fits(ending, match, size):
    window = ending(match(), reduced_motion=True, size=size)
    i18n.set_language("de")
    window.app.invalidate()
    assert window.idle()["overflows"] == []
    game, (width, height) = window.app.screens[-2], window.app.size
    points = bounding_points(game.state.kit, game.state.poses)
    xs, ys = np.transpose([game.viewport.project(point) for point in points])
    assert xs.min() > 0 and xs.max() < width - result_card.WIDTH - 16
    assert ys.min() > 0 and ys.max() < height - award_buttons.TILE_HEIGHT - 16


def test_the_result_card_covers_no_part_of_the_losers_tag(ending, monkeypatch):
    window = ending(lost_by([0]), reduced_motion=True, size=(1024, 600))
    window.wait("Rematch")
    places, draw_text = [], Canvas.text

    def note_place(c, text, rect, *more, **named):
        if text == SIX.split()[0]:
            places.append(rect)
        return draw_text(c, text, rect, *more, **named)

    window.idle()
    monkeypatch.setattr(Canvas, "text", note_place)
    window.app.invalidate()
    window.dump()
    assert places[0].right < window.app.size[0] - result_card.WIDTH - 16
