"""Times a save at the press of the hand, loading the scores, and finding the game to continue."""

from __future__ import annotations

import os
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest import mock

from boardgames.core import record_file, record_store, scores, scores_file
from boardgames.core.autosave import Autosave
from boardgames.core.match import AnyMatch
from boardgames.core.record import new_id
from stacker.app.registry import find_game

STORED = Path(__file__).resolve().parents[2] / "tests" / "formats" / "1"
# Turn 200 ends a game of Raft, and a turn has five moves.
LONGEST_GAME_MOVES = 1000
LONG_GAME = Path(__file__).resolve().parents[1] / "pictures" / "replay.stacker"


@contextmanager
def empty_data_folder() -> Iterator[None]:
    with TemporaryDirectory() as home, mock.patch.dict(os.environ, STACKER_HOME=home):
        record_store.folder().mkdir()
        yield


def milliseconds(action: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    began = clock()
    action()
    return 1000 * (clock() - began)


def press(match: AnyMatch, repeats: int) -> dict[str, float]:
    """Wall time counts here, since most of it is waiting for the disk."""
    with empty_data_folder(), closing(Autosave(match)) as autosave:
        autosave.save()
        autosave.committed = "figure 0 hold 90"
        times = [milliseconds(autosave.save_without_waiting, time.perf_counter) for _ in range(repeats)]
        assert not autosave.needs_saving
        return {
            "moves": len(match.history),
            "file_kb": record_store.file_of(match).stat().st_size // 1000,
            "median_ms": round(statistics.median(times), 1),
            "longest_ms": round(max(times), 1),
            "cpu_ms": round(milliseconds(autosave.save_without_waiting), 1),
        }


def load_scores_ms(count: int) -> float:
    """Every run also has its record. The ids are new, so nothing has been read before."""
    match = record_store.load(STORED / "raft-daily.stacker", find_game)
    with empty_data_folder():
        runs = []
        for _number in range(count):
            match.update_header(id=new_id())
            record_store.mark_as_own(match)
            record_store.file_of(match).write_bytes(record_file.encode(match.record(), match.summary()))
            runs.append(match.summary())
        scores_file.write(runs)
        took = milliseconds(scores.load)
        assert len(scores.load().runs) == count
        return took


def find_continue_ms(count: int) -> float:
    """No game is unfinished, which is the slowest case."""
    match = record_store.load(STORED / "raft-daily.stacker", find_game)
    content = record_file.encode(match.record(), match.summary())
    with empty_data_folder():
        for _number in range(count):
            record_store.path_for(replace(match.header, id=new_id())).write_bytes(content)
        return milliseconds(lambda: list(record_store.unfinished()))


def growth(measure: Callable[[int], float], small: int, repeats: int) -> dict[str, float]:
    measure(10)
    few, many = (min(measure(count) for _ in range(repeats)) for count in (small, 10 * small))
    return {f"{small}_ms": round(few, 1), f"{10 * small}_ms": round(many, 1), "ratio": round(many / few, 1)}


def run(quick: bool) -> dict[str, Any]:
    small, repeats = (30, 1) if quick else (300, 3)
    match = record_store.load(LONG_GAME, find_game)
    figures = {"press_in_a_real_game": press(match, 20 * repeats)}
    # Only the record's size matters to a save, so the longest game is made by repeating the moves.
    match.history = (match.history * LONGEST_GAME_MOVES)[:LONGEST_GAME_MOVES]
    return figures | {
        "press_in_the_longest_game": press(match, 20 * repeats),
        "load_scores": growth(load_scores_ms, small, repeats),
        "find_continue": growth(find_continue_ms, small, repeats),
    }
