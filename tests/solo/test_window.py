"""The real program, with real pointer events."""

import json
import subprocess
import sys
from datetime import date

import pytest

from boardgames.core import scores
from boardgames.core.players import Player
from stacker.solo.lessons import all_lessons
from stacker.solo.puzzles import all_puzzles, stars_by_id
from tests.solo.playing import click_through, finished_run, suggested

pytestmark = pytest.mark.window


@pytest.fixture
def window(drive, home):
    home.mkdir(exist_ok=True)
    settings = {"format": 1, "quality": "low", "reduced_motion": True, "animation_speed": 3}
    (home / "settings.json").write_text(json.dumps(settings))
    return drive(size=(1024, 600))


def test_the_tutorial_with_real_clicks(window):
    window.click("Learn Raft")
    *with_clicks, _with_the_live_hand = all_lessons()
    for lesson in with_clicks:
        click_through(window, lesson.start(), suggested(lesson))
        window.click("Next lesson")
    window.wait("Keep the button down on the Cook")
    window.click("Skip")
    window.wait("Who is playing?")


def test_a_puzzle_with_real_clicks_and_the_real_clipboard(window):
    puzzle = all_puzzles()[0]
    finished_run(17, mode="daily", tags={"day": date.today().isoformat()})
    window.click("Solo challenge")
    window.click("Daily raft")
    shown = next(text for text in window.click("Copy")["texts"] if "17 chests" in text)
    paste = [sys.executable, "-c", "import copykitten; print(copykitten.paste())"]

    assert subprocess.check_output(paste, env=window.env, text=True, timeout=100).strip() == shown
    window.click("Puzzles")
    window.click(puzzle.title)
    click_through(window, puzzle.start(Player("Ann")), puzzle.solution)
    assert len(window.wait("Solved!")["facts"]["awards"]) == 3
    window.click("Leave")
    assert window.thing(puzzle.id)["value"] == 3
    assert stars_by_id(scores.load())[puzzle.id] == 3
