"""The options `base` and `figures`, on stated outcomes."""

import math
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from boardgames.core import record_store, scores
from boardgames.core.errors import IllegalMove
from boardgames.core.match import Match
from boardgames.core.players import Player
from stacker.app.registry import find_game
from stacker.game import GAME
from stacker.raft import aiming, placing
from stacker.raft.kit import standard_kit
from stacker.raft.lay_filter import LayFilter
from stacker.raft.moves import Lay
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.room_search import find_lay
from stacker.raft.start import start_position
from stacker.raft.variants import BASES
from tests.raft.without_physics import ASHORE, CAPTAIN, COOK, DECKHAND, LOOKOUT, PARROT, holding, new, play
from tests.solo.playing import finished_run

every_base = pytest.mark.parametrize("base", BASES)


def after(rule, *moved):
    return new(position=start_position(ASHORE, moved=moved), figures=rule)


def on_bare(base, pieces=None):
    return holding(new(position=start_position(ASHORE | (pieces or {})), base=base))


@pytest.mark.parametrize(
    ("rule", "moved", "free"),
    [
        ("any", (0, 1, 2, 3), (PARROT, DECKHAND, CAPTAIN, LOOKOUT, COOK)),
        ("fresh", (0, 1, 2, 3), (PARROT, DECKHAND, CAPTAIN, COOK)),
        ("rota", (3, 1), (PARROT, CAPTAIN, COOK)),
        ("rota", (3, 1, 4, 0, 2), (LOOKOUT,)),
    ],
)
def test_which_figures_may_be_taken(rule, moved, free):
    assert after(rule, *moved).figures_to_take == free


@pytest.mark.parametrize(("rule", "reason"), [("fresh", "in the last turn"), ("rota", "the other four")])
def test_the_next_player_is_told_why_a_figure_rests(rule, reason):
    state = play(holding(after(rule), 4), "lay 0 0 0", "stand 0 0 0", "chest 40 0 0")
    with pytest.raises(IllegalMove, match=reason):
        play(state, "figure 4")


def test_a_figure_in_the_sea_comes_first_even_if_it_rests():
    state = after("rota", 3, 1, 4, 0, 2)
    assert replace(state, sea_figures=(CAPTAIN, LOOKOUT)).figures_to_take == (LOOKOUT,)
    sunk = replace(state, sea_figures=(COOK,), poses={f: pose for f, pose in ASHORE.items() if f != COOK})
    assert play(sunk, "figure 4").resting_figures == (DECKHAND, PARROT, CAPTAIN, COOK)


@every_base
def test_the_figures_start_apart_on_the_base_with_room_for_a_plank(base):
    for seed in range(4):
        state = new(seed=seed, base=base)
        pile = geometry_of(state.kit, state.poses)
        for figure, pose in state.poses.items():
            assert state.kit.base.distance_outside(pose.x, pose.y) < -2
            assert pile.obstacle(state.kit.shape(figure), pose, placing.TOUCH, ignore=figure) is None
        assert find_lay(holding(state, seed))


@every_base
def test_the_quick_filter_refuses_no_legal_lay(base):
    state, chance = holding(new(base=base)), Random(1)
    lays = np.array([(chance.uniform(-60, 60), chance.uniform(-40, 40), 15 * n) for n in range(60)]).round(2)
    legal = np.array([placing.place(state, Lay(*lay)).fault is None for lay in lays.tolist()])
    refused = LayFilter(state).refused(lays)
    assert legal.any() and refused.any() and not (legal & refused).any()


@every_base
def test_the_aim_does_not_jump_as_the_pointer_crosses_an_edge(base):
    state, eye = on_bare(base), np.array((-120.0, -300.0, 250.0))
    for angle in np.arange(0.1, math.tau, math.pi / 4):
        targets = [(r * math.cos(angle), r * math.sin(angle), 0) for r in range(10, 90, 2)]
        spots = [aiming.aim(state, tuple(eye), tuple(target - eye)) for target in targets]
        assert max(map(math.dist, spots, spots[1:])) < 3


def test_the_aim_follows_a_plank_that_juts_from_the_lower_step():
    state = on_bare("steps", {0: standard_kit().plank.standing(-30, -20, 0, 90)})
    assert aiming.aim(state, (-30, -372, 250.5), (0, 300, -250)) == pytest.approx((-30, -72), abs=0.3)


@pytest.mark.parametrize(
    ("base", "lay", "spans"),
    [
        ("twins", Lay(0, 0, 0), [(-50, -25), (25, 50)]),
        ("steps", Lay(20, 0, 0), [(0, 55)]),
        ("jetty", Lay(0, 0, 0), [(-50, 50)]),
        ("barrel", Lay(0, 0, 0), [(-33, 33)]),
        ("wreck", Lay(-20, 0, 0), [(-54.5, 29.5)]),
    ],
)
def test_the_ghost_shows_support_only_where_a_deck_is(base, lay, spans):
    patches = placing.ghost(on_bare(base), lay).support
    found = [(min(x for x, _y, _z in patch), max(x for x, _y, _z in patch)) for patch in patches]
    assert found == [pytest.approx(span, abs=0.2) for span in spans]


def test_the_defaults_are_the_classic_game():
    defaults = {"base": "box", "figures": "any", "challenge": "stack"}
    classic, named = (Match.new(GAME, [Player("Ann")], options, 3) for options in ({}, defaults))
    assert (
        named.header.options == classic.header.options == dict.fromkeys(("no_swap", "nails", "cracks"), False)
    )
    assert named.state == classic.state


def test_each_combination_keeps_its_own_best():
    combinations = ({}, {"base": "jetty"}, {"figures": "rota"}, {"base": "jetty", "figures": "rota"})
    runs = [finished_run(score, options=options) for score, options in enumerate(combinations, 1)]
    bests = [scores.best(scores.load().history("raft", "solo", options)) for options in combinations]
    assert [best.header.id for best in bests] == [run.id for run in runs]


def test_a_saved_game_keeps_its_base_when_the_base_is_retuned(monkeypatch):
    match = Match.new(GAME, [Player("Ann")], {"base": "wreck"}, 1)
    path = record_store.save(match)
    monkeypatch.setattr("stacker.raft.kit_dealing._base_design", pytest.fail)
    assert record_store.load(path, find_game).state == match.state
