"""Whether the same seed and moves give the same poses in another process, across saving and resuming."""

from __future__ import annotations

import hashlib
import json
import os
import struct
import subprocess
import sys
from itertools import islice
from pathlib import Path

from boardgames.core import record_file
from boardgames.core.autoplay import play_out
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import bot_player
from stacker.game import GAME

LEVELS = ("easy", "random")
ROOT = Path(__file__).parents[2]


def new_match(seed: int) -> AnyMatch:
    return Match.new(GAME, [bot_player(level, seat) for seat, level in enumerate(LEVELS)], None, seed)


def digest(match: AnyMatch) -> str:
    """A hash of every bit of every rest pose and track."""
    total = hashlib.sha256()
    for state in match.states:
        for piece, pose in sorted(state.poses.items()):
            total.update(struct.pack("<B7d", piece, *pose))
    for step in match.history:
        total.update(step.outcome.track.data if step.outcome else b"")
    return total.hexdigest()


def resumed_before_every_move(seed: int, moves: list[str]) -> AnyMatch:
    match = new_match(seed)
    for move in moves:
        match = Match.load(GAME, record_file.decode(record_file.encode(match.record(), match.summary())))
        match.play(move)
    return match


def agrees(seed: int, most_moves: int) -> tuple[int, bool]:
    """Plays a game here, and its moves again in a new process that resumes it before every move.

    Returns the number of moves, and whether both gave the same poses.
    """
    match = new_match(seed)
    moves = [step.text for step in islice(play_out(match), most_moves)]
    elsewhere = subprocess.run(
        [sys.executable, "-m", __name__],
        input=json.dumps([seed, moves]),
        cwd=ROOT,
        env={**os.environ, "PYTHONHASHSEED": str(seed)},
        capture_output=True,
        text=True,
        check=True,
    )
    return len(moves), elsewhere.stdout.strip() == digest(match)


if __name__ == "__main__":
    print(digest(resumed_before_every_move(*json.load(sys.stdin))))
