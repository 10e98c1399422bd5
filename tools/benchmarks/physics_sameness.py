"""Whether the same seed and moves give the same poses in another process, across saving and resuming."""

from __future__ import annotations

import hashlib
import json
import os
import struct
import subprocess
import sys
from itertools import islice

from boardgames.core import record_file
from boardgames.core.autoplay import play_out
from boardgames.core.json_fields import Json
from boardgames.core.match import AnyMatch, Match
from stacker.game import GAME
from tools.benchmarks.bot_games import BotGame
from tools.result_cache import ROOT

LEVELS = ("easy", "random")
FIRST_SEED = 70_000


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
    match = BotGame(LEVELS, seed).new_match()
    for move in moves:
        match = Match.load(GAME, record_file.decode(record_file.encode(match.record(), match.summary())))
        match.play(move)
    return match


def agrees(seed: int, most_moves: int) -> tuple[int, bool]:
    """Plays a game here, and its moves again in a new process that resumes it before every move.

    Returns the number of moves, and whether both gave the same poses.
    """
    match = BotGame(LEVELS, seed).new_match()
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


def run(quick: bool) -> dict[str, Json]:
    games = [agrees(FIRST_SEED + game, 20 if quick else 100) for game in range(1 if quick else 5)]
    return {
        "games": len(games),
        "moves": sum(moves for moves, _same in games),
        "games_that_differ": sum(not same for _moves, same in games),
    }


if __name__ == "__main__":
    print(digest(resumed_before_every_move(*json.load(sys.stdin))))
