"""Writes assets/solo/reach: the bots' median scores, which set the medals, and `hard`'s best runs.

It plays the runs of `python tools/bench.py bots --only reach`, unless they are cached.
"""

import argparse
import json
import shutil
import sys
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from stacker.raft.variants import BASES
from stacker.solo.medals import BOT_SCORES
from stacker.solo.menu.reach_tab import bot_run
from tools.benchmarks.reach_runs import LEVELS, SEEDS, record_path, runs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="one seed, for a first look")
    seeds = SEEDS[:1] if parser.parse_args().quick else SEEDS
    medians = {}
    for base in BASES:
        medians[base] = {
            level: int(median(run["score"] for run in runs(level, base, seeds))) for level in LEVELS[1:]
        }
        hard = zip(seeds, runs("hard", base, seeds), strict=True)
        shown = {seed: run["score"] for seed, run in hard if 2 * run["turns_held_down"] >= run["turns"]}
        shutil.copy(record_path("hard", base, max(shown, key=shown.__getitem__)), bot_run(base))
    BOT_SCORES.write_text(json.dumps(medians, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
