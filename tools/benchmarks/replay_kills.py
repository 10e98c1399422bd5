"""Kills the program at random moments, and checks that its record opens and lacks no finished move."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import Any

from boardgames.core import record_store
from boardgames.core.errors import Refusal
from boardgames.core.live_match import LiveMatch, MoveApplied, Planned
from boardgames.core.match import Match
from boardgames.core.players import bot_player
from stacker.app.registry import GAME_IDS, find_game

ROOT = Path(__file__).resolve().parents[2]
LONGEST_LIFE_SECONDS = 0.25


def run(quick: bool) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        return kill_repeatedly(Path(folder), 20 if quick else 200)


def kill_repeatedly(folder: Path, kills: int) -> dict[str, Any]:
    """Each life resumes the game that the last life of that kind left, as "Continue" would."""
    chance = Random(0)
    unreadable = lost = finished_moves = 0
    for life in range(kills):
        game_id = GAME_IDS[life % len(GAME_IDS)]
        told = _live_and_die(folder / game_id, game_id, life, chance.uniform(0, LONGEST_LIFE_SECONDS))
        finished_moves += len(told)
        saved: dict[str, list[str]] = {}
        for path in (folder / game_id / "records").glob("*.stacker"):
            # Older records were checked when they were new.
            if path.stat().st_mtime >= (folder / game_id / "born").stat().st_mtime:
                try:
                    match = record_store.load(path, find_game)
                    saved[match.header.id] = [step.text for step in match.history]
                except Refusal:
                    unreadable += 1
        lost += sum(saved.get(id_, [])[int(index) :][:1] != [text] for id_, index, text in told)
    return {
        "kills": kills,
        "kills_in_mid_write": len(list(folder.rglob("*.part"))),
        "finished_moves": finished_moves,
        "moves_lost": lost,
        "records_that_do_not_open": unreadable,
    }


def _live_and_die(home: Path, game_id: str, seed: int, seconds: float) -> list[list[str]]:
    home.mkdir(exist_ok=True)
    (home / "born").touch()
    command = [sys.executable, "-m", __name__, game_id, str(seed)]
    environment = os.environ | {"STACKER_HOME": str(home)}
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True) as victim:
        assert victim.stdout is not None
        first = victim.stdout.readline()
        time.sleep(seconds)
        if victim.poll() is not None:
            raise RuntimeError("the game ended by itself")
        victim.kill()
        return [line.split(" ", 2) for line in (first + victim.stdout.read()).split("\n")[:-1]]


def _play_for_ever(game_id: str, seed: int) -> None:
    """Prints each move when a scene would begin to show it."""
    while True:
        if entry := next(record_store.unfinished(), None):
            match = record_store.open_match(entry.path, find_game)
        else:
            match = Match.new(find_game(game_id), [bot_player("random", seat) for seat in (0, 1)], seed=seed)
        table = LiveMatch(match, inline=True)
        while table.busy or not match.status.over:
            if not table.busy:
                table.think()
            for event in table.poll():
                if isinstance(event, Planned):
                    table.submit(event.moves[0])
                elif isinstance(event, MoveApplied):
                    print(match.header.id, len(match.history) - 1, event.step.text, flush=True)
        table.close()


if __name__ == "__main__":
    _play_for_ever(sys.argv[1], int(sys.argv[2]))
