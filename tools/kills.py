"""Kills running games at random moments, and checks that their records have every committed move."""

from __future__ import annotations

import multiprocessing
import os
import time
from collections import Counter
from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from typing import Any
from unittest import mock

from boardgames.core import record_store
from boardgames.core.errors import Refusal
from boardgames.core.game import Progress
from boardgames.core.live_match import LiveMatch, MoveApplied, Planned
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import Player, bot_player
from boardgames.core.record import Record, new_id
from boardgames.core.worker import Worker
from stacker.app.registry import find_game
from stacker.game import GAME, Raft
from stacker.raft.outcome import PartialOutcome

BETWEEN_MOVES, SETTLING, COLLAPSE, HOLD, TAKE_BACK = (
    "between moves",
    "settling",
    "collapse",
    "hold",
    "take-back",
)
_LONGEST_DELAY_SECONDS = 0.06
# Physics is shown more slowly than it is computed. The pauses stand for that, and cost no CPU time.
_PAUSE_SECONDS = 0.02
_FRAMES_HELD = 8
# Figure 4 stands on the inner end of two planks, and holds them and two chests over the water.
_COUNTERWEIGHT = {
    0: (47, -15, 0.25),
    1: (47, -15, 0.75),
    42: (84, -20, 5.0),
    43: (84, -10, 5.0),
    88: (7, -15, 16.79),
}
_OTHER_FIGURES = {84: (-36, 18, 8.922), 85: (-18, 18, 11.449), 86: (0, 18, 14.982), 87: (18, 18, 22.024)}


@dataclass(frozen=True)
class Scenario:
    """A Raft move and the moves before it, or a game of bots. The kill comes soon after `phase` begins."""

    game: str
    phase: str = BETWEEN_MOVES
    before: tuple[str, ...] = ()
    move: str = ""
    # How a hold of `move` ends: "hold" or "back". Empty for a plain move.
    hold_ends: str = ""


PLANK_IN_HAND = "figure 0", "plank 5", "lay 0 0 0"
SCENARIOS = (
    Scenario("raft", COLLAPSE, move="figure 4"),
    Scenario("raft", HOLD, PLANK_IN_HAND, "stand 0 0 0", "hold"),
    Scenario("pool"),
    Scenario("raft", TAKE_BACK, PLANK_IN_HAND, "stand 0 0 0", "back"),
    Scenario("raft", COLLAPSE, move="figure 4", hold_ends="hold"),
    Scenario("raft", HOLD, move="figure 4", hold_ends="hold"),
    Scenario("cruise"),
    Scenario("raft", SETTLING, PLANK_IN_HAND, "stand 0 0 0"),
)


@dataclass(frozen=True)
class Committed:
    """Reports that the player can see this move being played. Its record must have one of `texts` there."""

    match_id: str
    index: int
    texts: tuple[str, ...]


def kill_repeatedly(folder: Path, kills: int) -> dict[str, Any]:
    """Starts and kills `kills` processes that keep their data under `folder`, and returns the counts."""
    GAME.warm_up()
    chance = Random(0)
    phases: Counter[str] = Counter()
    counts = Counter(
        committed_moves=0, resolved_on_load=0, moves_lost=0, falls_lost=0, records_that_do_not_open=0
    )
    for number in range(kills):
        scenario = SCENARIOS[number % len(SCENARIOS)]
        # A game of bots is resumed where the last process left it, as "Continue" would.
        with mock.patch.dict(os.environ, STACKER_HOME=str(folder / scenario.game)):
            reports = _run_and_kill(scenario, number, chance.uniform(0, _LONGEST_DELAY_SECONDS))
            phase = next(report for report in reversed(reports) if isinstance(report, str))
            phases[phase] += 1
            counts.update(
                _check([each for each in reports if isinstance(each, Committed)], COLLAPSE in reports)
            )
    mid_write = len(list(folder.rglob("*.part")))
    return {"kills": kills, "by_phase": dict(phases), "kills_in_mid_write": mid_write, **counts}


def _check(committed: list[Committed], saw_a_fall: bool) -> Counter[str]:
    latest = {(report.match_id, report.index): report.texts for report in committed}
    counts = Counter(committed_moves=len(latest))
    saved: dict[str, list[str]] = {}
    for match_id in {report.match_id for report in committed}:
        for path in record_store.folder().glob(f"*-{match_id}.stacker"):
            try:
                match = record_store.load(path, find_game)
            except Refusal:
                counts["records_that_do_not_open"] += 1
                continue
            saved[match_id] = [played.text for played in match.history]
            counts["resolved_on_load"] += match.resolved_on_load
            counts["falls_lost"] += saw_a_fall and not match.status.details["falls"]
    for (match_id, index), texts in latest.items():
        counts["moves_lost"] += not set(saved.get(match_id, [])[index : index + 1]) & set(texts)
    return counts


