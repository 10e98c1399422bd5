"""Cruise in the middle of a cast-off: cards in hand, and some guests seated."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tools.driving.real import Driver


def make(folder: Path) -> None:
    with TemporaryDirectory() as scratch, Driver("open", Path(__file__).with_suffix(".json")) as window:
        shot = Path(scratch) / "cruise.png"
        window.wait("seat your guests")
        window.idle()
        window.move(2, 2)
        window.shot(shot)
        Image.open(shot).save(folder / "cruise.webp", quality=90)
