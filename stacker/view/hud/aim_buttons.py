"""The buttons that do what the wheel and the keys do, and the keys that apply now."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from boardgames.core.i18n import _
from boardgames.ui import keys, theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.moves import Drop
from stacker.raft.state import Phase
from stacker.view import key_actions
from stacker.view.aim import Aim
from stacker.view.input_mapping import FINE_NUDGE_MM, NUDGE_MM
from stacker.view.overlay_buttons import pad_button

if TYPE_CHECKING:
    from stacker.view.screen import RaftScreen

# Room above the camera's pad for the button of the live X-ray.
_XRAY_BUTTON = 50


def draw(c: Canvas, page: Rect, screen: RaftScreen) -> None:
    hand = screen.director.hand
    if hand is None:
        return
    strip = page.place(900, 32, ay=1)
    hints = _key_hints(screen, hand)
    c.cached(("keys", hints), lambda c: widgets.key_hints(c, strip, hints))
    width, height = screen.viewport.BUTTONS_SIZE
    x, bottom = page.right - width, page.bottom - height - 10
    if screen.may_hint:
        bottom -= _XRAY_BUTTON
    if hand.spot:
        pad = Rect(x, bottom - 132, width, 132)
        _pad(c, pad, screen, hand)
        bottom = pad.y - 8
    slots = (Rect(x, bottom - 40 - 48 * row, width, 40) for row in range(3))
    director = screen.director
    # What stays longest is lowest, so that no button moves when another comes or goes.
    if screen.offers_hint:
        wait = _("Looking for a good move…") if screen.live_match.thinking else ""
        widgets.button(c, next(slots), _("Hint"), screen.hint, icon="lightbulb", key=keys.HINT, disabled=wait)
    if hand.state.may_swap:
        tip = _(key_actions.SWAP.label)
        widgets.button(
            c, next(slots), _("Swap"), director.swap, icon="swap", key=key_actions.SWAP, tooltip=tip
        )
    if hand.stuck:
        give_up = partial(director.play, Drop())
        widgets.button(
            c, next(slots), _("Give up"), give_up, kind="danger", icon="waves", key=key_actions.DROP
        )
    elif hand.lost:
        widgets.button(
            c,
            next(slots),
            _("Find room"),
            screen.input_mapper.find_room,
            "primary",
            key=key_actions.FIND_ROOM,
            tooltip=_("Shows a place that the rules allow. It may not hold!"),
            disabled=_("Looking for room…") if hand.seeking_room else "",
        )


def _pad(c: Canvas, rect: Rect, screen: RaftScreen, hand: Aim) -> None:
    input_mapper = screen.input_mapper
    fine = input_mapper.fine or "shift" in screen.app.held
    step = FINE_NUDGE_MM if fine else NUDGE_MM
    c.block(rect)
    c.box(rect, theme.PAPER, 18)
    button = partial(pad_button, ink=theme.INK)
    cells = [cell for row in rect.inset(6).rows(3, 0) for cell in row.columns(3, 0)]
    button(
        c,
        cells[0],
        "arrow-counter-clockwise",
        _("Turn left"),
        partial(input_mapper.turn, 1, fine),
        key_actions.TURN_LEFT,
    )
    button(
        c,
        cells[2],
        "arrow-clockwise",
        _("Turn right"),
        partial(input_mapper.turn, -1, fine),
        key_actions.TURN_RIGHT,
    )
    button(c, cells[1], "caret-up", _("Nudge away"), partial(input_mapper.nudge, 0, 1, step))
    button(c, cells[3], "caret-left", _("Nudge left"), partial(input_mapper.nudge, -1, 0, step))
    button(c, cells[5], "caret-right", _("Nudge right"), partial(input_mapper.nudge, 1, 0, step))
    button(c, cells[7], "caret-down", _("Nudge closer"), partial(input_mapper.nudge, 0, -1, step))
    button(c, cells[8], "crosshair", _("Fine steps"), input_mapper.toggle_fine, active=fine)
    if screen.match.undo_is_free:
        button(c, cells[6], "arrow-u-up-left", _("Step back"), screen.undo)
    refusal = hand.ghost.reason if hand.ghost else None
    spot = c.hotspot(
        cells[4], _("Place"), input_mapper.confirm, disabled=refusal, tooltip=_("Place"), focusable=False
    )
    c.circle(*cells[4].centre, 19 if spot.hover else 17, theme.LINE if refusal else theme.SUN)
    c.icon("check", cells[4].place(20, 20), theme.WHITE if refusal else theme.INK)


def _key_hints(screen: RaftScreen, hand: Aim) -> tuple[tuple[str, str], ...]:
    enter, phase = keys.key_label("enter"), hand.state.phase
    orbit = (_("Right-drag"), _("Look around"))
    if hand.spot is None:
        following = _("Next figure") if phase is Phase.FIGURE else _("Next plank")
        return (keys.key_label("tab"), following), (enter, _("Take")), orbit, (keys.RULES.hint, _("Rules"))
    turn = _("Wheel, {left}, {right}").format(
        left=key_actions.TURN_LEFT.hint, right=key_actions.TURN_RIGHT.hint
    )
    hints = (turn, _("Rotate")), (_("Arrows"), _("Nudge")), (_("Shift"), _("Fine")), (enter, _("Place"))
    return (*hints, (keys.key_label("escape"), _("Step back"))) if screen.match.undo_is_free else hints
