"""Pool late in a game of three: locked rows, swaps on offer and towels in the water."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tools.driving.real import Driver


def make(folder: Path) -> None:
    with TemporaryDirectory() as scratch, Driver("open", Path(__file__).with_suffix(".json")) as window:
        shot = Path(scratch) / "pool.png"
        window.wait("lit loungers")
        window.idle()
        window.move(2, 2)
        window.shot(shot)
        Image.open(shot).save(folder / "pool.webp", quality=90)
