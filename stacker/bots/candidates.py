"""Whole placements (plank, figure and chest) ranked by rules of thumb, before statics checks any."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from stacker.bots.height_map import BlockingMap, HeightMap, Lays
from stacker.bots.level_settings import LevelSettings, Weights
from stacker.raft.kit import PieceShape
from stacker.raft.moves import Lay, PutChest, Stand, rounded
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.placing import touched_mark
from stacker.raft.solids import Floats
from stacker.raft.state import State

_MOST_LAYS = 250
_SPOTS = 11
# A chest this far from the base's middle, in plank lengths, blocks nothing, so going further earns no more.
_FAR_ENOUGH = 0.6
# Pieces stand across the plank, which brings them nearest to its ends.
STANDING_YAW = 90.0


@dataclass(frozen=True)
class Candidate:
    lay: Lay
    stand: Stand
    chest: PutChest
    score: float


class OpenLays:
    """A sample of the lays that look legal (`lays`), and a map of the spots that they cover (`blocking`)."""

    def __init__(self, state: State, settings: LevelSettings, rng: np.random.Generator) -> None:
        height_map = HeightMap(geometry_of(state.kit, state.poses), state.advanced)
        clearance = 0.3 + settings.aim_error
        aligned = int(settings.lay_samples * settings.aligned_share / 2)
        rows = np.concatenate(
            (
                height_map.aligned_lays(aligned, rng),
                height_map.random_lays(settings.lay_samples // 2 - aligned, rng),
            )
        )
        lays = height_map.keep_legal_looking(rng.permutation(rows), clearance)
        # The second half of the samples is drawn near the lays that the first half found.
        rows = height_map.random_lays(settings.lay_samples // 2, rng)
        if len(lays.rows):
            odds = steadiness(state, lays) * np.exp(4 * settings.aligned_share * lays.contact_share) + 1e-6
            parents = rng.choice(len(odds), len(rows), p=odds / odds.sum())
            rows = lays.rows[parents] + rng.normal(0, 1, rows.shape) * (4, 3, 4)
        rows = np.concatenate((lays.rows[: _MOST_LAYS // 2], rows))
        self.lays = height_map.keep_legal_looking(rows, clearance)
        if len(self.lays.rows) > _MOST_LAYS:
            self.lays = height_map.keep_legal_looking(self.lays.rows[:_MOST_LAYS], clearance)
        self.blocking = BlockingMap(
            self.lays, steadiness(state, self.lays), height_map.length, height_map.width
        )


def steadiness(state: State, lays: Lays) -> Floats:
    """For each lay a number from 0 to 1, which is 1 if the plank's middle is supported and over the base."""
    unsupported = np.maximum(np.maximum(lays.first, -lays.last), 0)
    beyond = np.maximum(state.kit.base.distances_outside(lays.rows), 0)
    return np.asarray(np.exp(-unsupported / 15 - beyond / 15))


def wanted_reach(outside: Floats, weights: Weights) -> Floats:
    """How many mm a chest this far outside the base is worth to a bot in Reach."""
    return np.minimum(outside, 20 * weights.furthest_chest - outside)


def chest_scores(state: State, weights: Weights, blocking: BlockingMap, points: Floats) -> Floats:
    """Scores a chest at each x, y: the further out and the fewer lays it blocks, the better."""
    if state.is_reach:
        return np.asarray(
            wanted_reach(state.kit.base.distances_outside(points), weights) / 10 - blocking.at(points)
        )
    out = np.minimum(np.hypot(points[..., 0], points[..., 1]), _FAR_ENOUGH * state.kit.plank.size[0])
    return np.asarray(weights.chest_distance * out / 10 - weights.chest_blocking * blocking.at(points))


def spots_along(state: State, shape: PieceShape, settings: LevelSettings, count: int = _SPOTS) -> Floats:
    """Rows of u, v from one end of the plank to the other, clear of its nails and its crack."""
    length, width, _thickness = state.kit.plank.size
    end = length / 2 - shape.size[1] / 4 - 1.5 * settings.aim_error
    slack = min(settings.aim_error, 1.0)

    def is_clear(u: float, v: float) -> bool:
        near = ((u - slack, v - slack), (u + slack, v + slack))
        return not any(touched_mark(state, shape, Stand(*spot, STANDING_YAW)) for spot in near)

    spots = []
    for u in np.linspace(-end, end, count).tolist():
        nearby = ((u + du, v * width) for v in (0, 0.3, -0.3) for du in (0, 3, -3) if abs(u + du) <= end)
        spots.append(next((spot for spot in nearby if is_clear(*spot)), None))
    return np.array([spot for spot in spots if spot]).reshape(-1, 2)


