"""Scores single moves by statics: whether they stand, what a fall would cost, and what they leave."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from stacker.bots.candidates import Candidate
from stacker.bots.level_settings import LevelSettings
from stacker.raft import geometry2d, placing
from stacker.raft.kit import Kind
from stacker.raft.moves import Move, PutChest, TakeFigure
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.plank_pose import PlankPose
from stacker.raft.pose import Poses
from stacker.raft.state import State
from stacker.statics import FALL_DISTANCE, Balance, Load

# How far, in mm, the pile may move for a move to count as barely disturbing it.
SLIGHT_MOVEMENT = 0.6
# The sine of the steepest plank that a figure is stood on, measured from the base's own slope.
_STEEPEST = 0.15
# What lies within this many mm below a plank will catch it.
_SUPPORT_GAP = 0.8
# The score for leaving no figure that can be lifted safely. It outweighs all other terms.
DEAD_END = -100.0


@dataclass(frozen=True)
class EvaluatedMove:
    moves: tuple[Move, ...]
    score: float
    # The statics model at the least stable moment of the moves.
    balance: Balance


class MoveEvaluator:
    def __init__(self, settings: LevelSettings, state: State, rng: np.random.Generator) -> None:
        self.settings, self.state, self.weights = settings, state, settings.weights
        errors = np.exp(rng.normal(0, settings.mass_error, len(state.kit.piece_ids))).tolist()
        self._masses = {piece: state.kit.shape(piece).mass * errors[piece] for piece in state.kit.piece_ids}
        self.balance = Balance.of(geometry_of(state.kit, state.poses), self._masses)
        # The pile is at rest, so any movement that the model predicts for it is the model's own error.
        self._limit = settings.safe_movement + min(self.balance.sag, 1.0)

    def is_safe(self, balance: Balance) -> bool:
        return balance.sag < self._limit

    def fall_cost(self, balance: Balance, seat: int) -> float:
        """The penalty chests that a fall would give `seat`, plus a little for the size of the fall."""
        if self.is_safe(balance):
            return 0.0
        chests = [piece for piece in balance.falling_pieces() if self.state.kit.is_chest(piece)]
        others = sum(self.state.owner(chest) != seat for chest in chests)
        return others + 0.05 * len(chests) + 0.1 * min(balance.sag / FALL_DISTANCE, 3)

    def evaluate_lift(self, figure: int, noise: float) -> EvaluatedMove:
        state, balance = self.state, self.balance
        score = noise + self.weights.figure_mass * state.kit.shape(figure).mass
        if figure in state.poses:
            balance = self.balance_after_lift(figure)
            score -= self.weights.figure_distance * math.hypot(*state.poses[figure].position[:2]) / 10
            score -= max(balance.sag - SLIGHT_MOVEMENT, 0)
        return EvaluatedMove((TakeFigure(state.kit.figure_index(figure)),), score, balance)

    def balance_after_lift(self, figure: int) -> Balance:
        return self.balance.without(figure)

    def evaluate_lay(self, candidate: Candidate) -> EvaluatedMove | None:
        """Scores a whole placement. Returns None if it is illegal, too steep or too near an edge."""
        state = self.state
        assert state.plank is not None and state.figure is not None
        placement = placing.stand(state, candidate.lay, candidate.stand)
        plank = placement.poses[state.plank]
        slope = math.dist(plank.axes()[2][:2], state.kit.base.solids[0].pose.axes()[2][:2])
        if (
            placement.fault
            or placement.plank_pose is None
            or slope > _STEEPEST
            or not self._is_supported(placement.plank_pose)
        ):
            return None
        chest = placing.place_chest(state, plank, candidate.chest)
        if chest.fault or placing.hold(state, candidate.lay)[0].fault:
            return None
        moves = (candidate.lay, candidate.stand)
        plank_only = self.balance.with_plank(state.plank, placement.plank_pose, self._masses[state.plank])
        standing = self._loaded(plank_only, state.figure, placement.poses, 1.0)
        if not self.is_safe(standing):
            return EvaluatedMove(moves, candidate.score, standing)
        done = self._loaded(standing, state.next_chest, chest.poses, 2.0)
        if not self.is_safe(done):
            return EvaluatedMove(moves, candidate.score, done)
        penalty = self.weights.tilt * slope + self.weights.sag * max(done.sag, standing.sag)
        return EvaluatedMove(moves, candidate.score + self._next_turn_score(done) - penalty, standing)

    def evaluate_chest(self, move: PutChest, score: float) -> EvaluatedMove | None:
        chest = placing.place(self.state, move)
        if chest.fault:
            return None
        done = self._loaded(self.balance, self.state.next_chest, chest.poses, 2.0)
        if self.is_safe(done):
            score += self._next_turn_score(done) - self.weights.sag * done.sag
        return EvaluatedMove((move,), score, done)

    def _is_supported(self, plank_pose: PlankPose) -> bool:
        supports = self.state.kit.are(plank_pose.owners, Kind.BASE, Kind.PLANK)
        supported = plank_pose.points[(plank_pose.gaps < _SUPPORT_GAP) & supports, :2]
        outline = geometry2d.hull(supported.tolist())
        return geometry2d.depth_inside(outline, plank_pose.weight) >= self.settings.margin

    def _loaded(self, balance: Balance, piece: int, poses: Poses, margins: float) -> Balance:
        """Adds a piece to this turn's plank. If it would be unsafe `margins` further out, it goes there."""
        assert self.state.plank is not None
        x, y, _z = poses[piece].position
        for scale in (1 + margins * self.settings.margin / max(math.hypot(x, y), 1.0), 1.0):
            balance = balance.with_load(
                piece, Load(self.state.plank, (x * scale, y * scale), self._masses[piece])
            )
            if not self.is_safe(balance):
                break
        return balance

    def _next_turn_score(self, done: Balance) -> float:
        """Scores the pile after the turn by how safely the next player can lift a figure from it."""
        state = self.state
        assert state.figure is not None
        if self.settings.compared_moves == 1 or state.sea_figures:
            return 0.0
        allowed = (figure for figure in state.kit.figure_ids if figure not in state.resting_figures)
        lifted = (done.without(figure) for figure in allowed if figure in done.loads)
        if self.settings.sets_traps:
            seats = ((state.seat + step) % state.players for step in range(1, state.players))
            rival = next((seat for seat in seats if state.supply[seat]), None)
            if rival is not None:
                costs = [min(self.fall_cost(after, rival), 2.0) for after in lifted]
                return 3 * min(costs) + sum(min(cost, 1.2) for cost in costs)
        if len(state.supply[state.seat]) == 1 or state.turn == state.last_turn:
            return 0.0
        if state.resting_figures and not any(map(self.is_safe, lifted)):
            return DEAD_END
        if self.is_safe(alone := done.without(state.figure)):
            return -self.weights.sag * alone.sag
        return -5.0 if state.resting_figures or any(map(self.is_safe, lifted)) else DEAD_END
