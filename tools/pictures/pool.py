"""Pool in a game of three, with locked rows and towels in the water, and the look back on that game."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.driving.real import Driver

_GAME = Path(__file__).with_suffix(".json")
_MOVES_SHOWN = 47


def make(folder: Path) -> None:
    with TemporaryDirectory() as scratch:
        record, unfinished = json.loads(_GAME.read_text(encoding="utf-8")), Path(scratch, "pool.json")
        unfinished.write_text(
            json.dumps({**record, "moves": record["moves"][:_MOVES_SHOWN]}), encoding="utf-8"
        )
        with Driver("open", unfinished) as window:
            window.wait("lit loungers")
            window.idle()
            window.move(2, 2)
            window.shot(folder / "pool.webp")
    with Driver("open", _GAME) as window:
        window.click("Look back")
        window.idle()
        window.move(2, 2)
        window.shot(folder / "look-back.webp")
