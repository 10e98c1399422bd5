"""The piece slides and turns to fit, calmly, and never against the player's own turning."""

import math
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from stacker.raft import geometry2d
from stacker.raft.moves import Lay, PutChest, Stand
from stacker.raft.placing import hold
from stacker.raft.room_map import map_room
from stacker.raft.silhouettes import Grid, Silhouettes
from stacker.raft.state import Phase
from stacker.turn import intents
from stacker.turn.aim import Aim
from stacker.turn.steering import AimHelp
from tests.turn.session import COOK, KIT, Session, from_above, holding_a_plank

DECK = KIT.plank.size[2]


def among_chests(*places):
    """A plank in hand, over one that lies along x and carries these chests."""
    chests = {KIT.chest_ids[-1 - n]: KIT.chest.standing(x, y, DECK) for n, (x, y) in enumerate(places)}
    return replace(holding_a_plank().state, poses={0: KIT.plank.standing(0, 0, 0), **chests})


# A plank fits between these chests only if it lies across the one below.
GAP = among_chests(*[(x, y) for x in (-16, 16) for y in (-8, 8)])


def aimed(state, *wishes, fits=True):
    aim = Aim(state, Lay(0, -90, 0), aim_help=lambda: AimHelp(fits))
    for intent in wishes:
        aim.handle(intent)
    return aim


def test_a_plank_slides_along_a_chest_without_turning():
    aim = aimed(among_chests((0, 9)))
    for x in np.arange(-8, 8, 0.7).tolist():
        aim.handle(from_above(x, 0))
        assert not aim.refusal
        assert (aim.spot.x, aim.spot.y, aim.spot.yaw) == pytest.approx((x, -5.1, 0), abs=0.1)


def test_a_plank_turns_into_a_gap_and_back_once_it_is_free():
    aim = aimed(GAP, from_above(0, 0))
    assert not aim.refusal and abs(aim.spot.yaw) > 45
    assert aim.ghost.poses != hold(GAP, aim.spot)[0].poses
    for _tick in range(12):
        aim.advance(1 / 30, [aim.spot], True)
    assert aim.ghost.poses == hold(GAP, aim.spot)[0].poses and not aim.busy
    aim = aimed(among_chests((-45, 8), (-45, -8)), from_above(-20, 0), from_above(30, 0))
    assert aim.spot == Lay(30, 0, 0)


def test_a_pointer_that_rests_finds_room_a_little_further_away():
    aim = aimed(among_chests((0, 0)), from_above(0, 0))
    assert aim.refusal
    for _tick in range(12):
        aim.advance(1 / 30, [], False)
    assert not aim.refusal and 12 < math.hypot(aim.spot.x, aim.spot.y) < 15


def test_a_trembling_pointer_makes_the_ghost_neither_jump_nor_blink():
    chance, state = np.random.default_rng(1), holding_a_plank(chests_up_to=10).state
    for x in range(5, 45, 3):
        aim, seen = aimed(state), []
        for dx, dy in chance.uniform(-0.3, 0.3, (10, 2)).tolist():
            aim.handle(from_above(x + dx, -12 + dy))
            seen.append(None if aim.refusal else (aim.spot.x, aim.spot.y, aim.spot.yaw))
        changes = [a != b and (not a or not b or math.dist(a, b) > 5) for a, b in pairwise(seen)]
        assert sum(changes) <= 1


def test_the_players_own_turning_wins():
    aim = aimed(GAP, from_above(0, 0.5))
    while aim.spot.yaw != 0:
        aim.handle(intents.Rotate(-math.copysign(15, aim.spot.yaw)))
        assert aim.spot.yaw % 15 == 0
    aim.handle(from_above(1, 1))
    assert aim.spot == Lay(1, 1, 0) and set(aim.ghost.obstacles) == set(GAP.poses) - {0}


def test_with_the_help_off_the_plank_stays_under_the_pointer():
    aim = aimed(among_chests((0, 9)), from_above(2, 0), fits=False)
    assert (aim.spot.x, aim.spot.y) == (2, 0) and aim.ghost.obstacles == (KIT.chest_ids[-1],)


def test_a_chest_slides_past_a_figure_and_is_not_pushed_off_its_plank():
    state = among_chests()
    poses = {**state.poses, COOK: KIT.shape(COOK).standing(0, 0, DECK)}
    aim = aimed(replace(state, poses=poses, plank=0, phase=Phase.CHEST), from_above(6, 2))
    assert isinstance(aim.spot, PutChest) and not aim.refusal
    assert (aim.spot.u, aim.spot.v) == pytest.approx((15, 2), abs=0.2)
    aim.handle(from_above(30, 18))
    assert "on your plank" in aim.refusal


def test_a_figure_slides_past_a_chest_beside_its_plank():
    state = replace(among_chests((0, 9)), phase=Phase.STAND, lay=Lay(0, -5.5, 0))
    aim = aimed(state, from_above(0, 3))
    assert isinstance(aim.spot, Stand) and not aim.refusal and 4 < aim.spot.v < 5.6


def test_the_first_spot_is_over_the_base_and_no_hint():
    game = Session(holding_a_plank(chests_up_to=10))
    game.settle()
    aim = game.turn.aim
    assert not aim.refusal and KIT.base.distance_outside(aim.spot.x, aim.spot.y) < -5
    assert aim.unaimed and aim.hint is None


def test_with_room_only_over_the_water_the_plank_waits_at_the_middle():
    match = holding_a_plank()
    chests = among_chests(*[(x, y) for x in range(-8, 73, 16) for y in (-8, 8)])
    match.states[0] = replace(chests, poses={**chests.poses, 0: KIT.plank.standing(40, 0, 0)})
    game = Session(match)
    game.settle()
    game.send(intents.Confirm())
    assert not game.turn.aim.no_room and game.turn.aim.spot == Lay(0, 0, 0) and not game.match.history


def test_the_map_holds_only_legal_lays_and_only_for_a_crowded_raft():
    state = holding_a_plank(chests_up_to=10).state
    lays = map_room(state).lays
    assert len(lays) > 50 and all(hold(state, Lay(*row))[1] for row in lays[::7].tolist())
    assert map_room(GAP) is None


def test_silhouettes_agree_with_clipping():
    corners, half = geometry2d.rectangle(9, 4, 25, 5, 4), (12.0, 3.0)
    side = tuple(np.subtract(corners[1], corners[0])[:2])
    shapes, grid = Silhouettes([(np.array(corners), side)]), Grid((1, -2), np.array([0.0, 25, 70]), 20)
    for bits, overlapping in ((shapes.overlaps(grid, half), True), (shapes.clear(grid, half), False)):
        for x, y, yaw in grid.places(bits)[::11].tolist():
            local = [(complex(*c[:2]) - complex(x, y)) * np.exp(-1j * math.radians(yaw)) for c in corners]
            inside = geometry2d.clip_to_box([(c.real, c.imag) for c in local], half)
            assert (len(inside) > 2) == overlapping
