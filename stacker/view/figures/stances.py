"""The stances in which figures brace, flail, look on and swim."""

from __future__ import annotations

import math

from stacker.raft.pose import Pose, Vec3
from stacker.view.figures.faces import Face
from stacker.view.figures.gestures import Gesture, faces_away
from stacker.view.figures.model import Stance

_WATCHING = Stance(Face.WORRIED, 28, 28, 50, 50, bow=5, nod=14)
_WINCING = Stance(Face.WINCING, 150, 150, -12, -12, bow=-5, nod=-6, hat=0.8)
# A figure whose middle is less than the first height above the water swims, and above the second not at all.
_SWIMS_BELOW_MM, _DRY_ABOVE_MM = 2.0, 7.0
_MOST_LEAN = 22.0
# A figure turns round for a camera while that passes between these bearings, in degrees from its front.
_TURN_ROUND_BEARINGS = 80.0, 100.0
# Of the bearing that is left, its body and its head take these shares.
_BODY_SHARE, _HEAD_SHARE = 0.3, 0.45


def wave(seconds: float | None, hertz: float, offset: float = 0.0) -> float:
    """A sine wave from -1 to 1. It is 0 if `seconds` is None, which stands for reduced motion."""
    return 0.0 if seconds is None else math.sin(math.tau * (seconds * hertz + offset))


def swimming_share(pose: Pose, water_level: float) -> float:
    return min(max((_DRY_ABOVE_MM + water_level - pose.z) / (_DRY_ABOVE_MM - _SWIMS_BELOW_MM), 0.0), 1.0)


def stance_of(
    index: int,
    pose: Pose,
    gesture: Gesture | None,
    afloat: float,
    clock: float | None,
    eye: Vec3 | None = None,
) -> Stance:
    """The stance of figure number `index`. `afloat` is its `swimming_share`; `clock` paces its strokes.

    It shows its face to a camera at `eye`, or without one its front to the home view.
    """
    stance, turned = Stance(), gesture.turned if gesture else float(faces_away(pose))
    turn, look = 180 * turned, 0.0
    if eye:
        turned, turn, look = _facing(pose, eye, afloat)
    # Each figure keeps its own time, and the small ones are quicker.
    pace, offset = 1.2 - 0.1 * index, 0.37 * index
    if afloat:
        stance = stance.towards(swimming(None if clock is None else clock * pace + offset), afloat)
    if gesture:
        seconds = None if clock is None else gesture.seconds * pace + offset
        stance = stance.towards(_WATCHING, min(2 * gesture.watch, 1.0)).towards(_WINCING, gesture.wince)
        stance = stance.towards(_upright(bracing(seconds), pose, turned), min(1.6 * gesture.brace, 1.0))
        stance = stance.towards(flailing(seconds), gesture.flail)
    return stance._replace(turn=stance.turn + turn, look=stance.look + look)


def _facing(pose: Pose, eye: Vec3, afloat: float) -> tuple[float, float, float]:
    """How far a figure has turned round, from 0 to 1, and the degrees by which its body and its head turn."""
    x, y, _z = pose.to_local(*eye)
    bearing, (begins, ends) = math.degrees(math.atan2(x, -y)), _TURN_ROUND_BEARINGS
    turned = min(max((abs(bearing) - begins) / (ends - begins), 0.0), 1.0)
    left = bearing - math.copysign(180 * turned, bearing)
    # A swimmer stays on its back.
    return turned, (bearing - left + _BODY_SHARE * left) * (1 - afloat), _HEAD_SHARE * left


def bracing(seconds: float | None) -> Stance:
    """Arms out like a tightrope walker's."""
    seesaw = 22 * wave(seconds, 2.2)
    return Stance(Face.WORRIED, 78 + seesaw, 78 - seesaw, lean=-seesaw / 6, nod=10)


def flailing(seconds: float | None) -> Stance:
    """Arms like a windmill's, legs running, and the hat off the head."""
    return Stance(
        Face.SCREAMING,
        left_arm=125 + 42 * wave(seconds, 5),
        right_arm=125 + 42 * wave(seconds, 5, 0.4),
        left_reach=35 * wave(seconds, 5, 0.25),
        right_reach=35 * wave(seconds, 5, 0.65),
        stride=42 * wave(seconds, 6),
        straddle=14,
        look=14 * wave(seconds, 3),
        nod=-10,
        hat=4.5 + wave(seconds, 4),
    )


def swimming(seconds: float | None) -> Stance:
    """Paddling on its back, with the head held up."""
    stroke = 70 + 38 * wave(seconds, 0.7)
    return Stance(
        Face.SOAKED,
        left_arm=stroke,
        right_arm=stroke,
        left_reach=24,
        right_reach=24,
        stride=20 * wave(seconds, 1.4),
        straddle=7,
        nod=14,
        turn=9 * wave(seconds, 0.35),
        rise=0.9 + 1.1 * wave(seconds, 0.7, 0.2),
    )


def _upright(stance: Stance, pose: Pose, turned: float) -> Stance:
    """Bends the body against the figure's tilt, by more than would keep it level, so that it shows."""
    across, through, _up = (axis[2] * (1 - 2 * turned) * 110 for axis in pose.axes())
    lean, bow = (min(max(degrees, -_MOST_LEAN), _MOST_LEAN) for degrees in (across, -through))
    return stance._replace(lean=stance.lean + lean, bow=bow)
