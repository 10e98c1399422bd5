"""The buttons for aiming, hints, swapping and giving up, and the strip that names the keys."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from boardgames.core.i18n import _
from boardgames.ui import keys, theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.hotspot import Callback
from boardgames.ui.rect import Rect
from stacker.raft.state import Phase
from stacker.turn import intents
from stacker.turn.aim import Aim
from stacker.turn.snapshot import TurnSnapshot
from stacker.view import hand_texts, key_actions
from stacker.view.input_mapping import FINE_NUDGE_MM, NUDGE_MM, rotation
from stacker.view.overlay_buttons import pad_button

_XRAY_BUTTON_HEIGHT = 50


@dataclass(frozen=True)
class AimControls:
    send: Callable[[intents.Intent], None]
    # Takes the direction (right, away) and the millimetres.
    nudge: Callable[[int, int, float], None]
    find_room: Callback
    toggle_fine: Callback
    # Takes hold with the live hand until the next press.
    ease_on: Callback
    # None hides the Hint button.
    hint: Callback | None
    fine: bool
    two_presses: bool
    # The X-ray plugin draws its button above the camera pad, so these move up.
    has_xray_button: bool


@dataclass(frozen=True)
class PadControls:
    """The part of `AimControls` that the pad needs."""

    send: Callable[[intents.Intent], None]
    nudge: Callable[[int, int, float], None]
    toggle_fine: Callback
    fine: bool


def column_bottom(camera_pad: Rect, controls: AimControls) -> float:
    """Where the buttons above the camera pad end."""
    return camera_pad.y - 10 - _XRAY_BUTTON_HEIGHT * controls.has_xray_button


def draw(c: Canvas, page: Rect, camera_pad: Rect, turn: TurnSnapshot, controls: AimControls) -> None:
    aim, send = turn.aim, controls.send
    if aim is None:
        return
    strip = page.place(min(page.w - 2 * (camera_pad.w + 12), 1100), 32, ay=1)
    hints = _key_hints(aim, turn.can_step_back, controls.two_presses)
    c.cached(("keys", hints), lambda c: widgets.key_hints(c, strip, hints))
    x, width = camera_pad.x, camera_pad.w
    bottom = column_bottom(camera_pad, controls)
    if aim.spot:
        pad = Rect(x, bottom - 132, width, 132)
        pad_controls = PadControls(send, controls.nudge, controls.toggle_fine, controls.fine)
        draw_pad(c, pad, pad_controls, aim.refusal, aim.state.phase, turn.can_step_back)
        bottom = pad.y - 8
    slots = (Rect(x, bottom - 40 - 48 * row, width, 40) for row in range(3))
    # The button that stays longest is lowest, so that none moves when another comes or goes.
    if controls.hint:
        wait = _("Looking for a good move…") if turn.thinking else ""
        widgets.button(
            c, next(slots), _("Hint"), controls.hint, icon="lightbulb", key=keys.HINT, disabled=wait
        )
    if aim.state.may_swap:
        swap, tip = partial(send, intents.Swap()), _(key_actions.SWAP.label)
        widgets.button(c, next(slots), _("Swap"), swap, icon="swap", key=key_actions.SWAP, tooltip=tip)
    if aim.no_room:
        give_up = partial(send, intents.GiveUp())
        widgets.button(
            c, next(slots), _("Give up"), give_up, kind="danger", icon="waves", key=key_actions.DROP
        )
    elif aim.state.live and aim.state.phase in (Phase.STAND, Phase.CHEST):
        tip = _("Passes the weight over bit by bit, so that you can still take it back.")
        widgets.button(c, next(slots), _("Ease on"), controls.ease_on, tooltip=tip, disabled=aim.refusal)
    elif aim.offers_room:
        widgets.button(
            c,
            next(slots),
            _("Find room"),
            controls.find_room,
            "primary",
            key=key_actions.FIND_ROOM,
            tooltip=_("Shows a place that the rules allow. It may not hold!"),
            disabled=_("Looking for room…") if aim.finding_room else "",
        )


def draw_pad(
    c: Canvas, rect: Rect, controls: PadControls, refusal: str | None, step: Hashable, can_step_back: bool
) -> None:
    """Draws the buttons that turn, nudge and place a piece. `step` changes whenever one was placed."""
    send, nudge, fine = controls.send, controls.nudge, controls.fine
    millimetres = FINE_NUDGE_MM if fine else NUDGE_MM
    c.block(rect)
    c.box(rect, theme.PAPER, 18)
    button = partial(pad_button, c, ink=theme.INK)
    cells = [cell for row in rect.inset(6).rows(3, 0) for cell in row.columns(3, 0)]
    left, right = (partial(send, rotation(steps, fine)) for steps in (1, -1))
    button(cells[0], "arrow-counter-clockwise", _("Turn left"), left, key_actions.TURN_LEFT)
    button(cells[2], "arrow-clockwise", _("Turn right"), right, key_actions.TURN_RIGHT)
    button(cells[1], "caret-up", _("Nudge away"), partial(nudge, 0, 1, millimetres))
    button(cells[3], "caret-left", _("Nudge left"), partial(nudge, -1, 0, millimetres))
    button(cells[5], "caret-right", _("Nudge right"), partial(nudge, 1, 0, millimetres))
    button(cells[7], "caret-down", _("Nudge closer"), partial(nudge, 0, -1, millimetres))
    button(cells[8], "crosshair", _("Fine steps"), controls.toggle_fine, active=fine)
    if can_step_back:
        button(cells[6], "arrow-u-up-left", _("Step back"), partial(send, intents.Undo()))
    confirm = partial(send, intents.Confirm())
    hotspot = c.hotspot(cells[4], _("Place"), confirm, disabled=refusal, tooltip=_("Place"), focusable=False)
    # A double click must not lay the plank and then let go of it.
    hotspot.subject = step
    c.circle(*cells[4].centre, 19 if hotspot.hover else 17, theme.LINE if refusal else theme.SUN)
    c.icon("check", cells[4].place(20, 20), theme.WHITE if refusal else theme.INK)


def _key_hints(aim: Aim, can_step_back: bool, two_presses: bool) -> hand_texts.KeyHints:
    if aim.spot is None:
        orbit = (_("Right-drag"), _("Look around"))
        following = _("Next figure") if aim.state.phase is Phase.FIGURE else _("Next plank")
        take = hand_texts.keys_for_confirming(aim.state, _("Take"), two_presses)
        return (keys.key_label("tab"), following), *take, orbit, (keys.RULES.hint, _("Rules"))
    rotate = _("Wheel, {left}, {right}").format(
        left=key_actions.TURN_LEFT.hint, right=key_actions.TURN_RIGHT.hint
    )
    place = hand_texts.keys_for_confirming(aim.state, _("Place"), two_presses)
    hints = (rotate, _("Rotate")), (_("Arrows"), _("Nudge")), (_("Shift"), _("Fine")), *place
    if aim.room_map and len(aim.room_map.lays):
        hints = *hints, (_("White haze"), _("Room for a plank"))
    return (*hints, (keys.key_label("escape"), _("Step back"))) if can_step_back else hints
