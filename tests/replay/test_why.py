"""The seesaw, what would have stood, and where neither may give a hint."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from boardgames.core import record_store
from boardgames.ui import prefs
from stacker.app.registry import find_game
from stacker.raft.moves import TakeFigure
from stacker.raft.variants import FigureRule
from stacker.replay import hint_limits, why_texts
from stacker.replay.loads_at_time import recorded_poses
from stacker.replay.seesaw import outward_of, seesaw_of
from stacker.replay.timeline import Timeline
from stacker.trials.alternatives import Change, find_alternative
from tests.replay.games import EDGE, KIT, LENGTH, SECOND_PLANK, TRAP, overhanging_plank, played, stored_match

PARROT, COOK = KIT.figure_ids[0], KIT.figure_ids[4]
OUT = 0.43 * LENGTH
FORMATS = Path(__file__).parents[1] / "formats"
GAMES = {
    "lift": (*TRAP, "figure 4"),
    "figure": overhanging_plank(4, 6, OUT),
    "plank": overhanging_plank(0, 25, -29),
    "chest": (*overhanging_plank(0, 6, -12), f"chest {OUT} 0 0"),
    "older plank": (*overhanging_plank(0, 6, -OUT), "chest -25 0 0", "figure 4", *SECOND_PLANK[1:]),
    "no footing": (*overhanging_plank(4, 6, -OUT), "chest 20 -12 0"),
}


def alternative_to(timed_move):
    return find_alternative(timed_move.before, timed_move.move, outward_of(timed_move))


@cache
def fallen(name):
    """The timeline of an unassisted game that goes on, and the move that fell."""
    timeline = Timeline(played(*GAMES[name]))
    return timeline, timeline.falls[0].timed_move


def stands_when_taken_over(match, timed_move, alternative):
    branch = match.branch(timed_move.move_index)
    for step in alternative.steps:
        branch.play(branch.game.format(step.move))
    return bool(alternative.steps) and branch.state.falls == timed_move.before.falls


@pytest.fixture
def explained(direct):
    def start(match, **options):
        window = direct(**options)
        window.app.navigator.review(match)
        window.click("Pause")
        window.click("Why did it fall?")
        return window

    return start


@pytest.mark.parametrize(
    ("name", "heavy", "light"),
    [
        ("lift", ["1 chest", "1 plank"], []),
        ("figure", ["The Cook", "1 plank"], []),
        ("plank", ["1 plank"], ["The Parrot"]),
        ("chest", ["1 chest", "1 plank"], ["The Parrot"]),
        ("older plank", ["The Cook", "2 planks"], ["The Parrot", "1 chest"]),
    ],
)
def test_the_seesaw_has_the_edge_of_the_base_and_each_piece_at_its_distance(name, heavy, light):
    _timeline, timed_move = fallen(name)
    seesaw, start = seesaw_of(timed_move), recorded_poses(timed_move, 0)
    assert seesaw.pivot[0] == pytest.approx(EDGE, abs=1)
    assert seesaw.outward == pytest.approx((1, 0), abs=0.05)
    assert [why_texts.side_names(KIT, side) for side in (seesaw.heavy, seesaw.light)] == [heavy, light]
    for weight in seesaw.weights:
        assert weight.arm == pytest.approx(start[weight.piece].x - EDGE, abs=2)


def test_the_lifted_figure_would_have_outweighed_the_other_side():
    seesaw = seesaw_of(fallen("lift")[1])
    assert seesaw.lifted.piece == COOK
    assert seesaw.lifted.press > seesaw.excess > 0


def test_a_chest_that_falls_off_a_firm_plank_has_no_seesaw():
    _timeline, timed_move = fallen("no footing")
    assert seesaw_of(timed_move) is None
    assert why_texts.no_seesaw_sentence(timed_move) == "No plank tipped. A chest fell off."


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("lift", "The Parrot was safe to lift."),
        ("figure", "mm further in."),
        ("plank", "mm further in."),
        ("chest", "The chest would have stood"),
        ("older plank", "mm further in."),
        ("no footing", "The chest would have stood"),
    ],
)
def test_what_would_have_stood_stands_when_it_is_played(name, words):
    timeline, timed_move = fallen(name)
    alternative = alternative_to(timed_move)
    assert words in why_texts.alternative_sentence(timed_move, alternative)
    assert stands_when_taken_over(timeline.match, timed_move, alternative)


def test_a_figure_that_may_not_be_taken_is_never_called_safe():
    _timeline, timed_move = fallen("lift")
    rule = FigureRule.ROTA
    state = replace(timed_move.before, figure_rule=rule, moved=(0, 1, 2))
    assert find_alternative(state, timed_move.move, (1, 0)).steps[0].move == TakeFigure(3)
    assert find_alternative(replace(state, moved=(0, 1, 2, 3)), timed_move.move, (1, 0)) is None


def test_a_figure_that_holds_something_down_is_never_called_safe():
    _timeline, timed_move = fallen("lift")
    state = replace(timed_move.before, figure_rule=FigureRule.ROTA, moved=(1, 2, 3))
    assert find_alternative(state, TakeFigure(0), (1, 0)).change is Change.NO_SAFE_FIGURE


@pytest.mark.parametrize(
    "path",
    [
        "first-release-folder/records/raft-2d5f9663953afad6.stacker",
        "1/raft-live.stacker",
        "1/raft-variants.stacker",
    ],
)
def test_stored_records_are_explained(path):
    match = record_store.load(FORMATS / path, find_game)
    timed_move = Timeline(match).falls[0].timed_move
    assert seesaw_of(timed_move).heavy[0].piece in {splash.piece for splash in timed_move.outcome.fallen}
    assert stands_when_taken_over(match, timed_move, alternative_to(timed_move))


@pytest.mark.parametrize(
    ("name", "is_hint"), [("lift", True), ("figure", True), ("chest", True), ("older plank", False)]
)
def test_a_game_in_progress_shows_an_alternative_only_if_its_pieces_are_gone(name, is_hint):
    timeline, timed_move = fallen(name)
    assert hint_limits.alternative_is_a_hint(timeline, timed_move, alternative_to(timed_move)) == is_hint


def test_a_game_in_progress_does_not_say_what_a_figure_that_still_stands_holds_down():
    timeline, timed_move = fallen("lift")
    held = {PARROT: frozenset({1}), COOK: frozenset({0})}
    assert hint_limits.without_hints(timeline, timed_move.start, held) == {COOK: {0}}


def test_the_viewer_shows_a_seesaw_with_no_grams_and_plays_the_alternative(explained):
    match = played(*GAMES["chest"], assisted=True)
    window = explained(match)
    texts = window.idle()["texts"]
    assert {"The edge", "The new chest", "The Parrot", "This side won", "Would have stood"} <= set(texts)
    assert not any(text.endswith(" g") for text in texts)
    renderer = window.app.top.viewport.renderer
    before = renderer.shown_frame, renderer.camera_pose
    assert window.click("Watch it")["screen"] == "WhatIf"
    assert "It stands!" in window.idle()["texts"]
    assert renderer.shown_frame.poses[match.states[-2].next_chest].z > 0
    window.click("Back")
    assert (renderer.shown_frame, renderer.camera_pose) == before
    assert len(match.history) == len(GAMES["chest"])
    assert window.click("Show the forces")["facts"]["xray"]


def test_the_seesaw_stays_while_stepping_through_the_fall_and_goes_with_escape(explained):
    window = explained(played(*GAMES["chest"]))
    assert "The edge" in window.key(*["Right"] * 5)["texts"]
    dump = window.key("Escape")
    assert (dump["screen"], dump["facts"]["explained"]) == ("Viewer", None)
    window.click("Why did it fall?")
    assert window.key("Home")["facts"]["explained"] is None


def test_the_viewer_keeps_a_safe_figure_to_itself_while_the_game_goes_on(explained):
    texts = explained(played(*GAMES["lift"])).idle()["texts"]
    assert {"Lifted: The Cook", "What would have stood is shown when the game is over."} <= set(texts)
    assert not {"Safe to lift", "Watch it"} & set(texts)


@pytest.mark.parametrize("assisted", [True, False])
def test_the_instant_replay_says_what_would_have_stood_and_leads_to_the_seesaw(direct, assisted):
    window = direct(played(*TRAP, assisted=assisted))
    window.click("figure 4")
    window.until(lambda dump: dump["screen"] == "InstantReplay" and dump["facts"]["seconds"] > 0)
    window.dump()
    window.dump()
    assert ("The Parrot was safe to lift." in window.dump()["texts"]) == assisted
    assert window.click("Why did it fall?")["facts"]["explained"] == 1
    window.click("Close")
    assert window.idle()["prompt"].startswith("Ann, ")


def test_no_text_of_an_explanation_is_clipped_in_german(explained):
    window = explained(stored_match(), size=(1024, 600))
    prefs.LANGUAGE.set("de")
    viewer = window.app.top
    for fall in viewer.timeline.falls[:2]:
        viewer.explain_fall(fall)
        assert window.idle()["overflows"] == []
