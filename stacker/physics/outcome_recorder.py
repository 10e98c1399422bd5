"""What is kept of a move for the eye and the ear: the track, the knocks and the forces."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable

import numpy as np

from stacker.physics import constants
from stacker.physics.kinematics import Array
from stacker.physics.simulation import Simulation
from stacker.physics.world import ContactPoint, World
from stacker.raft.outcome import Chunk, Contact, Impact, Outcome, Splash
from stacker.raft.pieces import RAFT, Poses
from stacker.raft.track import TrackRecorder


class OutcomeRecorder:
    """Follows one move through all its rebuilt worlds, and changes nothing in them."""

    def __init__(self, start: Poses, progress: Callable[[Chunk], None] | None) -> None:
        self._progress = progress
        self._recorder = TrackRecorder(start)
        self._row_of = {piece: row for row, piece in enumerate(self._recorder.pieces)}
        self._start = np.array([start[piece] for piece in self._recorder.pieces], float).reshape(-1, 7)
        self._latest = self._shown = self._start
        # Frames since the last visible motion: dropped if nothing follows, so nobody waits for them.
        self._held: list[Array] = []
        self._fallen: list[Splash] = []
        self._impacts: list[Impact] = []
        self._unsent_frames = self._sent_splashes = self._sent_impacts = 0
        self._gave_way: dict[int, tuple[float, tuple[Contact, ...]]] = {}
        self._heard: tuple[float, Simulation, Array] | None = None
        self._last_knock: dict[frozenset[int], float] = {}

    def look(self, run: Simulation) -> None:
        """After every frame."""
        rows = [self._row_of[piece] for piece in run.pieces]
        self._latest = self._latest.copy()
        self._latest[rows] = run.poses
        self._held.append(self._latest)
        splashes = [splash for splash in run.fallen if splash not in self._fallen]
        self._fallen += splashes
        if not splashes and run.furthest(self._shown[rows]) < constants.SAME_POSE:
            return
        going = np.flatnonzero(run.moved(self._start[rows]) > constants.GIVING_WAY)
        if news := [run.pieces[index] for index in going if run.pieces[index] not in self._gave_way]:
            self._gave_way.update(dict.fromkeys(news, (run.seconds, forces(run.world))))
        for frame in self._held:
            self._recorder.add(frame)
        self._unsent_frames += len(self._held)
        self._shown, self._held = self._latest, []
        if self._unsent_frames >= constants.CHUNK_FRAMES:
            self._send()

    def listen(self, run: Simulation) -> None:
        """Between steps: a piece whose velocity jumped was knocked by whatever it had been closing on."""
        heard, self._heard = self._heard, (run.seconds, run, run.velocities)
        if heard is None or heard[1] is not run:
            return
        then, _, before = heard
        jolts = run.velocities - before
        jolts[:, 2] += constants.GRAVITY * (run.seconds - then)
        for index in np.flatnonzero(run.dry & (run.extents.speeds(jolts) > constants.KNOCK_SPEED)).tolist():
            touches = [touch for touch in run.world.touches(index) if any(touch.force)]
            speed, other = max(((_closing(run, before, t), t.other) for t in touches), default=(0.0, RAFT))
            pair = frozenset((run.pieces[index], other))
            paused = run.seconds - self._last_knock.get(pair, -math.inf) > constants.KNOCK_PAUSE
            if speed > constants.KNOCK_SPEED and paused:
                self._last_knock[pair] = run.seconds
                self._impacts.append(Impact(run.seconds, run.pieces[index], other, speed))

    def outcome(self, run: Simulation, rest: Poses, released: Poses) -> Outcome:
        if self._unsent_frames:
            self._send()
        beginnings = [self._gave_way[s.piece] for s in self._fallen if s.piece in self._gave_way]
        began, fall_contacts = min(beginnings, key=lambda beginning: beginning[0], default=(0.0, ()))
        return Outcome(
            rest=dict(sorted(rest.items())),
            fallen=tuple(self._fallen),
            track=self._recorder.track(),
            impacts=tuple(self._impacts),
            rest_contacts=forces(run.world),
            fall_contacts=fall_contacts,
            fall_began=began,
            released=dict(released),
        )

    def _send(self) -> None:
        if self._progress:
            fallen, impacts = self._fallen[self._sent_splashes :], self._impacts[self._sent_impacts :]
            self._progress(Chunk(self._recorder.chunk(), tuple(fallen), tuple(impacts)))
        self._unsent_frames, self._sent_splashes, self._sent_impacts = (
            0,
            len(self._fallen),
            len(self._impacts),
        )


def forces(world: World) -> tuple[Contact, ...]:
    """One contact for each pair that presses together, named from the side of the piece that is held up."""
    pairs: dict[tuple[int, int], list[tuple[float, ...]]] = defaultdict(list)
    for touch in world.touches():
        if weight := math.hypot(*touch.force):
            (x, y, z), (fx, fy, fz) = touch.point, touch.force
            sign = 1 if touch.piece > touch.other else -1
            pair = max(touch.piece, touch.other), min(touch.piece, touch.other)
            pairs[pair].append((weight, x * weight, y * weight, z * weight, fx * sign, fy * sign, fz * sign))
    contacts = []
    for (piece, other), points in sorted(pairs.items()):
        weight, x, y, z, fx, fy, fz = map(sum, zip(*points, strict=True))
        if math.hypot(fx, fy, fz) < constants.FAINTEST_FORCE:
            continue
        point = x / weight, y / weight, z / weight
        if fz >= 0 or other == RAFT:
            contacts.append(Contact(piece, other, point, (fx, fy, fz)))
        else:
            contacts.append(Contact(other, piece, point, (-fx, -fy, -fz)))
    return tuple(contacts)


def _closing(run: Simulation, velocities: Array, touch: ContactPoint) -> float:
    """How fast the two bodies were approaching at this point."""

    def along_normal(piece: int) -> float:
        if piece == RAFT:
            return 0.0
        index = run.pieces.index(piece)
        vx, vy, vz, wx, wy, wz = velocities[index].tolist()
        x, y, z = (run.poses[index, :3] * -1 + touch.point).tolist()
        nx, ny, nz = touch.normal
        return float((vx + wy * z - wz * y) * nx + (vy + wz * x - wx * z) * ny + (vz + wx * y - wy * x) * nz)

    return along_normal(touch.other) - along_normal(touch.piece)
