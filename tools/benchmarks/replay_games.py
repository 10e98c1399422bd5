"""Raft games for the replay benchmarks. Bots play each once; it is then kept under build/replay/."""

from __future__ import annotations

from collections import deque
from pathlib import Path

from boardgames.core import record_file, record_store
from boardgames.core.autoplay import play_out
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import bot_player
from stacker.app.registry import find_game
from stacker.game import GAME

KEPT = Path(__file__).resolve().parents[2] / "build" / "replay"


def load(path: Path) -> AnyMatch:
    return record_store.load(path, find_game)


def bot_games(count: int) -> list[Path]:
    """Whole games of `easy` bots, with 2, 3, 4 ... players."""
    return [_game("easy", 2 + seed % 5, seed) for seed in range(count)]


def tower() -> Path:
    """A solo run of the `hard` bot: the most pieces that a raft gets to carry."""
    return _game("hard", 1, 0)


def _game(level: str, players: int, seed: int) -> Path:
    path = KEPT / f"{level}-{seed}{record_file.SUFFIX}"
    if not path.exists():
        match = Match.new(GAME, [bot_player(level, seat) for seat in range(players)], {}, seed)
        deque(play_out(match), 0)
        record_file.write(path, match.record(), match.summary())
    return path
