"""The X-ray during play, where hints are allowed."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from boardgames.core.i18n import _
from boardgames.core.worker import Finished, Worker
from boardgames.ui import widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.kit import Kit
from stacker.raft.outcome import Contact
from stacker.raft.pieces import Poses
from stacker.replay import key_actions
from stacker.replay.loads import Loads
from stacker.replay.screens.xray import XRay
from stacker.view.plugin import ScreenPlugin
from stacker.view.scene3d.piece_batch import Appearance

Weigh: TypeAlias = Callable[[Kit, Poses], tuple[Contact, ...]]


class LiveXRay(ScreenPlugin):
    """`weigh` measures a start position, for which no move has stored any forces. It runs in a worker."""

    def __init__(self, weigh: Weigh) -> None:
        self._weigh = weigh
        self._on = False
        self._picture: XRay | None = None
        self._opening: tuple[Contact, ...] | None = None

    @property
    def _shown(self) -> XRay | None:
        return self._picture if self._on and self.screen.director.playback is None else None

    def enter(self) -> None:
        self._worker = Worker(inline=self.screen.inline)

    def leave(self) -> None:
        self._worker.close()

    def update(self, dt: float) -> None:
        for news in self._worker.poll():
            if isinstance(news, Finished):
                self._opening = news.result
                self._worker.close()
                self.on_shown()

    def toggle(self) -> None:
        self._on = not self._on
        match = self.screen.match
        if not (match.header.assisted or match.status.over):
            match.amend(assisted=True)
            self.screen.live_match.save()
        self.on_shown()

    def on_shown(self) -> None:
        if self._on:
            state, forces, old = self.screen.state, self._forces(), self._picture
            # Taking or holding a plank moves nothing, and a new picture costs more than a frame.
            if not (old and old.loads and old.poses is state.poses and old.loads.contacts == forces):
                self._picture = XRay(state.kit, state.poses, Loads(state.kit, state.poses, forces))
        self.screen.refresh()

    def _forces(self) -> tuple[Contact, ...]:
        match, state = self.screen.match, self.screen.state
        shown = next(count for count in reversed(range(len(match.states))) if match.states[count] is state)
        outcomes = (step.outcome for step in reversed(match.history[:shown]) if step.outcome)
        if latest := next(outcomes, None):
            return tuple(latest.rest_contacts)
        if self._opening is None and not self._worker.busy:
            self._worker.start(self._weigh, state.kit, state.poses)
        return self._opening or ()

    def appearances(self) -> dict[int, Appearance]:
        return self._shown.appearances() if self._shown else {}

    def draw_under(self, c: Canvas) -> None:
        if self._shown:
            self._shown.draw(
                c, self.screen.viewport.renderer.camera_pose, c.rect.inset(236, 120), aiming=True
            )

    def draw(self, c: Canvas, side: Rect) -> None:
        if self.screen.may_hint and not self.screen.state.ending:
            width, height = self.screen.viewport.BUTTONS_SIZE
            rect = c.rect.inset(16).place(width, 44, 1, 1).moved(0, -height - 8)
            tooltip = _("Shows where the weight goes. It counts as a hint.")
            kind: widgets.Kind = "active" if self._on else "secondary"
            spot = widgets.button(
                c, rect, _("X-ray"), self.toggle, kind, "scan", key=key_actions.XRAY, tooltip=tooltip
            )
            spot.value = self._on
