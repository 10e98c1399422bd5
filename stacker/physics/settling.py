"""From letting go to rest."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from stacker.physics import constants
from stacker.physics.run import Run
from stacker.physics.rest import Stillness
from stacker.physics.witness import Witness
from stacker.raft.kit import Kit
from stacker.raft.outcome import Chunk, Outcome
from stacker.raft.pieces import Poses


def settle(
    kit: Kit, resting: Poses, released: Poses, progress: Callable[[Chunk], None] | None = None
) -> Outcome:
    """Lets go of `released` on top of `resting`. To lift a piece, leave it out of `resting`."""
    poses: Poses = {**resting, **released}
    witness = Witness(poses, progress)
    frame = 0
    while True:
        with Run(kit, poses, frame, witness.listen) as run:
            for _ in frames_until_rest(run):
                witness.look(run)
            poses, final = _judge(run, poses)
            if final:
                return witness.outcome(run, poses, released)
            frame = run.frame


def trial(kit: Kit, resting: Poses, released: Poses) -> Poses | None:
    """The very rest poses that `settle` gives, or None as soon as something topples. It records nothing."""
    poses: Poses = {**resting, **released}
    frame = 0
    while True:
        with Run(kit, poses, frame) as run:
            for _ in frames_until_rest(run):
                if run.fallen or run.furthest(run.start) > constants.TOPPLING:
                    return None
            poses, final = _judge(run, poses)
            if final:
                return poses
            frame = run.frame


def frames_until_rest(run: Run) -> Iterator[None]:
    """Advances the run until it is at rest, or time is up."""
    stillness = Stillness(run)
    while not _out_of_time(run):
        run.advance()
        yield
        if stillness.reached():
            return


def _judge(run: Run, start: Poses) -> tuple[Poses, bool]:
    """The poses to go on with, and whether they are the ones to store.

    Only poses from which a rebuilt world went nowhere are stored, so loading them can topple nothing.
    """
    if not run.fallen and run.furthest(run.start) < constants.SAME_POSE:
        return start, True
    return run.standing(), _out_of_time(run)


def _out_of_time(run: Run) -> bool:
    return run.seconds >= constants.TIME_LIMIT
