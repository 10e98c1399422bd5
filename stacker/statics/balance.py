"""Does it stand? A model of upright forces alone, some hundred times cheaper than the engine.

Each plank may sink and tilt a little, and carries the chests and figures above it. Wherever two planks
overlap, the corners of the overlap push back as stiff springs once their gap has closed. The raft settles
where the energy is least; a plank that nothing catches gets a long way.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from stacker.raft.pieces import CHESTS, RAFT, Vec2
from stacker.raft.pile_geometry import PileGeometry
from stacker.raft.plank_pose import PlankPose
from stacker.raft.solids import Flags, Floats, Ints

# A plank's tilt is counted as the rise at this distance from its middle, in mm.
ARM = 50.0
# A plank that moves further than this, in mm, is taken to go over.
TOPPLES = 4.0
# In g/mm: of a contact, and of the faint spring that keeps a falling plank's numbers finite.
_STIFFNESS = 3000.0
_TETHER = 0.002
# Gaps that are narrower are the engine's noise; wider ones catch a plank too late.
_CLOSED, _WIDEST = 0.03, 3.0
_ROLL_SHARE = 0.5
_ROUNDS = 60
# A plank on its edge is left out: it leans, and this model knows no sideways force.
_FLAT_ENOUGH = 0.5


class Load(NamedTuple):
    plank: int
    place: Vec2
    mass: float


@dataclass(frozen=True, eq=False)
class Balance:
    planks: tuple[int, ...]
    middles: Floats
    headings: Floats
    # For each contact: how it opens with each plank's three movements, and its gap now.
    opening: Floats
    gaps: Floats
    # By piece, the planks' own weights included.
    loads: Mapping[int, Load]
    guess: Floats

    @staticmethod
    def of(pile: PileGeometry, masses: Mapping[int, float] | None = None) -> Balance:
        """`masses` are what the pieces are believed to weigh."""
        kit, poses = pile.kit, pile.poses
        planks = tuple(plank for plank in pile.planks if abs(poses[plank].axes()[2][2]) > _FLAT_ENOUGH)
        middles = np.array([poses[plank].position[:2] for plank in planks]).reshape(-1, 2)
        floor = pile.floor.only(np.isin(pile.floor.owners, (RAFT, *planks)))
        headings = np.array([poses[plank].axes()[0][:2] for plank in planks]).reshape(-1, 2)
        bare = Balance(
            planks,
            middles,
            headings,
            np.zeros((0, 3 * len(planks))),
            np.zeros(0),
            {},
            np.zeros(3 * len(planks)),
        )
        openings, gaps = [bare.opening], [bare.gaps]
        for plank in planks:
            points, owners = floor.only(floor.owners != plank).under(poses[plank], kit.plank.size)
            up = np.array(poses[plank].axes()[2])
            gap = ((poses[plank].position - points) @ up) / up[2] - kit.plank.size[2] / 2 / abs(up[2])
            near = (gap > -kit.plank.size[2] / 2) & (gap < _WIDEST)
            openings.append(bare._opening(plank, points[near], owners[near]))
            gaps.append(gap[near])

        riders = pile.pieces >= CHESTS.start
        heights = floor.heights_at(pile.centres[riders, :2])
        heights[heights > pile.centres[riders, 2]] = -np.inf
        bearers = np.where(np.isfinite(heights.max(axis=0)), floor.owners[heights.argmax(axis=0)], RAFT)
        carried = [
            *zip(planks, planks, strict=True),
            *zip(pile.pieces[riders].tolist(), bearers.tolist(), strict=True),
        ]
        loads = {
            piece: Load(plank, poses[piece].position[:2], masses[piece] if masses else kit.shape(piece).mass)
            for piece, plank in carried
        }
        return replace(
            bare, opening=np.concatenate(openings), gaps=_snapped(np.concatenate(gaps)), loads=loads
        )

    def with_plank(self, plank: int, lying: PlankPose, mass: float) -> Balance:
        middle = lying.pose.position[:2]
        wider = replace(
            self,
            planks=(*self.planks, plank),
            middles=np.vstack((self.middles, middle)),
            headings=np.vstack((self.headings, lying.pose.axes()[0][:2])),
            loads={**self.loads, plank: Load(plank, middle, mass)},
            guess=np.concatenate((self.movement, (-TOPPLES / 100, 0, 0))),
        )
        near = (lying.owners < CHESTS.start) & (lying.gaps < _WIDEST)
        opening = np.zeros((len(self.gaps) + near.sum(), len(wider.guess)))
        opening[: len(self.gaps), :-3] = self.opening
        opening[len(self.gaps) :] = wider._opening(plank, lying.points[near], lying.owners[near])
        return replace(wider, opening=opening, gaps=np.concatenate((self.gaps, _snapped(lying.gaps[near]))))

    def with_load(self, piece: int, load: Load) -> Balance:
        return replace(self, loads={**self.loads, piece: load}, guess=self._next_guess())

    def without(self, piece: int) -> Balance:
        loads = {other: load for other, load in self.loads.items() if other != piece}
        return replace(self, loads=loads, guess=self._next_guess())

    @cached_property
    def movement(self) -> Floats:
        """For each plank in turn: how far it rises, and how it tilts along x and along y."""
        return _settle(self.opening, self.gaps, self._forces(), self.guess) if self.planks else self.guess

    @cached_property
    def sag(self) -> float:
        """The furthest that any plank moves, in mm."""
        return float(self._travel(self.movement).max(initial=0.0))

    def lost(self) -> list[int]:
        """The pieces that would go over: the planks that give way, then those that they held, and so on."""
        gone: Flags = np.zeros(len(self.planks), bool)
        movement, forces = self.movement, self._forces()
        while (
            going := self._travel(movement) > max(TOPPLES, self._travel(movement).max(initial=0.0) / 2)
        ).any():
            gone |= going
            freed = np.repeat(gone, 3)
            kept = ~self.opening[:, freed].any(axis=1)
            movement = _settle(self.opening[kept], self.gaps[kept], np.where(freed, 0, forces), 0 * forces)
        planks = {plank for plank, goes in zip(self.planks, gone, strict=True) if goes}
        return [piece for piece, load in self.loads.items() if load.plank in planks]

    def _travel(self, movement: Floats) -> Floats:
        """How far each plank's ends move. A roll counts for less, since a plank is narrow."""
        rise, (x, y) = movement[0::3], self.headings.T
        along, across = movement[1::3] * x + movement[2::3] * y, movement[2::3] * x - movement[1::3] * y
        return np.asarray(np.abs(rise) + np.abs(along) + _ROLL_SHARE * np.abs(across))

    def _next_guess(self) -> Floats:
        return self.movement if "movement" in vars(self) and self.sag < TOPPLES else self.guess

    def _forces(self) -> Floats:
        forces = [0.0] * (3 * len(self.planks))
        places = dict(zip(self.planks, enumerate(self.middles.tolist()), strict=True))
        for plank, (x, y), mass in self.loads.values():
            if plank in places:
                index, middle = places[plank]
                forces[3 * index] -= mass
                forces[3 * index + 1] -= mass * (x - middle[0]) / ARM
                forces[3 * index + 2] -= mass * (y - middle[1]) / ARM
        return np.array(forces)

    def _opening(self, upper: int, points: Floats, owners: Ints) -> Floats:
        # What is not one of the planks stands fast: its share goes to a spare place that is cut off.
        place = np.full(CHESTS.start + 1, len(self.planks))
        place[list(self.planks)] = np.arange(len(self.planks))
        middles = np.vstack((self.middles, (0.0, 0.0)))
        rows, each = np.zeros((len(points), len(middles), 3)), np.arange(len(points))
        for index, sign in ((place[upper], 1.0), (place[owners], -1.0)):
            rows[each, index, 0] = sign
            rows[each, index, 1:] = sign * (points[:, :2] - middles[index]) / ARM
        return rows[:, :-1].reshape(len(points), 3 * len(self.planks))


