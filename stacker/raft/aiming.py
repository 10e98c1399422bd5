"""Turns the ray under the pointer into the spot that a move names."""

from __future__ import annotations

import math

import numpy as np

from stacker.raft.base import BASE_ID
from stacker.raft.pile_geometry import PileGeometry, geometry_of
from stacker.raft.placing import TOUCH, hold, pile_top
from stacker.raft.pose import Vec2, Vec3
from stacker.raft.prisms import decks_of, is_level
from stacker.raft.solids import Floats
from stacker.raft.state import State

# A ray at or above the horizon aims this far out, in mm.
_FURTHEST = 400.0


def aim(state: State, origin: Vec3, direction: Vec3) -> Vec2:
    """The x, y for `Lay`: where the ray first hits a plank or the base, or else its level beside them."""
    pile = geometry_of(state.kit, state.poses)
    support_faces, start, ray = pile.support_faces, np.array(origin, float), np.array(direction, float)
    above = start[2] - support_faces.planes @ (start[0], start[1], 1.0)
    closing = support_faces.planes[:, :2] @ ray[:2] - ray[2]
    distances = np.where(closing > 1e-9, above / np.maximum(closing, 1e-9), -1.0)
    spots = start[:2] + distances[:, None] * ray[:2]
    hits = (distances > 0) & np.isfinite(support_faces.heights_at(spots).diagonal())
    for face in sorted(np.flatnonzero(hits).tolist(), key=distances.__getitem__):
        x, y, z = (start + distances[face] * ray).tolist()
        # A base also has faces that bear nothing, such as the tops of the posts under a jetty's deck.
        if support_faces.owners[face] != BASE_ID or abs(z - state.kit.base.top_at(x, y)) < TOUCH:
            return x, y
    level = float(levels_beside(pile, start[None], direction)[0])
    return _hit_level((origin[0], origin[1], origin[2] - level), direction)


def levels_beside(pile: PileGeometry, origins: Floats, direction: Vec3) -> Floats:
    """The z at which each of these parallel rays aims, if it passes over no plank and no deck.

    On a level base that is the top plank's. On any other it blends the heights of the edges that the ray
    passes nearest to. One level for all would make the aim jump at a low edge, over the places just beyond.
    """
    if is_level(pile.kit.base) or direction[2] >= 0:
        return np.full(len(origins), pile_top(pile))
    u, v = (side / 2 for side in pile.kit.plank.size[:2])
    outlines = [deck.top.corners for deck in decks_of(pile.kit.base)]
    for plank in pile.planks:
        outlines.append(
            tuple(pile.poses[plank].to_world(*at, 0) for at in ((u, v), (-u, v), (-u, -v), (u, -v)))
        )
    starts = np.concatenate(outlines)
    steps = np.concatenate([np.roll(outline, 1, axis=0) for outline in outlines]) - starts
    # Seen along the rays, with x and y as one complex number.
    view = np.array((1, 1j, -complex(*direction[:2]) / direction[2]))
    edges, offsets = steps @ view, (origins @ view)[:, None] - starts @ view
    shares = np.clip((offsets * edges.conj()).real / (np.abs(edges) ** 2 + 1e-9), 0, 1)
    weights = (np.abs(offsets - shares * edges) + 1e-3) ** -3
    return np.asarray(np.average(starts[:, 2] + shares * steps[:, 2], axis=1, weights=weights))


def aim_on_plank(state: State, origin: Vec3, direction: Vec3) -> Vec2:
    """The u, v for `Stand` or `PutChest`: where the ray hits the plane of this turn's plank.

    A held plank keeps the pose that `hold` gives it. If it tilted with the aimed figure, the aim would jump.
    """
    assert state.plank is not None
    pose = state.poses.get(state.plank)
    if pose is None:
        assert state.lay is not None
        pose = hold(state, state.lay)[0].poses[state.plank]
    u, v, w = pose.to_local(*origin)
    du, dv, dw = pose.moved_to((0, 0, 0)).to_local(*direction)
    return _hit_level((u, v, w - math.copysign(state.kit.plank.size[2] / 2, w)), (du, dv, dw))


def _hit_level(origin: Vec3, direction: Vec3) -> Vec2:
    """The x, y at which a ray hits z = 0, or a far point in its direction if it hits late or never."""
    horizontal = max(math.hypot(direction[0], direction[1]), 1e-9)
    distance = (math.hypot(origin[0], origin[1]) + _FURTHEST) / horizontal
    if origin[2] * direction[2] < 0:
        distance = min(distance, -origin[2] / direction[2])
    return origin[0] + direction[0] * distance, origin[1] + direction[1] * distance
