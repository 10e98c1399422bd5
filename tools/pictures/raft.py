"""Raft at its start, crowded with a plank being aimed, in a collapse, and at its result."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from boardgames.core import record_store
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import Player
from boardgames.ui import prefs
from stacker.app import gui, registry
from stacker.game import GAME
from stacker.solo.tutorial_offer import OFFERED
from stacker.view.scene3d.camera import CameraPose
from tools.driving.direct import Direct

HERE = Path(__file__).parent
# Where the plank is aimed in the crowded picture, in mm, and by how many notches it is turned.
AIM, NOTCHES = (70.0, -56.0, 5.0), 2
SPLASHES_IN_THE_PICTURE = 11


def make(folder: Path) -> None:
    prefs.reload()
    prefs.store().set(prefs.QUALITY.setting, "high")
    prefs.store().set(prefs.INSTANT_REPLAY.setting, False)
    prefs.store().set(OFFERED.setting, True)
    # In this process the clock is the script's, so the fall is caught at the same moment every time.
    for scene in (empty, crowded, fall):
        scene(folder)


def playing(match: AnyMatch | str) -> Direct:
    window = Direct()
    gui.build_launcher(window.app)
    window.app.navigator.play(
        record_store.load(HERE / match, registry.find_game) if isinstance(match, str) else match
    )
    return window


def keep(window: Direct, path: Path) -> None:
    with TemporaryDirectory() as scratch:
        window.shot(shot := Path(scratch) / "shot.png")
        Image.open(shot).save(path, quality=90)


def empty(folder: Path) -> None:
    with playing(
        Match.new(GAME, [Player(name, None) for name in ("Ann", "Ben", "Cleo", "Dev")], {}, 1)
    ) as window:
        window.move("figure 4")
        keep(window, folder / "raft-empty.webp")


def crowded(folder: Path) -> None:
    with playing("raft-crowded.json") as window:
        window.click("figure 2")
        window.wait("where the plank should lie")
        dump = window.idle()
        camera = dump["facts"]["camera"]
        window.move(CameraPose(**{**camera, "focus": tuple(camera["focus"])}).project(AIM, dump["size"]))
        window.wheel(NOTCHES - round(float(window.dump()["facts"]["aim"].split()[-1]) / 15))
        keep(window, folder / "raft-crowded.webp")


def fall(folder: Path) -> None:
    with playing("raft-fall.json") as window:
        window.click("plank +20")
        dump = window.until(
            lambda dump: dump["facts"]["splashed"] >= SPLASHES_IN_THE_PICTURE or not dump["busy"]
        )
        assert dump["busy"], "with today's physics this raft does not collapse"
        keep(window, folder / "raft-fall.webp")
        window.wait("Rematch")
        window.idle()
        keep(window, folder / "raft-result.webp")
