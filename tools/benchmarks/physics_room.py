"""How much processor time the search for room takes, on played rafts and on rafts with no room left."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import replace
from random import Random

import numpy as np

from boardgames.core.json_fields import Json
from stacker.raft.kit import Kind
from stacker.raft.lay_filter import LayFilter
from stacker.raft.moves import Lay
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.placing import hold
from stacker.raft.room_search import find_room, must_drop, search_grid
from stacker.raft.solids import Floats
from stacker.raft.state import AdvancedRules, Phase, State
from tools import crowded_rafts
from tools.benchmarks.bot_games import QUICK_GAMES, STANDARD_GAMES
from tools.benchmarks.distribution import summarize

RULES = (AdvancedRules(), AdvancedRules(nails=True, cracks=True))
# On each raft with no room, this many lays are also tested one by one.
SAMPLE = 100


def seconds(search: Callable[[State], object], state: State) -> float:
    # A new mapping of poses, so that the pile's geometry is built anew as it is in a worker.
    state, began = replace(state, poses=dict(state.poses)), time.process_time()
    search(state)
    return time.process_time() - began


def timed(states: list[State]) -> dict[str, Json]:
    return summarize([seconds(find_room, state) for state in states], "s", (1, 2))


def whole_grid(state: State) -> Floats:
    return np.concatenate(list(search_grid(geometry_of(state.kit, state.poses))))


def filter_whole_grid(state: State) -> None:
    LayFilter(state).refused(whole_grid(state))


def lay_by_lay(state: State) -> float:
    """The time that `hold` would need for the whole grid, estimated from a sample."""
    grid = whole_grid(state)
    sample = [Lay(*row) for row in np.random.default_rng(0).choice(grid, SAMPLE).tolist()]
    return seconds(lambda state: [hold(state, lay) for lay in sample], state) * len(grid) / SAMPLE


def measure(games: list[list[State]]) -> dict[str, Json]:
    """Each game is given as its states. Its fullest raft is crowded with chests, with and without marks."""
    held = [[state for state in game if state.phase is Phase.LAY] for game in games]
    fullest = [max(game, key=lambda state: len(state.poses)) for game in held]
    runs = [
        list(crowded_rafts.ever_more_crowded(replace(state, advanced=rules), Random(0)))
        for state in fullest
        for rules in RULES
    ]
    full = [run[-1] for run in runs if must_drop(run[-1])]
    # Where the chests ran out first, the last raft still has room.
    tight = [run[-2] if any(run[-1] is state for state in full) else run[-1] for run in runs]
    starts = [replace(games[0][0], advanced=rules) for rules in RULES]
    return {
        "as_played": timed([state for game in held for state in game[::4]]),
        "little_room": timed(tight),
        "no_room": timed(full),
        # What a search with no room would cost on the rafts that still have some.
        "little_room_whole_grid": summarize(
            [seconds(filter_whole_grid, state) for state in tight], "s", (1, 2)
        ),
        "no_room_planks": sorted(len(state.on_raft(Kind.PLANK)) for state in full),
        "no_room_lay_by_lay": summarize([lay_by_lay(state) for state in full], "s"),
        "one_plank_full_of_chests": timed(list(map(crowded_rafts.plank_full_of_chests, starts))),
        "no_room_for_a_chest": timed(list(map(crowded_rafts.no_room_for_a_chest, starts))),
    }


def run(quick: bool) -> dict[str, Json]:
    return measure([game.match().states for game in (QUICK_GAMES if quick else STANDARD_GAMES)])
