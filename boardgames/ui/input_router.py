"""Decides who gets a click or a key: a hotspot, the focus, or the screen itself."""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Protocol

from boardgames.ui import keys, sound
from boardgames.ui.click_guard import ClickGuard
from boardgames.ui.events import Key, KeyRelease, Pointer
from boardgames.ui.hotspot import FocusState, Hotspot
from boardgames.ui.motion import Motion

_DRAG_AFTER = 8
_DIRECTIONS = {"arrow_left": (-1, 0), "arrow_right": (1, 0), "arrow_up": (0, -1), "arrow_down": (0, 1)}


class InputReceiver(Protocol):
    """What the router needs of a screen. `Screen` implements it."""

    takes_all_keys: bool

    @property
    def focus_state(self) -> FocusState: ...
    @property
    def motion(self) -> Motion: ...
    def on_pointer(self, event: Pointer) -> object: ...
    def on_key(self, key: Key) -> bool: ...
    def on_key_release(self, key: KeyRelease) -> None: ...
    def shortcut(self, key: Key) -> bool: ...
    def back(self) -> None: ...


class InputContext(Protocol):
    """What the router needs of the app. `App` implements it."""

    @property
    def top(self) -> InputReceiver: ...
    @property
    def hotspots(self) -> Sequence[Hotspot]: ...
    @property
    def pointer(self) -> tuple[float, float]: ...
    def toast(self, text: str) -> None: ...


