"""Rafts with little room or none, for testing and timing the search for room."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import numpy as np

from stacker.raft import placing
from stacker.raft.kit import Kind
from stacker.raft.lay_filter import LayFilter
from stacker.raft.moves import Lay, PutChest
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.pose import Pose
from stacker.raft.room_search import search_grid
from stacker.raft.solids import Floats
from stacker.raft.state import Phase, State

_SPOTS = 40


def holding_a_plank(state: State) -> State:
    """The same pile with a figure lifted off it and a plank in hand. No physics is run."""
    figure, (plank, *sea_planks) = state.figures_to_take[0], state.sea_planks
    poses = {piece: pose for piece, pose in state.poses.items() if piece != figure}
    return replace(
        state, poses=poses, phase=Phase.LAY, figure=figure, plank=plank, sea_planks=tuple(sea_planks)
    )


def ever_more_crowded(state: State, chance: Random) -> Iterator[State]:
    """Yields `state`, and then again and again with one more chest, set down without physics.

    Each chest blocks the first lay that is left, and many others. It ends with the lays, or with the chests.
    """
    yield state
    lays = np.concatenate(list(search_grid(geometry_of(state.kit, state.poses))))
    for chest in state.kit.chest_ids:
        if chest not in state.poses:
            lays = lays[~LayFilter(state).refused(lays)]
            pose = _blocking_chest(state, lays, chance) if len(lays) else None
            if pose is None:
                return
            state = replace(state, poses={**state.poses, chest: pose})
            yield state


def _blocking_chest(state: State, lays: Floats, chance: Random) -> Pose | None:
    """Of the free spots on planks just below the first lay, the one that most of `lays` cover."""
    kit, pile = state.kit, geometry_of(state.kit, state.poses)
    length, width, thickness = kit.plank.size
    plank = placing.hold(state, Lay(*lays[0].tolist()))[0].plank_pose
    assert plank is not None
    close = np.flatnonzero(kit.are(plank.owners, Kind.PLANK) & (plank.gaps < kit.chest.size[2] / 2))
    poses = []
    for index in chance.choices(close.tolist(), k=_SPOTS):
        below = state.poses[int(plank.owners[index])]
        u, v, _w = below.to_local(*plank.points[index])
        spot = PutChest(chance.gauss(u, 2), chance.gauss(v, 2), chance.uniform(0, 180))
        poses.append(placing.pose_on_plank(below, thickness, kit.chest, spot))

    def covering(pose: Pose) -> int:
        local = (complex(pose.x, pose.y) - lays[:, 0] - 1j * lays[:, 1]) * np.exp(
            -1j * np.radians(lays[:, 2])
        )
        return int(((np.abs(local.real) < length / 2 + 3) & (np.abs(local.imag) < width / 2 + 3)).sum())

    poses.sort(key=covering, reverse=True)
    return next((pose for pose in poses if pile.obstacle(kit.chest, pose, 1.0) is None), None)


def plank_full_of_chests(state: State) -> State:
    """A plank in hand, and a raft whose only plank is covered with chests from end to end."""
    kit, state = state.kit, holding_a_plank(state)
    spots = [(x, y) for x in range(-48, 49, 16) for y in (-9, 9)]
    chests = (kit.chest.standing(x, y, kit.plank.size[2]) for x, y in spots)
    poses = {
        state.sea_planks[0]: kit.plank.standing(0, 0, 0),
        **dict(zip(kit.chest_ids, chests, strict=False)),
    }
    return replace(state, poses=poses, sea_planks=state.sea_planks[1:])


def no_room_for_a_chest(state: State) -> State:
    """A chest in hand, and this turn's plank taken up by all the figures, which are the slowest to test."""
    kit, state = state.kit, holding_a_plank(state)
    assert state.plank is not None
    poses = {state.plank: kit.plank.standing(0, 0, 0)}
    for index, figure in enumerate(kit.figure_ids):
        poses[figure] = kit.shape(figure).standing(16 * index - 32, 0, kit.plank.size[2], 90)
    spots = [(x, y) for x in (-48, 48) for y in (-9, 0, 9)]
    spots += [(x, y) for x in range(-32, 33, 16) for y in (-14.5, 14.5)]
    for chest, (x, y) in zip(reversed(kit.chest_ids), spots, strict=False):
        poses[chest] = kit.chest.standing(x, y, kit.plank.size[2])
    return replace(state, poses=poses, phase=Phase.CHEST)
