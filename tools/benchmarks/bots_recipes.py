"""Reach: the best blind recipe that a search finds on each base.

A recipe repeats one step and never judges the balance: each plank is turned and shifted by the same amount
from the last, and its figure and chest stand on the same spots. It sees only whether a place is legal, as the
ghost shows. The search judges recipes by statics. The best is then played in the real physics, on the seeds
of the bots' runs.
"""

from __future__ import annotations

import cmath
import math
from collections.abc import Callable, Iterator
from functools import cache, partial
from random import Random
from statistics import mean, median
from typing import NamedTuple

from boardgames.core.errors import Refusal
from boardgames.core.json_fields import Json
from boardgames.core.match import Match
from boardgames.core.players import Player
from stacker.game import GAME
from stacker.raft import placing, rules
from stacker.raft.kit import standard_kit
from stacker.raft.moves import Lay, Move, PutChest, Stand, TakeFigure, TakePlank, rounded
from stacker.raft.outcome import Outcome
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.state import State
from stacker.raft.variants import BASES
from stacker.statics import FALL_DISTANCE, Balance
from tools.benchmarks.reach_runs import SEEDS
from tools.result_cache import CACHE

_SEARCH_SEEDS = 0, 1, 2
_KEPT = 12
# One figure throughout, two in turn, all in turn, and one figure until the other four finish the run.
_ORDERS = (
    *(str(figure) for figure in range(5)),
    *("34", "01234", "43210", "0000001234", "4444443210"),
)
# A plank with no room is taken round the base by the first of these angles at which it is legal.
_DETOURS = 0, *(sign * angle for angle in range(15, 181, 15) for sign in (1, -1))
_SPREADS = {
    "yaw": 15,
    "yaw_step": 5,
    "out": 6,
    "out_step": 1.5,
    "side": 6,
    "side_step": 2,
    "stand": 7,
    "chest": 5,
}

# Gives the state after a move, or None if something falls.
Play = Callable[[State, Move], State | None]


class Recipe(NamedTuple):
    """Lengths are in mm and angles in degrees. Each `_step` is added once a turn."""

    figures: str
    yaw: float
    yaw_step: float
    # Where the plank's middle is: out from the base's middle or from its edge, and sideways.
    from_edge: bool
    out: float
    out_step: float
    side: float
    side_step: float
    stand: float
    chest: float


def score(recipe: Recipe, state: State, play: Play) -> int:
    """A run also ends when the recipe has no legal place."""
    while not state.ending:
        for move in _turn(recipe, state):
            try:
                after = play(state, move)
            except Refusal:
                after = None
            if after is None:
                return state.score
            state = after
        if state.lay or state.figure is not None:
            break
    return state.score


def _turn(recipe: Recipe, state: State) -> Iterator[Move]:
    turn, base = state.turn - 1, state.kit.base.name
    lift, plank = TakeFigure(int(recipe.figures[turn % len(recipe.figures)])), TakePlank(state.sea_planks[0])
    yield from (lift, plank)
    lifted = rules.apply(state, lift, Outcome(rules.left_resting(state, lift), ()))
    holding = rules.apply(lifted, plank, None)
    stand = Stand(recipe.stand, 0, 90)
    for detour in _DETOURS:
        lay = _lay(recipe, base, turn, recipe.yaw + turn * recipe.yaw_step + detour)
        if not placing.stand(holding, lay, stand).fault:
            yield from (lay, stand, PutChest(recipe.chest, 0, 90))
            return


def _lay(recipe: Recipe, base: str, turn: int, yaw: float) -> Lay:
    way = cmath.rect(1, math.radians(yaw))
    out = recipe.out + turn * recipe.out_step + (_edge(base, round(yaw) % 360) if recipe.from_edge else 0)
    middle = way * complex(out, recipe.side + turn * recipe.side_step)
    return Lay(rounded(middle.real), rounded(middle.imag), rounded(yaw % 360))


@cache
def _edge(base: str, yaw: int) -> int:
    """How far the base reaches from its middle in this direction."""
    ray = [cmath.rect(mm, math.radians(yaw)) for mm in range(100)]
    outside = standard_kit(base).base.distances_outside([(point.real, point.imag) for point in ray])
    return max((mm for mm, distance in enumerate(outside) if distance <= 0), default=0)


def _by_statics(state: State, move: Move) -> State | None:
    if not rules.needs_physics(state, move):
        return rules.apply(state, move, None)
    poses = dict(rules.left_resting(state, move))
    if isinstance(move, Stand | PutChest):
        placement = placing.place(state, move)
        if placement.fault:
            return None
        poses |= placement.poses
    stands = Balance.of(geometry_of(state.kit, poses)).sag < FALL_DISTANCE
    return rules.apply(state, move, Outcome(poses, ())) if stands else None


def _by_physics(state: State, move: Move) -> State:
    GAME.check(state, move)
    return GAME.apply(state, move, GAME.resolve(state, move, Random(0)))


def _start(base: str, seed: int) -> State:
    state: State = Match.new(GAME, [Player("Ann")], {"challenge": "reach", "base": base}, seed).state
    return state


def _random_recipe(chance: Random) -> Recipe:
    """Fans, stars, rows and staircases, most with the figure about where the plank is supported."""
    between = chance.uniform
    from_edge, out = chance.random() < 0.7, between(-35, 35)
    return Recipe(
        figures=chance.choice(_ORDERS),
        yaw=chance.choice((0, 90, between(0, 360))),
        yaw_step=chance.choice((0, 90, 180, between(-60, 60), between(0, 360), between(150, 210))),
        from_edge=from_edge,
        out=out + 35 * (not from_edge),
        out_step=chance.choice((0, between(-8, 8))),
        side=chance.choice((0, between(-60, 60))),
        side_step=chance.choice((0, between(-15, 15))),
        stand=rounded(min(max(-out - between(0, 30), -46), 30)),
        chest=chance.choice((47, rounded(between(20, 47)))),
    )


def _varied(recipe: Recipe, chance: Random) -> Recipe:
    changes: Json = {
        name: rounded(chance.gauss(getattr(recipe, name), spread))
        for name, spread in chance.sample(sorted(_SPREADS.items()), chance.randint(1, 3))
    }
    if chance.random() < 0.2:
        changes["figures"] = chance.choice(_ORDERS)
    varied = recipe._replace(**changes)
    return varied._replace(stand=max(varied.stand, -48), chest=min(varied.chest, 48))


def _search(base: str, tries: int, seed: int) -> Json:
    """The first third of the tries are random, and the rest vary the best so far."""
    chance, starts = Random(seed), [_start(base, each) for each in _SEARCH_SEEDS]
    kept: list[tuple[float, Recipe]] = []
    for attempt in range(tries):
        recipe = _random_recipe(chance) if 3 * attempt < tries else _varied(chance.choice(kept)[1], chance)
        first = score(recipe, starts[0], _by_statics)
        if len(kept) < _KEPT or first > kept[-1][0]:
            others = [score(recipe, start, _by_statics) for start in starts[1:]]
            kept = sorted([*kept, (mean([first, *others]), recipe)], reverse=True)[:_KEPT]
    by_statics, best = kept[0]
    scores = sorted(score(best, _start(base, each), _by_physics) for each in SEEDS)
    return {"recipe": str(best), "by_statics": by_statics, "median": median(scores), "scores": scores}


def run(quick: bool) -> dict[str, Json]:
    tries = 100 if quick else 450
    return {
        base: CACHE.results(f"recipe-{base}-{tries}", [0], partial(_search, base, tries))[0] for base in BASES
    }
