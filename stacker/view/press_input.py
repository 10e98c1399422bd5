"""Turns a click, or a press that is held, into the intents that play a move or take it back."""

from __future__ import annotations

import math
from collections.abc import Callable
from enum import Enum, auto

from boardgames.ui.events import Pointer
from stacker.raft.pose import Vec2
from stacker.turn import intents
from stacker.turn.snapshot import TurnSnapshot

_DRAG_AWAY_UNITS = 60.0
# A press that is shorter than this is a click.
CLICK_SECONDS = 0.2


class Holder(Enum):
    """What keeps the hand closed. With `NOTHING` it stays closed until the next press."""

    POINTER = auto()
    KEY = auto()
    NOTHING = auto()


class PressInput:
    """In a click game, and for a move with no physics, a press plays the move and the rest does nothing."""

    def __init__(
        self,
        send: Callable[[intents.Intent], None],
        turn: Callable[[], TurnSnapshot],
        two_presses: Callable[[int], bool],
    ) -> None:
        """`two_presses` tells whether a seat presses twice instead of holding."""
        self._send, self._turn, self._two_presses = send, turn, two_presses
        self.holder = Holder.NOTHING
        self._seconds_down = 0.0
        self._resumed = False
        # Where a drag away is measured from. It is None until the press is longer than a click.
        self._anchor: Vec2 | None = None
        self._dragged_away = False

    @property
    def holding(self) -> bool:
        """Whether a person's hand holds, and they can still decide."""
        return self._turn().hold is not None

    @property
    def takes_two_presses(self) -> bool:
        return self._two_presses(self._turn().state.seat)

    def press(self, holder: Holder) -> None:
        """Takes hold, goes on after a pause, or lets go of what an earlier press took."""
        hold = self._turn().hold
        if hold and not hold.paused:
            if self.holder is Holder.NOTHING:
                self._send(intents.LetGo())
            return
        self.holder = Holder.NOTHING if self.takes_two_presses else holder
        self._seconds_down, self._resumed = 0.0, hold is not None
        self._anchor, self._dragged_away = None, False
        self._send(intents.PauseHand(False) if hold else intents.Grip())

    def release(self, holder: Holder) -> None:
        if holder is not self.holder:
            return
        self.holder = Holder.NOTHING
        # Whoever clicks to end a pause does not mean to drop the piece.
        if self.holding and not (self._resumed and self._seconds_down < 2 * CLICK_SECONDS):
            self._send(intents.LetGo())

    def take_back(self) -> None:
        self._send(intents.TakeBack())

    def pause(self) -> None:
        """Stops the hand and the physics. The release of what is down now will do nothing."""
        self.holder = Holder.NOTHING
        if self.holding:
            self._send(intents.PauseHand(True))

    def advance(self, dt: float, pointer: Vec2) -> None:
        self._seconds_down += dt
        # A pointer that is already on its way during a click must not take the piece back.
        if self._anchor is None and self._seconds_down >= CLICK_SECONDS:
            self._anchor = pointer

    def on_pointer(self, event: Pointer) -> bool:
        """Handles all but the left button's press. Returns whether the event was the hand's."""
        if event.kind == "cancel":
            self.pause()
            return False
        if event.kind == "up" and event.button == "left":
            self.release(Holder.POINTER)
        elif not self.holding:
            return False
        elif event.kind == "down" and event.button == "right":
            self.take_back()
        elif event.kind == "move" and self.holder is Holder.POINTER:
            self._drag_to((event.x, event.y))
        else:
            return False
        return True

    def _drag_to(self, position: Vec2) -> None:
        if self._anchor and not self._dragged_away and math.dist(position, self._anchor) > _DRAG_AWAY_UNITS:
            self._dragged_away = True
            self.take_back()
