"""What Raft's long benchmarks share: which code their results hang on, and where their games are kept."""

from __future__ import annotations

from pathlib import Path

from boardgames.core import record_file
from boardgames.core.match import AnyMatch

ROOT = Path(__file__).resolve().parents[2]
GAMES = ROOT / "build" / "raft-games"
_GEOMETRY = (
    "geometry2d",
    "kit",
    "plank_pose",
    "placing",
    "rules",
    "room_search",
    "pile_geometry",
    "solids",
    "start",
)
SOURCES = [
    ROOT / "assets" / "raft" / "sizes.json",
    *(ROOT / "stacker" / "raft" / f"{name}.py" for name in _GEOMETRY),
    *(ROOT / "stacker" / "bots").glob("*.py"),
    *(ROOT / "stacker" / "physics").glob("*.py"),
]


def keep(name: str, match: AnyMatch) -> None:
    """Saves a game where `stacker open` and the other benchmarks can find it."""
    GAMES.mkdir(parents=True, exist_ok=True)
    record_file.write(GAMES / f"{name}.stacker", match.record(), match.summary())
