"""Checks the explanations of falls: each seesaw against the motion, and each alternative by playing it."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count
from statistics import median
from typing import Any

from boardgames.core.errors import Refusal
from stacker.raft.moves import HandMove, Move, TakeFigure
from stacker.raft.variants import BASES
from stacker.replay.fall_cause import explain
from stacker.replay.loads_at_time import recorded_poses
from stacker.replay.seesaw import Seesaw, measured_seesaws, outward_of, seesaw_of
from stacker.replay.timeline import Fall, TimedMove, Timeline
from stacker.trials.alternatives import Alternative, find_alternative
from tools.benchmarks import replay_games
from tools.benchmarks.baseline import ROOT
from tools.benchmarks.bot_games import BotGame

_FIRST_SEED = 1700


def new_games(falls: int) -> Iterator[Timeline]:
    """Whole games on one base after another, until so many falls. The second round has the live hand."""
    for number in count():
        rounds, base = divmod(number, len(BASES))
        options = ("base", list(BASES)[base]), ("hand", "live" if rounds % 2 else "click")
        timeline = Timeline(BotGame(("easy", "easy", "random"), _FIRST_SEED + number, options).match())
        yield timeline
        falls -= len(timeline.falls)
        if falls <= 0:
            return


def stored_games() -> Iterator[Timeline]:
    """The records of the first release, and two tall piles of `normal` bots."""
    first_release = ROOT.glob("tests/formats/first-release-*/records/raft-*.stacker")
    for path in sorted((*first_release, *ROOT.glob("tools/benchmarks/games/normal-*.stacker"))):
        yield Timeline(replay_games.load(path))


def heavy_side_went_down(timed_move: TimedMove, seesaw: Seesaw) -> bool:
    """Whether the piece that presses most on the heavy side had sunk by the time of the first splash."""
    start, end = (recorded_poses(timed_move, at) for at in (0, timed_move.outcome.fallen[0].seconds))
    piece = next(weight.piece for weight in seesaw.heavy if weight.piece in end)
    return end[piece].z < start[piece].z


def plain_distances_agree(timed_move: TimedMove, seesaw: Seesaw) -> bool:
    """Whether the same side wins if each piece's arm is its distance from the edge before anything moved."""
    start = recorded_poses(timed_move, 0)
    return sum(weight.mass * seesaw.arm_of(start[weight.piece].position) for weight in seesaw.weights) > 0


def falls_when_taken_over(timeline: Timeline, fall: Fall, moves: Iterable[Move]) -> bool:
    """Takes over at the start of the turn, and plays its earlier moves again and then `moves`."""
    turn = next(turn for turn in timeline.turns if turn.fall is fall)
    earlier = timeline.match.history[turn.move_index : fall.timed_move.move_index]
    branch = timeline.match.branch(turn.move_index)
    falls = branch.state.falls
    for move in (*(played.move for played in earlier), *moves):
        branch.play(move)
        if branch.state.falls > falls:
            return True
    return False


def is_true(timeline: Timeline, fall: Fall, alternative: Alternative) -> bool:
    state = fall.timed_move.before
    try:
        if alternative.steps:
            return not falls_when_taken_over(timeline, fall, (step.move for step in alternative.steps))
        lifts = (TakeFigure(state.kit.figure_index(figure)) for figure in state.figures_to_take)
        return all(falls_when_taken_over(timeline, fall, (lift,)) for lift in lifts)
    except Refusal:
        return False


def check(timelines: Iterable[Timeline]) -> dict[str, Any]:
    seesaws: Counter[str] = Counter()
    no_seesaw: Counter[str] = Counter()
    changes: Counter[str] = Counter()
    claims: Counter[str] = Counter()
    seconds, games = [], 0
    for timeline in timelines:
        games += 1
        for fall in timeline.falls:
            timed_move = fall.timed_move
            first = next(measured_seesaws(timed_move), None)
            if seesaw := seesaw_of(timed_move):
                seesaws["shown"] += 1
                seesaws["heavy_side_went_down"] += heavy_side_went_down(timed_move, seesaw)
                seesaws["plain_distances_agree"] += plain_distances_agree(timed_move, seesaw)
                seesaws["of_the_plank_that_gave_way_first"] += seesaw.plank == explain(timed_move).first_piece
            else:
                no_seesaw["weights_disagree" if first else explain(timed_move).cause.name.lower()] += 1
            assert isinstance(timed_move.move, HandMove)
            began = time.process_time()
            alternative = find_alternative(timed_move.before, timed_move.move, outward_of(timed_move))
            seconds.append(time.process_time() - began)
            changes[alternative.change.name.lower() if alternative else "none_found"] += 1
            if alternative:
                claims["true" if is_true(timeline, fall, alternative) else "false"] += 1
    return {
        "games": games,
        "falls": len(seconds),
        "seesaws": dict(seesaws),
        "no_seesaw": dict(no_seesaw),
        "alternatives": dict(changes.most_common()),
        "when_taken_over": dict(claims),
        "cpu_seconds_for_a_search": {"median": median(seconds), "most": max(seconds)},
    }


def run(quick: bool) -> dict[str, Any]:
    return {"new_games": check(new_games(1 if quick else 100)), "stored_games": check(stored_games())}
