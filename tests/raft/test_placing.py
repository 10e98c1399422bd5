"""Where pieces are let go, and the rules about touching."""

import math
from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest

from stacker.game import GAME
from stacker.raft import placing
from stacker.raft.aiming import aim, aim_on_plank
from stacker.raft.geometry2d import area
from stacker.raft.moves import Lay, PutChest, Stand
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.room_search import find_lay, must_drop
from stacker.raft.solids import solid_of
from stacker.raft.state import Phase
from tests.raft.without_physics import CAPTAIN, COOK, KIT, PARROT, built, chest, holding, new, plank, play


def fault(state, *texts):
    return placing.place(play(state, *texts[:-1]), GAME.parse(texts[-1])).fault


def slope_of(pose):
    return pose.axes()[0][2] / math.hypot(*pose.axes()[0][:2])


def depth(shape, pose, their_shape, their_pose):
    pairs = ((mine, theirs) for mine in solid_of(shape).parts for theirs in solid_of(their_shape).parts)
    return max(mine.at(pose).overlap(theirs.at(their_pose)) for mine, theirs in pairs)


def untidy(seed, turns=9, **options):
    """Every state of a game in which random moves all stand."""
    state, chance = new(seed=seed, **options), Random(seed)
    while state.turn <= turns and not state.ending:
        for move in GAME.plan("random", state, chance):
            yield state, move
            state = play(state, GAME.format(move))


def test_the_first_plank_may_lie_anywhere_on_the_raft():
    state = holding(built())
    assert fault(state, "lay 99 0 0") is None, "legal and foolish"
    assert fault(state, "lay 101 0 0") == placing.OVER_WATER
    assert placing.place(state, Lay(7, -3, 30)).poses[41] == pytest.approx(plank(7, -3, yaw=30))


def test_a_later_plank_must_rest_on_a_plank():
    state = holding(built({0: plank(y=-15)}))
    assert fault(state, "lay 0 4 0") is None
    assert fault(state, "lay 0 5.1 0") == placing.NOT_ON_A_PLANK


def test_passing_over_a_plank_is_not_resting_on_it():
    hanging = plank(80, layer=-20)
    assert fault(holding(built({0: hanging})), "lay 20 0 0") == placing.NOT_ON_A_PLANK


def test_a_plank_may_touch_chests_and_figures_but_not_rest_on_them_or_push_them():
    state = holding(built({0: plank(), 42: chest(45, layer=1)}))
    assert fault(state, "lay -10 0 0") is None
    assert fault(state, "lay -9.9 0 0") == placing.ON_A_CHEST
    state = holding(built({0: plank(), COOK: KIT.shape(COOK).standing(0, 15, 0)}))
    assert fault(state, "lay 0 0 0") is None
    assert fault(state, "lay 0 0.1 0") == placing.ON_A_FIGURE


def test_a_plank_passes_over_a_chest_that_the_pile_has_outgrown():
    for layers, expected in ((15, placing.ON_A_CHEST), (17, None)):
        pile = {n: plank(-10, layer=n) for n in range(layers)}
        assert fault(holding(built(pile | {42: chest(45)})), "lay 0 0 0") == expected


def test_the_figures_weight_decides_the_tilt():
    state = play(holding(built({0: plank(yaw=90)}), figure=4), "lay 0 0 0")
    level, right, left = (placing.place(state, Stand(u, 0, 0)).poses for u in (0, 30, -30))
    assert level[41] == pytest.approx(plank(layer=1))
    # From the edge of the plank below, 10 mm out, down to the raft at its own end.
    assert slope_of(right[41]) == pytest.approx(-0.5 / 40, rel=0.01)
    assert slope_of(left[41]) == pytest.approx(0.5 / 40, rel=0.01)
    assert right[41].position[:2] == (0, 0)
    assert right[41].to_local(*right[COOK].position) == pytest.approx(
        (30, 0, 0.25 + KIT.figures[4].centre_height)
    )
    assert right[COOK].quaternion == pytest.approx(right[41].quaternion)


