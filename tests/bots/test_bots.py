"""What the bots choose, and that the engine agrees."""

import math
from dataclasses import replace
from random import Random

import pytest

from boardgames.core.bots import BOTS
from boardgames.core.match import Match
from boardgames.core.players import Player
from stacker.game import GAME
from stacker.raft.kit import Kind
from stacker.raft.moves import Drop, TakeFigure
from stacker.raft.pile_geometry import PileGeometry
from stacker.raft.start import start_position
from stacker.statics import FALL_DISTANCE, Balance
from tests.raft.without_physics import COOK, KIT, built, chest, holding, new, plank, play

EDGE = KIT.base.half_extent[0]
# The Cook holds down a plank with one of the second player's chests.
LEVER = {
    0: plank(EDGE + 15),
    63: chest(EDGE + 60, layer=1),
    COOK: KIT.shape(COOK).standing(EDGE - 20, 0, 0.5),
}
IDLE = {
    figure: KIT.shape(figure).standing(-40 + 20 * n, 23, 0) for n, figure in enumerate(KIT.figure_ids[:4])
}


def played(level, state, turns, seed=0):
    chance, last = Random(seed), state.turn + turns
    while state.turn < last and not state.ending:
        state = play(state, *map(GAME.format, GAME.plan(level, state, chance)))
    return state


@pytest.mark.parametrize("level", list(BOTS))
def test_bots_obey_the_advanced_rules(level):
    state = played(level, new(no_swap=True, nails=True, cracks=True), 5)
    assert len(state.on_raft(Kind.CHEST)) == 5


@pytest.mark.parametrize("level", list(BOTS))
def test_a_bot_with_no_place_drops(level):
    spots = [(x, y) for x in range(-48, 49, 16) for y in (-9, 9)]
    state = built({0: plank()} | {KIT.chest_ids[n]: chest(x, y, 1) for n, (x, y) in enumerate(spots)})
    assert GAME.plan(level, holding(state), Random(0)) == [Drop()]


@pytest.mark.parametrize("level", list(BOTS))
def test_a_bot_cannot_see_the_face_of_a_plank_in_the_sea(level):
    state = play(new(nails=True, no_swap=True), "figure 0")
    shuffled = replace(state, kit=replace(state.kit, marks=state.kit.marks[::-1]))
    assert GAME.plan(level, state, Random(1)) == GAME.plan(level, shuffled, Random(1))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_counterweight_is_left_alone(level):
    state = built(LEVER | IDLE)
    assert all(GAME.plan(level, state, Random(seed)) != [TakeFigure(4)] for seed in range(10))


def test_when_every_figure_holds_something_hard_gives_up_its_own_chest():
    own = {
        1: plank(-EDGE - 15),
        42: chest(-EDGE - 60, layer=1),
        KIT.figure_ids[3]: KIT.figures[3].standing(20 - EDGE, 0, 0.5),
    }
    state = replace(built(), poses=LEVER | own)
    assert GAME.plan("hard", state, Random(0)) == [TakeFigure(3)]
    assert GAME.plan("hard", replace(state, seat=1), Random(0)) == [TakeFigure(4)]


def test_hard_leaves_a_trap():
    state = played("hard", new(), 1)
    balance = Balance.of(PileGeometry(state.kit, state.poses))
    assert balance.sag < FALL_DISTANCE
    assert any(42 in balance.without(figure).falling_pieces() for figure in KIT.figure_ids)


def test_lifting_a_counterweight_topples_its_plank_and_the_lifter_pays():
    match = Match.new(GAME, [Player("Ann"), Player("Ben")], position=start_position(LEVER | IDLE))
    assert not match.branch(0).play("figure 0").outcome.fallen
    assert {splash.piece for splash in match.play("figure 4").outcome.fallen} == {0, 63}
    assert (match.state.penalties, match.state.sea_figures) == (((63,), ()), (COOK,))


def test_a_released_piece_rests_where_its_ghost_was():
    """Across a plank and down onto the raft, on either side of it."""
    match = Match.new(GAME, [Player("Ann")], position=start_position({0: plank(yaw=90)}))
    for text in (
        *("figure 0", "plank 1", "lay 0 -12 8", "stand 30 2 0", "chest 44 0 0"),
        *("figure 1", "plank 2", "lay -5 18 -4", "stand -30 -3 40", "chest -14 0 10"),
    ):
        outcome = match.play(text).outcome
        for piece, ghost in outcome.released.items() if outcome else ():
            corner = [side / 2 for side in KIT.shape(piece).size]
            assert math.dist(ghost.to_world(*corner), outcome.rest[piece].to_world(*corner)) < 0.2
    assert all(match.state.poses[piece].axes()[2][2] < 0.99999 for piece in (1, 2))
