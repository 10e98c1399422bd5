"""The puzzles' page, and a puzzle one click from its buoy."""

from pathlib import Path

from boardgames.core.players import Player
from stacker.solo.puzzles import all_puzzles
from tests.solo.playing import click_through
from tools.driving.real import Driver


def make(folder: Path) -> None:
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
        window.shot(folder / "solo-puzzles.webp")
        window.click(shown.id)
        click_through(window, shown.start(Player("Ann")), shown.solution[:-1])
        window.idle()
        window.move("plank +40")
        window.idle()
        window.shot(folder / "solo-buoy.webp")
