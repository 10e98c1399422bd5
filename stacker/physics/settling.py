"""From letting go to rest."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Self

from stacker.physics import constants
from stacker.physics.rest import Stillness
from stacker.physics.run import Run
from stacker.physics.witness import Witness
from stacker.raft.kit import Kit
from stacker.raft.outcome import Chunk, Outcome
from stacker.raft.pieces import Poses


def settle(
    kit: Kit, resting: Poses, released: Poses, progress: Callable[[Chunk], None] | None = None
) -> Outcome:
    """Lets go of `released` on top of `resting`. To lift a piece, leave it out of `resting`."""
    poses = {**resting, **released}
    witness = Witness(poses, progress)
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

    def __init__(self, kit: Kit, poses: Poses, watch: Callable[[Run], None] | None = None) -> None:
        self.poses = poses
        self.run = Run(kit, poses, 0, watch)
        self.rebuilds = 0
        self.timed_out = False
        self._watch = watch
        self._deadline = constants.TIME_LIMIT

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.run.world.close()

    def frames(self) -> Iterator[Run]:
        """Yields after every frame. Once it ends, `poses` is the result."""
        while True:
            run, stillness = self.run, Stillness(self.run)
            while True:
                run.advance()
                yield run
                if stillness.reached():
                    break
                if run.fallen:
                    self._deadline = run.fallen[-1].seconds + constants.TIME_LIMIT
                if run.seconds >= self._deadline:
                    self.poses, self.timed_out = run.standing(), True
                    return
            # A pile that starts with the same twitch in every new world must not be rebuilt for ever.
            same = constants.SAME_POSE * max(1, self.rebuilds)
            if not run.fallen and run.furthest(run.start) < same:
                return
            self.poses = run.standing()
            run.world.close()
            self.run = Run(run.kit, self.poses, run.frame, self._watch)
            self.rebuilds += 1
