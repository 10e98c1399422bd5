"""Keeps the figures moving between moves: they calm down after a wobble, and paddle while in the sea."""

from __future__ import annotations

import math
from dataclasses import replace

from boardgames.ui import prefs
from stacker.raft.state import Phase
from stacker.turn import events
from stacker.turn.playback import Playback
from stacker.turn.snapshot import TurnSnapshot
from stacker.view.figures.gestures import FADING_SECONDS, gestures_at
from stacker.view.scene3d.scene_frame import SceneFrame

# Swimmers come to rest this long after the last event, so that the window can stop drawing.
_SWIM_SECONDS, _SLOWING_SECONDS = 25.0, 1.5


class FigureClock:
    def __init__(self) -> None:
        self._seconds, self._since_event = 0.0, 0.0
        self._has_swimmers = self._is_placing = False
        # The last move in which nothing fell, the last moment of it that was shown, and the time since.
        self._wobble: Playback | None = None
        self._wobble_seconds, self._since_wobble = 0.0, math.inf

    def react(self, event: events.TurnEvent) -> None:
        self._since_event = 0.0
        if isinstance(event, events.Undone):
            self._wobble = None

    def advance(self, dt: float, animated_sea: bool) -> bool:
        """Returns whether a figure has moved by itself."""
        self._since_event += dt
        self._since_wobble += dt * prefs.ANIMATION_SPEED.get()
        # On a still sea they rest while a piece is placed, so that aiming keeps its frame rate.
        left = _SWIM_SECONDS - self._since_event if animated_sea or not self._is_placing else 0.0
        pace = min(max(left / _SLOWING_SECONDS, 0.0), 1.0)
        self._seconds += dt * pace
        swims = self._has_swimmers and pace > 0 and not prefs.REDUCED_MOTION.get()
        return swims or (self._wobble is not None and self._since_wobble < 2 * FADING_SECONDS)

    def apply(self, frame: SceneFrame, turn: TurnSnapshot) -> SceneFrame:
        """Returns the frame with its clock, and with what is left of the last move's gestures."""
        self._has_swimmers, gestures = bool(turn.state.sea_figures), frame.gestures
        self._is_placing = turn.state.phase is not Phase.FIGURE and not turn.playback
        if playback := turn.playback:
            self._wobble = playback if gestures and not playback.outcome.fallen else None
            self._wobble_seconds, self._since_wobble = playback.seconds, 0.0
        elif wobble := self._wobble:
            gestures = gestures_at(wobble.before, wobble.outcome, self._wobble_seconds + self._since_wobble)
            if not gestures or wobble.outcome.fallen or self._since_wobble > FADING_SECONDS:
                self._wobble, gestures = None, {}
        return replace(frame, gestures=gestures, clock=None if prefs.REDUCED_MOTION.get() else self._seconds)
