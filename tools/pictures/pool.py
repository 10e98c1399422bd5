"""Pool late in a game of three: locked rows, swaps on offer and towels in the water."""

from pathlib import Path

from tools.driving.real import Driver


def make(folder: Path) -> None:
    with Driver("open", Path(__file__).with_suffix(".json")) as window:
        window.wait("lit loungers")
        window.idle()
        window.move(2, 2)
        window.shot(folder / "pool.webp")
