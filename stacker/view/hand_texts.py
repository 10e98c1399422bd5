"""The prompt and the key hints of the live hand."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

from boardgames.core.i18n import _
from boardgames.core.players import Player
from boardgames.ui import keys
from stacker.raft.moves import MOST_FRAMES_HELD, TakeFigure
from stacker.raft.state import Phase, State
from stacker.raft.track import FRAME_RATE
from stacker.turn.snapshot import TurnSnapshot
from stacker.view.press_input import CLICK_SECONDS, Holder

KeyHints: TypeAlias = tuple[tuple[str | tuple[str, ...], str], ...]
_WARNING_AFTER_SECONDS = MOST_FRAMES_HELD / FRAME_RATE - 1


def is_deciding(turn: TurnSnapshot) -> bool:
    """Whether a person holds for longer than a click. A click must not flash the hand's texts and buttons."""
    hold, playback = turn.hold, turn.playback
    return bool(hold and playback and (hold.paused or playback.elapsed >= CLICK_SECONDS))


def prompt(turn: TurnSnapshot, players: Sequence[Player], holder: Holder, taken_back: bool) -> str | None:
    """The text of the prompt bar, or None if the hand has nothing to add to the usual one."""
    playback = turn.playback
    if playback is None or turn.penalty_progress is not None:
        return None
    player, hand = players[turn.state.seat], playback.outcome.hand
    if turn.hold:
        return _instruction(turn, holder).format(name=player.name) if is_deciding(turn) else None
    if hand is None:
        return None
    if taken_back:
        return (
            _("Too late! Splash!")
            if playback.splashes
            else _("{name} takes it back…").format(name=player.name)
        )
    if player.bot and hand.holds(playback.seconds) and not playback.splashes:
        text = _("{name} eases the figure off…") if hand.lifts else _("{name} passes the weight over…")
        return text.format(name=player.name)
    return None


def _instruction(turn: TurnSnapshot, holder: Holder) -> str:
    assert turn.hold is not None
    if turn.hold.paused:
        return _("Paused. The hand holds still until you press again.")
    lifts = isinstance(turn.hold.move, TakeFigure)
    if turn.playback and turn.playback.seconds > _WARNING_AFTER_SECONDS:
        return _("In a moment the hand lifts it clear!") if lifts else _("In a moment the hand lets go!")
    second_press = holder is Holder.NOTHING
    if lifts:
        if second_press:
            return _("Gently, {name}… Press again to lift it clear.")
        return _("Gently, {name}… Release to lift it clear.")
    if not turn.hold.may_take_back:
        if second_press:
            return _("Press again to let go. Your take-back is used.")
        return _("Release to let go. Your take-back is used.")
    return {
        Holder.POINTER: _("Release to let go, or drag away to take it back."),
        Holder.KEY: _("Release to let go, or press Esc to take it back."),
        Holder.NOTHING: _("Press again to let go, or right-click to take it back."),
    }[holder]


def keys_for_confirming(state: State, label: str, two_presses: bool) -> KeyHints:
    """The hints for Enter while aiming. `label` says what a click does."""
    enter = keys.key_label("enter")
    lifts = state.phase is Phase.FIGURE and not state.sea_figures
    if not (state.live and (lifts or state.phase in (Phase.STAND, Phase.CHEST))):
        return ((enter, label),)
    gently = _("Ease off") if lifts else _("Ease on")
    if two_presses:
        return ((enter, gently),)
    return (enter, label), (_("Keep pressed"), gently)


def keys_while_holding(turn: TurnSnapshot, holder: Holder) -> KeyHints:
    assert turn.hold is not None
    press = (_("Click"), keys.key_label("enter"))
    action = _("Lift clear") if isinstance(turn.hold.move, TakeFigure) else _("Let go")
    first = (
        (press, _("Go on"))
        if turn.hold.paused
        else (press if holder is Holder.NOTHING else _("Release"), action)
    )
    if not turn.hold.may_take_back:
        return (first,)
    ways = (
        *([_("Drag away")] if holder is Holder.POINTER else []),
        _("Right-click"),
        keys.key_label("escape"),
    )
    return first, (ways, _("Take back"))
