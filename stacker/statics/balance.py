"""A model of the pile with vertical forces only, some hundred times cheaper than the physics engine.

Each plank may sink and tilt a little, and carries the chests and figures above it. Wherever two planks
overlap, the corners of the overlap push back as stiff springs once their gap has closed. The pile settles
where the energy is least, so a plank that nothing holds moves a long way.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from stacker.raft.base import BASE_ID
from stacker.raft.kit import Kind, Kit
from stacker.raft.pile_geometry import PileGeometry
from stacker.raft.plank_pose import PlankPose
from stacker.raft.pose import Vec2
from stacker.raft.solids import Flags, Floats, Ints
from stacker.statics.solver import solve

# A plank's tilt is counted as the rise at this distance from its middle, in mm.
_ARM = 50.0
# A plank that moves further than this, in mm, counts as falling.
FALL_DISTANCE = 4.0
_SOLVER_LIMIT = 5 * FALL_DISTANCE
# A gap below the first is the engine's noise and counts as closed. One above the second closes too late
# to catch a plank, and is left out.
_CLOSED, _WIDEST = 0.03, 3.0
_ROLL_SHARE = 0.5
# A plank on its edge is left out: it leans, and this model knows no sideways force.
_FLAT_ENOUGH = 0.5


class Load(NamedTuple):
    """A mass that presses on a plank (or on the base) at x, y."""

    plank: int
    position: Vec2
    mass: float


@dataclass(frozen=True, eq=False)
class Balance:
    """The planks, their contacts and their loads. `with_plank`, `with_load` and `without` give variants."""

    kit: Kit
    planks: tuple[int, ...]
    # For each plank, the x and y of its middle and of its long axis.
    middles: Floats
    headings: Floats
    # For each contact: how it opens with each plank's three movements, and its gap now.
    opening: Floats
    gaps: Floats
    # By piece, the planks' own weights included.
    loads: Mapping[int, Load]
    # Where the solver starts.
    guess: Floats

    @staticmethod
    def of(pile: PileGeometry, masses: Mapping[int, float] | None = None) -> Balance:
        """The model of a pile. `masses`, by piece id, replaces the kit's masses."""
        kit, poses = pile.kit, pile.poses
        planks = tuple(plank for plank in pile.planks if abs(poses[plank].axes()[2][2]) > _FLAT_ENOUGH)
        middles = np.array([poses[plank].position[:2] for plank in planks]).reshape(-1, 2)
        support_faces = pile.support_faces.only(np.isin(pile.support_faces.owners, (BASE_ID, *planks)))
        headings = np.array([poses[plank].axes()[0][:2] for plank in planks]).reshape(-1, 2)
        empty = Balance(
            kit,
            planks,
            middles,
            headings,
            np.zeros((0, 3 * len(planks))),
            np.zeros(0),
            {},
            np.zeros(3 * len(planks)),
        )
        openings, gaps = [empty.opening], [empty.gaps]
        for plank in planks:
            points, owners = support_faces.only(support_faces.owners != plank).under(
                poses[plank], kit.plank.size
            )
            up = np.array(poses[plank].axes()[2])
            gap = ((poses[plank].position - points) @ up) / up[2] - kit.plank.size[2] / 2 / abs(up[2])
            near = (gap > -kit.plank.size[2] / 2) & (gap < _WIDEST)
            openings.append(empty._opening(plank, points[near], owners[near]))
            gaps.append(gap[near])

        standing = pile.is_chest_or_figure
        heights = support_faces.heights_at(pile.centres[standing, :2])
        heights[heights > pile.centres[standing, 2]] = -np.inf
        carriers = np.where(
            np.isfinite(heights.max(axis=0)), support_faces.owners[heights.argmax(axis=0)], BASE_ID
        )
        carried = [
            *zip(planks, planks, strict=True),
            *zip(pile.ids[standing].tolist(), carriers.tolist(), strict=True),
        ]
        loads = {
            piece: Load(plank, poses[piece].position[:2], masses[piece] if masses else kit.shape(piece).mass)
            for piece, plank in carried
        }
        return replace(
            empty, opening=np.concatenate(openings), gaps=_snapped(np.concatenate(gaps)), loads=loads
        )

    def with_plank(self, plank: int, plank_pose: PlankPose, mass: float) -> Balance:
        middle = plank_pose.pose.position[:2]
        wider = replace(
            self,
            planks=(*self.planks, plank),
            middles=np.vstack((self.middles, middle)),
            headings=np.vstack((self.headings, plank_pose.pose.axes()[0][:2])),
            loads={**self.loads, plank: Load(plank, middle, mass)},
            guess=np.concatenate((self.movement, (-FALL_DISTANCE / 100, 0, 0))),
        )
        near = self.kit.are(plank_pose.owners, Kind.BASE, Kind.PLANK) & (plank_pose.gaps < _WIDEST)
        opening = np.zeros((len(self.gaps) + near.sum(), len(wider.guess)))
        opening[: len(self.gaps), :-3] = self.opening
        opening[len(self.gaps) :] = wider._opening(plank, plank_pose.points[near], plank_pose.owners[near])
        return replace(
            wider, opening=opening, gaps=np.concatenate((self.gaps, _snapped(plank_pose.gaps[near])))
        )

    def with_load(self, piece: int, load: Load) -> Balance:
        return replace(self, loads={**self.loads, piece: load}, guess=self._next_guess())

    def without(self, piece: int) -> Balance:
        loads = {other: load for other, load in self.loads.items() if other != piece}
        return replace(self, loads=loads, guess=self._next_guess())

    @cached_property
    def movement(self) -> Floats:
        """For each plank in turn: how far it rises, and how it tilts along x and along y."""
        if not self.planks:
            return self.guess
        return solve(self.opening, self.gaps, self._forces(), self.guess, _SOLVER_LIMIT)

    @cached_property
    def sag(self) -> float:
        """The furthest that any plank moves, in mm."""
        return float(self._travel(self.movement).max(initial=0.0))

    def falling_pieces(self) -> list[int]:
        """The ids that would fall: the planks that give way, the planks that those held, and their loads."""
        gone: Flags = np.zeros(len(self.planks), bool)
        movement, forces = self.movement, self._forces()
        while (
            going := self._travel(movement) > max(FALL_DISTANCE, self._travel(movement).max(initial=0.0) / 2)
        ).any():
            gone |= going
            freed = np.repeat(gone, 3)
            kept = ~self.opening[:, freed].any(axis=1)
            remaining = np.where(freed, 0, forces)
            movement = solve(self.opening[kept], self.gaps[kept], remaining, 0 * forces, _SOLVER_LIMIT)
        planks = {plank for plank, goes in zip(self.planks, gone, strict=True) if goes}
        return [piece for piece, load in self.loads.items() if load.plank in planks]

    def _travel(self, movement: Floats) -> Floats:
        """How far each plank's ends move. A roll counts for less, since a plank is narrow."""
        rise, (x, y) = movement[0::3], self.headings.T
        along, across = movement[1::3] * x + movement[2::3] * y, movement[2::3] * x - movement[1::3] * y
        return np.asarray(np.abs(rise) + np.abs(along) + _ROLL_SHARE * np.abs(across))

    def _next_guess(self) -> Floats:
        return self.movement if "movement" in vars(self) and self.sag < FALL_DISTANCE else self.guess

    def _forces(self) -> Floats:
        forces = [0.0] * (3 * len(self.planks))
        places = dict(zip(self.planks, enumerate(self.middles.tolist()), strict=True))
        for plank, (x, y), mass in self.loads.values():
            if plank in places:
                index, middle = places[plank]
                forces[3 * index] -= mass
                forces[3 * index + 1] -= mass * (x - middle[0]) / _ARM
                forces[3 * index + 2] -= mass * (y - middle[1]) / _ARM
        return np.array(forces)

    def _opening(self, upper: int, points: Floats, owners: Ints) -> Floats:
        """The rows of `opening` for contacts at `points`, between the plank `upper` and `owners` below."""
        # The base cannot move: its terms go to a spare column that is cut off. Its id of -1 comes last.
        columns = np.full(len(self.kit.piece_ids) + 1, len(self.planks))
        columns[list(self.planks)] = np.arange(len(self.planks))
        middles = np.vstack((self.middles, (0.0, 0.0)))
        rows, each = np.zeros((len(points), len(middles), 3)), np.arange(len(points))
        for index, sign in ((columns[upper], 1.0), (columns[owners], -1.0)):
            rows[each, index, 0] = sign
            rows[each, index, 1:] = sign * (points[:, :2] - middles[index]) / _ARM
        return rows[:, :-1].reshape(len(points), 3 * len(self.planks))


def _snapped(gaps: Floats) -> Floats:
    return np.where(gaps < _CLOSED, 0.0, gaps)