def _run_and_kill(scenario: Scenario, seed: int, delay: float) -> list[Committed | str]:
    """Returns what the process reported before it was killed: committed moves, and each phase as it began."""
    # A fork starts with everything imported, which makes a kill cheap.
    context: Any = multiprocessing.get_context("fork" if hasattr(os, "fork") else "spawn")
    ours, theirs = context.Pipe(duplex=False)
    start = _raft_after(scenario.before) if scenario.game == "raft" else None
    process = context.Process(target=_play, args=(scenario, start, seed, theirs))
    with ours:
        with theirs:
            process.start()
        try:
            reports = [ours.recv()]
            while reports[-1] != scenario.phase:
                reports.append(ours.recv())
            time.sleep(delay)
            if not process.is_alive():
                raise RuntimeError("the game ended by itself")
        finally:
            process.kill()
            process.join()
        with suppress(EOFError, OSError):
            while True:
                reports.append(ours.recv())
    return reports


def counterweight_position() -> dict[str, Any]:
    pieces = {str(piece): [*place, 0, 0, 0, 1] for piece, place in _COUNTERWEIGHT.items()}
    pieces |= {str(piece): [*place, 0, 0, 0.707107, 0.707107] for piece, place in _OTHER_FIGURES.items()}
    return {"pieces": pieces}


@cache
def _raft_after(moves: tuple[str, ...]) -> Record:
    """A plank is placed on the usual start, and a figure is lifted where it is a counterweight."""
    position = None if moves else counterweight_position()
    match = Match.new(GAME, [Player("Ann"), Player("Ben")], {"hand": "live"}, 1, position)
    for move in moves:
        match.play(move)
    return match.record()


def _play(scenario: Scenario, start: Record | None, seed: int, pipe: Connection) -> None:
    if start is None:
        _play_bots_for_ever(scenario.game, seed, pipe.send)
    else:
        match = Match.load(
            _ReportingRaft(pipe.send), replace(start, header=replace(start.header, id=new_id()))
        )
        _play_raft_move(match, scenario, pipe.send)
        time.sleep(60)


def _play_raft_move(match: AnyMatch, scenario: Scenario, report: Callable[[object], None]) -> None:
    live = LiveMatch(match, worker=Worker(inline=True))
    live.save()
    place = match.header.id, len(match.history)
    if scenario.hold_ends:
        longest, made = f"{scenario.move} hold 90", f"{scenario.move} {scenario.hold_ends} {_FRAMES_HELD}"
        live.begin(match.game.parse(longest))
        report(Committed(*place, (longest,)))
        report(HOLD)
        for frame in range(1, _FRAMES_HELD + 1):
            live.steer(frame)
            live.poll()
            time.sleep(_PAUSE_SECONDS / 4)
        # While the decision is being written, either text is right.
        report(Committed(*place, (longest, made)))
        live.conclude(match.game.parse(made))
    else:
        made = scenario.move
        live.submit(made)
    report(Committed(*place, (made,)))
    report(TAKE_BACK if scenario.hold_ends == "back" else SETTLING)
    while live.busy:
        live.poll()
    report(BETWEEN_MOVES)


class _ReportingRaft(Raft):
    """Reports the first splash from inside the physics, and pauses after each part of an outcome."""

    def __init__(self, report: Callable[[object], None]) -> None:
        self._report = report

    def resolve(self, state: Any, move: Any, chance: Random, progress: Progress | None = None) -> Any:
        return GAME.resolve(state, move, chance, self._watch)

    def resolve_live(
        self, state: Any, chance: Random, move: Any, progress: Progress
    ) -> Generator[None, Any, Any]:
        return GAME.resolve_live(state, chance, move, self._watch)

    def _watch(self, part: object) -> None:
        if isinstance(part, PartialOutcome) and part.fallen:
            self._report(COLLAPSE)
        time.sleep(_PAUSE_SECONDS)


def _play_bots_for_ever(game_id: str, seed: int, report: Callable[[object], None]) -> None:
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
                    report(Committed(match.header.id, len(match.history) - 1, (event.step.text,)))
                    report(BETWEEN_MOVES)
        live.close()
