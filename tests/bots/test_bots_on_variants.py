"""The bots on the six bases, under the figure rules and in Reach. Physics is left out, and statics judges."""

from random import Random

import pytest

from boardgames.core.autoplay import play_out
from boardgames.core.match import Match
from boardgames.core.players import bot_player
from stacker.game import GAME
from stacker.raft.pile_geometry import PileGeometry
from stacker.raft.variants import BASES
from stacker.statics import FALL_DISTANCE, Balance
from tests.raft.without_physics import new, play


def after_turns(level, state, turns):
    chance = Random(0)
    while state.turn <= turns:
        state = play(state, *map(GAME.format, GAME.plan(level, state, chance)))
    return state


def balance_of(state):
    return Balance.of(PileGeometry(state.kit, state.poses))


@pytest.mark.parametrize("base", BASES)
def test_at_a_table_with_a_rota_they_build_a_pile_that_stands(base):
    state = after_turns("normal", new(base=base, figures="rota"), 3)
    assert state.stacked == 3 and balance_of(state).sag < FALL_DISTANCE


@pytest.mark.parametrize("base", BASES)
def test_in_reach_they_build_out_over_the_water(base):
    state = after_turns("normal", new(1, base=base, figures="fresh", challenge="reach"), 3)
    assert state.points >= 6 and balance_of(state).sag < FALL_DISTANCE


def test_in_reach_they_obey_the_advanced_rules_with_the_live_hand():
    options = {"challenge": "reach", "hand": "live", "nails": True, "cracks": True}
    match = Match.new(GAME, [bot_player("hard", 0)], options, seed=1)
    next(move for move in play_out(match) if match.state.turn == 3)
    assert match.state.points > 0 and not match.state.falls
