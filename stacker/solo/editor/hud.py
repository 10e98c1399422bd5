"""What the editor draws over its scene: the prompt, the tags at the pieces, and the aiming pad."""

from __future__ import annotations

from boardgames.core.i18n import _
from boardgames.ui import widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.state import State
from stacker.solo.editor.aiming_input import AimingInput
from stacker.solo.editor.builder import Builder, Tool
from stacker.solo.editor.buoy_placing import BuoyPlacer
from stacker.solo.panels import tasks_of
from stacker.view import key_actions, texts
from stacker.view.hud import aim_buttons, labels


def pieces_prompt(builder: Builder) -> str:
    kit, piece, release = builder.state.kit, builder.piece, builder.release
    if release and release.has_splashed:
        return _("Splash!")
    if builder.held and piece is None:
        return _("This plank needs a weight. Click a figure.")
    if builder.held:
        return _("Stand the weight on your plank to hold it down.")
    if piece is None:
        return (
            _("Click a piece to move it.") if builder.tool is Tool.MOVE else _("Click a piece to remove it.")
        )
    if kit.is_figure(piece):
        return _("Click to place {figure}.").format(figure=texts.figure_name(kit, piece))
    return _("Click to place the plank.") if kit.is_plank(piece) else _("Click to place the chest.")


def goal_prompt(state: State, buoys: BuoyPlacer) -> str:
    if buoys.carried is not None:
        return _("Click where the buoy’s ring should be.")
    if state.goal is None:
        return _("Choose what the player must do.")
    return (
        _("Click a buoy to move it, or solve your puzzle.")
        if state.goal.buoys
        else _("Now solve your puzzle.")
    )


def draw_goal_line(c: Canvas, rect: Rect, state: State) -> None:
    """The goal in the words that the player will read."""
    if state.goal:
        text = " ".join(task for task, _met in tasks_of(state, state))
        width = min(rect.w, c.text_width(text, 16, "bold") + 40)
        box = rect.place(width, c.text_height(text, width - 32, 16, "bold") + 16, ay=0)
        c.box(box, "#ffe9a8", 14)
        c.text(text, box.inset(16, 4), 16, font="bold", align="centre", wrap=True)


def draw_tags(
    c: Canvas, builder: Builder, refusal: str, pointed: int | None, anchors: labels.Anchors
) -> None:
    if refusal:
        labels.draw_refusal(c, builder.state, anchors, refusal)
    elif pointed is not None and pointed in builder.candidates and builder.state.kit.is_figure(pointed):
        labels.draw_weight(c, pointed, anchors)


def draw_aim_buttons(
    c: Canvas, pad: Rect, builder: Builder, aiming: AimingInput, refusal: str, fine: bool
) -> None:
    """The pad, and above it the buttons for a piece in the hand."""
    if builder.piece is not None:
        controls = aim_buttons.PadControls(aiming.send, aiming.nudge, aiming.toggle_fine, fine)
        aim_buttons.draw_pad(c, pad, controls, refusal, builder.piece, can_step_back=False)
    row = pad._replace(y=pad.y - 48, h=40)
    if builder.has_loose_piece:
        widgets.button(c, row, _("Put back"), builder.put_back)
    if builder.held:
        tip = _("Let go of the plank with no weight on it")
        widgets.button(c, row.moved(0, -48), _("Let it go"), builder.let_go_of_plank, tooltip=tip)


def draw_key_hints(c: Canvas, rect: Rect) -> None:
    turning = _("Wheel"), key_actions.TURN_LEFT, key_actions.TURN_RIGHT
    widgets.key_hints(
        c, rect, [(turning, _("Turn the piece")), ("←↑↓→", _("Nudge")), (_("Enter"), _("Place"))]
    )
