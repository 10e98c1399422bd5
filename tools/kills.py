"""Kills a game between bots at random moments, and checks that its record has every finished move."""

import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

from boardgames.core import record_store
from boardgames.core.errors import Refusal
from boardgames.core.live_match import LiveMatch, MoveApplied, Planned
from boardgames.core.match import Match
from boardgames.core.players import bot_player
from boardgames.core.worker import Worker
from stacker.app.registry import GAME_IDS, find_game

ROOT = Path(__file__).resolve().parents[1]
LONGEST_RUN_SECONDS = 0.25


def kill_repeatedly(folder: Path, kills: int) -> dict[str, int]:
    """Starts and kills `kills` processes that keep their data under `folder`, and returns the counts.

    The games take turns. Each process resumes the match that the last one left, as "Continue" would.
    """
    chance = Random(0)
    unreadable = lost = finished_moves = 0
    for number in range(kills):
        game_id = GAME_IDS[number % len(GAME_IDS)]
        reported = _run_and_kill(folder / game_id, game_id, number, chance.uniform(0, LONGEST_RUN_SECONDS))
        finished_moves += len(reported)
        saved: dict[str, list[str]] = {}
        for path in (folder / game_id / "records").glob("*.stacker"):
            # Older records were checked when they were new.
            if path.stat().st_mtime >= (folder / game_id / "started").stat().st_mtime:
                try:
                    match = record_store.load(path, find_game)
                    saved[match.header.id] = [step.text for step in match.history]
                except Refusal:
                    unreadable += 1
        lost += sum(saved.get(match_id, [])[int(index) :][:1] != [text] for match_id, index, text in reported)
    return {
        "kills": kills,
        "kills_in_mid_write": len(list(folder.rglob("*.part"))),
        "finished_moves": finished_moves,
        "moves_lost": lost,
        "records_that_do_not_open": unreadable,
    }


def _run_and_kill(home: Path, game_id: str, seed: int, seconds: float) -> list[list[str]]:
    """Returns the match id, index and text of each move that the process reported before it was killed."""
    home.mkdir(exist_ok=True)
    (home / "started").touch()
    command = [sys.executable, "-m", __name__, game_id, str(seed)]
    environment = os.environ | {"STACKER_HOME": str(home)}
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        first = process.stdout.readline()
        time.sleep(seconds)
        if process.poll() is not None:
            raise RuntimeError("the game ended by itself")
        process.kill()
        return [line.split(" ", 2) for line in (first + process.stdout.read()).split("\n")[:-1]]


def _play_for_ever(game_id: str, seed: int) -> None:
    """Plays match after match, and prints each move at the moment when a screen would start to show it."""
    while True:
        if record := next(record_store.unfinished(), None):
            match = record_store.open_match(record.path, find_game)
        else:
            match = Match.new(find_game(game_id), [bot_player("random", seat) for seat in (0, 1)], seed=seed)
        live = LiveMatch(match, worker=Worker(inline=True))
        while live.busy or not match.status.over:
            if not live.busy:
                live.think()
            for event in live.poll():
                if isinstance(event, Planned):
                    live.submit(event.moves[0])
                elif isinstance(event, MoveApplied):
                    print(match.header.id, len(match.history) - 1, event.step.text, flush=True)
        live.close()


if __name__ == "__main__":
    _play_for_ever(sys.argv[1], int(sys.argv[2]))
