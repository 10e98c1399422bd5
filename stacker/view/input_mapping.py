"""From the pointer and the keys to the hand."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from boardgames.ui import sound
from boardgames.ui.events import Key, Pointer
from stacker.raft.pieces import Vec2
from stacker.raft.state import Phase
from stacker.view import key_actions

if TYPE_CHECKING:
    from stacker.view.screen import RaftScreen

TURN_DEGREES, FINE_TURN_DEGREES = 15.0, 1.0
NUDGE_MM, FINE_NUDGE_MM, STRIDE_MM = 1.0, 0.2, 10.0
_ARROWS = {"arrow_left": (-1, 0), "arrow_right": (1, 0), "arrow_up": (0, 1), "arrow_down": (0, -1)}
# The second half of a double click, and the click that brings the window forward, must let go of nothing.
_GUARD_SECONDS = 0.25
# After a nudge, a hand resting on the mouse must not take the aim back.
_SLACK_UNITS = 7.0


class InputMapper:
    def __init__(self, screen: RaftScreen) -> None:
        self._screen = screen
        # Whether the piece follows the pointer; keys, buttons and hints take it off the pointer.
        self.by_pointer = False
        # The buttons' stand-in for Shift.
        self.fine = False
        self._pointer = -100.0, -100.0
        # While the guard lasts, a click here is ignored; with None, a click anywhere.
        self._clicked_at: Vec2 | None = None
        self._guard = 0.0
        self._focused = self._lost_focus = False

    @property
    def guarding(self) -> bool:
        return self._guard > 0

    def take_up(self) -> None:
        """There is a new hand."""
        hand = self._screen.director.hand
        if self.by_pointer:
            self._aim()
        elif hand and hand.state.phase is Phase.PLANK:
            self._cycle(1)

    def update(self, dt: float, camera_moved: bool) -> None:
        screen = self._screen
        self._guard -= dt
        self._watch_focus()
        hand = screen.director.hand
        if self.by_pointer and not screen.viewport.dragging and screen.app.router.at(*screen.app.pointer):
            self.by_pointer = False
            if hand:
                hand.withdraw()
                screen.refresh()
        elif self.by_pointer and camera_moved and not screen.viewport.dragging:
            self._aim()

    def on_pointer(self, event: Pointer) -> None:
        place = event.x, event.y
        if event.kind == "move":
            if self.by_pointer or math.dist(place, self._pointer) > _SLACK_UNITS:
                self.by_pointer, self._pointer = True, place
                self._aim()
        elif event.kind == "wheel":
            self.turn(event.wheel, event.shift)
        elif event.kind == "down" and event.button == "left":
            self._watch_focus()
            repeated = self.guarding and math.dist(place, self._clicked_at or place) < 4
            if not repeated:
                self._guard, self._clicked_at = _GUARD_SECONDS, place
                self.confirm()

    def on_key(self, key: Key) -> bool:
        screen = self._screen
        hand, focus_state = screen.director.hand, screen.focus_state
        on_a_button = focus_state.by_keyboard and focus_state.focus is not None
        if key.name in ("enter", "space") and not on_a_button and not screen.animating:
            self.confirm()
        elif hand is None:
            return key.name in _ARROWS or key.name == "tab"
        elif key.name == "escape" and not on_a_button and screen.match.undo_is_free:
            screen.undo()
        elif key.name == "escape" and on_a_button:
            focus_state.by_keyboard, focus_state.focus = False, None
        elif key.name == "tab" and hand.spot is None:
            self._cycle(-1 if key.shift else 1)
        elif key.name in _ARROWS and hand.spot is None:
            self._cycle(1 if key.name in ("arrow_right", "arrow_down") else -1)
        elif key.name in _ARROWS:
            self.nudge(
                *_ARROWS[key.name], FINE_NUDGE_MM if key.shift else STRIDE_MM if key.ctrl else NUDGE_MM
            )
        elif key.means(key_actions.TURN_LEFT) or key.means(key_actions.TURN_RIGHT):
            self.turn(1 if key.means(key_actions.TURN_LEFT) else -1, key.shift)
        else:
            return False
        return True

    def confirm(self) -> None:
        screen = self._screen
        director = screen.director
        if director.playback and director.playback.splashed:
            director.playback.skip()
        elif director.hand and (move := director.hand.move):
            ghost = director.hand.ghost
            if ghost and ghost.reason:
                # The reason already stands beside the ghost.
                sound.play("refuse")
            elif refusal := next(filter(None, (plugin.refusal(move) for plugin in screen.plugins)), None):
                sound.play("refuse")
                screen.app.toast(refusal)
            else:
                director.play(move)

    def turn(self, steps: int, fine: bool) -> None:
        if hand := self._screen.director.hand:
            hand.turn(steps * (FINE_TURN_DEGREES if fine else TURN_DEGREES))
            self._screen.refresh()

    def nudge(self, right: int, up: int, millimetres: float) -> None:
        if hand := self._screen.director.hand:
            self._leave_pointer()
            hand.nudge(right * millimetres, up * millimetres, self._screen.viewport.renderer.camera_pose)

    def find_room(self) -> None:
        if hand := self._screen.director.hand:
            self._leave_pointer()
            hand.find_room()

    def toggle_fine(self) -> None:
        self.fine = not self.fine

    def _cycle(self, step: int) -> None:
        if hand := self._screen.director.hand:
            self._leave_pointer()
            hand.cycle(step, self._screen.viewport.renderer.camera_pose, self._screen.app.size)

    def _leave_pointer(self) -> None:
        self.by_pointer, self._pointer = False, self._screen.app.pointer
        self._screen.focus_state.by_keyboard = False
        self._screen.refresh()

    def _aim(self) -> None:
        screen = self._screen
        if hand := screen.director.hand:
            before = hand.move
            hand.point(screen.viewport.renderer.camera_pose, screen.app.pointer, screen.app.size)
            if hand.move != before:
                screen.refresh()

    def _watch_focus(self) -> None:
        output = self._screen.app.window.output
        focused = not hasattr(output, "get_properties") or output.get_properties().foreground
        if focused and self._lost_focus:
            self._guard, self._clicked_at = _GUARD_SECONDS, None
        self._lost_focus = not focused and (self._focused or self._lost_focus)
        self._focused = focused
