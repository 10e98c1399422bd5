"""Reach on the solo page and on the Raft screen."""

import json
from dataclasses import replace
from unittest.mock import Mock

import pytest

from boardgames.core import record_file, scores
from boardgames.core.game import Status
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.core.record import Header, Summary
from stacker.codes.packing import from_code
from stacker.game import GAME
from stacker.raft.kit import standard_kit
from stacker.raft.reach import nearest_edge
from stacker.raft.state import Phase
from stacker.raft.variants import BASES
from stacker.solo.medals import medals_for
from stacker.solo.menu.reach_tab import bot_run
from stacker.solo.pace_panel import pace_of
from tests.solo.playing import click_through, finished_run, play
from tests.solo.reach_run import ARGUMENTS, REACH, RUN, new_run

# The second turn, and then a lift of the figure that holds its plank down.
TIPS_OVER = (*RUN[1], "figure 3")


def summary(name, pace):
    header = Header("raft", (Player(name),), REACH, 1, mode="solo")
    return Summary(header, 0, Status(None, 10, (pace[-1],), details={"points_by_turn": pace}))


def test_the_page_opens_on_reach_and_keeps_each_combination_apart(brisk):
    finished_run(33, "Ben", options=REACH | {"base": "jetty", "figures": "rota"})
    finished_run(44, "Cy", options={"base": "jetty", "figures": "rota"})
    window = brisk()
    assert window.click("Solo challenge")["facts"]["tab"] == "reach"
    assert "33" not in window.click("Jetty")["texts"]
    assert "Record, by Ben" in window.click("Rota")["texts"]
    assert window.click("Best bot run")["screen"] == "Viewer"
    window.app.pop()
    assert {"Jetty · Rota", "To beat: 33", "Turn 1 of 10"} <= set(window.click("Play")["texts"])
    assert window.app.top.state.is_reach


def test_the_screen_measures_the_aim_and_compares_with_the_players_own_best(brisk):
    scores.add_run(summary("Ben", [9, 18, 27]))
    scores.add_run(summary("Ann", [3, 4]))
    window = brisk(new_run())
    assert {"To beat: 27", "2 behind your best"} <= set(play(window, *RUN[0])["texts"])
    play(window, *RUN[1][:-1])
    assert "5.7 cm · 5 points" in window.move("plank +40")["texts"]
    assert {"7", "points", "3 ahead of your best"} <= set(play(window, RUN[1][-1])["texts"])


def test_the_first_record_is_announced_when_its_run_ends(brisk):
    window = brisk(new_run())
    assert "No record yet. Set the first!" in play(window, *RUN[0])["texts"]
    play(window, *TIPS_OVER)
    assert "New record!" in window.click("See the table")["texts"]


def test_a_friend_gets_the_score_to_beat_and_no_pace_of_another_run(brisk, monkeypatch):
    monkeypatch.setattr("copykitten.copy", copy := Mock())
    window = brisk(new_run())
    play(window, *RUN[0])
    play(window, *TIPS_OVER)
    window.click("Replay")
    window.app.top.playhead.seek(window.app.top.timeline.duration)
    window.click("Could you have done better?")
    (message,) = copy.call_args.args
    assert "The score to beat is 7." in message
    window.app.close_all_but_lowest(1)
    window.app.navigator.play(from_code(message).start(Player("Ann")))
    texts = window.idle()["texts"]
    assert "Turn 1 of 8" in texts
    assert not [text for text in texts if any(word in text for word in ("To beat", "best", "record"))]


@pytest.mark.parametrize(("stored", "pace"), [([2, 5], [2, 5, 5]), ([], []), ("25", []), ([1, None], [])])
def test_a_pace_stays_level_after_a_fall_and_a_damaged_one_is_left_out(stored, pace):
    run = summary("Ann", [0])
    assert pace_of(replace(run, status=replace(run.status, details={"points_by_turn": stored})), 3) == pace


@pytest.mark.parametrize("base", BASES)
def test_the_ruler_is_as_long_as_the_distance_that_scores(base):
    shape = standard_kit(base).base
    for x, y in ((100, 3), (-90, 70), (5, -60)):
        a, b = nearest_edge(shape, x, y)
        assert abs(complex(x - a, y - b)) == pytest.approx(shape.distance_outside(x, y))


@pytest.mark.parametrize("base", BASES)
def test_the_medals_rise_and_the_bot_run_on_show_wins_them_all_with_counterweights(base):
    match = Match.load(GAME, record_file.read(bot_run(base)))
    needed = [medal.score for medal in medals_for(match.header.options)]
    assert 0 < needed[0] < needed[1] < needed[2] < needed[3] <= match.state.score
    assert match.state.kit.base == standard_kit(base).base
    last_turn = max(n for n, state in enumerate(match.states[:-1]) if state.phase is Phase.FIGURE)
    assert any(match.branch(last_turn).play(f"figure {figure}").outcome.fallen for figure in range(5))


@pytest.mark.window
def test_a_whole_run_with_real_clicks(drive, home):
    home.mkdir(exist_ok=True)
    settings = {"format": 1, "quality": "low", "reduced_motion": True, "animation_speed": 3}
    # A plank that turned by itself to fit would no longer be where the twin has it.
    settings["aim_help"] = False
    (home / "settings.json").write_text(json.dumps(settings))
    window, twin = drive(*ARGUMENTS, size=(1024, 600)), new_run()
    click_through(window, twin, [move for moves in RUN for move in moves])
    result = window.wait("Your chests: 1 + ")
    [run] = scores.load().runs
    points = run.status.scores[0]
    assert (run.status.details["ending"], points) == ("last_turn", pytest.approx(twin.state.score, abs=3))
    assert f"{points} points" in result["texts"] and result["facts"]["awards"][0].startswith("Bronze")
    assert {f"To beat: {points}", "Level with your best"} <= set(window.click("Play again")["texts"])
