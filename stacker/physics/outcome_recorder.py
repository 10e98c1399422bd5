"""Records a move's outcome while it is simulated: the track, the splashes, the impacts and the forces."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

import numpy as np

from stacker.physics.kinematics import Array
from stacker.physics.settings import PhysicsSettings
from stacker.physics.simulation import Simulation
from stacker.physics.world import ContactPoint
from stacker.raft.base import BASE_ID, Base
from stacker.raft.outcome import Contact, Impact, Outcome, PartialOutcome, Splash
from stacker.raft.pose import Poses
from stacker.raft.prisms import nearest_deck
from stacker.raft.track import TrackRecorder


class OutcomeRecorder:
    """Follows one move through all its rebuilt worlds, and changes nothing in them."""

    def __init__(
        self, start: Poses, progress: Callable[[PartialOutcome], None] | None, settings: PhysicsSettings
    ) -> None:
        self._settings = settings
        self._progress = progress
        self._track = TrackRecorder(start)
        self._row_of = {piece: row for row, piece in enumerate(self._track.pieces)}
        self._start = np.array([start[piece] for piece in self._track.pieces], float).reshape(-1, 7)
        self._latest = self._shown = self._start
        # Frames since the last visible motion: dropped if nothing follows, so nobody waits for them.
        self._pending: list[Array] = []
        self._fallen: list[Splash] = []
        self._impacts: list[Impact] = []
        self._unsent_frames = self._sent_splashes = self._sent_impacts = 0
        # For each piece that has given way: when it did, and the contacts then, read only after a fall.
        self._gave_way: dict[int, tuple[float, Iterator[ContactPoint]]] = {}
        self._last_check: tuple[float, Simulation, Array] | None = None
        self._last_impact: dict[frozenset[int], float] = {}

    def record_frame(self, simulation: Simulation, even_if_still: bool = False) -> None:
        rows = [self._row_of[piece] for piece in simulation.pieces]
        self._latest = self._latest.copy()
        self._latest[rows] = simulation.poses
        self._pending.append(self._latest)
        splashes = [splash for splash in simulation.fallen if splash not in self._fallen]
        self._fallen += splashes
        still = not splashes and simulation.furthest(self._shown[rows]) < self._settings.same_pose
        if still and not even_if_still:
            # The end of a motion is not held back until rest is confirmed.
            if self._unsent_frames:
                self.send()
            return
        going = np.flatnonzero(simulation.moved(self._start[rows]) > self._settings.give_way_distance)
        if new := {simulation.pieces[index] for index in going} - self._gave_way.keys():
            self._gave_way.update(dict.fromkeys(new, (simulation.seconds, simulation.world.contact_points())))
        for frame in self._pending:
            self._track.add(frame)
        self._unsent_frames += len(self._pending)
        self._shown, self._pending = self._latest, []
        if self._unsent_frames >= self._settings.chunk_frames:
            self.send()

    def record_impacts(self, simulation: Simulation) -> None:
        """Between steps: a piece whose velocity jumped was hit by whatever it had been closing on."""
        last_check = self._last_check
        self._last_check = simulation.seconds, simulation, simulation.velocities
        if last_check is None or last_check[1] is not simulation:
            return
        then, _, before = last_check
        jolts = simulation.velocities - before
        jolts[:, 2] += self._settings.gravity * (simulation.seconds - then)
        jolted = simulation.dry & (simulation.extents.speeds(jolts) > self._settings.impact_speed)
        for index in np.flatnonzero(jolted).tolist():
            pressing = [contact for contact in simulation.world.contact_points(index) if any(contact.force)]
            closing = ((_closing_speed(simulation, before, contact), contact.other) for contact in pressing)
            speed, other = max(closing, default=(0.0, BASE_ID))
            pair = frozenset((simulation.pieces[index], other))
            paused = simulation.seconds - self._last_impact.get(pair, -math.inf) > self._settings.impact_pause
            if speed > self._settings.impact_speed and paused:
                self._last_impact[pair] = simulation.seconds
                self._impacts.append(Impact(simulation.seconds, simulation.pieces[index], other, speed))

    def finish(self, simulation: Simulation, rest: Poses, released: Poses) -> Outcome:
        if self._unsent_frames:
            self.send()
        beginnings = [self._gave_way[s.piece] for s in self._fallen if s.piece in self._gave_way]
        began, fall_points = min(beginnings, key=lambda beginning: beginning[0], default=(0.0, ()))
        base, faintest = simulation.kit.base, self._settings.faintest_force
        return Outcome(
            rest=dict(sorted(rest.items())),
            fallen=tuple(self._fallen),
            track=self._track.track(),
            impacts=tuple(self._impacts),
            rest_contacts=pair_forces(simulation.world.contact_points(), base, faintest),
            fall_contacts=pair_forces(fall_points, base, faintest),
            fall_began=began,
            released=dict(released),
        )

    def send(self) -> None:
        """Reports all that is new."""
        if self._progress:
            fallen, impacts = self._fallen[self._sent_splashes :], self._impacts[self._sent_impacts :]
            self._progress(PartialOutcome(self._track.chunk(), tuple(fallen), tuple(impacts)))
        self._unsent_frames = 0
        self._sent_splashes, self._sent_impacts = len(self._fallen), len(self._impacts)


def pair_forces(points: Iterable[ContactPoint], base: Base, faintest: float) -> tuple[Contact, ...]:
    """One contact for each pair that presses together, named from the side of the piece that is held up.

    Each deck of the base counts by itself, or a bridge would be held up in the middle of the gap.
    """
    pairs: dict[tuple[int, int, int], list[tuple[float, ...]]] = defaultdict(list)
    for contact in points:
        if weight := math.hypot(*contact.force):
            (x, y, z), (fx, fy, fz) = contact.point, contact.force
            sign = 1 if contact.piece > contact.other else -1
            piece, other = max(contact.piece, contact.other), min(contact.piece, contact.other)
            pair = piece, other, nearest_deck(base, contact.point) if other == BASE_ID else 0
            pairs[pair].append((weight, x * weight, y * weight, z * weight, fx * sign, fy * sign, fz * sign))
    contacts = []
    for (piece, other, _deck), rows in sorted(pairs.items()):
        weight, x, y, z, fx, fy, fz = map(sum, zip(*rows, strict=True))
        if math.hypot(fx, fy, fz) < faintest:
            continue
        point = x / weight, y / weight, z / weight
        if fz >= 0 or other == BASE_ID:
            contacts.append(Contact(piece, other, point, (fx, fy, fz)))
        else:
            contacts.append(Contact(other, piece, point, (-fx, -fy, -fz)))
    return tuple(contacts)


def _closing_speed(simulation: Simulation, velocities: Array, contact: ContactPoint) -> float:
    """How fast the two bodies were approaching at this point."""

    def along_normal(piece: int) -> float:
        if piece == BASE_ID:
            return 0.0
        index = simulation.pieces.index(piece)
        vx, vy, vz, wx, wy, wz = velocities[index].tolist()
        x, y, z = (np.array(contact.point) - simulation.poses[index, :3]).tolist()
        nx, ny, nz = contact.normal
        return float((vx + wy * z - wz * y) * nx + (vy + wz * x - wx * z) * ny + (vz + wx * y - wy * x) * nz)

    return along_normal(contact.other) - along_normal(contact.piece)
