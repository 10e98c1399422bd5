"""A run of Reach, the puzzles' page, and a puzzle one click from its buoy."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from boardgames.core.players import Player
from stacker.solo.puzzles import all_puzzles
from tests.solo.playing import click_through
from tests.solo.reach_run import ARGUMENTS, RUN, new_run
from tools.driving.real import Driver


def make(folder: Path) -> None:
    make_reach(folder)
    puzzles = {puzzle.id: puzzle for puzzle in all_puzzles()}
    first, shown = all_puzzles()[0], puzzles["the-pier"]
    with Driver(size=(1280, 720)) as window:
        window.click("Solo challenge")
        window.click("Puzzles")
        window.click(first.id)
        click_through(window, first.start(Player("Ann")), first.solution)
        window.click("Leave")
        window.move(640, 10)
        window.idle()
        _save(window, folder / "solo-puzzles.webp")
        window.click(shown.id)
        click_through(window, shown.start(Player("Ann")), shown.solution[:-1])
        window.idle()
        window.move("plank +40")
        window.idle()
        _save(window, folder / "solo-buoy.webp")


def make_reach(folder: Path) -> None:
    with Driver(*ARGUMENTS, size=(1280, 720)) as window:
        click_through(window, new_run(), [move for moves in RUN[:4] for move in moves][:-1])
        window.idle()
        window.move("plank +40")
        window.idle()
        _save(window, folder / "solo-reach.webp")


def _save(window: Driver, path: Path) -> None:
    with TemporaryDirectory() as scratch:
        shot = Path(scratch) / "shot.png"
        window.shot(shot)
        Image.open(shot).save(path, quality=90)
