"""How long codes are: the longest kind of twenty pieces on each base, and the rafts of a real game."""

from __future__ import annotations

from dataclasses import replace
from random import Random
from typing import Any

from stacker.codes.packing import to_code
from stacker.codes.scenario import MAX_TITLE, at_turn
from stacker.raft.variants import BASES
from tests.editor.building import twenty_pieces
from tools.benchmarks import replay_games
from tools.benchmarks.aiming_rafts import TOWER


def run(quick: bool) -> dict[str, Any]:
    seeds = range(5 if quick else 50)
    scenarios = [twenty_pieces(base, Random(seed)) for base in BASES for seed in seeds]
    lengths = [len(to_code(scenario)) for scenario in scenarios]
    chinese = "".join(map(chr, Random(0).choices(range(0x4E00, 0x9FA0), k=MAX_TITLE)))
    tower = replay_games.load(TOWER)
    rafts = (at_turn(tower, turn) for turn in (1, 9, tower.state.turn))
    return {
        "twenty pieces": {"codes": len(lengths), "shortest": min(lengths), "longest": max(lengths)},
        "longest with a Chinese title": max(len(to_code(replace(each, title=chinese))) for each in scenarios),
        "tower": {f"{len(raft.first_state.poses)} pieces": len(to_code(raft)) for raft in rafts},
    }
