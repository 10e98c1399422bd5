"""Pieces that a hand moves, and no physics: they travel to where they now belong."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from stacker.raft.pieces import PLANKS, Pose, Poses
from stacker.view.scene3d.piece_batch import PLAIN, Appearance
from stacker.view.scene3d.scene_frame import Ripple, SceneFrame, blend, ease

# A piece that comes from a hand, or goes to one, fades this high above its place.
_HAND_HEIGHT_MM = 42.0


@dataclass
class _Flight:
    # None is in a hand.
    start: Pose | None
    seconds: float
    arc: float
    share: float = 0.0


class PieceAnimations:
    def __init__(self, water: float) -> None:
        self._water = water
        self._flights: dict[int, _Flight] = {}
        self._shown: Poses = {}

    def __bool__(self) -> bool:
        return bool(self._flights)

    def launch(self, piece: int, seconds: float, arc: float = 0.0) -> None:
        """From where it was last shown to wherever the next tableaux have it."""
        self._flights[piece] = _Flight(self._shown.get(piece), seconds, arc)

    def launch_changed(self, poses: Poses, seconds: float) -> None:
        for piece in {*poses, *self._shown}:
            old, new = self._shown.get(piece), poses.get(piece)
            if old is None or new is None or math.dist(old[:3], new[:3]) > 1:
                self.launch(piece, seconds)

    def land(self) -> None:
        self._flights.clear()

    def advance(self, dt: float) -> None:
        for flight in self._flights.values():
            flight.share += dt / flight.seconds
        self._flights = {piece: flight for piece, flight in self._flights.items() if flight.share < 1}

    def apply(self, tableau: SceneFrame, appearances: dict[int, Appearance]) -> SceneFrame:
        """The tableau with travelling pieces on their way; their fading is put into `appearances`."""
        poses, ripples = dict(tableau.poses), list(tableau.ripples)
        for piece, flight in self._flights.items():
            start, end, share = flight.start, poses.get(piece), ease(flight.share)
            if start and end:
                poses[piece] = self._between(piece, start, end, flight)
            elif anchor := start or end:
                away = share if start else 1 - share
                lifted = anchor.moved_to((anchor.x, anchor.y, anchor.z + _HAND_HEIGHT_MM * away))
                # On its way down it turns into place.
                poses[piece] = lifted if start else lifted.turned((0, 0, 1), 1.2 * away)
                finish = appearances.get(piece, PLAIN)
                appearances[piece] = replace(finish, opacity=finish.opacity * min(1.0, 2.5 * (1 - away)))
            if start and self._afloat(start):
                ripples.append(Ripple(start.x, start.y, 0.4 + 0.6 * flight.share, 22.0))
        self._shown = {piece: pose for piece, pose in poses.items() if piece in tableau.poses}
        return SceneFrame(poses, tuple(ripples))

    def _between(self, piece: int, start: Pose, end: Pose, flight: _Flight) -> Pose:
        share = ease(flight.share)
        hump = math.sin(math.pi * share)
        if self._afloat(start) and self._afloat(end):
            # Wreckage goes under, and comes up at its berth: the straight way may lead through the platform.
            pose = start if share < 0.5 else end
            tipped = pose.turned((0, 1, 0), 0.12 * hump)
            return tipped.moved_to((pose.x, pose.y, pose.z - hump * (8 if piece in PLANKS else 22)))
        pose = blend(start, end, share)
        # Up first and across later, so that it clears the platform.
        low, high = sorted((start.z, end.z))
        risen = 1 - (1 - (share if end.z > start.z else 1 - share)) ** 3
        return pose.moved_to((pose.x, pose.y, low + (high - low) * risen + flight.arc * hump))

    def _afloat(self, pose: Pose) -> bool:
        return pose.z < self._water + 6
