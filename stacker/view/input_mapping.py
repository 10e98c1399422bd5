"""Turns pointer and key events into intents for the turn controller. Presses go on to `press_input`."""

from __future__ import annotations

import math
from collections.abc import Callable

from boardgames.ui.events import Key, Pointer
from stacker.raft.pose import Vec2
from stacker.raft.state import Phase
from stacker.turn import intents
from stacker.turn.aim import Aim
from stacker.view import key_actions, picking
from stacker.view.picking import Projection
from stacker.view.press_input import Holder, PressInput

NUDGE_MM, FINE_NUDGE_MM, _LONG_NUDGE_MM = 1.0, 0.2, 10.0
_ROTATE_DEGREES, _FINE_ROTATE_DEGREES = 15.0, 1.0
ARROWS = {"arrow_left": (-1, 0), "arrow_right": (1, 0), "arrow_up": (0, 1), "arrow_down": (0, -1)}
CONFIRM_KEYS = ("enter", "space")
# After a nudge the pointer must move this far to aim again, so that a resting mouse does not undo it.
POINTER_SLACK_UNITS = 7.0


def rotation(steps: int, fine: bool) -> intents.Rotate:
    return intents.Rotate(steps * (_FINE_ROTATE_DEGREES if fine else _ROTATE_DEGREES))


def nudge_millimetres(key: Key) -> float:
    return FINE_NUDGE_MM if key.shift else _LONG_NUDGE_MM if key.ctrl else NUDGE_MM


class InputMapper:
    def __init__(
        self,
        send: Callable[[intents.Intent], None],
        aim: Callable[[], Aim | None],
        projection: Callable[[], Projection],
        pointer: Callable[[], Vec2],
        hand: PressInput,
    ) -> None:
        """`aim`, `projection` and `pointer` return the present value of each."""
        self._send, self._aim, self._projection, self._pointer = send, aim, projection, pointer
        self._hand = hand
        # Moving the pointer sets this. Keys, buttons and hints clear it.
        self.follows_pointer = False
        # The "Fine steps" button, which does what Shift does.
        self.fine = False
        self._pointer_left_at = -100.0, -100.0

    def on_step(self) -> None:
        """Gives a new step its first aim."""
        aim = self._aim()
        if self.follows_pointer:
            self._point()
        elif aim and aim.state.phase is Phase.PLANK:
            self._cycle(aim, 1)

    def follow_pointer(self, over_hud: bool, camera_moved: bool) -> None:
        """Keeps the aim under a pointer that lies still. Call it on every tick."""
        if self.follows_pointer and over_hud:
            self.follows_pointer = False
            self._send(intents.StopPointing())
        elif self.follows_pointer and camera_moved:
            self._point()

    def on_pointer(self, event: Pointer) -> None:
        position = event.x, event.y
        if event.kind == "move":
            if self.follows_pointer or math.dist(position, self._pointer_left_at) > POINTER_SLACK_UNITS:
                self.follows_pointer, self._pointer_left_at = True, position
                self._point()
        elif event.kind == "wheel":
            self._send(rotation(event.wheel, event.shift))
        # The second click of a double click may let go, but must not begin the next move.
        elif event.kind == "down" and event.button == "left" and (self._hand.holding or not event.double):
            self._hand.press(Holder.POINTER)

    def on_key(self, key: Key) -> bool:
        """Returns whether the key was used."""
        aim = self._aim()
        if key.name in CONFIRM_KEYS:
            self._hand.press(Holder.KEY)
        elif aim is None:
            return key.name in ARROWS or key.name == "tab"
        elif aim.spot is None and (key.name in ARROWS or key.name == "tab"):
            backwards = key.shift if key.name == "tab" else key.name in ("arrow_left", "arrow_up")
            self._cycle(aim, -1 if backwards else 1)
        elif key.name == "tab":
            # Every button has a key of its own, and a focused one would take Enter from the piece.
            pass
        elif key.name in ARROWS:
            self.nudge(*ARROWS[key.name], nudge_millimetres(key))
        elif key.means(key_actions.TURN_LEFT) or key.means(key_actions.TURN_RIGHT):
            self._send(rotation(1 if key.means(key_actions.TURN_LEFT) else -1, key.shift))
        else:
            return False
        return True

    def nudge(self, right: int, away: int, millimetres: float) -> None:
        self.stop_following()
        self._send(intents.Nudge(right * millimetres, away * millimetres, self._projection().camera.yaw))

    def find_room(self) -> None:
        self.stop_following()
        self._send(intents.FindRoom())

    def toggle_fine(self) -> None:
        self.fine = not self.fine

    def _cycle(self, aim: Aim, step: int) -> None:
        self.stop_following()
        only_visible = aim.state.phase is Phase.PLANK
        order = picking.left_to_right(picking.candidate_poses(aim), self._projection(), only_visible)
        self._send(intents.Cycle(step, order))

    def stop_following(self) -> None:
        self.follows_pointer, self._pointer_left_at = False, self._pointer()

    def _point(self) -> None:
        aim, projection, pointer = self._aim(), self._projection(), self._pointer()
        if aim and aim.spot:
            self._send(intents.Point(projection.camera.eye, projection.direction(pointer)))
        elif aim:
            self._send(intents.Select(picking.pointed_at(aim, projection, pointer)))
