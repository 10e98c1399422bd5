"""What a record past a limit costs until it is refused, and how the cost grows below the limits.

A refusal is a whole run of `stacker inspect`, with Python's start. Times are CPU times. Needs Linux.
"""

from __future__ import annotations

import gc
import io
import json
import os
import subprocess
import sys
import time
import tracemalloc
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from boardgames.core import record_archive, record_file
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.core.record import PackedOutcome, Record, record_json
from stacker.app.registry import find_game
from stacker.game import GAME
from stacker.raft.outcome import Impact, Outcome
from stacker.raft.track import Track

ROOT = Path(__file__).resolve().parent.parent.parent
FORMATS = ROOT / "tests" / "formats" / "1"
# A child of this large process would inherit its peak memory, so a small one starts `stacker`.
_MEASURE = """
import resource, subprocess, sys
status = subprocess.run([sys.executable, "-m", "stacker", "inspect", sys.argv[1]]).returncode
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024)
"""


def packed(record: Record, **keys: Any) -> bytes:
    text = json.dumps(record_json(record) | keys, ensure_ascii=False, separators=(",", ":")).encode()
    tracks = b"".join(outcome.track for outcome in record.outcomes or ())
    return record_archive.pack({record_archive.RECORD: text, record_archive.TRACKS: tracks})


def pool(**keys: Any) -> bytes:
    return packed(record_file.read(FORMATS / "pool.stacker"), **keys)


def raft(change: Callable[[Outcome], Outcome]) -> Record:
    """A whole game, with each of its outcomes changed."""
    match = Match.load(GAME, record_file.read(FORMATS / "raft.stacker"))
    stored = (GAME.store(played.outcome and change(played.outcome)) for played in match.history)
    return replace(match.record(), outcomes=tuple(map(PackedOutcome.of, stored)))


def pieces_of(outcome: Outcome) -> tuple[int, ...]:
    return (*outcome.rest, *(splash.piece for splash in outcome.fallen))


def with_impacts(count: int) -> bytes:
    def noisy(outcome: Outcome) -> Outcome:
        return replace(outcome, impacts=(Impact(0, pieces_of(outcome)[0], -1, 30),) * count)

    return packed(raft(noisy))


def with_frames(count: int) -> bytes:
    def lengthened(outcome: Outcome) -> Outcome:
        pieces = pieces_of(outcome)
        upright = bytes(12) + (32767).to_bytes(2, "little")
        return replace(outcome, track=Track(pieces, count, upright * len(pieces) * count))

    return packed(raft(lengthened))


def swaps(count: int, written: bool, last: str = "plank 2") -> bytes:
    """A game of `count` moves, in which the first player cannot decide on a plank."""
    match = Match.new(GAME, [Player("Ann"), Player("Ben")], seed=0)
    lift = match.play("figure 0")
    moves = (lift.text, *(f"plank {number % 2}" for number in range(count - 2)), last)
    outcomes = (lift.packed, *[PackedOutcome(None, b"")] * (count - 1)) if written else None
    return packed(replace(match.record(), moves=moves, outcomes=outcomes))


def many_files() -> bytes:
    buffer = io.BytesIO(pool())
    with zipfile.ZipFile(buffer, "a") as archive:
        for number in range(70_000):
            archive.writestr(str(number), b"")
    return buffer.getvalue()


def track_bomb() -> bytes:
    record = record_file.read(FORMATS / "raft.stacker")
    bomb = PackedOutcome(None, zlib.compress(bytes(63 << 20)))
    return packed(replace(record, outcomes=(*(record.outcomes or ())[:-2], bomb, bomb)))


PAST_A_LIMIT: dict[str, Callable[[], bytes]] = {
    "file_size": lambda: bytes(65 << 20),
    "json_size": lambda: pool(note=" " * (60 << 20)),
    "players": lambda: pool(players=[{"name": "a"}] * 1_200_000),
    "empty_lists": lambda: pool(note=[[]] * 5_000_000),
    "empty_texts": lambda: pool(note=[""] * 5_000_000),
    "depth": lambda: pool(note=[[]] * 120_000 + [json.loads("[" * 32 + "]" * 32)]),
    "tag": lambda: pool(tags={"note": "😀" + "x" * 16_000_000}),
    "name": lambda: pool(players=[{"name": "😀" + "x" * 16_000_000}]),
    "moves": lambda: swaps(20_001, written=False),
    "last_move_mistyped": lambda: swaps(20_000, written=False, last="plnak 2"),
    "files_in_archive": many_files,
    "rows": lambda: with_impacts(20_000),
    "tracks": track_bomb,
}
# Each takes a size, which is nearly at its limit when that is 10.
BELOW_THE_LIMITS: dict[str, Callable[[int], bytes]] = {
    "script_moves": lambda size: swaps(2000 * size, written=False),
    "written_moves": lambda size: swaps(2000 * size, written=True),
    "values": lambda size: pool(note=[{"a": 0.5}] * 12_000 * size),
    "text": lambda size: pool(note="x" * 1_600_000 * size),
    "rows": lambda size: with_impacts(600 * size),
    "tracks": lambda size: with_frames(400 * size),
}


def refusal_cost(content: bytes) -> dict[str, Any]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "record")
        path.write_bytes(content)
        environment = os.environ | {"STACKER_HOME": folder}
        command = [sys.executable, "-c", _MEASURE, str(path)]
        result = subprocess.run(
            command, cwd=ROOT, env=environment, capture_output=True, text=True, check=True
        )
    status, seconds, megabytes = result.stdout.split()[-3:]
    assert status == "2", result
    return {"cpu_s": round(float(seconds), 2), "peak_MB": int(megabytes)}


def open_content(content: bytes) -> None:
    record = record_file.decode(content)
    Match.load(find_game(record.header.game), record)


def growth(make: Callable[[int], bytes], rounds: int) -> dict[str, Any]:
    """The least time of `rounds` turns each, and the peak of Python's and numpy's allocations."""
    contents, seconds, peaks = (make(1), make(10)), [float("inf")] * 2, []
    for index in (0, 1) * rounds:
        gc.collect()
        began = time.process_time()
        open_content(contents[index])
        seconds[index] = min(seconds[index], time.process_time() - began)
    for content in contents:
        tracemalloc.start()
        open_content(content)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    return {
        "large_cpu_s": round(seconds[1], 2),
        "large_MB": peaks[1] >> 20,
        "time_ratio": round(seconds[1] / seconds[0], 1),
        "memory_ratio": round(peaks[1] / peaks[0], 1),
    }


def run(quick: bool) -> dict[str, Any]:
    return {
        "refusals": {name: refusal_cost(make()) for name, make in PAST_A_LIMIT.items()},
        "ten_times_the_size": {
            name: growth(make, 1 if quick else 3) for name, make in BELOW_THE_LIMITS.items()
        },
    }
