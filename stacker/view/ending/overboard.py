"""Who is where at each moment of the ending. The sailors are no pieces, and never touch the raft."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from stacker.raft.pose import Pose, Vec2, Vec3
from stacker.raft.ranking import winners
from stacker.raft.state import State
from stacker.view.ending.props import DECK_MM, GANGPLANK_MM, SAILOR_HALF_HEIGHT_MM
from stacker.view.figures.faces import Face
from stacker.view.figures.model import Stance
from stacker.view.figures.stances import bracing, flailing, wave
from stacker.view.scene3d.camera import HOME_YAW, bounding_points
from stacker.view.scene3d.scene_frame import RIPPLE_SECONDS, Ripple, SceneFrame, ease, frame_at_rest

_ARRIVAL_SECONDS, _ARRIVAL_MM = 1.0, 330.0
# A loser's times, from their first step.
_AT_TIP, _LEAP, _SPLASH, _SURFACING, _AFLOAT = 1.0, 1.65, 2.4, 2.75, 3.25
_NEXT_LOSER_SECONDS, _LINGER_SECONDS = 0.8, 0.5
_APART_MM, _BOAT_END_MM, _CLEAR_OF_BASE_MM = 23.0, 22.0, 62.0
# Where each loser lands, from the gangplank's tip.
_LANDINGS = ((20, -8), (-6, -32), (42, -36), (-38, -42), (54, 0))
_LEAP_MM, _DIVE_MM = 30.0, 44.0
# Spare planks this close to the boat's way or to a landing sink, as if the wake had washed over them.
_WAKE_MM = 75.0


class Sailor(NamedTuple):
    pose: Pose
    stance: Stance
    # The pose of a loser's life ring, once it has come up.
    ring: Pose | None = None


class Overboard:
    """The boat lies in front of the raft, across the home view. With `sway` None, no limb swings."""

    def __init__(self, state: State) -> None:
        self._state, self._water = state, state.kit.base.water_level
        won = winners(state)
        self.losers = [seat for seat in range(state.players) if seat not in won]
        # From the stern to the gangplank.
        self._line = [*won, *reversed(self.losers)]
        self.half_length = _APART_MM * (state.players - 1) / 2 + _BOAT_END_MM + 8
        self._root = self.half_length - 16
        self._tip = self._root + GANGPLANK_MM - 4
        self._landings = [(self._tip + x, y) for x, y in _LANDINGS[: len(self.losers)]]
        right = max((x + 14 for x, _y in self._landings), default=self._tip)
        front = math.hypot(*state.kit.base.half_extent) + _CLEAR_OF_BASE_MM
        level = Pose.level(0, 0, self._water, HOME_YAW)
        self._mooring = level.moved_to(level.to_world((self.half_length - right) / 2, -front, 0))
        self._sea = frame_at_rest(state).poses
        self._in_the_way = [
            plank for plank in state.sea_planks if self._is_in_the_way(self._sea[plank], right)
        ]
        starts = [self._start(number) for number in range(len(self.losers))]
        self.leap_times = [start + _LEAP for start in starts]
        self.splash_times = [start + _SPLASH for start in starts]
        self.seconds = (starts[-1] + _AFLOAT if starts else 2 * _ARRIVAL_SECONDS) + _LINGER_SECONDS

    def bounds(self) -> list[Vec3]:
        """The points to keep in view: the raft with its pile, the boat and the landings."""
        above = DECK_MM + 2 * SAILOR_HALF_HEIGHT_MM + 14
        near = [(-self.half_length - 16, 0, above), (-self.half_length, -18, 0), (self._tip, 0, above)]
        near += [(x + side, y - 16, 0) for x, y in self._landings for side in (-20, 20)]
        raft = bounding_points(self._state.kit, self._state.poses)
        return [*raft, *(self._mooring.to_world(*point) for point in near)]

    def frame(self, seconds: float, sway: float | None) -> SceneFrame:
        """The pieces, of which the pile is exactly as the game left it, and the losers' splashes."""
        poses, sunk = dict(self._sea), ease(2 * seconds / _ARRIVAL_SECONDS)
        for plank in self._in_the_way:
            pose = poses.pop(plank)
            if sunk < 1:
                poses[plank] = pose.turned((0, 1, 0), 0.1 * sunk).moved_to(
                    (pose.x, pose.y, pose.z - 9 * sunk)
                )
        ripples = [
            Ripple(*self._mooring.to_world(x, y, 0)[:2], age / RIPPLE_SECONDS, size)
            for (x, y), splash in zip(self._landings, self.splash_times, strict=True)
            for delay, size in ((0.0, 58.0), (0.08, 36.0), (_SURFACING - _SPLASH + 0.15, 26.0))
            if 0 <= (age := seconds - splash - delay) < RIPPLE_SECONDS
        ]
        return SceneFrame(poses, tuple(ripples), clock=sway)

    def boat(self, seconds: float, sway: float | None) -> Pose:
        away = _ARRIVAL_MM * max(1 - seconds / _ARRIVAL_SECONDS, 0.0) ** 2
        pose = self._mooring.moved_to(self._mooring.to_world(-away, 0, 0.6 * wave(sway, 0.5)))
        return pose.turned((0, 1, 0), 0.012 * wave(sway, 0.37))

    def gangplank(self, seconds: float, sway: float | None) -> Pose:
        """It bends under a loser, and rings after the leap."""
        dip = 0.0
        for number in range(len(self.losers)):
            own = seconds - self._start(number)
            if own < _LEAP:
                dip += 0.07 * ease(own / _AT_TIP) + 0.13 * ease((own - _LEAP + 0.25) / 0.25)
            else:
                dip += 0.2 * math.cos(26 * (own - _LEAP)) * max(1 - (own - _LEAP) / 0.7, 0.0) ** 2
        boat = self.boat(seconds, sway)
        return boat.moved_to(boat.to_world(self._root, 0, DECK_MM + 3)).turned((0, 1, 0), dip)

    def sailors(self, seconds: float, sway: float | None) -> dict[int, Sailor]:
        """By seat."""
        boat, sailors = self.boat(seconds, sway), {}
        for place, seat in enumerate(self._line):
            x = _APART_MM * (place - (len(self._line) - 1) / 2)
            aboard = boat.moved_to(boat.to_world(x, 0, DECK_MM + SAILOR_HALF_HEIGHT_MM))
            if seat in self.losers:
                sailors[seat] = self._loser(self.losers.index(seat), aboard, seconds, sway)
            else:
                since = seconds - min(self.splash_times, default=_ARRIVAL_SECONDS)
                watching = Stance(look=35 * ease(seconds - 0.7) * bool(self.losers))
                cheers = _cheering(None if sway is None else sway + 0.23 * place)
                sailors[seat] = Sailor(aboard, watching.towards(cheers, ease(since / 0.3)))
        return sailors

    def _start(self, number: int) -> float:
        return _ARRIVAL_SECONDS + number * _NEXT_LOSER_SECONDS

    def _loser(self, number: int, aboard: Pose, seconds: float, sway: float | None) -> Sailor:
        own = seconds - self._start(number)
        if own >= _SPLASH:
            return self._swimmer(self._landings[number], own, None if sway is None else sway + 0.4 * number)
        plank = self.gangplank(min(seconds, self.leap_times[number]), sway)
        tip = plank.to_world(GANGPLANK_MM - 4, 0, SAILOR_HALF_HEIGHT_MM)
        if own < _LEAP:
            walking = Stance(Face.WORRIED, 20, 20, stride=32 * wave(own, 3), nod=12, turn=70)
            stance = Stance(Face.WORRIED).towards(walking, ease(own / 0.15))
            stance = stance.towards(bracing(own)._replace(turn=15), ease((own - _AT_TIP + 0.2) / 0.2))
            return Sailor(aboard.moved_to(_between(aboard.position, tip, ease(own / _AT_TIP))), stance)
        share = (own - _LEAP) / (_SPLASH - _LEAP)
        x, y, _z = _between(tip, self._mooring.to_world(*self._landings[number], 0), share)
        z = tip[2] + (self._water + 6 - tip[2]) * share + (4 * _LEAP_MM + 40) * share * (1 - share)
        return Sailor(
            self._mooring.moved_to((x, y, z)).turned((0, 1, 0), math.pi * ease(share)), flailing(own)
        )

    def _swimmer(self, landing: Vec2, own: float, sway: float | None) -> Sailor:
        def at(z: float) -> Pose:
            return self._mooring.moved_to(self._mooring.to_world(*landing, z))

        if own < _SURFACING:
            depth = _DIVE_MM * min((own - _SPLASH) / 0.2, 1.0)
            return Sailor(at(6 - depth).turned((0, 1, 0), math.pi), flailing(own))
        share = min((own - _SURFACING) / (_AFLOAT - _SURFACING), 1.0)
        # It shoots up a little too far, as a cork does.
        z = -26 * (1 - share) ** 2 * (1 - 3.4 * share) + 0.7 * wave(sway, 0.6)
        tilt = 0.07 * wave(sway, 0.45)
        waving = Stance(Face.SOAKED, 75, 135 + 25 * wave(sway, 1.6), left_reach=25, nod=-8, turn=-12)
        return Sailor(at(z + 3.5).turned((0, 1, 0), tilt), waving, at(z + 1.4).turned((0, 1, 0), tilt))

    def _is_in_the_way(self, pose: Pose, right: float) -> bool:
        x, y, _z = self._mooring.to_local(*pose.position)
        return x < right + _WAKE_MM and -_WAKE_MM - 30 < y < _WAKE_MM


def _cheering(seconds: float | None) -> Stance:
    swing, hop = 20 * wave(seconds, 1.8), max(wave(seconds, 1.8), 0.0)
    return Stance(Face.HAPPY, 128 + swing, 128 + swing, straddle=9 * hop, nod=-8, hat=1.5 * hop, rise=4 * hop)


def _between(start: Sequence[float], end: Sequence[float], share: float) -> Vec3:
    x, y, z = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return x, y, z
