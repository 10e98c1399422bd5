"""The crowded rafts on which aiming is measured. They come from stored games, so none has to be played."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from boardgames.core import record_file
from boardgames.core.match import Match
from stacker.game import GAME
from stacker.raft.kit import Kind
from stacker.raft.state import Phase, State
from tools.benchmarks.baseline import ROOT

PROBE = Path(__file__).with_name("aiming_probe.py")
# A solo run of `hard` that stacks all 42 chests.
TOWER = ROOT / "tools" / "benchmarks" / "games" / "tower.stacker"
# Two games of three `normal` bots, a game of two that has many falls, and the tower.
RECORDS = (
    ROOT / "tools" / "benchmarks" / "games" / "normal-70000.stacker",
    ROOT / "tools" / "benchmarks" / "games" / "normal-502.stacker",
    ROOT / "tools" / "pictures" / "replay.stacker",
    TOWER,
)
_FEWEST_PLANKS = 12


class Raft(NamedTuple):
    path: str
    moves: int
    state: State


def crowded(path: Path, count: int) -> list[Raft]:
    """Up to `count` positions with a plank in hand, evenly spread, the last one first."""
    rafts = [
        Raft(str(path), moves, state)
        for moves, state in enumerate(Match.load(GAME, record_file.read(path)).states)
        if state.phase is Phase.LAY and len(state.on_raft(Kind.PLANK)) >= _FEWEST_PLANKS
    ]
    return rafts[:: -max(1, len(rafts) // count)][:count]