class InputRouter:
    def __init__(self, app: InputContext) -> None:
        self._app = app
        # Buttons whose press the screen got. It gets their moves and their release too, wherever they happen.
        self._screen_buttons: set[str | None] = set()
        # Likewise, the keys whose press it took.
        self._screen_keys: set[str] = set()
        # A held key that was pressed outside any field types nothing, such as the Space that opened one.
        self._command_key: str | None = None
        self.click_guard = ClickGuard()

    @property
    def _pressed_at(self) -> tuple[float, float]:
        press = self._app.top.focus_state.last_press
        return press.x, press.y

    def find(self, id: Hashable) -> Hotspot | None:
        return None if id is None else next((spot for spot in self._app.hotspots if spot.id == id), None)

    def at(self, x: float, y: float) -> Hotspot | None:
        """Returns the topmost hotspot at a point in design units."""
        return next((spot for spot in reversed(self._app.hotspots) if spot.visible.contains(x, y)), None)

    def update_hover_and_focus(self) -> bool:
        """Updates hover and focus for the hotspots that were just drawn. Returns whether they changed."""
        focus_state = self._app.top.focus_state
        before = focus_state.hover, focus_state.focus
        under = None if self._screen_buttons else self.at(*self._app.pointer)
        focus_state.hover = under.id if under else None
        if focused := self.find(focus_state.focus):
            focus_state.focus_centre = focused.rect.centre
        elif focus_state.focus is not None:
            # What had the focus is gone, as a card is once played: its nearest neighbour takes over.
            usable = [spot for spot in self._focusable() if spot.on_click and not spot.disabled]
            if not focus_state.by_keyboard:
                focus_state.focus = None
            elif usable:
                focus_state.focus = min(
                    usable, key=lambda s: math.dist(s.rect.centre, focus_state.focus_centre)
                ).id
        return before != (focus_state.hover, focus_state.focus)

    def cancel(self) -> None:
        """Ends any press or drag without its effect, and sends the top screen a "cancel" event."""
        self.release_all()
        self._app.top.on_pointer(Pointer("cancel", *self._app.pointer))

    def release_all(self) -> None:
        """Ends any press or drag without telling the screen."""
        focus_state = self._app.top.focus_state
        focus_state.pressed, focus_state.dragging = None, False
        self._screen_buttons.clear()
        self._screen_keys.clear()

    def takes_plain_click(self) -> bool:
        """Whether a click where the pointer is would count as a single, deliberate one."""
        place = self._app.pointer
        on_screen = self.at(*place) is None
        guard = self.click_guard
        return not (guard.ignores(place, self._target(*place)) or (on_screen and guard.is_second(place)))

    def _target(self, x: float, y: float) -> object:
        """Returns a value that changes when a click at this point comes to mean something else."""
        spot = self.at(x, y)
        return self._app.top, spot and (spot.id, spot.label, spot.subject, spot.usable)

    def is_typing(self, key: Key) -> bool:
        """Whether the key is text for a field, or for a screen that takes all keys."""
        focused = self.find(self._app.top.focus_state.focus)
        return self._app.top.takes_all_keys or bool(focused and focused.on_text and len(key.name) == 1)

    def pointer(self, event: Pointer) -> None:
        screen = self._app.top
        if event.kind == "cancel":
            self.cancel()
        elif event.kind == "move":
            self._move(event)
        elif event.kind == "down":
            self._press(event)
        elif event.kind == "up":
            self._release(event)
        else:
            under = [spot for spot in self._app.hotspots if spot.visible.contains(event.x, event.y)]
            if scroll := next((spot.on_wheel for spot in reversed(under) if spot.on_wheel), None):
                scroll(event.wheel)
            else:
                screen.on_pointer(event)

    def _move(self, event: Pointer) -> None:
        screen = self._app.top
        focus_state = screen.focus_state
        focus_state.by_keyboard = False
        held = self.find(focus_state.pressed)
        if held and not held.disabled and (held.on_drag or held.on_drop):
            focus_state.dragging |= math.dist(self._pressed_at, (event.x, event.y)) > _DRAG_AFTER
            if focus_state.dragging and held.on_drag:
                held.on_drag(event.x, event.y)
        elif self._screen_buttons or not self.at(event.x, event.y):
            screen.on_pointer(event)

    def _press(self, event: Pointer) -> None:
        screen = self._app.top
        focus_state = screen.focus_state
        spot = self.at(event.x, event.y)
        if event.button == "left":
            place, target = (event.x, event.y), self._target(event.x, event.y)
            if self.click_guard.ignores(place, target):
                return
            event = replace(event, double=self.click_guard.is_second(place))
            self.click_guard.note(place, target)
            focus_state.by_keyboard = False
            focus_state.focus = spot.id if spot and spot.focusable else None
            if (screen.motion.skip() and not (spot and spot.usable)) or self._app.top is not screen:
                return
        if spot is None:
            self._screen_buttons.add(event.button)
            screen.on_pointer(event)
        elif event.button == "left":
            focus_state.pressed, focus_state.last_press = spot.id, event
            focus_state.dragging = spot.grabs and not spot.disabled
            if focus_state.dragging and spot.on_drag:
                spot.on_drag(event.x, event.y)
        elif focus_state.dragging:
            self.cancel()

    def _release(self, event: Pointer) -> None:
        screen = self._app.top
        focus_state = screen.focus_state
        if event.button in self._screen_buttons:
            self._screen_buttons.discard(event.button)
            screen.on_pointer(event)
        elif event.button == "left":
            spot, dragged = self.find(focus_state.pressed), focus_state.dragging
            focus_state.pressed, focus_state.dragging = None, False
            if spot and dragged:
                if spot.on_drop and not spot.disabled:
                    spot.on_drop(event.x, event.y)
            elif spot and (spot.visible.contains(event.x, event.y) or self._pressed_at == (event.x, event.y)):
                self._activate(spot)

    def _activate(self, spot: Hotspot) -> None:
        if spot.disabled:
            sound.play("refuse")
            self._app.toast(spot.disabled)
        elif spot.on_click:
            sound.play("click")
            spot.on_click()

    def typed(self, text: str) -> None:
        focused = self.find(self._app.top.focus_state.focus)
        if focused and focused.on_text and self._command_key is None:
            focused.on_text(text)

    def key(self, key: Key) -> None:
        screen = self._app.top
        focus_state = screen.focus_state
        focused = self.find(focus_state.focus)
        if not key.repeat:
            self.click_guard.reset()
            self._command_key = None if focused and focused.on_text else key.name
        if key.name == "escape" and focus_state.dragging:
            self.cancel()
            return
        focus_in_use = focused and (focus_state.by_keyboard or focused.on_text)
        if focused and focus_in_use and focused.on_key and not focused.disabled and focused.on_key(key):
            return
        taken = screen.on_key(key)
        if self._app.top is not screen:
            return
        if taken:
            if not key.repeat:
                self._screen_keys.add(key.name)
            return
        bound = next(
            (spot for spot in reversed(self._app.hotspots) if spot.key and key.means(spot.key)), None
        )
        if bound and not (key.name == "space" and focus_in_use):
            if not key.repeat or (key.name in keys.ARROWS and not bound.disabled):
                self._activate(bound)
        elif key.name == "tab":
            self._focus_next(focused, -1 if key.shift else 1)
        elif key.name in _DIRECTIONS:
            self._focus_towards(focused if focus_in_use else None, *_DIRECTIONS[key.name])
        elif key.name in ("enter", "space"):
            self._confirm(focused if focus_in_use else None)
        elif key.name == "escape":
            screen.back()
        elif not key.repeat:
            screen.shortcut(replace(key, letter=key.letter or key.name))

    def key_release(self, key: KeyRelease) -> None:
        if key.name == self._command_key:
            self._command_key = None
        if key.name in self._screen_keys:
            self._screen_keys.remove(key.name)
            self._app.top.on_key_release(key)

    def _confirm(self, focused: Hotspot | None) -> None:
        spot = focused or next((spot for spot in self._app.hotspots if spot.default), None)
        if not self._app.top.motion.skip() and spot:
            self._activate(spot)

    def _focusable(self) -> list[Hotspot]:
        return [spot for spot in self._app.hotspots if spot.focusable]

    def focus(self, spot: Hotspot) -> None:
        focus_state = self._app.top.focus_state
        focus_state.focus, focus_state.by_keyboard, focus_state.focus_moved = spot.id, True, True

    def _focus_next(self, focused: Hotspot | None, step: int) -> None:
        spots = self._focusable()
        if focused in spots:
            self.focus(spots[(spots.index(focused) + step) % len(spots)])
        elif spots:
            usable = [spot for spot in spots if not spot.disabled and (spot.on_click or spot.on_key)] or spots
            self.focus(next((spot for spot in usable if spot.default), usable[0 if step > 0 else -1]))

    def _focus_towards(self, focused: Hotspot | None, dx: int, dy: int) -> None:
        if focused is None:
            self._focus_next(None, 1)
            return
        here = focused.rect

        def cost(spot: Hotspot) -> float:
            there = spot.rect
            ahead = (there.cx - here.cx) * dx + (there.cy - here.cy) * dy
            aside = abs(there.cy - here.cy) if dx else abs(there.cx - here.cx)
            gap = max(0, aside - ((here.h + there.h) if dx else (here.w + there.w)) / 2 + 1)
            # Both of its edges must lie further on, or a long bar beside a row would count as below it.
            growth = abs(there.w - here.w) if dx else abs(there.h - here.h)
            return ahead + 4 * gap + aside / 8 if ahead > growth / 2 + 2 else math.inf

        best = min(self._focusable(), key=cost, default=focused)
        self.focus(best if cost(best) < math.inf else focused)