def _snapped(gaps: Floats) -> Floats:
    return np.where(gaps < _CLOSED, 0.0, gaps)


def _settle(opening: Floats, gaps: Floats, forces: Floats, guess: Floats) -> Floats:
    """Newton's method on the energy, which is quadratic between changes in the set of closed contacts."""
    tether, forces = _TETHER / _STIFFNESS, forces / _STIFFNESS
    movement, now = guess, gaps + opening @ guess
    for _ in range(_ROUNDS):
        closed = now <= 1e-9
        rows = opening[closed]
        stiffness = rows.T @ rows
        stiffness.flat[:: len(forces) + 1] += tether
        step = np.linalg.solve(stiffness, forces - rows.T @ gaps[closed]) - movement
        change = opening @ step
        share = _best_share(
            now, change, float((tether * movement - forces) @ step), tether * float(step @ step)
        )
        movement, now = movement + share * step, now + share * change
        if np.abs(step).max() < 1e-7 or (share == 1 and ((now <= 1e-9) == closed).all()):
            break
        if share > 0.5 and np.abs(movement).max() > 5 * TOPPLES:
            break
    return movement


def _best_share(now: Floats, change: Floats, slope: float, curve: float) -> float:
    """How much of a step lowers the energy most. Its slope is a straight line between contact changes."""
    closed = now < 0
    advanced = closed != (now + change < 0)
    if not advanced.any():
        return 1.0
    slope += float(change[closed] @ now[closed])
    curve += float(change[closed] @ change[closed])
    order = np.argsort(-now[advanced] / change[advanced], kind="stable")
    now, change = now[advanced][order], change[advanced][order]
    slopes = slope + np.concatenate(((0.0,), np.cumsum(np.where(change < 0, 1, -1) * change * now)))
    curves = curve + np.concatenate(((0.0,), np.cumsum(-np.abs(change) * change)))
    ends = np.append(-now / change, 1.0)
    rising = np.flatnonzero(slopes + curves * ends >= 0)
    return float(np.clip(-slopes[rising[0]] / max(curves[rising[0]], 1e-30), 0, 1)) if len(rising) else 1.0
