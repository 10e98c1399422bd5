"""One bot's opinion of single moves: whether they stand, what a fall would cost, what they leave behind."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from stacker.bots.candidates import Candidate
from stacker.bots.level_settings import LevelSettings
from stacker.raft import geometry2d, placing
from stacker.raft.moves import Move, PutChest, TakeFigure
from stacker.raft.pieces import CHESTS, FIGURES, PIECES, Poses
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.plank_pose import PlankPose
from stacker.raft.state import State
from stacker.statics import TOPPLES, Balance, Load

# In mm of movement: a move is quiet below the first, and safe below the second.
QUIET = 0.6
_SAFE = 2.0
# The sine of the steepest plank that a figure is stood on.
_STEEPEST = 0.15
# What lies within this many mm below a plank will catch it.
_CATCHES = 0.8
# Worse than any matter of taste.
DEAD_END = -100.0


@dataclass(frozen=True)
class EvaluatedMove:
    moves: tuple[Move, ...]
    worth: float
    # The raft as statics sees it at the worst moment.
    balance: Balance


class MoveEvaluator:
    def __init__(self, style: LevelSettings, state: State, dice: np.random.Generator) -> None:
        self.style, self.state, self.taste = style, state, style.taste
        errors = np.exp(dice.normal(0, style.misjudges, len(PIECES))).tolist()
        self._masses = {piece: state.kit.shape(piece).mass * errors[piece] for piece in PIECES}
        self.balance = Balance.of(geometry_of(state.kit, state.poses), self._masses)
        # The raft does stand, so whatever statics says against it is its own error.
        self._limit = _SAFE + min(self.balance.sag, 1.0)

    def is_safe(self, balance: Balance) -> bool:
        return balance.sag < self._limit

    def cost(self, balance: Balance, seat: int) -> float:
        """What a fall would cost `seat`, in penalty chests and a little for the rest."""
        if self.is_safe(balance):
            return 0.0
        chests = [piece for piece in balance.lost() if piece in CHESTS]
        others = sum(self.state.owner(chest) != seat for chest in chests)
        return others + 0.05 * len(chests) + 0.1 * min(balance.sag / TOPPLES, 3)

    def lift(self, figure: int, whim: float) -> EvaluatedMove:
        state, balance = self.state, self.balance
        worth = whim + self.taste.heavy * state.kit.shape(figure).mass
        if figure in state.poses:
            balance = balance.without(figure)
            worth -= self.taste.inner * math.hypot(*state.poses[figure].position[:2]) / 10
            worth -= max(balance.sag - QUIET, 0)
        return EvaluatedMove((TakeFigure(FIGURES.index(figure)),), worth, balance)

    def lay(self, idea: Candidate) -> EvaluatedMove | None:
        """None if the idea is illegal, or too steep or too near an edge to be worth working out."""
        state = self.state
        assert state.plank is not None and state.figure is not None
        stood = placing.stand(state, idea.lay, idea.stand)
        plank = stood.poses[state.plank]
        slope = math.hypot(*plank.axes()[2][:2])
        if stood.fault or stood.lying is None or slope > _STEEPEST or not self._is_borne(stood.lying):
            return None
        chest = placing.put_chest(state, plank, idea.chest)
        if chest.fault or placing.hold(state, idea.lay)[0].fault:
            return None
        moves = (idea.lay, idea.stand)
        bare = self.balance.with_plank(state.plank, stood.lying, self._masses[state.plank])
        standing = self._loaded(bare, state.figure, stood.poses, 1.0)
        if not self.is_safe(standing):
            return EvaluatedMove(moves, idea.worth, standing)
        done = self._loaded(standing, state.next_chest, chest.poses, 2.0)
        if not self.is_safe(done):
            return EvaluatedMove(moves, idea.worth, done)
        flaws = self.taste.tilt * slope + self.taste.sag * max(done.sag, standing.sag)
        return EvaluatedMove(moves, idea.worth + self._prospects(done) - flaws, standing)

    def chest(self, move: PutChest, worth: float) -> EvaluatedMove | None:
        chest = placing.place(self.state, move)
        if chest.fault:
            return None
        done = self._loaded(self.balance, self.state.next_chest, chest.poses, 2.0)
        if self.is_safe(done):
            worth += self._prospects(done) - self.taste.sag * done.sag
        return EvaluatedMove((move,), worth, done)

    def _is_borne(self, lying: PlankPose) -> bool:
        borne = lying.points[(lying.gaps < _CATCHES) & (lying.owners < CHESTS.start), :2]
        return geometry2d.depth_inside(geometry2d.hull(borne.tolist()), lying.weight) >= self.style.margin

    def _loaded(self, balance: Balance, piece: int, poses: Poses, margins: float) -> Balance:
        """With a piece on this turn's plank. It must also stand `margins` further out than it is."""
        assert self.state.plank is not None
        x, y, _z = poses[piece].position
        for far in (1 + margins * self.style.margin / max(math.hypot(x, y), 1.0), 1.0):
            balance = balance.with_load(
                piece, Load(self.state.plank, (x * far, y * far), self._masses[piece])
            )
            if not self.is_safe(balance):
                break
        return balance

    def _prospects(self, done: Balance) -> float:
        """What the finished turn leaves for whoever must lift a figure next."""
        state = self.state
        assert state.figure is not None
        if self.style.compares == 1 or state.sea_figures:
            return 0.0
        lifted = (done.without(figure) for figure in FIGURES if figure in done.loads)
        if self.style.traps:
            seats = ((state.seat + step) % state.players for step in range(1, state.players))
            rival = next((seat for seat in seats if state.supply[seat]), None)
            if rival is not None:
                costs = [min(self.cost(after, rival), 2.0) for after in lifted]
                return 3 * min(costs) + sum(min(cost, 1.2) for cost in costs)
        if len(state.supply[state.seat]) == 1:
            return 0.0
        if self.is_safe(alone := done.without(state.figure)):
            return -self.taste.sag * alone.sag
        return -5.0 if any(map(self.is_safe, lifted)) else DEAD_END
