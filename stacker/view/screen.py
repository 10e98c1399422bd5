"""The screen on which Raft is played."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from boardgames.core.json_fields import Json
from boardgames.core.live_match import MoveApplied
from boardgames.core.match import AnyMatch
from boardgames.ui import sound, theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.events import Key, Pointer
from boardgames.ui.game_screen import GameScreen
from boardgames.ui.result_dialog import ResultRow
from stacker.raft.ranking import standings
from stacker.raft.state import Phase, State
from stacker.view import driver_facts, ghost_guides, result_texts
from stacker.view.director import Director
from stacker.view.hud.layout import draw_hud
from stacker.view.input_mapping import InputMapper
from stacker.view.plugin import ScreenPlugin
from stacker.view.scene3d.overlay_mesh import OverlayMesh
from stacker.view.scene3d.scene_frame import sea_poses
from stacker.view.viewport import Viewport


class RaftScreen(GameScreen):
    background = theme.SEA

    def __init__(self, match: AnyMatch, plugins: Sequence[ScreenPlugin] = (), *, saves: bool = True) -> None:
        super().__init__(match, saves=saves)
        self.plugins = list(plugins)
        self.director = Director(self)
        self.input_mapper = InputMapper(self)
        self._stale_scene = True
        self._result_due = False

    @property
    def state(self) -> State:
        """What is shown, which lags the match while a move plays out."""
        return self.director.state

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.match.players]

    @property
    def may_hint(self) -> bool:
        header = self.match.header
        return header.practice or header.hints_allowed

    @property
    def offers_hint(self) -> bool:
        return self.may_hint

    def hint(self) -> None:
        self.live_match.think()

    @property
    def busy(self) -> bool:
        director = self.director
        waiting = director.hand is None and (director.playback is not None or not self.state.ending)
        moving = bool(director.piece_animations) or self.viewport.camera.moving or self.input_mapper.guarding
        searching = director.hand is not None and director.hand.searching
        return waiting or moving or searching or self._result_due or self.live_match.busy

    def enter(self) -> None:
        super().enter()
        self.viewport = Viewport(self, self.state)
        overlay = self.viewport.renderer.overlay
        self._guides = OverlayMesh(overlay), OverlayMesh(overlay, on_top=True)
        for plugin in self.plugins:
            plugin.screen = self
            plugin.enter()
        self.director.begin()
        self.viewport.camera.cut(self.viewport.camera.wish)
        sound.loop("sea")

    def resume(self) -> None:
        # A screen above may have borrowed the stage.
        self.viewport.renderer.aim(self.viewport.camera.camera_pose)
        self.refresh()

    def leave(self) -> None:
        for plugin in self.plugins:
            plugin.leave()
        sound.loop(None)
        self.viewport.close()

    def refresh(self) -> None:
        self._stale_scene = True
        self.invalidate()

    def update(self, dt: float) -> None:
        if self.director.advance(dt):
            self.refresh()
        self.input_mapper.update(dt, self.viewport.update(dt))
        for plugin in self.plugins:
            plugin.update(dt)
        if self._result_due and not self.director.piece_animations:
            self._result_due = False
            self.show_standings()

    def draw(self, c: Canvas) -> None:
        self.viewport.fit()
        if self._stale_scene:
            self._stale_scene = False
            self._show_scene()
        draw_hud(c, self)

    def on_pointer(self, event: Pointer) -> None:
        if not self.viewport.on_pointer(event):
            self.input_mapper.on_pointer(event)

    def on_key(self, key: Key) -> bool:
        return self.input_mapper.on_key(key) or self.viewport.on_key(key)

    def on_progressed(self, payload: Any) -> None:
        self.director.progressed(payload)

    def on_played(self, event: MoveApplied) -> None:
        self.director.played(event)

    def on_planned(self, moves: Sequence[Any]) -> None:
        self.director.planned(moves[0])

    def on_undone(self) -> None:
        self.director.undone()

    def on_hint(self) -> None:
        self.input_mapper.by_pointer = False
        self.refresh()

    def on_shown(self) -> None:
        """A move has been shown to its end, or undone."""
        state = self.state
        self._result_due = state.ending is not None
        for plugin in self.plugins:
            plugin.on_shown()
        # Within a turn the picture holds still under the pointer, unless the new plank needs the room.
        if state.phase in (Phase.FIGURE, Phase.CHEST) or self.age == 0:
            afloat = {piece: pose for piece, pose in sea_poses(state).items() if piece in state.sea_figures}
            also = [pose.position for pose in afloat.values()]
            self.viewport.camera.keep_in_frame(
                state.poses, also + [p for e in self.plugins for p in e.landmarks()]
            )
        self.input_mapper.take_up()
        self.refresh()

    def show_standings(self) -> None:
        state, names = self.state, self.names
        table = standings(state)
        rows = [
            ResultRow(seat, result_texts.penalties(table[seat].penalties), result_texts.detail(table[seat]))
            for seat in sorted(range(state.players), key=lambda seat: table[seat].place)
        ]
        if state.players == 1:
            rows = [ResultRow(0, result_texts.stacked(state.stacked))]
        self.show_result(result_texts.headline(state, names), rows, result_texts.note(state, names))

    def facts(self) -> Mapping[str, Json]:
        return driver_facts.facts(self)

    def spots(self) -> Mapping[str, tuple[float, float]]:
        return driver_facts.spots(self)

    def _show_scene(self) -> None:
        tableau, own = self.director.picture()
        appearances = {
            piece: finish for plugin in self.plugins for piece, finish in plugin.appearances().items()
        }
        self.viewport.renderer.show(tableau, {**appearances, **own})
        if self.director.hand and not self.director.piece_animations:
            ghost_guides.draw(self.director.hand, *self._guides)
        for sketch in self._guides:
            sketch.finish()
