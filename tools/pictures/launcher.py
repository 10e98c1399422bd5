"""The launcher, with a game to continue."""

from pathlib import Path

from boardgames.core import record_store
from boardgames.core.match import Match
from boardgames.core.players import Player
from stacker.app import registry
from tools.driving.real import Driver


def make(folder: Path) -> None:
    record_store.save(
        Match.new(registry.find_game("raft"), [Player(name) for name in ("Ann", "Ben", "Cleo")], seed=1)
    )
    with Driver() as window:
        window.move(5, 5)
        window.idle()
        window.shot(folder / "launcher.webp")
