"""The screen on which Raft is played. It connects input, the turn controller and the drawing."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from boardgames.core.json_fields import Json
from boardgames.core.live_match import Problem
from boardgames.core.worker import Worker
from boardgames.ui import prefs, sound, theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.dialogs import DialogButton
from boardgames.ui.events import Key, KeyRelease, Pointer, WindowChange
from boardgames.ui.game_screen import GameScreen
from boardgames.ui.person_prefs import TablePrefs
from boardgames.ui.result_dialog import MakeResult
from boardgames.ui.screen import Screen
from stacker.raft.moves import Move, TakePlank, is_taken_back
from stacker.raft.outcome import Outcome
from stacker.raft.state import State
from stacker.turn import events, intents, room_job
from stacker.turn.controller import Pause, TurnController
from stacker.turn.match_types import RaftMatch
from stacker.turn.snapshot import TurnSnapshot
from stacker.turn.steering import AimHelp
from stacker.view import driver_facts, texts
from stacker.view.context import Navigation, ScreenContext
from stacker.view.hud.aim_buttons import AimControls
from stacker.view.hud.layout import Hud, draw_hud
from stacker.view.input_mapping import CONFIRM_KEYS, InputMapper
from stacker.view.mode import Mode, allows_hints
from stacker.view.picking import Projection
from stacker.view.plugin import ScreenPlugin
from stacker.view.press_input import Holder, PressInput
from stacker.view.resting_figures import RestingFigures
from stacker.view.room_wash import RoomWash
from stacker.view.save_badge import SaveBadge
from stacker.view.see_through import SeeThroughFigures
from stacker.view.touching import TouchingPieces
from stacker.view.turn_camera import TurnCamera
from stacker.view.turn_scene import TurnScene
from stacker.view.turn_sounds import play_sounds
from stacker.view.viewport import Viewport


class RaftScreen(GameScreen[State, Move, Outcome | None, State]):
    background = theme.SEA
    toast_top = 126

    def __init__(
        self, match: RaftMatch, plugins: Sequence[ScreenPlugin] = (), mode: Mode | None = None
    ) -> None:
        self.mode = mode or Mode()
        self.plugins = [SeeThroughFigures(), TouchingPieces(), RestingFigures(), RoomWash(), *plugins]
        super().__init__(match, saves=self.mode.saves)
        self._scene_is_stale = True
        self._result_is_due = False
        self._skippable_pause: Pause | None = None
        # The move that is playing out, or did so last.
        self._move: Move | None = None
        self._refusal = ""

    @property
    def state(self) -> State:
        """The state that is shown, which lags behind the match while a move plays out."""
        return self.controller.state

    @property
    def _shown_turn(self) -> TurnSnapshot:
        """The aim is shown only once the camera has arrived, so that nobody aims in a moving picture."""
        turn = self.controller.snapshot
        return replace(turn, aim=None) if self._awaits_camera else turn

    @property
    def _awaits_camera(self) -> bool:
        return self.viewport.camera.settling and self.controller.aim is not None

    @property
    def _is_paused(self) -> bool:
        return bool(self.controller.hold and self.controller.hold.paused)

    @property
    def busy(self) -> bool:
        moving = self.scene.animating or self.viewport.camera.moving
        return (self.controller.busy and not self._is_paused) or moving or self._result_is_due

    @property
    def clock_turn(self) -> Hashable:
        state = self.state
        return state.turn if state.seat in self.people and not state.ending else None

    @property
    def clock_is_stopped(self) -> bool:
        aim = self._shown_turn.aim
        return aim is None or aim.finding_room or self.state.is_late

    def on_time_up(self) -> None:
        self.send(intents.RunOutOfTime())

    def enter(self) -> None:
        super().enter()
        self.viewport = viewport = Viewport(self.app, self.match.state, self.region_3d(), self.match.players)
        self.scene = TurnScene(viewport.renderer)
        self._turn_camera = TurnCamera(
            viewport.camera, lambda: [point for plugin in self.plugins for point in plugin.landmarks()]
        )
        self._save_badge = SaveBadge()
        own_prefs = TablePrefs(self.match.players)
        # Bots search for room as part of their plans, so a game of bots alone needs no second process.
        room_worker = self.app.make_worker(room_job.warm_up) if self.people else Worker()
        self.controller = TurnController(
            self.live_match,
            room_worker,
            lambda: viewport.camera.target_pose.yaw,
            self._veto,
            lambda: AimHelp(own_prefs.aim_help(self.match.state.seat), glides=not prefs.REDUCED_MOTION.get()),
        )
        self.hand = PressInput(self.send, lambda: self.controller.snapshot, own_prefs.two_presses)
        self.input_mapper = InputMapper(
            self.send,
            lambda: self.controller.aim,
            self._projection,
            lambda: self.app.pointer,
            self.hand,
        )
        self._context = self._make_context()
        parts: tuple[Mode | ScreenPlugin, ...] = (self.mode, *self.plugins)
        for part in parts:
            part.context = self._context
            part.enter()
        self._react(self.controller.start())
        viewport.camera.jump_to(viewport.camera.target_pose)
        sound.loop("sea")
        # Whoever left in mid-collapse has not seen how it ended.
        if self.mode.saves and (fall := texts.last_fall(self.match)):
            self.app.toast(fall)

    def resume(self) -> None:
        # A screen above may have used the renderer.
        self.viewport.renderer.set_camera(self.viewport.camera.camera_pose)
        self.redraw()

    def leave(self) -> None:
        self.controller.close()
        for plugin in self.plugins:
            plugin.leave()
        sound.loop(None)
        self.viewport.close()

    def send(self, intent: intents.Intent) -> None:
        self._react(self.controller.handle(intent))
        self.invalidate()

    def redraw(self) -> None:
        """Has the scene drawn anew, and not only the HUD."""
        self._scene_is_stale = True
        self.invalidate()

    def tick(self, dt: float) -> None:
        """Replaces `GameScreen.tick`, because the controller polls the match itself."""
        if self.scene.advance(dt) or (self.controller.playback and not self._is_paused):
            self.redraw()
        if self._save_badge.advance(dt):
            self.invalidate()
        self._react(self.controller.advance(dt, prefs.ANIMATION_SPEED.get()))
        camera_moved = self.viewport.update(dt)
        self.hand.advance(dt, self.app.pointer)
        if not self.viewport.dragging:
            self.input_mapper.follow_pointer(self.app.router.at(*self.app.pointer) is not None, camera_moved)
        for plugin in self.plugins:
            plugin.update(dt)
        self.advance_clock(dt)
        if self._result_is_due and not (self.scene.animating or self.animating):
            self._show_result()

    def draw(self, c: Canvas) -> None:
        self.viewport.fit()
        turn = self._shown_turn
        if self._scene_is_stale:
            # A scene that lacks the aim is drawn again, until the camera has arrived.
            self._scene_is_stale = self._awaits_camera
            tints = {piece: tint for each in self.plugins for piece, tint in each.appearances(turn).items()}
            # What was taken back stays in sight, on its way down to where it was held.
            self.scene.show(self.controller.snapshot if turn.state.take_backs_used else turn, tints)
        hud = Hud(
            self.match,
            turn,
            self.scene.poses,
            self.scene.animating,
            self.viewport.project,
            self._aim_controls(),
            self.hand,
            self._is_taken_back(turn),
            self.corner_buttons,
            self.viewport.draw_buttons,
            self.clock,
        )
        draw_hud(c, hud, self.plugins)
        self._save_badge.draw(c, self.viewport.project)

    def on_pointer(self, event: Pointer) -> None:
        if event.kind == "down" and event.button == "left" and self._awaits_camera:
            self._skip_camera_glide()
        elif not (self.hand.on_pointer(event) or self.viewport.on_pointer(event)):
            self.input_mapper.on_pointer(event)

    def on_key(self, key: Key) -> bool:
        if key.name == "escape":
            return self._on_escape()
        if key.name in CONFIRM_KEYS and self.animating:
            return False
        if key.name in CONFIRM_KEYS and self._awaits_camera:
            self._skip_camera_glide()
            return True
        return self.input_mapper.on_key(key) or self.viewport.on_key(key)

    def on_key_release(self, key: KeyRelease) -> None:
        if key.name in CONFIRM_KEYS:
            self.hand.release(Holder.KEY)

    def on_window(self, change: WindowChange) -> None:
        if not self.app.in_front:
            self.hand.pause()

    @property
    def why_no_undo(self) -> str:
        if self.mode.always_offers_undo and self.match.history and not self.live_match.resolving:
            return ""
        return super().why_no_undo

    def undo(self) -> None:
        self.mode.undo()

    def restart(self) -> None:
        self.mode.restart()

    def open_menu(self) -> None:
        if self.state.ending:
            self.cancel_animations()
            self._show_result()
        else:
            super().open_menu()

    def result_screen(self) -> MakeResult:
        offered = (plugin.result_screen() for plugin in self.plugins)
        return next(filter(None, offered), super().result_screen())

    def menu_buttons(self) -> Sequence[DialogButton]:
        return self.mode.menu_buttons(super().menu_buttons())

    def facts(self) -> Mapping[str, Json]:
        renderer = self.viewport.renderer
        turn = self._shown_turn
        return {
            **driver_facts.facts(self.match, turn, renderer.camera_pose, renderer.quality.name),
            **self.mode.facts(),
            **self.clock.facts(),
        }

    def spots(self) -> Mapping[str, tuple[float, float]]:
        return driver_facts.spots(self._shown_turn, self._projection())

    def _react(self, happened: Iterable[events.TurnEvent]) -> None:
        self._let_clicks_skip(self.controller.pause)
        for event in happened:
            play_sounds(self.state.kit, event)
            self.scene.react(event, self.controller.snapshot)
            self._turn_camera.react(event, self.controller.snapshot)
            self._save_badge.react(event)
            self.redraw()
            match event:
                case events.MoveSubmitted(move=move):
                    self._move = move
                    # A plank may be drawn by itself, before there was time to read.
                    if not isinstance(move, TakePlank):
                        self.app.notices.dismiss(self._refusal)
                case events.HoldEnded(move):
                    self._move = move
                case events.MoveShown(applied) if is_taken_back(applied.step.move):
                    # The piece waits where it was held, not where the drag away ended.
                    self.input_mapper.stop_following()
                case events.StepBegan(state):
                    self._on_step(state)
                case events.HintShown():
                    self.input_mapper.follows_pointer = False
                case events.FallShown():
                    for plugin in self.plugins:
                        plugin.on_fall()
                case events.Undone():
                    self.cancel_animations()
                    self.forget_result()
                    self.reset_clock_in_practice()
                case events.RanOutOfTime(before, after):
                    self.refuse(texts.late_turn(before, after, self.match.players[after.seat].name))
                case events.Refused(text) if text:
                    self._refusal = text
                    self.app.toast(text)
                case events.Notice(text) if text:
                    self.app.toast(text)
                case Problem(message):
                    self.app.warn(message)

    def _let_clicks_skip(self, pause: Pause | None) -> None:
        """Any click ends a screen's tweens, so an endless tween stands for the controller's pause."""
        if pause is not self._skippable_pause:
            self._skippable_pause = pause
            self.cancel_animations()
            if pause:
                self.animate(math.inf, partial(self.send, intents.Skip()))

    def _on_step(self, state: State) -> None:
        self._result_is_due = self.mode.is_over(state)
        for plugin in self.plugins:
            plugin.on_step(state)
        self.input_mapper.on_step()

    def _show_result(self) -> None:
        self._result_is_due = self.mode.repeats_result
        self.mode.show_result(self.state)

    def _draw_beside_result(self, c: Canvas) -> None:
        for plugin in self.plugins:
            plugin.draw_beside_result(c)

    def _on_escape(self) -> bool:
        """Returns False where Esc opens the menu."""
        turn = self.controller.snapshot
        if turn.hold and (turn.hold.may_take_back or not turn.hold.paused):
            self.hand.take_back()
        elif turn.aim and turn.can_step_back:
            self.send(intents.Undo())
        elif turn.playback and self.hand.holder is not Holder.NOTHING:
            # The button is still down, so this was meant as a take-back, and came too late.
            pass
        elif turn.playback and not turn.playback.splashes and turn.state.seat in self.people:
            # In a fright, people press it twice.
            return self._is_taken_back(turn)
        else:
            return False
        return True

    def _is_taken_back(self, turn: TurnSnapshot) -> bool:
        """A bot's take-back is known beforehand, and counts only once it is shown."""
        playback = turn.playback
        if not (playback and playback.outcome.hand and self._move and is_taken_back(self._move)):
            return False
        return playback.seconds >= playback.outcome.hand.seconds

    def _skip_camera_glide(self) -> None:
        self.viewport.camera.jump_to(self.viewport.camera.target_pose)

    def _veto(self, move: Move) -> str | None:
        return next(filter(None, (plugin.veto(move) for plugin in self.plugins)), None)

    def _projection(self) -> Projection:
        return Projection(self.viewport.renderer.camera_pose, self.app.size)

    def _aim_controls(self) -> AimControls:
        return AimControls(
            self.send,
            self.input_mapper.nudge,
            self.input_mapper.find_room,
            self.input_mapper.toggle_fine,
            partial(self.hand.press, Holder.NOTHING),
            self.mode.hint if self.mode.offers_hint else None,
            fine=self.input_mapper.fine or "shift" in self.app.held,
            two_presses=self.hand.takes_two_presses,
            has_xray_button=allows_hints(self._context),
        )

    def _make_context(self) -> ScreenContext:
        app = self.app
        navigation = Navigation(
            push=app.push,
            play_instead=partial(app.navigator.play, instead_of=self),
            open_instead=self._replace_with,
            open_set_up=partial(app.navigator.set_up, self.match.game.info.id),
            open_replay=partial(app.navigator.review, self.match),
            open_settings=app.navigator.settings,
            close=self.close,
            save_and_leave=self.save_and_leave,
            show_standings=self.show_result,
        )
        return ScreenContext(
            match=self.match,
            turn=lambda: self.controller.snapshot,
            send=self.send,
            save=self.live_match.save,
            redraw=self.redraw,
            draw_beside_result=self._draw_beside_result,
            toast=app.toast,
            after=self.animate,
            make_worker=app.make_worker,
            pointer_ray=lambda: (
                self.viewport.ray(*app.pointer) if self.input_mapper.follows_pointer else None
            ),
            navigation=navigation,
            renderer=self.viewport.renderer,
            region=self.region_3d(),
        )

    def _replace_with(self, screen: Screen) -> None:
        self.app.close_all_but_lowest(self.app.screens.index(self))
        self.app.push(screen)
