"""The editor with a plank that waits for its weight, and the shelf."""

from pathlib import Path

from stacker.codes.packing import from_code
from stacker.solo.shelf import store
from tests.editor.building import COOK, PLANK, WEIGHT, click_at, open_workshop
from tests.solo.playing import pixel_of
from tools.driving.real import Driver

_CODES = Path(__file__).resolve().parents[2] / "tests" / "formats" / "1"


def make(folder: Path) -> None:
    for path in sorted(_CODES.glob("code-*.txt")):
        store.receive(from_code(path.read_text("ascii")))
    with Driver(size=(1280, 720)) as window:
        open_workshop(window)
        window.click("New puzzle")
        window.click("Name of the puzzle")
        window.type("The diving board")
        window.click("Goal")
        window.click("A chest")
        click_at(window, (125, 0, 0))
        window.click("Pieces")
        click_at(window, PLANK)
        window.click(f"piece {COOK}")
        window.move(pixel_of(window.idle(), WEIGHT))
        window.idle()
        window.shot(folder / "editor.webp")
        click_at(window, WEIGHT)
        window.click("Back")
        window.move(640, 10)
        window.idle()
        window.shot(folder / "shelf.webp")
