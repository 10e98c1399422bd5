"""Explains a fall as a seesaw: the edge that a plank tipped over, and what pressed on each side of it.

The edge is the line about which the plank turned in the stored track. A piece presses with its mass times its
arm. If it rode on the plank, the arm is its distance from the edge. If it only leant on the plank, the arm is
the distance at which it would have risen or sunk as far as it did.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from stacker.raft.pose import Pose, Poses, Vec2, Vec3
from stacker.raft.track import FRAME_RATE
from stacker.replay.fall_cause import explain
from stacker.replay.loads_at_time import recorded_poses
from stacker.replay.timeline import TimedMove, cached_per_move

# The plank is measured until it has turned by the first of these slopes, and shown at the second. A plank
# that never turns by the third has not tipped.
_MEASURED_SLOPE, _SHOWN_SLOPE, _LEAST_SLOPE = 0.06, 0.13, 0.012
# The measuring begins at this share of that turn, when whatever was let go has landed.
_START_SHARE = 0.25
# A piece rode on the plank if its motion is within this share of what that would give.
_RIDING_TOLERANCE = 0.35
# A shorter arm cannot be told from a tremor of the pile.
_LEAST_ARM_MM = 1.0
# The edge may lie this far beyond the plank, whose motion is rounded in the track.
_EDGE_SLACK_MM = 4.0


class Weight(NamedTuple):
    """A piece on the seesaw. Its arm is in mm, and positive on the side that went down."""

    piece: int
    mass: float
    arm: float

    @property
    def press(self) -> float:
        return self.mass * abs(self.arm)


@dataclass(frozen=True)
class Seesaw:
    plank: int
    # A point of the edge, under the plank.
    pivot: Vec3
    # The level unit direction from the edge to the side that went down.
    outward: Vec2
    # The arms of the plank's two furthest corners, the negative one first.
    span: Vec2
    # The one that presses most comes first. The plank's own weight is among them.
    weights: tuple[Weight, ...]
    # The figure that this move lifted from the side that went up.
    lifted: Weight | None
    # The time on the timeline at which the tipping is plain to see.
    shown_time: float

    @property
    def heavy(self) -> tuple[Weight, ...]:
        return tuple(weight for weight in self.weights if weight.arm > 0)

    @property
    def light(self) -> tuple[Weight, ...]:
        return tuple(weight for weight in self.weights if weight.arm < 0)

    @property
    def excess(self) -> float:
        """How much more the side that went down pressed than the other, in g mm."""
        return sum(weight.mass * weight.arm for weight in self.weights)

    def arm_of(self, point: Vec3) -> float:
        return _arm(point, self.pivot, self.outward)

    def along_edge(self, distance: float) -> Vec3:
        (x, y, z), (dx, dy) = self.pivot, self.outward
        return x - dy * distance, y + dx * distance, z


@cached_per_move
def seesaw_of(timed_move: TimedMove) -> Seesaw | None:
    """The seesaw of a fall. None if no plank tipped over an edge, or if the weights do not explain it."""
    return next((seesaw for seesaw in measured_seesaws(timed_move) if seesaw.excess > 0), None)


def measured_seesaws(timed_move: TimedMove) -> Iterator[Seesaw]:
    """The seesaws in the track, whichever side presses more.

    That of the plank which gave way first leads. Those of the fallen planks follow, from the lowest up.
    """
    kit, outcome, first = timed_move.kit, timed_move.outcome, explain(timed_move).first_piece
    if kit.is_plank(first):
        start = recorded_poses(timed_move, 0)
        fallen = (splash.piece for splash in outcome.fallen if kit.is_plank(splash.piece))
        for plank in dict.fromkeys((first, *sorted(fallen, key=lambda plank: start[plank].z))):
            if plank in outcome.track.pieces and (seesaw := _measure(timed_move, plank)):
                yield seesaw


def outward_of(timed_move: TimedMove) -> Vec2:
    """The level unit direction in which things fell."""
    if seesaw := seesaw_of(timed_move):
        return seesaw.outward
    piece, _seconds, end = timed_move.outcome.fallen[0]
    start = recorded_poses(timed_move, 0).get(piece, Pose(0.0, 0.0, 0.0))
    angle = math.atan2(end.y - start.y, end.x - start.x)
    return math.cos(angle), math.sin(angle)


def _measure(timed_move: TimedMove, plank: int) -> Seesaw | None:
    """None if the plank did not tip over an edge."""
    kit, outcome = timed_move.kit, timed_move.outcome
    frames = range(min(math.ceil(outcome.fallen[0].seconds * FRAME_RATE) + 1, outcome.track.frames))
    path = [outcome.track.poses_at(frame / FRAME_RATE)[plank] for frame in frames]
    slopes = [math.dist(pose.axes()[2], path[0].axes()[2]) for pose in path]
    if max(slopes) < _LEAST_SLOPE:
        return None
    last, shown = (_first_reaching(slopes, slope) for slope in (_MEASURED_SLOPE, _SHOWN_SLOPE))
    first = max(frame for frame in range(last) if slopes[frame] <= _START_SHARE * slopes[last])
    start, end = (recorded_poses(timed_move, frame / FRAME_RATE) for frame in (first, last))
    if plank not in end or (turn := _turn(path[first], path[last])) is None:
        return None
    pivot, outward, slope = turn
    half_length, half_width = (side / 2 for side in kit.plank.size[:2])
    corners = (path[first].to_world(u * half_length, v * half_width, 0) for u in (-1, 1) for v in (-1, 1))
    arms = [_arm(corner, pivot, outward) for corner in corners]
    if min(arms) > _EDGE_SLACK_MM or max(arms) < -_EDGE_SLACK_MM:
        return None
    weights = _weights(timed_move, start, end, pivot, outward, slope)
    lifted, figure = None, timed_move.taken_figure
    if figure is not None:
        arm = _arm(timed_move.before.poses[figure].position, pivot, outward)
        lifted = Weight(figure, kit.shape(figure).mass, arm) if arm < 0 else None
    shown_time = timed_move.release_time + shown / FRAME_RATE
    return Seesaw(plank, pivot, outward, (min(arms), max(arms)), weights, lifted, shown_time)


def _first_reaching(slopes: list[float], slope: float) -> int:
    """The first frame with this slope, or nearly the steepest one if the plank never turns that far."""
    wanted = min(slope, 0.9 * max(slopes))
    return next(frame for frame, each in enumerate(slopes) if each >= wanted)


def _turn(start: Pose, end: Pose) -> tuple[Vec3, Vec2, float] | None:
    """Where a plank's two planes cross, the direction that sank, and how far it sank for each mm."""
    (ax, ay, az), (bx, by, bz) = start.axes()[2], end.axes()[2]
    if min(abs(az), abs(bz)) < 0.5:
        return None
    x, y = bx / bz - ax / az, by / bz - ay / az
    slope = math.hypot(x, y)
    sunk = start.z - (end.z - (bx * (start.x - end.x) + by * (start.y - end.y)) / bz)
    dx, dy = -x / slope * sunk / slope, -y / slope * sunk / slope
    return (start.x + dx, start.y + dy, start.z - (ax * dx + ay * dy) / az), (x / slope, y / slope), slope


def _weights(
    timed_move: TimedMove, start: Poses, end: Poses, pivot: Vec3, outward: Vec2, slope: float
) -> tuple[Weight, ...]:
    kit, weights = timed_move.kit, []
    longest = 2 * kit.plank.size[0]
    for piece in sorted(start.keys() & end.keys() - {timed_move.taken_figure}):
        arm = _arm(start[piece].position, pivot, outward)
        acting = (start[piece].z - end[piece].z) / slope
        if abs(acting - arm) > _RIDING_TOLERANCE * abs(arm):
            arm = min(max(acting, -longest), longest)
        if abs(arm) >= _LEAST_ARM_MM or (arm and piece in timed_move.outcome.released):
            weights.append(Weight(piece, kit.shape(piece).mass, arm))
    return tuple(sorted(weights, key=lambda weight: -weight.press))


def _arm(point: Vec3, pivot: Vec3, outward: Vec2) -> float:
    return (point[0] - pivot[0]) * outward[0] + (point[1] - pivot[1]) * outward[1]
