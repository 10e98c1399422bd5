"""The course of a turn as it is shown: who acts, what is playing, and what the stage should draw."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames.core.i18n import _
from boardgames.core.live_match import MoveApplied
from boardgames.ui import prefs, sound
from boardgames.ui.motion import Tween
from stacker.raft.moves import Drop, Lay, Move, PutChest, Stand, TakeFigure, TakePlank
from stacker.raft.outcome import Chunk
from stacker.raft.pieces import CHESTS, Poses
from stacker.raft.placing import place
from stacker.raft.state import Phase, State
from stacker.view import ghost_guides
from stacker.view.aim import Aim
from stacker.view.piece_animations import PieceAnimations
from stacker.view.playback import Playback
from stacker.view.scene3d.piece_batch import Appearance
from stacker.view.scene3d.scene_frame import SceneFrame, at_rest, sea_poses
from stacker.view.scout import Scout

if TYPE_CHECKING:
    from stacker.view.screen import RaftScreen

_TAKE_SECONDS = 0.25
_TIDY_SECONDS = 0.6
_VERDICT_SECONDS = 1.7
_SEARCH_SECONDS_A_FRAME = 0.01
_BOT_SECONDS = {TakeFigure: 0.45, TakePlank: 0.25, Lay: 0.75, Stand: 0.55, PutChest: 0.55, Drop: 0.6}


class Director:
    """At most one of `hand`, `bot_move` and `playback` is set. `state` is the state that shows."""

    def __init__(self, screen: RaftScreen) -> None:
        self._screen = screen
        self.state: State = screen.match.state
        self.hand: Aim | None = None
        self.bot_move: Move | None = None
        self.playback: Playback | None = None
        # Runs while the chests of a fall fly to the cards.
        self.verdict: Tween | None = None
        self.piece_animations = PieceAnimations(-self.state.kit.raft_height)
        self._bot_poses: Poses = {}
        self._last_lay: Lay | None = None
        self._hinting = False
        # Makes sure of a bot's claim that no place is left, as the rules will.
        self._scout: Scout | None = None

    def begin(self) -> None:
        """Hands the match's present state to whoever is to move."""
        screen = self._screen
        self.state = state = screen.match.state
        self.hand = self.bot_move = self.playback = self.verdict = self._scout = None
        self._bot_poses = {}
        mover = screen.match.mover
        if mover and mover.bot:
            screen.live_match.think()
        elif mover:
            self.hand = Aim(state, self._last_lay, screen.viewport.camera.wish.yaw)
            if self._hinting:
                screen.live_match.think()
        self._hinting = False
        screen.on_shown()

    def play(self, move: Move) -> bool:
        screen = self._screen
        if not screen.submit(move):
            return False
        self.hand = self.bot_move = None
        if screen.live_match.resolving:
            self.playback, self._bot_poses = Playback(self.state, move), {}
            self.piece_animations.land()
        if isinstance(move, TakeFigure):
            self.piece_animations.launch(move.piece, _TAKE_SECONDS)
        sound.play(
            "place" if isinstance(move, Stand | PutChest) else "whoosh", 0.3 if isinstance(move, Lay) else 0.7
        )
        screen.refresh()
        return True

    def progressed(self, chunk: Chunk) -> None:
        if self.playback:
            self.playback.add(chunk)

    def played(self, played: MoveApplied) -> None:
        move = played.step.move
        if played.step.outcome is not None:
            # An extra may have submitted it to the table by itself.
            self.hand, self.playback = None, self.playback or Playback(played.before, move)
            self.playback.complete(played)
            return
        if isinstance(move, Lay):
            self._last_lay = move
        elif isinstance(move, TakePlank):
            for plank in (move.plank, played.before.plank):
                if plank is not None:
                    self.piece_animations.launch(plank, _TAKE_SECONDS)
        elif isinstance(move, Drop):
            sound.play("splash")
            self._tidy(played.after)
        self.begin()

    def planned(self, move: Move) -> None:
        if self.hand:
            self._show_hint(self.hand, move)
            return
        self.bot_move, seconds = move, _BOT_SECONDS[type(move)]
        if isinstance(move, Lay | Stand | PutChest):
            self._bot_poses = place(self.state, move).poses
            for piece in self._bot_poses:
                self.piece_animations.launch(
                    piece, seconds * 0.85, arc=26.0 if isinstance(move, Lay) else 0.0
                )
        if isinstance(move, Drop) and self.state.phase is not Phase.CHEST:
            self._scout = Scout(self.state)
        else:
            self._screen.animate(seconds, lambda: self.play(move))
        self._screen.refresh()

    def undone(self) -> None:
        self._screen.cancel_animations()
        self._screen.viewport.camera.lean_in(None)
        self.begin()
        self.piece_animations.launch_changed(self._tableau().poses, _TAKE_SECONDS)

    def swap(self) -> None:
        state, hand = self.state, self.hand
        if hand and state.plank is not None and state.sea_planks:
            self._last_lay = hand.spot if isinstance(hand.spot, Lay) else self._last_lay
            self.play(
                TakePlank(
                    next((plank for plank in state.sea_planks if plank > state.plank), state.sea_planks[0])
                )
            )

    def advance(self, dt: float) -> bool:
        """Says whether anything moved."""
        moving = bool(self.piece_animations)
        if prefs.REDUCED_MOTION.get():
            self.piece_animations.land()
        self.piece_animations.advance(dt * prefs.ANIMATION_SPEED.get())
        if self.hand:
            moving |= self.hand.update(dt)
        elif self._scout:
            self._scout.look(_SEARCH_SECONDS_A_FRAME)
            if not self._scout.looking:
                self._scout = None
                self._screen.animate(_BOT_SECONDS[Drop], lambda: self.play(Drop()))
        playback = self.playback
        if playback is None or self.verdict:
            return moving or bool(self.verdict and not self.verdict.done)
        playback.advance(dt)
        if not prefs.REDUCED_MOTION.get() and (falling := playback.toppling()):
            self._screen.viewport.camera.lean_in(falling)
        if playback.played and playback.done:
            self._conclude(playback.played)
        return True

    def picture(self) -> tuple[SceneFrame, dict[int, Appearance]]:
        appearances = ghost_guides.appearances(self.hand) if self.hand else {}
        if isinstance(self.bot_move, TakeFigure):
            appearances[self.bot_move.piece] = ghost_guides.picked(self.bot_move.piece)
        elif isinstance(self.bot_move, TakePlank):
            appearances[self.bot_move.plank] = ghost_guides.picked(self.bot_move.plank)
        return self.piece_animations.apply(self._tableau(), appearances), appearances

    def _tableau(self) -> SceneFrame:
        state, playback = self.state, self.playback
        if playback and self.verdict:
            # The fallen chests are on their way to the cards, and the last rings fade.
            ending = playback.tableau(self.verdict.t * self.verdict.seconds)
            fallen = {splash.piece for splash in playback.outcome.fallen if splash.piece in CHESTS}
            return SceneFrame(
                {piece: pose for piece, pose in ending.poses.items() if piece not in fallen}, ending.ripples
            )
        if playback:
            return playback.tableau()
        if self.hand:
            return at_rest(state).plus(self.hand.ghost.poses if self.hand.ghost else {})
        if state.phase is Phase.LAY and state.plank is not None and not self._bot_poses:
            # A bot leaves its plank afloat until it knows where to lay it.
            return at_rest(state).plus(sea_poses(state, (state.plank,)))
        held = place(state, state.lay).poses if state.lay and not self._bot_poses else {}
        return at_rest(state).plus({**held, **self._bot_poses})

    def _conclude(self, played: MoveApplied) -> None:
        screen = self._screen
        self._last_lay = None
        if played.step.outcome.fallen:
            self.verdict = screen.animate(_VERDICT_SECONDS, lambda: self._after_verdict(played))
            return
        screen.viewport.camera.lean_in(None)
        if played.after.seat != played.before.seat:
            sound.play("turn", 0.6)
        self.begin()

    def _after_verdict(self, played: MoveApplied) -> None:
        def go_on() -> None:
            self._screen.viewport.camera.lean_in(None)
            self._tidy(played.after)
            self.begin()

        if played.after.penalties != played.before.penalties:
            sound.play("coin")
        if not any(plugin.on_fall(played, go_on) for plugin in self._screen.plugins):
            go_on()

    def _tidy(self, state: State) -> None:
        self._last_lay = None
        self.piece_animations.launch_changed(at_rest(state).poses, _TIDY_SECONDS)

    def _show_hint(self, hand: Aim, move: Move) -> None:
        if isinstance(move, Drop):
            self._screen.app.toast(_("There is no legal place left."))
        elif hand.spot is None or type(move) is type(hand.spot):
            hand.follow(move)
            self._screen.on_hint()
        else:
            # The hint begins with another plank or another place for it, which costs nothing.
            self._hinting = self.play(move)
