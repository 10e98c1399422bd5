"""The course of a Raft turn: who acts, what they aim at, and how long each move is shown.

controller = TurnController(live_match, room_worker)
events = controller.start()
events = controller.handle(intents.Select(figure))
events = controller.handle(intents.Confirm())
events = controller.advance(1 / 60)  # once a frame
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.live_match import MoveApplied, MoveRefused, Planned, Problem
from boardgames.core.worker import Worker
from stacker.raft.late_turns import charge_late_turn
from stacker.raft.moves import (
    MOST_FRAMES_HELD,
    Drop,
    HandMove,
    Late,
    Lay,
    Move,
    PutChest,
    Stand,
    TakeFigure,
    TakePlank,
)
from stacker.raft.outcome import PartialOutcome
from stacker.raft.placing import place
from stacker.raft.rules import needs_physics
from stacker.raft.state import Phase
from stacker.raft.track import FRAME_RATE
from stacker.turn import events, intents
from stacker.turn.aim import SEARCHED_PHASES, Aim, plank_to_draw
from stacker.turn.events import TurnEvent
from stacker.turn.live_hold import LiveHold
from stacker.turn.match_types import AppliedMove, LiveRaftMatch
from stacker.turn.playback import Playback
from stacker.turn.room_job import RoomJob
from stacker.turn.snapshot import PENALTY_SECONDS, BotMove, TurnSnapshot
from stacker.turn.steering import AimHelp

# How long a bot's move is shown before it is played.
_BOT_SECONDS = {TakeFigure: 0.45, TakePlank: 0.25, Lay: 0.75, Stand: 0.55, PutChest: 0.55, Drop: 0.6}


@dataclass
class Pause:
    """A wait that lets the players follow what happens. `Skip` ends it early."""

    seconds: float
    then: Callable[[], object]
    progress: float = 0.0


class TurnController:
    """`start`, `handle` and `advance` each return the events that they caused, oldest first."""

    def __init__(
        self,
        live_match: LiveRaftMatch,
        room_worker: Worker,
        camera_yaw: Callable[[], float] = lambda: 0.0,
        veto: Callable[[Move], str | None] = lambda _move: None,
        aim_help: Callable[[], AimHelp] = AimHelp,
    ) -> None:
        """Takes over `room_worker`. `veto` may give a reason why a person must not confirm a legal move."""
        self._live_match, self._room = live_match, RoomJob(room_worker)
        self._camera_yaw, self._veto, self._aim_help = camera_yaw, veto, aim_help
        self.state = live_match.match.state
        self.aim: Aim | None = None
        self.bot_move: BotMove | None = None
        self.playback: Playback | None = None
        self.hold: LiveHold | None = None
        self.pause: Pause | None = None
        # The pause that shows the cost of a fall. It stays set until the next step begins.
        self._penalty: Pause | None = None
        # Where the plank was last held, so that it stays there after a swap or a step back.
        self._last_lay: Lay | None = None
        self._hint_continues = False
        self._events: list[TurnEvent] = []

    @property
    def snapshot(self) -> TurnSnapshot:
        live_match = self._live_match
        return TurnSnapshot(
            self.state,
            self.aim,
            self.bot_move,
            self.playback,
            penalty_progress=self._penalty.progress if self._penalty else None,
            thinking=live_match.thinking,
            resolving=live_match.resolving,
            can_step_back=live_match.match.undo_is_free or self._stands_again,
            hold=self.hold,
        )

    @property
    def busy(self) -> bool:
        """Whether something will happen without another intent."""
        if self._live_match.busy:
            return True
        return self.aim.busy if self.aim else self.playback is not None or not self.state.ending

    def start(self) -> list[TurnEvent]:
        self._begin_step()
        return self._take_events()

    def handle(self, intent: intents.Intent) -> list[TurnEvent]:
        """An intent that does not apply at the moment, such as aiming in a bot's turn, does nothing."""
        if intent == intents.Undo() and self._stands_again:
            self._last_lay = self.state.lay
            self._begin_step(lays_again=True)
            self._events.append(events.Undone())
        elif isinstance(intent, intents.Undo):
            self._undo(intent.to_start)
        elif self.hold:
            self._handle_holding(self.hold, intent)
        elif self.aim:
            self._handle_aiming(self.aim, intent)
        elif isinstance(intent, intents.Skip | intents.Confirm | intents.Grip):
            self._skip()
        return self._take_events()

    def advance(self, dt: float, pause_speed: float = 1.0) -> list[TurnEvent]:
        """Lets `dt` seconds pass. Pauses run `pause_speed` times as fast; the physics is always real time."""
        if self.pause:
            self.pause.progress += dt * pause_speed / self.pause.seconds
            if self.pause.progress >= 1:
                self._end_pause(self.pause)
        elif self._penalty and self.playback and self.playback.applied:
            self._finish_move(self.playback.applied)
        self._poll_match()
        self._room.poll()
        if aim := self.aim:
            before = aim.appearance_key
            aim.advance(dt, self._room.places, self._room.finished, self._room.map)
            if aim.appearance_key != before:
                self._events.append(events.AimChanged())
        elif self.hold and self.playback:
            self._advance_hold(self.hold, self.playback, dt)
        elif self.playback and not self._penalty:
            self._advance_playback(self.playback, dt)
        return self._take_events()

    def close(self) -> None:
        """Stops the search for room. The live match stays open."""
        self._room.close()

    def _take_events(self) -> list[TurnEvent]:
        taken, self._events = self._events, []
        return taken

    @property
    def _stands_again(self) -> bool:
        """Whether a person aims the figure after a take-back. No undo leads from there to the plank."""
        return self.aim is not None and isinstance(self.state.taken_back, Stand)

    def _begin_step(self, lays_again: bool = False) -> None:
        """Shows the match's present state, and lets the person aim or the bot think."""
        match = self._live_match.match
        self.state, mover = match.state, match.mover
        self.aim = self.bot_move = self.playback = self.pause = self._penalty = None
        if mover and not mover.bot:
            if (plank := plank_to_draw(self.state)) and self._submit(plank):
                # The next step begins within this call, so that no frame asks for a plank.
                self._poll_match()
                return
            lay = self.state.lay
            # The pile may have shifted so that the plank's place is lost.
            if lay and self.state.taken_back and (lays_again or place(self.state, lay).fault):
                self.state = replace(self.state, phase=Phase.LAY, lay=None, taken_back=None)
                self._last_lay = lay
            self.aim = Aim(self.state, self._last_lay, self._camera_yaw(), self._aim_help)
            if self.state.taken_back:
                self.aim.return_to(self.state.taken_back)
            self._live_match.prepare()
            if self.state.phase in SEARCHED_PHASES:
                self._room.search(self.state, with_map=self._aim_help().fits)
        if mover and (mover.bot or self._hint_continues):
            self._live_match.think()
        self._hint_continues = False
        self._events.append(events.StepBegan(self.state))

    def _handle_aiming(self, aim: Aim, intent: intents.Intent) -> None:
        match intent:
            case intents.Confirm():
                self._confirm(aim)
            case intents.Grip():
                self._confirm(aim, holds=self.state.live)
            case intents.Play(move):
                self._submit(move)
            case intents.Swap():
                self._swap(aim)
            case intents.GiveUp():
                self._submit(Drop())
            case intents.RunOutOfTime():
                self._mark_late()
            case intents.Hint(move):
                if move is None:
                    self._live_match.think()
                else:
                    self._show_hint(aim, move)
            case intents.Skip() | intents.Undo() | intents.LetGo() | intents.TakeBack() | intents.PauseHand():
                pass
            case _:
                before = aim.appearance_key
                aim.handle(intent)
                if aim.appearance_key != before:
                    self._events.append(events.AimChanged())

    def _confirm(self, aim: Aim, holds: bool = False) -> None:
        if aim.refusal:
            self._events.append(events.Refused())
        elif aim.move is None:
            return
        elif reason := self._veto(aim.move):
            self._events.append(events.Refused(reason))
        elif holds and isinstance(aim.move, HandMove) and needs_physics(self.state, aim.move):
            self._begin_hold(LiveHold(self.state, aim.move))
        else:
            self._submit(aim.move)

    def _begin_hold(self, hold: LiveHold) -> None:
        if self._submit(hold.move, self._live_match.begin):
            self.hold = hold
            self._live_match.steer(hold.frames)

    def _handle_holding(self, hold: LiveHold, intent: intents.Intent) -> None:
        match intent:
            case intents.LetGo() | intents.Confirm():
                self._end_hold(hold.let_go())
            case intents.TakeBack():
                self._end_hold(hold.ended(back=True))
            case intents.PauseHand(paused):
                hold.paused = paused

    def _advance_hold(self, hold: LiveHold, playback: Playback, dt: float) -> None:
        if hold.paused:
            return
        self._advance_playback(playback, dt)
        if playback.outcome.fallen or playback.seconds >= MOST_FRAMES_HELD / FRAME_RATE:
            self._end_hold(hold.ended(back=False))
        elif hold.advance(dt, playback.seconds):
            self._live_match.steer(hold.frames)

    def _end_hold(self, move: HandMove) -> None:
        assert self.playback is not None
        try:
            self._live_match.conclude(move)
        except Refusal as refusal:
            self._events.append(events.Refused(str(refusal)))
            return
        self.hold = None
        if move.hold:
            self.playback.end_hold(move.hold.frames)
        else:
            self.playback = Playback(self.state, move)
        self._events.append(events.HoldEnded(move))

    def _mark_late(self) -> None:
        """Plays `late` and keeps the aim. It goes before a plank's `lay`, which can then still be undone."""
        live_match, before = self._live_match, self.state
        match = live_match.match
        if not match.allows(Late()):
            return
        lays = [match.undo().move] if match.history and isinstance(match.history[-1].move, Lay) else []
        for move in (Late(), *lays):
            live_match.submit(move)
        self._events += [event for event in live_match.poll() if isinstance(event, Problem)]
        self.state = charge_late_turn(before)
        self._events.append(events.RanOutOfTime(before, self.state))

    def _swap(self, aim: Aim) -> None:
        held, afloat = self.state.plank, self.state.sea_planks
        if held is not None and afloat:
            if isinstance(aim.spot, Lay):
                self._last_lay = aim.spot
            self._submit(TakePlank(next((plank for plank in afloat if plank > held), afloat[0])))

    def _show_hint(self, aim: Aim, move: Move) -> bool:
        """Returns True if the hint began with another plank, or another place for it, which was played."""
        if isinstance(move, Drop):
            self._events.append(events.Notice(_("There is no legal place left.")))
        elif aim.spot is None or type(move) is type(aim.spot):
            aim.handle(intents.Suggest(move))
            self._events.append(events.HintShown())
        else:
            return self._submit(move)
        return False

    def _submit(self, move: Move, start: Callable[[Move], None] | None = None) -> bool:
        """Returns whether the move was accepted. `start` takes the place of the live match's `submit`."""
        try:
            (start or self._live_match.submit)(move)
        except Refusal as refusal:
            self._events.append(events.Refused(str(refusal)))
            return False
        has_physics = self._live_match.match.game.is_slow_to_resolve(self.state, move)
        self.aim = None
        # A move with no physics is shown as it was announced until the next step begins.
        if has_physics or isinstance(move, Drop):
            self.bot_move = None
        if has_physics:
            self.playback = Playback(self.state, move)
        self._events.append(events.MoveSubmitted(self.state, move, has_physics))
        return True

    def _undo(self, to_start: bool) -> None:
        live_match = self._live_match
        try:
            live_match.undo()
        except Refusal as refusal:
            self._events.append(events.Refused(str(refusal)))
            return
        while live_match.can_undo and (to_start or plank_to_draw(live_match.match.state)):
            live_match.undo()
        # Whatever else is waiting is about the moves that were taken back.
        self._events += [event for event in live_match.poll() if isinstance(event, Problem)]
        self._begin_step()
        self._events.append(events.Undone())

    def _skip(self) -> None:
        if self.pause:
            self._end_pause(self.pause)
        elif self.playback and self.playback.splashes:
            self.playback.skip()
        elif self.playback and (hand := self.playback.outcome.hand):
            self.playback.end_hold(hand.frames)

    def _end_pause(self, pause: Pause) -> None:
        self.pause, pause.progress = None, 1.0
        pause.then()

    def _poll_match(self) -> None:
        for event in self._live_match.poll():
            if isinstance(event, MoveApplied):
                self._on_applied(event)
            elif isinstance(event, Planned):
                self._on_planned(event.moves[0])
            elif isinstance(event, MoveRefused):
                self._events.append(events.Refused(event.reason))
                self._begin_step()
            elif isinstance(event, Problem):
                self._events.append(event)
            elif self.playback and isinstance(event.payload, PartialOutcome):
                self.playback.add(event.payload)

    def _on_applied(self, applied: AppliedMove) -> None:
        if self.playback:
            self.playback.complete(applied)
        else:
            self._finish_move(applied)

    def _on_planned(self, move: Move) -> None:
        if self.aim:
            self._hint_continues = self._show_hint(self.aim, move)
            return
        poses = place(self.state, move).poses if isinstance(move, Lay | Stand | PutChest) else {}
        self.bot_move = BotMove(move, poses)
        self.pause = Pause(_BOT_SECONDS[type(move)], partial(self._submit, move))
        self._events.append(events.BotMoveAnnounced(move, self.pause.seconds, tuple(poses)))

    def _advance_playback(self, playback: Playback, dt: float) -> None:
        start = playback.seconds
        playback.advance(dt)
        self._events.append(
            events.PlaybackAdvanced(playback.outcome, start, playback.seconds, playback.falling_centre())
        )
        if not (playback.applied and playback.done):
            return
        if playback.outcome.fallen:
            shown = events.FallShown(playback.applied)
            self.pause = self._penalty = Pause(PENALTY_SECONDS, lambda: self._events.append(shown))
        else:
            self._finish_move(playback.applied)

    def _finish_move(self, applied: AppliedMove) -> None:
        move = applied.step.move
        if not isinstance(move, TakePlank):
            self._last_lay = move if isinstance(move, Lay) else None
        self._events.append(events.MoveShown(applied))
        self._begin_step()
