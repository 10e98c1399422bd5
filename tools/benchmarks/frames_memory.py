"""Resident memory of the window and its worker: over one full game of bots, and over twenty short ones."""

from __future__ import annotations

import os
import time
from pathlib import Path
from typing import Any

from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.ui.app import App
from stacker.game import GAME
from tools.benchmarks import frames_drawing, windowed

# The program's clock runs fast, and only some frames are drawn: memory does not depend on either.
_TICK, _TICKS_A_FRAME = 0.25, 8


def run(quick: bool) -> dict[str, Any]:
    return windowed.in_own_window(__name__, quick)


def resident_mb(pid: int | None) -> float:
    if pid is None:
        return 0.0
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def play_out(app: App, levels: list[str], seed: int) -> tuple[float, int]:
    """The most that window and worker held together, and the number of turns."""
    players = [Player(f"Bot {seat + 1}", level) for seat, level in enumerate(levels)]
    screen = windowed.play(app, Match.new(GAME, players, {}, seed))
    peak, ticks = 0.0, 0
    while not screen.state.ending or app.busy:
        if screen.live_match.busy:
            time.sleep(0.02)
        app.tick(_TICK, render=ticks % _TICKS_A_FRAME == 0 and not screen.live_match.busy)
        ticks += 1
        peak = max(peak, resident_mb(os.getpid()) + resident_mb(screen.live_match.worker_pid))
    app.tick(_TICK)
    return peak, screen.state.turn


def with_people_mb(app: App) -> dict[str, Any]:
    """A game with a person has a second worker, for the search for room. It is weighed at a full raft."""
    screen = frames_drawing.aiming_screen(app)
    while screen.busy:
        time.sleep(0.02)
        app.tick(_TICK)
    search = windowed.search_worker_pid(screen)
    processes = os.getpid(), screen.live_match.worker_pid, search
    return {"search_worker": resident_mb(search), "all": sum(map(resident_mb, processes))}


def measure(app: App, quick: bool) -> dict[str, Any]:
    peak, turns = play_out(app, ["easy"] if quick else ["easy", "easy"], 1)
    after = []
    for seed in range(8 if quick else 20):
        play_out(app, ["random"], seed)
        after.append(round(resident_mb(os.getpid()), 1))
    half = len(after) // 2
    return {
        "full_game": {"turns": turns, "peak_with_worker_mb": peak},
        "window_after_each_game_mb": after,
        "growth_over_second_half_mb": after[-1] - after[half - 1],
        "with_people_mb": with_people_mb(app),
    }
