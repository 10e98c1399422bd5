"""Runs the physics of a move with the live hand: frame by frame while it holds, and then to rest.

The result depends only on the number of frames held. Work that was done ahead in this process, by `prepare`
or by `Holding.set_aside`, is picked up where it fits and is otherwise done again.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from stacker.physics.grip import Grip
from stacker.physics.outcome_recorder import OutcomeRecorder
from stacker.physics.settings import DEFAULT_SETTINGS, PhysicsSettings
from stacker.physics.settling import Settling
from stacker.physics.simulation import Simulation
from stacker.raft.kit import Kit
from stacker.raft.moves import Move, PutChest, Stand, TakeFigure
from stacker.raft.outcome import Handling, Outcome, PartialOutcome
from stacker.raft.placing import place
from stacker.raft.pose import Poses
from stacker.raft.state import State


@dataclass(frozen=True)
class HoldStart:
    """The hand holds the pieces `placed` over the pile, or else the piece `lifted`, which is part of it."""

    kit: Kit
    pile: Poses
    placed: Poses
    lifted: int | None
    # The frames in which the whole weight changes hands.
    pace: int
    settings: PhysicsSettings = DEFAULT_SETTINGS

    @staticmethod
    def of(state: State, move: Move) -> HoldStart:
        """For a legal move that needs physics."""
        placed = place(state, move).poses if isinstance(move, Stand | PutChest) else {}
        lifted = state.kit.figure_ids[move.index] if isinstance(move, TakeFigure) else None
        return HoldStart(state.kit, state.poses, placed, lifted, state.ruleset.hand_pace)


class Holding:
    def __init__(self, start: HoldStart) -> None:
        self.start = start
        pieces = tuple(sorted(start.placed)) if start.lifted is None else (start.lifted,)
        self.hand = Handling(pieces, start.lifted is not None, start.pace, frames=0)
        # For each frame so far, from 0: the furthest that any corner is from where it began, in mm.
        self.shifts = [0.0]
        self._progress: Callable[[PartialOutcome], None] | None = None
        self._unreported: list[PartialOutcome] = []
        settings = replace(start.settings, chunk_frames=1)
        self._recorder = OutcomeRecorder({**start.pile, **start.placed}, self._report, settings)
        self._simulation = _take_pile(start.kit, start.pile, start.settings)
        self._simulation.between_steps = self._recorder.record_impacts
        self._simulation.add(start.placed)
        self._grip = Grip(self._simulation, pieces)

    @staticmethod
    def resume(start: HoldStart, frames: int) -> Holding:
        """The hold that was set aside, if it began alike and is not past `frames`; otherwise a new one."""
        while _set_aside:
            holding = _set_aside.pop()
            if holding.start == start and holding.hand.frames <= frames:
                return holding
            holding.close()
        return Holding(start)

    @property
    def splashed(self) -> bool:
        """Whether something has reached the water, which ends a hold."""
        return bool(self._simulation.fallen)

    def report_to(self, progress: Callable[[PartialOutcome], None] | None) -> None:
        """`progress` gets every frame: those so far at once, and each later one as it is computed."""
        self._progress = progress
        while progress and self._unreported:
            progress(self._unreported.pop(0))

    def hold_until(self, frame: int) -> None:
        while self.hand.frames < frame and not self.splashed:
            self.hand = replace(self.hand, frames=self.hand.frames + 1)
            # A figure whose whole weight is in the hand rises slowly, and what it held down follows it.
            rises = self.hand.lifts and self.hand.frames > self.hand.pace
            speed = self.start.settings.easing_speed if rises else 0.0
            self._grip.bear(self.hand.share(self.hand.seconds), speed)
            self._simulation.advance()
            self._recorder.record_frame(self._simulation, even_if_still=True)
            shifts = self._simulation.shifted()
            if self.hand.lifts:
                shifts[self._grip.indices] = 0.0
            self.shifts.append(float(shifts.max()))

    def finish(self, take_back: bool) -> Outcome:
        """Lets go, or draws the pieces away, and runs to rest. After a splash nothing more is placed."""
        if take_back or self.hand.lifts or self.splashed:
            self._draw_away()
        self._grip.open()
        with Settling.after(self._simulation) as settling:
            for simulation in settling.frames():
                # Letting go shows at once, whether or not anything moves.
                self._recorder.record_frame(simulation, simulation.frame == self.hand.frames + 1)
            outcome = self._recorder.finish(settling.simulation, settling.poses, self.start.placed)
        return replace(outcome, hand=self.hand)

    def set_aside(self) -> None:
        """Keeps this hold for `resume`, in place of any other."""
        while _set_aside:
            _set_aside.pop().close()
        _set_aside.append(self)

    def close(self) -> None:
        self._simulation.world.close()

    def _draw_away(self) -> None:
        """The pieces leave the world once they are clear. If one touches the water, the hand has lost all."""
        simulation, grip, settings = self._simulation, self._grip, self.start.settings
        fewest, most = settings.drawing_frames
        grip.bear(1.0, settings.drawing_speed)
        drawn = 0
        while simulation.dry[grip.indices].all():
            if drawn == most or (drawn >= fewest and grip.is_clear()):
                grip.open()
                simulation.withdraw(grip.indices)
                self.hand = replace(self.hand, clear=simulation.frame)
                self._recorder.send()
                return
            simulation.advance()
            self._recorder.record_frame(simulation, even_if_still=True)
            drawn += 1

    def _report(self, chunk: PartialOutcome) -> None:
        self._unreported.append(replace(chunk, hand=self.hand))
        self.report_to(self._progress)


_set_aside: list[Holding] = []
_prepared: list[tuple[Poses, Simulation]] = []


def prepare(kit: Kit, pile: Poses, settings: PhysicsSettings = DEFAULT_SETTINGS) -> None:
    """Builds and warms up the pile's world, so that the next hold on it begins at once."""
    simulation = _take_pile(kit, pile, settings)
    _prepared.append((pile, simulation))


def _take_pile(kit: Kit, pile: Poses, settings: PhysicsSettings) -> Simulation:
    while _prepared:
        poses, simulation = _prepared.pop()
        if (poses, simulation.kit, simulation.settings) == (pile, kit, settings):
            return simulation
        simulation.world.close()
    simulation = Simulation(kit, pile, settings=settings)
    simulation.world.warm_up()
    return simulation
