"""Whole placements (plank, figure and chest) ranked by rules of thumb, before any is worked out."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from stacker.bots.height_map import BlockingMap, HeightMap, Lays, overhang
from stacker.bots.level_settings import LevelSettings, Weights
from stacker.raft.kit import PieceShape
from stacker.raft.moves import Lay, PutChest, Stand, rounded
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.placing import touched_mark
from stacker.raft.solids import Floats
from stacker.raft.state import State

_MOST_LAYS = 250
_SPOTS = 11
# A chest this far from the raft's middle, in plank lengths, is out of everything's way.
_RING = 0.6
# Pieces stand across the plank, which brings them nearest to its ends.
YAW = 90.0


@dataclass(frozen=True)
class Candidate:
    lay: Lay
    stand: Stand
    chest: PutChest
    worth: float


class OpenLays:
    """The lays that are open now, and the lanes that they use."""

    def __init__(self, state: State, style: LevelSettings, chance: np.random.Generator) -> None:
        survey = HeightMap(geometry_of(state.kit, state.poses), state.advanced)
        clearance = 0.3 + style.aim
        tidy = int(style.glances * style.tidiness / 2)
        rows = np.concatenate(
            (survey.on_top(tidy, chance), survey.scatter(style.glances // 2 - tidy, chance))
        )
        lays = survey.screen(chance.permutation(rows), clearance)
        # The second half of the glances goes to the neighbours of what the first half found.
        rows = survey.scatter(style.glances // 2, chance)
        if len(lays.rows):
            weights = usefulness(state, lays) * np.exp(4 * style.tidiness * lays.bed) + 1e-6
            parents = chance.choice(len(weights), len(rows), p=weights / weights.sum())
            rows = lays.rows[parents] + chance.normal(0, 1, rows.shape) * (4, 3, 4)
        rows = np.concatenate((lays.rows[: _MOST_LAYS // 2], rows))
        self.lays = survey.screen(rows, clearance)
        if len(self.lays.rows) > _MOST_LAYS:
            self.lays = survey.screen(self.lays.rows[:_MOST_LAYS], clearance)
        self.traffic = BlockingMap(self.lays, usefulness(state, self.lays), survey.length, survey.width)


def usefulness(state: State, lays: Lays) -> Floats:
    """Near 1 for a plank that is borne below its middle, over the raft."""
    unborne = np.maximum(np.maximum(lays.first, -lays.last), 0)
    beyond = np.maximum(overhang(lays.rows, state.kit.raft_size), 0)
    return np.asarray(np.exp(-unborne / 15 - beyond / 15))


def chest_worth(state: State, taste: Weights, traffic: BlockingMap, points: Floats) -> Floats:
    out = np.minimum(np.hypot(points[..., 0], points[..., 1]), _RING * state.kit.plank.size[0])
    return np.asarray(taste.reach * out / 10 - taste.chest_lane * traffic.at(points))


def spots_along(state: State, shape: PieceShape, style: LevelSettings, count: int = _SPOTS) -> Floats:
    """Rows of u, v from one end of the plank to the other, clear of its nails and its crack."""
    length, width, _thickness = state.kit.plank.size
    end = length / 2 - shape.size[1] / 4 - 1.5 * style.aim
    slack = min(style.aim, 1.0)

    def is_clear(u: float, v: float) -> bool:
        near = ((u - slack, v - slack), (u + slack, v + slack))
        return not any(touched_mark(state, shape, Stand(*spot, YAW)) for spot in near)

    spots = []
    for u in np.linspace(-end, end, count).tolist():
        choices = ((u + du, v * width) for v in (0, 0.3, -0.3) for du in (0, 3, -3) if abs(u + du) <= end)
        spots.append(next((spot for spot in choices if is_clear(*spot)), None))
    return np.array([spot for spot in spots if spot]).reshape(-1, 2)


class CandidateQueue:
    """Hands out the best idea that is left. One that fails puts those that are like it further back."""

    def __init__(self, state: State, style: LevelSettings, chance: np.random.Generator) -> None:
        assert state.figure is not None
        kit, taste, outlook = state.kit, style.taste, OpenLays(state, style, chance)
        lays, figure = outlook.lays, kit.shape(state.figure)
        self._lays, self._taken = lays, 0
        self._stands, self._chests = spots_along(state, figure, style), spots_along(state, kit.chest, style)
        # From here on the axes are: lay, the figure's spot, the chest's spot.
        stand_u, chest_u = self._stands[None, :, None, 0], self._chests[None, None, :, 0]
        first, last = lays.first[:, None, None], lays.last[:, None, None]
        plank, chest = kit.plank.mass, kit.chest.mass
        standing = figure.mass * stand_u / (plank + figure.mass)
        together = (figure.mass * stand_u + chest * chest_u) / (plank + figure.mass + chest)
        alone = chest * chest_u / (plank + chest)

        def unborne(u: Floats) -> Floats:
            return np.asarray(np.maximum(first - u, u - last))

        def beyond(u: Floats) -> Floats:
            return overhang(lays.points(u), kit.raft_size)

        def leaning(u: Floats) -> Floats:
            return np.maximum(beyond(u) + 15, 0) / 10

        pinned = np.clip(0.5 + np.maximum(unborne(alone), beyond(alone) - 12) / 8, 0, 1)
        edge = np.maximum(unborne(standing), unborne(together))
        risk = np.maximum(leaning(together), leaning(standing)) + np.maximum(edge + 15, 0) / 10
        risk = risk + taste.lean_alone * (leaning(alone) + np.maximum(unborne(alone) + 10, 0) / 10)
        by_lay = -taste.central * np.hypot(lays.rows[:, 0], lays.rows[:, 1]) / 10
        by_lay += taste.height * lays.heights + taste.bed * lays.bed
        by_lay += taste.footing * (lays.last - lays.first) / 10 + chance.normal(0, style.whim, len(by_lay))
        worth = (
            by_lay[:, None, None]
            + chest_worth(state, taste, outlook.traffic, lays.points(chest_u))
            + chance.normal(0, style.whim, pinned.shape)
            - taste.figure_lane * outlook.traffic.at(lays.points(stand_u)) * (0.2 + pinned)
            - taste.lean * risk
            - taste.pinned * pinned
            - np.maximum(edge + style.margin + 1, 0) / 2
        )
        possible = np.abs(stand_u - chest_u) > (figure.size[1] + kit.chest.size[1]) / 2 + 0.5
        if style.stays_over_raft:
            possible = possible & (beyond(stand_u) < 0) & (beyond(chest_u) < 0) & (beyond(0 * chest_u) < 0)
        self._which = np.nonzero(np.broadcast_to(possible, worth.shape))
        self._worth: Floats = worth[self._which]
        self._doubt = np.zeros(len(self._worth))
        self._risk: Floats = risk[self._which]
        places = np.broadcast_arrays(lays.points(together), lays.points(chest_u))
        self._places = np.concatenate([place[self._which].T for place in places]).astype(np.float32)

    def take(self) -> Candidate | None:
        left = self._worth - self._doubt
        if not len(left) or left.max() == -np.inf:
            return None
        self._taken = int(left.argmax())
        lay, stand, chest = (int(index[self._taken]) for index in self._which)
        self._doubt[self._taken] = np.inf
        return Candidate(
            Lay(*map(rounded, self._lays.rows[lay])),
            Stand(*map(rounded, (*self._stands[stand], YAW))),
            PutChest(*map(rounded, (*self._chests[chest], YAW))),
            float(self._worth[self._taken]),
        )

    def doubt_lay(self, amount: float) -> None:
        self._doubt[self._which[0] == self._which[0][self._taken]] += amount

    def doubt_weights(self, amount: float) -> None:
        """Doubts the ideas that put their weight and their chest where the last one did."""
        apart = ((self._places - self._places[:, self._taken, None]) ** 2).sum(axis=0)
        self._doubt += amount * np.exp(-apart / (2 * 14**2))

    def be_careful(self, amount: float) -> None:
        self._doubt += amount * self._risk
