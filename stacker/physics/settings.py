"""Every setting and tolerance of the physics. Lengths are mm, masses g, and seconds those on screen."""

from __future__ import annotations

from dataclasses import dataclass

from stacker.raft.pose import Vec3
from stacker.raft.track import FRAME_RATE


@dataclass(frozen=True)
class SolverSettings:
    # The fewest and the most in one step; between them, `iteration_budget` decides.
    iterations: tuple[int, int]
    # The share of an overlap that one step removes.
    correction: float
    # The share of the last step's impulses that a step starts from. A pile shakes if this and `correction`
    # add up to 1, and sags the more the further they stay below it.
    warm_start: float
    # A tower needs iterations by the square of its layers above the lowest: this many each, if that is more.
    iterations_per_squared_layer: float
    # How many steps of `step_rate` are taken as one.
    stride: int
    # The factor on a plank's inertial mass; its weight stays the same. An iteration passes on force in
    # proportion to the mass of the lighter body, so heavy planks make a pile as stiff in far fewer steps.
    plank_mass: float


@dataclass(frozen=True)
class PhysicsSettings:
    """The defaults are the game's. To try others, pass `dataclasses.replace(DEFAULT_SETTINGS, ...)`."""

    # The world

    # mm/s². Real gravity shown at a third of its speed: balance is the same, and a fall can be watched.
    gravity: float = 1000.0
    # Steps a second, a multiple of the track's rate. Twice the steps stiffen a pile as much as four times the
    # iterations, and a plank that falls to the water still moves less than its thickness in one.
    step_rate: int = 960
    # g/s² for each contact point: the heaviest figure sinks 0.001 mm. With more, the full raft shakes.
    stiffness: float = 2e6
    # The share of the kit's friction that is used. Bullet limits friction along two axes and not in a
    # circle, which holds a chest on a slope up to 1.5% too steep, depending on the solver's settings.
    friction_share: float = 0.993

    # The colliders

    # mm added on every side of a box, and allowed as overlap in every contact. Bullet finds contact points
    # only in an overlap, so pieces that just touch would start with none.
    skin: float = 0.05
    # mm taken off the sides of a plank or chest, at most; less than `skin`. See `colliders.trimmed`.
    most_trim: float = 0.04
    # mm. The hidden sides of a figure's boxes keep this far inside its outline, well clear of the skin.
    box_clearance: float = 0.4
    # mm. A figure's box is never shallower, even behind a sharp corner.
    thinnest_box: float = 1.0
    # A share of the smaller body's radius: a contact point this near to an earlier one is the same point.
    contact_memory: float = 0.02

    # The solver

    # For a slow pile of at most `low_layers`. Such piles often stand on a few points, where a tiny sag is a
    # visible lean, so they get the most iterations.
    low_solver: SolverSettings = SolverSettings((28, 45), 0.12, 0.86, 0.0, stride=2, plank_mass=6.0)
    low_layers: int = 17
    tall_solver: SolverSettings = SolverSettings((18, 30), 0.12, 0.85, 0.05, stride=2, plank_mass=6.0)
    tall_layers: int = 23
    # A taller pile needs so many iterations that twice the steps are cheaper.
    tower_solver: SolverSettings = SolverSettings((14, 14), 0.12, 0.85, 0.0165, stride=1, plank_mass=6.0)
    # From when any point is faster than `true_inertia_speed` (mm/s) until the pile is still again.
    fast_solver: SolverSettings = SolverSettings((15, 30), 0.06, 0.91, 0.05, stride=1, plank_mass=1.0)
    true_inertia_speed: float = 25.0
    # Factors on a plank's inertia about its length, width and thickness, until it is that fast itself.
    # Inertia decides how fast a plank starts to move, never whether it does. Without more of it the solver
    # cannot carry heavy figures on light planks, and loaded piles tremble.
    slow_plank_inertia: Vec3 = (60.0, 6.0, 6.0)
    # The pile counts as moving once any point has gone `moving_distance` (mm), and as still again after
    # `still_frames` in which none has.
    moving_distance: float = 0.5
    still_frames: int = 3
    # Iterations times pieces in one step, so that a crowded raft keeps up with the clock.
    iteration_budget: int = 1700
    # Iterations in a sub-step, at least.
    fewest_iterations: int = 8
    # mm/s. The solver stops early when no contact is off by more.
    solved_speed: float = 0.02
    # The share of a slip that a friction anchor takes back in one step of `step_rate`. With less, tall piles
    # creep.
    anchor_correction: float = 0.25
    # Steps that a new world takes and then takes back: about three times what the warm start needs to fill,
    # in rounds long enough for a plank to find its second point of support.
    warm_up_rounds: int = 3
    warm_up_steps: int = 12

    # Tunnelling

    # mm/s. While anything is faster, speeds and the water are checked every `steps_per_check` and not once a
    # frame.
    fast_speed: float = 5.0
    steps_per_check: int = 8
    # How far two planks may close in one sub-step, in plank thicknesses. At 1 their middles could cross.
    travel_per_thickness: float = 0.8
    # Sub-steps in a step, at most: enough for 3 m/s, six times the speed of a fall to the water.
    most_substeps: int = 8

    # Rest

    # s. No pile is judged to be at rest sooner.
    shortest_wait: float = 0.1
    # s. The longest window of time whose motion is compared with that of the window before it.
    rest_window: float = 0.3
    # mm/s². Whatever has moved as if it gained speed at this rate is not at rest.
    rest_acceleration: float = 0.3
    # mm in one window. Nothing that moves further is at rest, however long it has been.
    most_creep: float = 0.045
    # A tall pile trembles, since Bullet keeps only four corners of a contact patch and keeps changing them.
    # Each limit grows by `tremor_factor` times its to-and-fro travel in one frame, up to `most_tremor` (mm).
    tremor_factor: float = 3.0
    most_tremor: float = 0.12
    # Within those limits, a piece is still under way if it is faster than `rest_speed` (mm/s), its net travel
    # is more than `straight_share` of its path, and it went `speed_up` times as far as in the window before.
    rest_speed: float = 0.01
    straight_share: float = 0.6
    speed_up: float = 1.2
    # mm. Poses nearer than this are the same: too little to see, and a quarter of the 0.2 mm within which a
    # piece should rest on its ghost.
    same_pose: float = 0.05
    # Pieces that travelled `rocking_travel` (mm) in `rocking_window` (s) and got nowhere are rocking. The air
    # then slows them at `air_drag` (1/s), which ends a swing within half a second.
    rocking_travel: float = 0.5
    rocking_window: float = 1.0
    air_drag: float = 10.0
    # s after letting go, or after the latest splash. Then everything stays as it lies.
    time_limit: float = 10.0
    # mm. A bot's trial fails when anything has moved this far: more than a plank rocks when it takes a load.
    toppling_distance: float = 3.0

    # The live hand

    # 1/s. How fast the fingers slow a held piece's speed and its spin, while they bear its whole weight.
    grip_drag: float = 60.0
    grip_spin_drag: float = 200.0
    # Both drags shrink with the weight borne, down to this share. Drag slows a fall and holds nothing up.
    lightest_grip: float = 0.1
    # mm/s. How fast a figure rises once its whole weight is in the hand, and how fast pieces are drawn away.
    easing_speed: float = 3.0
    drawing_speed: float = 60.0
    # The fewest and the most frames of drawing away. Between them it ends when nothing touches the pieces.
    drawing_frames: tuple[int, int] = (3, 12)

    # What is recorded

    # mm. A piece that has moved this far has given way; the forces of that frame explain its fall.
    give_way_distance: float = 0.5
    # Frames in each early part of a track: a tenth of a second.
    chunk_frames: int = 3
    # mm/s. The softest impact worth a sound, which is a drop of a third of a mm.
    impact_speed: float = 25.0
    # s for which the same two bodies then make no further sound.
    impact_pause: float = 0.1
    # g of weight. A pair that presses less is not listed: a 200th of a chest.
    faintest_force: float = 0.002

    def __post_init__(self) -> None:
        for solver in (self.low_solver, self.tall_solver, self.tower_solver, self.fast_solver):
            if self.step_rate <= 0 or self.step_rate % (FRAME_RATE * solver.stride):
                raise ValueError(f"step_rate must be a multiple of {FRAME_RATE} frames times each stride")
            if self.steps_per_check % solver.stride:
                raise ValueError("steps_per_check must be a multiple of each stride")


DEFAULT_SETTINGS = PhysicsSettings()
