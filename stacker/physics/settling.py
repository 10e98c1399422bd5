"""From letting go to rest."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Self

from stacker.physics import constants
from stacker.physics.outcome_recorder import OutcomeRecorder
from stacker.physics.rest_detection import RestDetector
from stacker.physics.simulation import Simulation
from stacker.raft.kit import Kit
from stacker.raft.outcome import Chunk, Outcome
from stacker.raft.pieces import Poses


def settle(
    kit: Kit, resting: Poses, released: Poses, progress: Callable[[Chunk], None] | None = None
) -> Outcome:
    """Lets go of `released` on top of `resting`. To lift a piece, leave it out of `resting`."""
    poses = {**resting, **released}
    witness = OutcomeRecorder(poses, progress)
    with Settling(kit, poses, witness.listen) as settling:
        for run in settling.frames():
            witness.look(run)
        return witness.outcome(settling.run, settling.poses, released)


def trial(kit: Kit, resting: Poses, released: Poses) -> Poses | None:
    """The very rest poses that `settle` gives, or None as soon as something topples. It records nothing."""
    with Settling(kit, {**resting, **released}) as settling:
        for run in settling.frames():
            if run.fallen or run.furthest(run.start) > constants.TOPPLING:
                return None
        return settling.poses


class Settling:
    """Runs to rest and rebuilds the world from there, until a rebuilt world goes nowhere.

    The poses which that last world was built from are the result, so loading them can topple nothing.
    """

    def __init__(self, kit: Kit, poses: Poses, watch: Callable[[Simulation], None] | None = None) -> None:
        self.poses = poses
        self.run = Simulation(kit, poses, 0, watch)
        self.rebuilds = 0
        self.timed_out = self.ever_calmed = False
        self._watch = watch
        # Whether the air slowed anything in this run, which then confirms nothing.
        self._calmed = False
        self._deadline = constants.TIME_LIMIT

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.run.world.close()

    def frames(self) -> Iterator[Simulation]:
        """Yields after every frame. Once it ends, `poses` is the result."""
        while True:
            run, history = self.run, RestDetector(self.run)
            yield from self._until_rest(run, history)
            # A pile that starts with the same twitch in every new world must not be rebuilt for ever.
            same = constants.SAME_POSE * max(1, self.rebuilds) + history.tremor
            if not (run.fallen or self._calmed or self.timed_out) and run.furthest(run.start) < same:
                return
            self.poses = run.standing()
            if self.timed_out:
                return
            run.world.close()
            self.run = Simulation(run.kit, self.poses, run.frame, self._watch)
            self.rebuilds += 1

    def _until_rest(self, run: Simulation, history: RestDetector) -> Iterator[Simulation]:
        dragged = self._calmed = False
        while not self.timed_out:
            run.advance()
            yield run
            history.note()
            if history.at_rest():
                return
            if history.only_rocking() != dragged:
                dragged = not dragged
                self._calmed = self.ever_calmed = True
                run.world.drag(dragged)
            if run.fallen:
                self._deadline = run.fallen[-1].seconds + constants.TIME_LIMIT
            self.timed_out = run.seconds >= self._deadline