def test_the_ghost_does_not_tell_that_a_plank_will_tip():
    state = play(holding(built()), "lay 60 0 0")
    ghost = placing.ghost(state, Stand(45, 0, 0))
    assert ghost.reason is None
    assert ghost.poses[41] == pytest.approx(plank(60))


def test_the_ghost_shows_where_the_piece_is_borne_even_when_refused():
    state = holding(built({0: plank(yaw=90), 42: chest(45)}))
    ghost = placing.ghost(state, Lay(0, 0, 0))
    assert ghost.reason == placing.ON_A_CHEST
    assert [area(patch) for patch in ghost.support] == [pytest.approx(400, rel=0.01)]
    assert placing.ghost(state, Lay(300, 0, 0)).support == ()
    state = play(holding(built()), "lay 0 0 0", "stand 0 0 0")
    assert [area(patch) for patch in placing.ghost(state, PutChest(50, 0, 0)).support] == [pytest.approx(40)]


def test_figure_and_chest_may_overhang_but_must_be_on_the_plank():
    state = play(holding(built()), "lay 0 0 0")
    assert fault(state, "stand 0 14 0") is None
    assert fault(state, "stand 0 15.1 0") == placing.FIGURE_OFF_PLANK
    assert fault(state, "stand 0 0 0", "chest 54 0 0") is None
    assert fault(state, "stand 0 0 0", "chest 54.1 0 90") == placing.CHEST_OFF_PLANK


def test_pieces_may_touch_but_not_overlap():
    state = play(holding(built({42: chest(0, 14)})), "lay 0 0 0")
    assert fault(state, "stand 0 5 0") is None
    assert fault(state, "stand 0 5.2 0") == placing.CHEST_IN_THE_WAY
    assert fault(state, "stand 30 0 90", "chest 20 0 0") is None
    assert fault(state, "stand 30 0 90", "chest 20.2 0 0") == placing.FIGURE_IN_THE_WAY
    beside = holding(built({0: plank(y=-20), 1: plank(y=20, layer=3)}))
    assert fault(beside, "lay 0 -1 0", "stand 0 9 0") == placing.PLANK_IN_THE_WAY


def test_a_chest_fits_under_the_captains_hat():
    state = play(holding(built(), figure=2), "lay 0 0 0", "stand 0 0 0")
    assert fault(state, f"chest {KIT.shape(CAPTAIN).size[0] / 2 + 4.2} 0 0") is None


def test_a_chest_goes_on_whichever_side_of_the_plank_is_up():
    state = play(holding(built(nails=True)), "lay 0 0 0", "stand 0 0 0")
    state = replace(state, poses={**state.poses, 41: plank().turned((1, 0, 0), math.pi)})
    put = placing.place(state, PutChest(20, 0, 0))
    assert put.fault is None
    assert put.poses[42].position == pytest.approx(chest(20, layer=1).position)
    assert put.poses[42].axes()[2] == pytest.approx((0, 0, 1))


@pytest.mark.parametrize(
    ("option", "reason", "edge", "radius"),
    [
        ("nails", placing.ON_A_NAIL, 20, KIT.nail_radius),
        ("cracks", placing.ON_A_CRACK, -20, KIT.crack_radius),
    ],
)
def test_nothing_may_touch_a_mark(option, reason, edge, radius):
    for switched in (True, False):
        expected, options = reason if switched else None, {option: switched}
        below = holding(built({0: plank()}, **options))
        assert fault(below, f"lay {edge + radius + 10.05} 0 90") is None
        assert fault(below, f"lay {edge + radius + 9.9} 0 90") == expected
        own = play(holding(built(**options)), "lay 0 0 0")
        assert fault(own, f"stand {edge + radius + 5.05} 0 90") is None
        assert fault(own, f"stand {edge + radius + 4.95} 0 90") == expected
        assert fault(own, "stand 45 0 0", f"chest {edge + radius + 5.05} 0 0") is None
        assert fault(own, "stand 45 0 0", f"chest {edge + radius + 4.95} 0 0") == expected


