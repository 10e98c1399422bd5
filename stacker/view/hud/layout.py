"""Lays out and draws the HUD."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from boardgames.ui import turn_clock, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.pose import Poses, Vec2, Vec3
from stacker.raft.state import Phase, State
from stacker.turn.match_types import RaftMatch
from stacker.turn.snapshot import TurnSnapshot
from stacker.view import hand_texts, texts
from stacker.view.hud import aim_buttons, hand_panel, labels, player_panels, turn_steps
from stacker.view.hud.aim_buttons import AimControls
from stacker.view.plugin import ScreenPlugin
from stacker.view.press_input import PressInput
from stacker.view.viewport import Viewport

MARGIN = 16
_NARROWEST_PROMPT, _WIDEST_PROMPT = 480, 780


@dataclass(frozen=True)
class Hud:
    """Everything that the HUD shows in one frame, and what its buttons call."""

    match: RaftMatch
    turn: TurnSnapshot
    # Where the pieces are drawn, and whether any is on its way there.
    poses: Poses
    pieces_moving: bool
    project: Callable[[Vec3], Vec2]
    aim_controls: AimControls
    hand: PressInput
    # Whether the move that is playing out has been taken back by now.
    taken_back: bool
    draw_corner_buttons: Callable[[Canvas, Rect], object]
    draw_camera_buttons: Callable[[Canvas, Rect], object]
    clock: turn_clock.TurnClock

    @property
    def state(self) -> State:
        return self.turn.state


def draw_hud(c: Canvas, hud: Hud, plugins: Sequence[ScreenPlugin]) -> None:
    page, turn = c.rect.inset(MARGIN), hud.turn
    anchors = labels.Anchors(turn.state.kit, hud.poses, hud.project)
    # First, so that they cover none of the X-ray's labels.
    if turn.aim and not hud.pieces_moving:
        labels.draw_figure_marks(c, turn.aim, anchors)
    for plugin in plugins:
        plugin.draw_under_hud(c, turn)
    if not hand_panel.draw_ring(c, turn, hud.project, hud.taken_back):
        labels.draw(c, turn, anchors, hud.pieces_moving)
    column = Rect(page.x, page.y, player_panels.WIDTH, page.h)
    side = player_panels.draw(c, column, hud)
    if turn.playback or not turn.state.ending:
        text = texts.prompt(turn, hud.match.players)
        for plugin in plugins:
            text = plugin.prompt(text, turn)
        hand_text = hand_texts.prompt(turn, hud.match.players, hud.hand.holder, hud.taken_back)
        _draw_prompt(c, page, hud, hand_text or text)
    hud.draw_corner_buttons(c, Rect(page.right - 220, page.y, 220, 48))
    camera_pad = page.place(*Viewport.BUTTONS_SIZE, ax=1, ay=1)
    hud.draw_camera_buttons(c, camera_pad)
    aim_buttons.draw(c, page, camera_pad, turn, hud.aim_controls)
    hand_panel.draw_controls(c, page, aim_buttons.column_bottom(camera_pad, hud.aim_controls), turn, hud.hand)
    player_panels.draw_flying_chests(c, column, turn, hud.project)
    for plugin in plugins:
        plugin.draw(c, side, turn)


def _draw_prompt(c: Canvas, page: Rect, hud: Hud, text: str) -> None:
    turn, seat = hud.turn, hud.state.seat
    width = min(max(c.text_width(text, 22, "title") + 100, _NARROWEST_PROMPT), _WIDEST_PROMPT)
    bar = page.place(width, 54, ay=0)
    c.block(bar)
    c.cached(("prompt", text, seat), lambda c: widgets.prompt_bar(c, bar, text, seat))
    c.prompt = text
    if not (turn.playback and turn.playback.splashes):
        steps = turn_steps.draw(c, bar.cx, bar.bottom + 8, turn.state)
        hud.clock.draw(
            c, Rect(steps.x - 8 - turn_clock.WIDTH, steps.y, turn_clock.WIDTH, steps.h), turn.state.is_late
        )
        # A lift cannot be taken back.
        if turn.state.live and turn.state.phase is not Phase.FIGURE:
            hand_panel.draw_take_backs(
                c, steps.right + 8, steps.y, turn.state.take_backs_left - hud.taken_back
            )
