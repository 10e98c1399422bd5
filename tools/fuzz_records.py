"""Damages records of all three games at random. Each must be refused, or open and save and open again.

python tools/fuzz_records.py [--cases N] [--seed S] [--keep FOLDER]

Case i has the seed S+i, and runs in a worker process under a cap on its time and, on Linux, its memory.
"""

import argparse
import json
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from boardgames.core import record_file, record_store  # noqa: E402
from boardgames.core.errors import Refusal  # noqa: E402
from boardgames.core.match import AnyMatch, Match  # noqa: E402
from boardgames.core.players import Player  # noqa: E402
from boardgames.core.record import record_json  # noqa: E402
from boardgames.core.worker import Finished, Worker  # noqa: E402
from stacker.app import report  # noqa: E402
from stacker.app.registry import find_game  # noqa: E402
from tools.record_mutations import mutated  # noqa: E402

FORMATS = ROOT / "tests" / "formats" / "1"
MOST_SECONDS = 60
MOST_BYTES = 1024**3
REFUSED, OPENED = "refused", "opened"
_LIVE_MOVES = ("figure 2 hold 5", "plank 0", "lay 0 0 0", "stand 0 0 0 back 5", "stand 0 0 0 hold 5")


@cache
def samples() -> dict[str, bytes]:
    """Written records, records with a committed move, and scripts."""
    names = ("pool", "cruise", "cruise-solo", "raft-daily", "raft-puzzle", "raft-unfinished")
    matches = {name: record_store.load(FORMATS / f"{name}.stacker", find_game) for name in names}
    live = Match.new(find_game("raft"), [Player("Ann"), Player("Ben")], {"hand": "live"}, seed=1)
    for move in _LIVE_MOVES:
        live.play(move)
    files = {name: (FORMATS / f"{name}.stacker").read_bytes() for name in names}
    files["raft-live"] = record_file.encode(live.record(), live.summary())
    cut_off = {"pool": 9, "cruise": 30, "raft-puzzle": 3, "raft-live": 3}
    for name, count in cut_off.items():
        whole = matches.get(name, live)
        match, move = whole.branch(count), whole.history[count].text
        match.update_header(id="cut-off", date=matches["pool"].header.date, branched_from=None)
        record, summary = replace(match.record(), committed=move), replace(match.summary(), committed=move)
        files[f"{name}-committed"] = record_file.encode(record, summary)
    for name in ("pool", "cruise", "raft-puzzle"):
        record = matches[name].record()
        script = record_json(replace(record, moves=record.moves[:3], outcomes=None))
        files[f"{name}-script"] = json.dumps(script).encode()
    return files


def check(seed: int, folder: Path) -> str:
    """Writes case `seed` into `folder`, and returns REFUSED or OPENED. Any exception is a finding."""
    chance = Random(seed)
    name, content = chance.choice(list(samples().items()))
    path, saved = folder / f"{seed}-{name}.stacker", folder / "saved"
    path.write_bytes(mutated(content, chance))
    with suppress(Refusal):
        record_file.read_summary(path)
    try:
        match = record_store.load(path, find_game)
    except Refusal as refusal:
        assert str(refusal).isprintable() or "\u2068" in str(refusal), "the message is not one plain line"
        path.unlink()
        return REFUSED
    _use(match, chance)
    record_file.write(saved, match.record(), match.summary())
    again = record_store.load(saved, find_game)
    assert (again.record(), again.states) == (match.record(), match.states), "it opens as another game"
    assert record_file.read_summary(saved) == match.summary(), "its summary has changed"
    path.unlink()
    return OPENED


def _use(match: AnyMatch, chance: Random) -> None:
    """Does what a player would: looks at the game and, where that is quick, plays on."""
    report.match_text(match)
    if match.header.game == "raft":
        from stacker.replay.timeline import Timeline

        Timeline(match)
        return
    for _move in range(20):
        if not match.status.over:
            match.play(chance.choice(match.game.legal_moves(match.state) or ()))


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))


def run(seeds: range, folder: Path) -> Iterator[tuple[int, str]]:
    """Yields each seed with REFUSED, OPENED or what went wrong. A failing case stays in `folder`."""
    remaining = iter(seeds)
    while True:
        with closing(Worker(_limit_memory)) as worker:
            for seed in remaining:
                yield seed, _result(worker, seed, folder)
                if worker.inline:
                    break
            else:
                return


def _result(worker: Worker, seed: int, folder: Path) -> str:
    worker.start(check, seed, folder)
    deadline = time.monotonic() + MOST_SECONDS
    while time.monotonic() < deadline:
        try:
            events = worker.poll()
        except Exception as error:
            return f"{type(error).__name__}: {error}"
        if events:
            return str(events[0].result) if isinstance(events[0], Finished) else "the process died"
        time.sleep(0.002)
    return f"no answer in {MOST_SECONDS} s"


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--cases", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="a folder for the files that fail")
    given = parser.parse_args()
    counts = Counter({REFUSED: 0, OPENED: 0, "failed": 0})
    with TemporaryDirectory() as scratch:
        folder = given.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        for seed, result in run(range(given.seed, given.seed + given.cases), folder):
            if result not in (REFUSED, OPENED):
                print(f"seed {seed}: {result}", flush=True)
            counts[result if result in (REFUSED, OPENED) else "failed"] += 1
    print(", ".join(f"{count} {name}" for name, count in counts.items()))
    return 1 if counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
