"""The buttons "Watch again" and "Save clip", which the game offers for a while after a fall."""

from __future__ import annotations

from boardgames.core.i18n import _
from boardgames.ui import prefs, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.keys import KeyAction
from boardgames.ui.rect import Rect
from stacker.raft.state import State
from stacker.replay.key_actions import SAVE_CLIP, WATCH_AGAIN
from stacker.replay.screens.instant_replay import InstantReplay
from stacker.replay.timeline import Timeline
from stacker.turn.snapshot import TurnSnapshot
from stacker.view.hud.layout import MARGIN
from stacker.view.plugin import ScreenPlugin

# Below the corner buttons. The camera keeps the raft out of this column.
_TOP, _WIDTH, _HEIGHT, _GAP = 84, 176, 40, 6


def _if_free(action: KeyAction) -> KeyAction | None:
    """Settings that are older than this action may have given its key to another, which then keeps it."""
    bound = prefs.KEYS.get()
    return action if action.id in bound or action.key not in bound.values() else None


class AfterFall(ScreenPlugin):
    """The buttons stay until a person has played a whole turn, since bots play theirs too quickly."""

    def __init__(self) -> None:
        # The match as it was when its last fall was shown. None while nothing is offered.
        self._timeline: Timeline | None = None

    def enter(self) -> None:
        """A game that was left just after a fall offers it again."""
        match = self.context.match
        if any(played.outcome and played.outcome.fallen for played in match.history):
            self.on_fall()

    def on_fall(self) -> None:
        self._timeline = Timeline(self.context.match)

    def on_step(self, state: State) -> None:
        if self._timeline is None:
            return
        match, fell = self.context.match, self._timeline.falls[-1].timed_move
        since = match.states[fell.move_index + 1 :]
        undone = not since or since[0] is not fell.after
        if undone or any(each.turn < state.turn and not match.players[each.seat].bot for each in since):
            self._timeline = None

    def draw(self, c: Canvas, side: Rect, turn: TurnSnapshot) -> None:
        if not (turn.hold or (turn.playback and turn.playback.splashes)):
            self._draw_buttons(c)

    def draw_beside_result(self, c: Canvas) -> None:
        self._draw_buttons(c)

    def _draw_buttons(self, c: Canvas) -> None:
        if self._timeline is None:
            return
        upper = Rect(c.rect.right - MARGIN - _WIDTH, _TOP, _WIDTH, _HEIGHT)
        lower = upper.moved(0, _HEIGHT + _GAP)
        widgets.button(c, upper, _("Watch again"), self._watch, icon="play-fill", key=_if_free(WATCH_AGAIN))
        widgets.button(c, lower, _("Save clip"), self._save, icon="video-camera", key=_if_free(SAVE_CLIP))

    def _watch(self) -> None:
        context = self.context
        if self._timeline:
            context.navigation.push(InstantReplay(self._timeline, context.renderer, context.region))

    def _save(self) -> None:
        from stacker.replay.screens.export_dialog import ExportDialog

        context, timeline = self.context, self._timeline
        if timeline:
            context.navigation.push(ExportDialog(context.match, timeline, timeline.falls[-1], False, None))
