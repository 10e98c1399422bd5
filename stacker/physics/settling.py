"""Runs one move's physics, from letting go to rest."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Self

from stacker.physics.outcome_recorder import OutcomeRecorder
from stacker.physics.rest_detection import RestDetector
from stacker.physics.settings import DEFAULT_SETTINGS, PhysicsSettings
from stacker.physics.simulation import Simulation
from stacker.raft.kit import Kit
from stacker.raft.outcome import Outcome, PartialOutcome
from stacker.raft.pose import Poses


def settle(
    kit: Kit,
    resting: Poses,
    released: Poses,
    progress: Callable[[PartialOutcome], None] | None = None,
    *,
    settings: PhysicsSettings = DEFAULT_SETTINGS,
) -> Outcome:
    """Lets go of `released` on top of `resting`. To lift a piece, leave it out of `resting`."""
    poses = {**resting, **released}
    recorder = OutcomeRecorder(poses, progress, settings)
    with Settling(kit, poses, recorder.record_impacts, settings=settings) as settling:
        for simulation in settling.frames():
            recorder.record_frame(simulation)
        return recorder.finish(settling.simulation, settling.poses, released)


def trial(
    kit: Kit, resting: Poses, released: Poses, *, settings: PhysicsSettings = DEFAULT_SETTINGS
) -> Poses | None:
    """The same rest poses as `settle` gives, or None as soon as something topples. It records nothing."""
    with Settling(kit, {**resting, **released}, settings=settings) as settling:
        for simulation in settling.frames():
            if simulation.fallen or simulation.furthest(simulation.start) > settings.toppling_distance:
                return None
        return settling.poses


class Settling:
    """Simulates until rest and rebuilds the world from there, until nothing moves in a rebuilt world.

    The poses which that last world was built from are the result, so loading them can topple nothing.
    """

    def __init__(
        self,
        kit: Kit,
        poses: Poses,
        between_steps: Callable[[Simulation], None] | None = None,
        *,
        settings: PhysicsSettings = DEFAULT_SETTINGS,
        begun: Simulation | None = None,
    ) -> None:
        self.poses = poses
        self.simulation = begun or Simulation(kit, poses, 0, between_steps, settings=settings)
        # A simulation that the hand has acted in does not confirm rest.
        self._begun = begun
        self.rebuilds = 0
        self.timed_out = self.used_air_drag = False
        self._settings = settings
        self._between_steps = between_steps
        # A simulation in which the air slowed anything does not confirm rest.
        self._air_drag_in_this_world = False
        self._deadline = self.simulation.seconds + settings.time_limit

    @classmethod
    def after(cls, begun: Simulation) -> Self:
        """Goes on with a simulation that has already run."""
        return cls(begun.kit, begun.dry_poses(), begun.between_steps, settings=begun.settings, begun=begun)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.simulation.world.close()

    def frames(self) -> Iterator[Simulation]:
        """Yields after every frame. Once it ends, `poses` is the result."""
        while True:
            simulation, detector = self.simulation, RestDetector(self.simulation)
            yield from self._until_rest(simulation, detector)
            # A pile that starts with the same twitch in every new world must not be rebuilt for ever.
            tolerance = self._settings.same_pose * max(1, self.rebuilds) + detector.tremor
            disturbed = simulation.fallen or self._air_drag_in_this_world or self.timed_out
            confirms = not disturbed and simulation is not self._begun
            if confirms and simulation.furthest(simulation.start) < tolerance:
                return
            self.poses = simulation.dry_poses()
            if self.timed_out:
                return
            simulation.world.close()
            self.simulation = Simulation(
                simulation.kit, self.poses, simulation.frame, self._between_steps, settings=self._settings
            )
            self.rebuilds += 1

    def _until_rest(self, simulation: Simulation, detector: RestDetector) -> Iterator[Simulation]:
        air_drag = self._air_drag_in_this_world = False
        while not self.timed_out:
            simulation.advance()
            yield simulation
            detector.record_frame()
            if detector.at_rest():
                return
            if detector.only_rocking() != air_drag:
                air_drag = not air_drag
                self._air_drag_in_this_world = self.used_air_drag = True
                simulation.world.set_air_drag(air_drag)
            if simulation.fallen:
                self._deadline = max(
                    self._deadline, simulation.fallen[-1].seconds + self._settings.time_limit
                )
            self.timed_out = simulation.seconds >= self._deadline
