"""How soon pressing, letting go and taking back show, on rafts of 30 to 60 pieces. Nothing is drawn.

The wall time is taken through the turn controller, with the real worker and with saving, up to the first
tick that shows physics from after the input. The engine's share of it is also given as CPU time.
"""

from __future__ import annotations

import os
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from unittest.mock import patch

from boardgames.core import record_file
from boardgames.core.json_fields import Json
from boardgames.core.live_match import LiveMatch
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import Player
from boardgames.core.worker import Worker
from stacker.game import GAME
from stacker.physics import Holding, HoldStart
from stacker.raft.moves import Move, TakeFigure
from stacker.raft.track import FRAME_RATE
from stacker.turn import intents
from stacker.turn.controller import TurnController
from stacker.turn.live_hold import FEWEST_FRAMES_AHEAD
from tools.benchmarks.aiming_rafts import TOWER
from tools.benchmarks.bot_games import STANDARD_GAMES
from tools.benchmarks.distribution import summarize

PIECES = range(30, 61)
_TICK = 1 / 60
_AIMING_SECONDS = 0.5
_HELD_FRAMES = 15


def positions(match: AnyMatch, count: int) -> Iterator[tuple[AnyMatch, Move]]:
    """Moves with physics, spread over the game, each with a live game of people that has reached it."""
    people = tuple(Player(f"Player {seat + 1}") for seat in range(len(match.players)))
    header = replace(match.header, players=people, options={**match.header.options, "hand": "live"})
    live = Match.load(GAME, replace(match.record(), header=header))
    numbers = [
        n for n, step in enumerate(live.history) if step.outcome and len(live.states[n].poses) in PIECES
    ]
    for index in sorted({round(n * (len(numbers) - 1) / (count - 1)) for n in range(count)}):
        yield live.branch(numbers[index]), live.history[numbers[index]].move


def wall_ms(match: AnyMatch, move: Move, take_back: bool) -> tuple[float, float]:
    """The delay after the press, and after the input that ends the hold."""
    live_match = LiveMatch(match)
    turn = TurnController(live_match, Worker())

    def ms_until(shown: Callable[[], bool], intent: intents.Intent | None = None) -> float:
        began = last = time.perf_counter()
        if intent:
            turn.handle(intent)
        while not shown():
            time.sleep(max(0.0, last + _TICK - time.perf_counter()))
            now = time.perf_counter()
            turn.advance(now - last)
            last = now
        return 1000 * (time.perf_counter() - began)

    def is_past(frame: int) -> bool:
        return (
            turn.playback is None
            or turn.playback.applied is not None
            or turn.playback.seconds > frame / FRAME_RATE
        )

    try:
        # A worker has long been running by the time a raft is this full.
        live_match.think("random")
        while live_match.busy:
            live_match.poll()
            time.sleep(_TICK)
        turn.start()
        aimed = time.perf_counter() + _AIMING_SECONDS
        ms_until(lambda: time.perf_counter() > aimed and not turn.busy)
        turn.handle(intents.Suggest(move))
        press = ms_until(lambda: is_past(0), intents.Grip())
        ms_until(lambda: is_past(_HELD_FRAMES))
        frames = turn.hold.frames if turn.hold else 0
        return press, ms_until(lambda: is_past(frames), intents.TakeBack() if take_back else intents.LetGo())
    finally:
        turn.close()
        live_match.close()


def cpu_ms(match: AnyMatch, move: Move, take_back: bool) -> tuple[float, float]:
    """The same for the engine alone, if it has yet to compute all the frames that were asked for ahead."""
    GAME.prepare(match.state)
    reported: list[float] = []
    began = time.process_time()
    holding = Holding(HoldStart.of(match.state, move))
    holding.report_to(lambda _chunk: reported.append(time.process_time()))
    holding.hold_until(_HELD_FRAMES)
    decided = time.process_time()
    holding.hold_until(_HELD_FRAMES + FEWEST_FRAMES_AHEAD)
    held = len(reported)
    holding.finish(take_back)
    return 1000 * (reported[0] - began), 1000 * (reported[held] - decided)


def run(quick: bool) -> dict[str, Json]:
    tower = Match.load(GAME, record_file.read(TOWER))
    games = {"tower": tower} if quick else {"tower": tower, "untidy": STANDARD_GAMES[-1].match()}
    delays: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, STACKER_HOME=home):
        for game in games.values():
            for index, (match, move) in enumerate(positions(game, 3 if quick else 12)):
                take_back = index % 2 == 1 and not isinstance(move, TakeFigure)
                for clock, measure in (("engine_cpu", cpu_ms), ("wall", wall_ms)):
                    press, end = measure(match, move, take_back)
                    delays[clock]["press"].append(press)
                    delays[clock]["take_back" if take_back else "let_go_or_lift_clear"].append(end)
    return {
        clock: {name: summarize(values, "ms", (100,)) for name, values in inputs.items()}
        for clock, inputs in delays.items()
    }
