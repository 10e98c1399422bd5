"""Replays of moves that were made with the live hand."""

import math
from itertools import pairwise

import pytest

from stacker.replay import texts
from stacker.replay.poses_at_time import scene_frame_at
from stacker.replay.timeline import Timeline
from stacker.view.hud import hand_ring
from tests.view.holding import ACROSS_THE_LEDGE, ledge, live_match


@pytest.fixture(scope="module")
def match():
    """Ann eases the Cook off, saves her plank, and lays it further in."""
    saved = ("figure 4 hold 10", *ACROSS_THE_LEDGE[1:], "stand 0 0 0 back 36")
    placed = ("lay 47 -25 90", "stand 13 0 0 hold 5")
    return live_match((*saved, *placed), ledge())


def test_the_viewer_shows_the_ring_and_the_save_with_its_pin(direct, match, monkeypatch):
    shares = []
    monkeypatch.setattr(hand_ring, "draw_ring", lambda _c, _centre, share, _seat: shares.append(share))
    window = direct()
    window.app.navigator.review(match)
    assert window.thing("Turn 1")["tooltip"] == "Saved!"
    window.click("Save 1")
    shares.clear()
    assert "Saved!" in window.wait("Ann took it back just in time.")["texts"]
    emptying = shares[: shares.index(min(shares)) + 1]
    assert emptying == sorted(emptying, reverse=True)
    assert shares[0] > 0.9 and min(shares) < 0.2 and shares[-1] == 1


def test_no_piece_jumps_as_it_is_eased_off_taken_back_and_placed_again(match):
    timeline, step = Timeline(match), 1 / 60
    frames = [scene_frame_at(timeline, tick * step).poses for tick in range(int(timeline.duration / step))]
    held = match.state.kit.figure_ids[4], 1
    hops = [math.dist(a[piece].position, b[piece].position) for a, b in pairwise(frames) for piece in held]
    assert max(hops) < 15


@pytest.mark.parametrize(
    ("moves", "sentence"),
    [
        (("figure 0 hold 60",), "Ann lifted the Parrot, who was holding down a plank."),
        ((*ACROSS_THE_LEDGE, "stand 0 0 0 back 55"), "Ann took the plank and the Cook back too late."),
    ],
)
def test_a_fall_under_the_hand_is_explained_and_can_be_x_rayed(direct, moves, sentence):
    match = live_match(moves, ledge())
    timeline = Timeline(match)
    assert texts.cause_sentence(timeline, timeline.falls[0]) == sentence and not timeline.saves
    window = direct()
    window.app.navigator.review(match)
    window.app.top.explain_fall(window.app.top.timeline.falls[0])
    assert "This side won" in window.idle()["texts"]
    window.click("Show the forces")
    assert window.idle()["facts"]["xray"]
    window.key("space")
    window.until(lambda dump: not dump["facts"]["direction"])
