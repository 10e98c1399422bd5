"""How long a quiet move keeps players waiting: from the click to the next prompt, with the real worker."""

from __future__ import annotations

import time
from statistics import median
from typing import Any

from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import Player
from boardgames.ui import prefs
from boardgames.ui.app import App
from stacker.game import GAME
from stacker.raft.kit import Kind
from stacker.turn import intents
from tools.benchmarks import windowed

_FRAME = 1 / 60


def run(quick: bool) -> dict[str, Any]:
    return windowed.in_own_window(__name__, quick)


def bot_game(level: str, players: int, turns: int) -> AnyMatch:
    match = Match.new(GAME, [Player(f"Player {seat + 1}", None) for seat in range(players)], {}, 1)
    while not match.status.over and match.state.turn <= turns:
        turn = match.state.turn
        for move in GAME.plan(level, match.state, match.chance("bot")):
            if match.status.over or match.state.turn != turn or not match.allows(move):
                break
            match.play(move)
    return match


def measure(app: App, quick: bool) -> dict[str, Any]:
    prefs.INSTANT_REPLAY.set(False)
    return {
        "untidy_raft": waits_in(app, bot_game("easy", 2, 4 if quick else 14)),
        "tall_raft": waits_in(app, bot_game("hard", 1, 4 if quick else 24)),
    }


def waits_in(app: App, script: AnyMatch) -> dict[str, Any]:
    """A bot's moves, found beforehand, are played again as a person's."""
    screen = windowed.play(app, script.branch(0))
    waits, ticks, planks = [], [], 0
    left_out: dict[str, list[float]] = {"first_move_s": [], "falls_s": []}
    for step in script.history:
        start = last = time.perf_counter()
        screen.send(intents.Play(step.move))
        while not screen.controller.aim and not screen.state.ending:
            now = time.perf_counter()
            app.tick(min(now - last, 0.1))
            last = now
            if app.top is screen:
                ticks.append(time.perf_counter() - now)
            time.sleep(max(0.0, now + _FRAME - time.perf_counter()))
        if step.outcome and step.outcome.fallen:
            left_out["falls_s"].append(time.perf_counter() - start)
        elif step is script.history[0]:
            # It also waits for the worker to start.
            left_out["first_move_s"].append(time.perf_counter() - start)
        elif step.outcome:
            waits.append(time.perf_counter() - start)
            planks = max(planks, len(screen.state.on_raft(Kind.PLANK)))
    return {
        "moves_without_a_fall": len(waits),
        "left_out": left_out,
        "most_planks": planks,
        "median_s": median(waits),
        "longest_s": max(waits),
        "within_0.6_s_percent": 100 * sum(wait <= 0.6 for wait in waits) / len(waits),
        "longest_frame_ms": 1000 * max(ticks[5:]),
    }