def test_marks_that_are_covered_or_face_down_do_not_count():
    flipped = plank().turned((1, 0, 0), math.pi)
    assert fault(holding(built({0: flipped}, nails=True)), "lay 20 0 90") is None
    covered = built({0: plank(), 1: plank(20, layer=1, yaw=90)}, nails=True)
    assert fault(holding(covered), "lay 0 0 0") is None


def test_what_lies_on_a_mark_already_is_no_offence():
    state = built({0: plank(), 42: chest(20, layer=1)}, nails=True)
    assert play(holding(state), "lay 0 0 90", "stand 0 0 0", "chest 40 0 0").turn == 2


@pytest.mark.parametrize("seed", range(4))
def test_a_released_plank_touches_its_supports_overlaps_nothing_and_lies_lowest(seed):
    compared = 0
    for state, move in untidy(seed):
        if isinstance(move, Stand | PutChest):
            pile, placed = geometry_of(state.kit, state.poses), placing.place(state, move)
            for piece, pose in placed.poses.items():
                depths = [depth(KIT.shape(piece), pose, *body) for body in pile.bodies]
                assert max(depths) < 0.1
                assert piece != state.plank or max(depths) > -0.01
        if isinstance(move, Stand) and (lowest := lowest_by_trying_all(placed.plank_pose)) is not None:
            x, y = placed.plank_pose.weight
            pose, up = placed.plank_pose.pose, placed.plank_pose.pose.axes()[2]
            underside = pose.z - (0.25 + up[0] * (x - pose.x) + up[1] * (y - pose.y)) / up[2]
            assert underside == pytest.approx(lowest, abs=0.01)
            compared += 1
    assert compared > 2


def lowest_by_trying_all(plank_pose):
    """The highest triangle of supports under the weight, if there is one and it is not steep."""
    points = np.unique(plank_pose.points[plank_pose.owners < 42].round(6), axis=0)
    corners = points[np.array(list(combinations(range(len(points)), 3)))]
    rows = np.concatenate((corners[..., :2], np.ones((len(corners), 3, 1))), axis=2)
    corners, rows = (part[np.abs(np.linalg.det(rows)) > 1e-3] for part in (corners, rows))
    shares = np.array((*plank_pose.weight, 1)) @ np.linalg.inv(rows)
    heights = np.where((shares >= 0).all(axis=1), (shares * corners[..., 2]).sum(axis=1), -np.inf)
    best = heights.argmax()
    steep = np.hypot(*np.linalg.solve(rows[best], corners[best, :, 2])[:2]) > 0.3
    return None if steep or np.isinf(heights[best]) else heights[best]


def test_an_accepted_lay_always_leaves_a_way_on():
    chance, accepted = Random(0), 0
    for state, _move in untidy(5, nails=True, cracks=True):
        if state.phase is Phase.LAY:
            for _ in range(25):
                lay = Lay(chance.uniform(-70, 70), chance.uniform(-70, 70), chance.uniform(0, 360))
                if not placing.place(state, lay).fault:
                    held = GAME.apply(state, lay, None)
                    assert find_lay(held)[0] == lay and not must_drop(held)
                    GAME.check(held, find_lay(held)[1])
                    accepted += 1
    assert accepted > 20


def test_the_pointer_aims_at_the_landing_spot():
    state = holding(built({0: plank(layer=19)}))
    assert aim(state, (0, -100, 110), (0, 1, -1)) == pytest.approx((0, 0))
    assert aim(state, (0, -125, 100), (0, 1, -1)) == pytest.approx((0, -25)), "beside the plank is the raft"
    assert aim(state, (0, -200, 110), (0, 1, -1)) == pytest.approx((0, -100))
    assert all(map(math.isfinite, aim(state, (0, -200, 110), (0, 1, 0))))
    state = play(state, "lay 0 0 90")
    assert aim_on_plank(state, (3, -70, 110.5), (0, 1, -1)) == pytest.approx((30, -3))
    assert PARROT in placing.ghost(state, Stand(30, -3, 0)).poses
