"""From letting go to rest."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator

from stacker.physics import constants
from stacker.physics.run import Run
from stacker.physics.witness import Witness
from stacker.raft.kit import Kit
from stacker.raft.outcome import Chunk, Outcome
from stacker.raft.pieces import Poses
from stacker.raft.track import RATE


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
    """Advances the run until it has been still over two windows running, or time is up.

    The windows grow with the wait: a quiet move is over at once, and a trembling pile is judged by whether
    it gets anywhere.
    """
    longest = round(constants.LONGEST_WINDOW * RATE)
    history = deque([run.poses], maxlen=2 * longest + 1)
    first = run.frame
    while not _out_of_time(run):
        run.advance()
        history.append(run.poses)
        yield
        window = min(max((run.frame - first) // 4, 1), longest)
        allowed = constants.REST_SPEED * window / RATE
        if (
            len(history) > 2 * window
            and run.furthest(history[-1 - window]) < allowed
            and run.extents.moved(history[-1 - 2 * window], history[-1 - window]).max(initial=0) < 2 * allowed
        ):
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
