"""How alike two puzzles are, once one is turned or mirrored to fit the other.

A puzzle's trick is its base and rules, its buoys, where the planks of its start and its solution lie, and
where the solution finds each figure: in the sea, on the bare base or on a plank. Chests, and which figure is
which, are left out, so a puzzle that is merely dressed differently counts as the same.
"""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple, TypeAlias

from stacker.raft.kit import Kit, standard_kit
from stacker.raft.moves import Lay, TakeFigure, parse_move
from stacker.raft.pose import Poses
from stacker.solo.puzzles import Puzzle

# Puzzles that differ by less than a plank's width, in mm, are the same trick.
SAME_MM = 20.0
_TURNS = 72

# A plank is its two ends, and a buoy has both in one place.
_Stick: TypeAlias = tuple[complex, complex]


class _Trick(NamedTuple):
    # What must be equal: the options, the kind of goal, the figures' origins, and each group's size.
    kind: tuple[object, ...]
    groups: tuple[Sequence[_Stick], ...]


def differences(puzzles: Sequence[Puzzle]) -> Iterator[tuple[float, str, str]]:
    """For each pair of one kind: how far the worst-matched plank end or buoy is off, and the two ids."""
    tricks = [(puzzle.id, _trick(puzzle)) for puzzle in puzzles]
    for (name, one), (other_name, other) in combinations(tricks, 2):
        if one.kind == other.kind:
            yield min(_difference(one, image) for image in _images(other)), name, other_name


def _trick(puzzle: Puzzle) -> _Trick:
    kit, (poses, goal) = standard_kit(), puzzle.poses_and_goal()

    def stick(x: float, y: float, heading: complex) -> _Stick:
        half = heading * kit.plank.size[0] / 2
        return complex(x, y) - half, complex(x, y) + half

    planks = (pose for piece, pose in poses.items() if kit.is_plank(piece))
    moves = [parse_move(text) for text in puzzle.solution]
    lays = (move for move in moves if isinstance(move, Lay))
    groups = (
        [stick(pose.x, pose.y, complex(*pose.axes()[0][:2])) for pose in planks],
        [stick(lay.x, lay.y, cmath.rect(1, math.radians(lay.yaw))) for lay in lays],
        [(complex(*buoy), complex(*buoy)) for buoy in goal.buoys],
    )
    origins = [_origin(kit, poses, kit.figure_ids[m.index]) for m in moves if isinstance(m, TakeFigure)]
    kind = (puzzle.options, goal.free is None, goal.passenger is None, origins, *map(len, groups))
    return _Trick(kind, groups)


def _origin(kit: Kit, poses: Poses, figure: int) -> str:
    if figure not in poses:
        return "sea"
    length, width, _thickness = kit.plank.size
    foot = poses[figure].to_world(0, 0, -kit.shape(figure).centre_height)
    spots = (pose.to_local(*foot) for piece, pose in poses.items() if kit.is_plank(piece))
    return "plank" if any(abs(u) < length / 2 and abs(v) < width / 2 for u, v, _w in spots) else "base"


def _images(trick: _Trick) -> Iterator[_Trick]:
    for step in range(_TURNS):
        turn = cmath.rect(1, math.tau * step / _TURNS)
        turned = tuple([(a * turn, b * turn) for a, b in group] for group in trick.groups)
        yield trick._replace(groups=turned)
        yield trick._replace(groups=tuple([(a.conjugate(), b.conjugate()) for a, b in g] for g in turned))


def _difference(one: _Trick, other: _Trick) -> float:
    return max(
        min(_apart(stick, match) for match in matches)
        for group, other_group in zip(one.groups, other.groups, strict=True)
        for sticks, matches in ((group, other_group), (other_group, group))
        for stick in sticks
    )


def _apart(one: _Stick, other: _Stick) -> float:
    return min(max(abs(one[0] - a), abs(one[1] - b)) for a, b in (other, other[::-1]))
