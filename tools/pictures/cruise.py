"""Cruise in the middle of a cast-off: cards in hand, and some guests seated."""

from pathlib import Path

from tools.driving.real import Driver


def make(folder: Path) -> None:
    with Driver("open", Path(__file__).with_suffix(".json")) as window:
        window.wait("seat your guests")
        window.idle()
        window.move(2, 2)
        window.shot(folder / "cruise.webp")
