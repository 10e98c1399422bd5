"""The live hand's part of the HUD: its ring, its buttons and keys, and the take-back that is left."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from boardgames.core.i18n import _, ngettext
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.moves import MOST_FRAMES_HELD, TakeFigure
from stacker.raft.pose import Vec2, Vec3
from stacker.raft.track import FRAME_RATE
from stacker.turn.snapshot import TurnSnapshot
from stacker.view import hand_texts
from stacker.view.hud import hand_ring
from stacker.view.overlay_buttons import GLASS
from stacker.view.press_input import Holder, PressInput

_BUTTON_WIDTH, _BUTTON_HEIGHT = 176, 62


def draw_ring(c: Canvas, turn: TurnSnapshot, project: Callable[[Vec3], Vec2], taken_back: bool) -> bool:
    """Returns whether a hand holds, and the ring was drawn."""
    playback = turn.playback
    hand = playback and playback.outcome.hand
    if not (playback and hand) or turn.penalty_progress is not None:
        return False
    draws_away = taken_back or (
        hand.clear is not None and not hand.lifts and not hand.holds(playback.seconds)
    )
    if not (turn.hold or hand.holds(playback.seconds) or draws_away):
        return False
    centre = hand_ring.place_above(turn.state.kit, playback.before.poses, playback.outcome, project)
    paused = bool(turn.hold and turn.hold.paused)
    hand_ring.draw_ring(
        c, centre, 1.0 if draws_away else hand.share(playback.seconds), turn.state.seat, paused
    )
    # Once the whole weight has changed hands, this counts down to the moment at which the hand lets go.
    frames_left = MOST_FRAMES_HELD - playback.seconds * FRAME_RATE
    if turn.hold and frames_left < MOST_FRAMES_HELD - hand.pace:
        hand_ring.draw_time_left(c, centre, frames_left / (MOST_FRAMES_HELD - hand.pace))
    return True


def draw_take_backs(c: Canvas, left: float, top: float, count: int) -> None:
    """Draws the chip that says whether this turn's take-back is left."""
    text = ngettext("{count} take-back", "{count} take-backs", count) if count else _("Take-back used")
    text = text.format(count=count)

    def paint(c: Canvas) -> None:
        chip = Rect(left, top, c.text_width(text, 15, "bold") + 52, 38)
        ink = theme.INK if count else theme.WHITE
        c.box(chip, theme.PAPER if count else GLASS, 19)
        c.icon("hand-grabbing-fill" if count else "prohibit", Rect(chip.x + 12, chip.cy - 10, 20, 20), ink)
        c.text(text, chip.cut_left(38)[1], 15, ink, "bold")

    c.cached(("take-backs", text), paint)


def draw_controls(c: Canvas, page: Rect, bottom: float, turn: TurnSnapshot, hand: PressInput) -> None:
    """Draws the keys and, from `bottom` upwards, the buttons that end a person's hold."""
    if turn.hold is None or not hand_texts.is_deciding(turn):
        return
    hints = hand_texts.keys_while_holding(turn, hand.holder)
    c.cached(("keys", hints), lambda c: widgets.key_hints(c, page.place(900, 32, ay=1), hints))
    lower = Rect(page.right - _BUTTON_WIDTH, bottom - _BUTTON_HEIGHT, _BUTTON_WIDTH, _BUTTON_HEIGHT)
    upper, lifts = lower.moved(0, -_BUTTON_HEIGHT - 8), isinstance(turn.hold.move, TakeFigure)
    if hand.holder is Holder.NOTHING:
        label = _("Go on") if turn.hold.paused else _("Lift clear") if lifts else _("Let go")
        widgets.button(c, lower, label, partial(hand.press, Holder.NOTHING))
    if not lifts:
        used = "" if turn.hold.may_take_back else _("You have used this turn’s take-back.")
        widgets.button(c, upper, _("Take back"), hand.take_back, "primary", "arrow-up", disabled=used)
