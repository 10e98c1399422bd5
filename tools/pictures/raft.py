"""Raft at its start, crowded with a plank being aimed, in a collapse, and at its result."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from boardgames.ui import prefs
from stacker.solo.offer import OFFERED
from stacker.view.stage.camera import Shot
from tools.driving.real import Driver

HERE = Path(__file__).parent
# Where the plank is aimed in the crowded picture, in mm, and by how many notches it is turned.
AIM, NOTCHES = (84.0, -56.0, 5.0), 2
SPLASHES_IN_THE_PICTURE = 8


def make(folder: Path) -> None:
    prefs.reload()
    prefs.store().set(prefs.QUALITY.setting, "high")
    prefs.store().set(prefs.INSTANT_REPLAY.setting, False)
    prefs.store().set(OFFERED.setting, True)
    for scene in (empty, crowded, fall):
        scene(folder)


def keep(window: Driver, path: Path) -> None:
    with TemporaryDirectory() as scratch:
        window.shot(shot := Path(scratch) / "shot.png")
        Image.open(shot).save(path, quality=90)


def empty(folder: Path) -> None:
    with Driver("play", "raft", "--players", "Ann,Ben,Cleo,Dev", "--seed", "1") as window:
        window.move("figure 4")
        keep(window, folder / "raft-empty.webp")


def crowded(folder: Path) -> None:
    with Driver("open", HERE / "raft-crowded.json") as window:
        window.click("figure 2")
        window.wait("take a plank")
        window.click(1000, 300)
        dump = window.idle()
        camera = dump["facts"]["camera"]
        window.move(Shot(**{**camera, "focus": tuple(camera["focus"])}).project(AIM, dump["size"]))
        window.wheel(NOTCHES - round(float(window.dump()["facts"]["aim"].split()[-1]) / 15))
        keep(window, folder / "raft-crowded.webp")


def fall(folder: Path) -> None:
    with Driver("open", HERE / "raft-fall.json") as window:
        window.move("plank +30")
        window.wheel(6)
        window.key("Right", "Right", "Down", "Down", "Return")
        window.until(lambda dump: dump["facts"]["splashed"] >= SPLASHES_IN_THE_PICTURE, "the collapse", 300)
        keep(window, folder / "raft-fall.webp")
        window.wait("Rematch", seconds=600)
        window.idle()
        keep(window, folder / "raft-result.webp")