def rounded_spot(spot: Floats) -> tuple[float, float]:
    return rounded(spot[0]), rounded(spot[1])


class CandidateQueue:
    """Gives candidates in the order of their scores. The `penalise` methods move some further back."""

    def __init__(self, state: State, settings: LevelSettings, rng: np.random.Generator) -> None:
        assert state.figure is not None
        kit, weights, open_lays = state.kit, settings.weights, OpenLays(state, settings, rng)
        lays, figure = open_lays.lays, kit.shape(state.figure)
        self._lays, self._taken = lays, 0
        self._stands = spots_along(state, figure, settings)
        self._chests = spots_along(state, kit.chest, settings)
        # From here on the axes are: lay, the figure's spot, the chest's spot.
        stand_u, chest_u = self._stands[None, :, None, 0], self._chests[None, None, :, 0]
        first, last = lays.first[:, None, None], lays.last[:, None, None]
        plank, chest = kit.plank.mass, kit.chest.mass
        # The u of the centre of mass: of plank and figure, of all three, and of plank and chest.
        standing = figure.mass * stand_u / (plank + figure.mass)
        together = (figure.mass * stand_u + chest * chest_u) / (plank + figure.mass + chest)
        alone = chest * chest_u / (plank + chest)

        def unsupported(u: Floats) -> Floats:
            return np.asarray(np.maximum(first - u, u - last))

        def beyond(u: Floats) -> Floats:
            return kit.base.distances_outside(lays.points(u))

        def edge_risk(u: Floats) -> Floats:
            return np.maximum(beyond(u) + 15, 0) / 10

        counterweight = np.clip(0.5 + np.maximum(unsupported(alone), beyond(alone) - 12) / 8, 0, 1)
        edge = np.maximum(unsupported(standing), unsupported(together))
        risk = np.maximum(edge_risk(together), edge_risk(standing)) + np.maximum(edge + 15, 0) / 10
        risk_alone = edge_risk(alone) + np.maximum(unsupported(alone) + 10, 0) / 10
        risk = risk + weights.near_edge_without_figure * risk_alone
        by_lay = -weights.plank_distance * np.hypot(lays.rows[:, 0], lays.rows[:, 1]) / 10
        by_lay += weights.height * lays.heights + weights.contact_share * lays.contact_share
        noise = rng.normal(0, settings.score_noise, len(by_lay))
        by_lay += weights.supported_length * (lays.last - lays.first) / 10 + noise
        score = (
            by_lay[:, None, None]
            + chest_scores(state, weights, open_lays.blocking, lays.points(chest_u))
            + rng.normal(0, settings.score_noise, counterweight.shape)
            - weights.figure_blocking * open_lays.blocking.at(lays.points(stand_u)) * (0.2 + counterweight)
            - weights.near_edge * risk
            - weights.counterweight * counterweight
            - np.maximum(edge + settings.margin + 1, 0) / 2
        )
        possible = np.abs(stand_u - chest_u) > (figure.size[1] + kit.chest.size[1]) / 2 + 0.5
        if settings.stays_over_base:
            possible = possible & (beyond(stand_u) < 0) & (beyond(chest_u) < 0) & (beyond(0 * chest_u) < 0)
        self._indices = np.nonzero(np.broadcast_to(possible, score.shape))
        self._scores: Floats = score[self._indices]
        self._penalties = np.zeros(len(self._scores))
        self._risk: Floats = risk[self._indices]
        places = np.broadcast_arrays(lays.points(together), lays.points(chest_u))
        self._places = np.concatenate([place[self._indices].T for place in places]).astype(np.float32)

    def take(self) -> Candidate | None:
        left = self._scores - self._penalties
        if not len(left) or left.max() == -np.inf:
            return None
        self._taken = int(left.argmax())
        lay, stand, chest = (int(index[self._taken]) for index in self._indices)
        self._penalties[self._taken] = np.inf
        return Candidate(
            Lay(*map(rounded, self._lays.rows[lay])),
            Stand(*rounded_spot(self._stands[stand]), STANDING_YAW),
            PutChest(*rounded_spot(self._chests[chest]), STANDING_YAW),
            float(self._scores[self._taken]),
        )

    def penalise_same_lay(self, amount: float) -> None:
        """Lowers the candidates that share their lay with the one taken last."""
        self._penalties[self._indices[0] == self._indices[0][self._taken]] += amount

    def penalise_similar(self, amount: float) -> None:
        """Lowers the candidates whose centre of mass and chest are near those of the one taken last."""
        apart = ((self._places - self._places[:, self._taken, None]) ** 2).sum(axis=0)
        self._penalties += amount * np.exp(-apart / (2 * 14**2))

    def penalise_risk(self, amount: float) -> None:
        self._penalties += amount * self._risk
