"""The X-ray during play, where hints are allowed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from boardgames.core.i18n import _
from boardgames.core.worker import Finished
from boardgames.ui import widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.kit import Kit
from stacker.raft.outcome import Contact
from stacker.raft.pose import Poses
from stacker.raft.state import State
from stacker.replay import key_actions
from stacker.replay.loads import Loads
from stacker.replay.screens.trial_results import TrialResults
from stacker.replay.screens.xray import XRay
from stacker.turn.snapshot import TurnSnapshot
from stacker.view.mode import allows_hints
from stacker.view.plugin import ScreenPlugin
from stacker.view.scene3d.piece_batch import Appearance
from stacker.view.viewport import Viewport

Weigh: TypeAlias = Callable[[Kit, Poses], tuple[Contact, ...]]


class LiveXRay(ScreenPlugin):
    """`weigh` measures a start position, for which no move has stored any forces. It runs in a worker."""

    def __init__(self, weigh: Weigh) -> None:
        self._weigh = weigh
        self._on = False
        self._xray: XRay | None = None
        self._start_forces: tuple[Contact, ...] | None = None

    def _visible(self, turn: TurnSnapshot) -> XRay | None:
        return self._xray if self._on and turn.playback is None and allows_hints(self.context) else None

    def enter(self) -> None:
        self._worker = self.context.make_worker()
        self._trials = TrialResults(self.context.make_worker)

    def leave(self) -> None:
        self._worker.close()
        self._trials.close()

    def update(self, dt: float) -> None:
        for event in self._worker.poll():
            if isinstance(event, Finished):
                self._start_forces = event.result
                self._worker.close()
                self.on_step(self.context.turn().state)
        has_news, xray = self._trials.poll(), self._xray
        if self._on and xray and xray.loads and xray.loads.contacts:
            self._trials.ask_held_down(xray.loads)
        if has_news and xray and xray.loads:
            self._xray = replace(xray, held_down=self._trials.held_down(xray.loads))
            self.context.redraw()

    def toggle(self) -> None:
        self._on = not self._on
        match = self.context.match
        if not (match.header.assisted or match.status.over):
            match.update_header(assisted=True)
            self.context.save()
        self.on_step(self.context.turn().state)

    def on_step(self, state: State) -> None:
        if self._on:
            forces, old = self._forces(state), self._xray
            # Taking or holding a plank moves nothing, and a new X-ray costs more than a frame.
            if not (old and old.loads and old.poses is state.poses and old.loads.contacts == forces):
                self._xray = XRay(state.kit, state.poses, Loads(state.kit, state.poses, forces))
        self.context.redraw()

    def _forces(self, state: State) -> tuple[Contact, ...]:
        match = self.context.match
        # The shown state can be a copy, as when a plank that was taken back is laid anew.
        shown = max(count for count, each in enumerate(match.states) if each.poses is state.poses)
        outcomes = (step.outcome for step in reversed(match.history[:shown]) if step.outcome)
        if latest := next(outcomes, None):
            return tuple(latest.rest_contacts)
        if self._start_forces is None and not self._worker.busy:
            self._worker.start(self._weigh, state.kit, state.poses)
        return self._start_forces or ()

    def appearances(self, turn: TurnSnapshot) -> dict[int, Appearance]:
        xray = self._visible(turn)
        return xray.appearances() if xray else {}

    def draw_under_hud(self, c: Canvas, turn: TurnSnapshot) -> None:
        if xray := self._visible(turn):
            xray.draw(c, self.context.renderer.camera_pose, c.rect.inset(236, 120), aiming=True)

    def draw(self, c: Canvas, side: Rect, turn: TurnSnapshot) -> None:
        if allows_hints(self.context) and not turn.state.ending:
            width, height = Viewport.BUTTONS_SIZE
            rect = c.rect.inset(16).place(width, 44, 1, 1).moved(0, -height - 8)
            tooltip = _("Shows where the weight goes. It counts as a hint.")
            kind: widgets.ButtonKind = "active" if self._on else "secondary"
            spot = widgets.button(
                c, rect, _("X-ray"), self.toggle, kind, "scan", key=key_actions.XRAY, tooltip=tooltip
            )
            spot.value = self._on
