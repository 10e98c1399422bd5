"""Every setting and tolerance of the physics. Lengths are mm, masses g, and seconds as shown."""

from typing import NamedTuple

# The world

# mm/s². Real gravity shown at a third of its speed: balance is the same, and a fall can be watched.
GRAVITY = 1000.0
# Steps a second, a multiple of the track's rate. Twice the steps stiffen a pile as much as four times the
# iterations, and a plank that falls to the water still moves less than its thickness in one.
STEP_RATE = 960
# g/s² for each contact point: the heaviest figure sinks 0.001 mm. Stiffer, and the full raft shakes.
STIFFNESS = 2e6
# Of the kit's friction. Bullet limits friction along two axes and not in a circle, which holds a chest on
# a slope about 1.5% too steep.
FRICTION_SHARE = 0.985

# The shapes

# mm on every side of a box, which contacts give back. Bullet finds contact points only in an overlap, so
# pieces that just touch would start with none.
SKIN = 0.05
# mm off the sides of a plank or chest, at most; less than SKIN. See `colliders.trimmed`.
MOST_TRIM = 0.04
# mm. The hidden sides of a figure's boxes keep this far inside its outline, well clear of the skin.
BOX_CLEARANCE = 0.4
# mm. A figure's box is never shallower, even behind a sharp corner.
THINNEST_BOX = 1.0
# Of the smaller body's radius: a contact point within this of an earlier one is the same point.
CONTACT_MEMORY = 0.02

# The solver


class Solver(NamedTuple):
    # The fewest and the most in one step; between them, ITERATION_BUDGET decides.
    iterations: tuple[int, int]
    # The share of an overlap that one step removes.
    correction: float
    # The share of the last step's impulses that a step starts from. A pile shakes if this and `correction`
    # add up to 1, and sags the more the further they stay below it.
    warm_start: float


STILL = Solver(iterations=(20, 30), correction=0.06, warm_start=0.92)
# A still pile of at most LOW_LAYERS. Such piles often stand on a few points, where a hair's sag is a visible
# lean, and this sags half as much. A taller pile would shake with it.
STILL_AND_LOW = Solver(iterations=(28, 45), correction=0.03, warm_start=0.96)
LOW_LAYERS = 17
MOVING = Solver(iterations=(15, 30), correction=0.06, warm_start=0.91)
# Times a plank's true inertia about its length, width and thickness, until any point of it is faster than
# BRISK_SPEED (mm/s). Inertia decides how fast a plank starts to turn, never whether; without more of it the
# solver cannot carry heavy figures on light planks, and loaded piles tremble.
SLOW_PLANK_INERTIA = (60.0, 6.0, 6.0)
BRISK_SPEED = 25.0
# mm. Once any point has gone this far, the pile is MOVING; it is STILL again after CALM_FRAMES without that.
STILL_REACH = 0.5
CALM_FRAMES = 3
# Iterations times pieces in one step, so that a crowded raft keeps up with the clock.
ITERATION_BUDGET = 1700
# The solver needs iterations by the square of the layers above the lowest: this many each, if that is more.
ITERATIONS_PER_SQUARED_LAYER = 0.05
# Iterations in a sub-step, at least.
FEWEST_ITERATIONS = 8
# mm/s. The solver stops early when no contact is off by more.
SOLVED_SPEED = 0.02
# The share of a slip that a friction anchor takes back in one step. With less, tall piles creep.
ANCHOR_CORRECTION = 0.25
# Steps taken and taken back in a new world: about three times what the warm start needs to fill, in rounds
# long enough for a plank to find its second point of support.
REHEARSALS = 3
REHEARSAL_STEPS = 12

# Tunnelling

# mm/s. While anything is faster, speeds and the water are looked at every WATCH_STEPS, not once a frame.
LIVELY_SPEED = 5.0
WATCH_STEPS = 8
# Of a plank's thickness: how far two planks may close in one sub-step. At 1 their middles could cross.
TRAVEL_PER_THICKNESS = 0.8
# Sub-steps in a step, at most: enough for 3 m/s, six times the speed of a fall to the water.
MOST_SUBSTEPS = 8

# Rest

# s. Nothing is judged sooner; and the longest stretch that is compared with the one before it.
SHORTEST_WAIT = 0.1
REST_WINDOW = 0.3
# mm/s². Whatever has moved as if it gained speed at this rate is not at rest.
REST_ACCELERATION = 0.3
# mm in one window. Nothing that moves further is at rest, however long it has been.
MOST_CREEP = 0.045
# A tall pile trembles, since Bullet keeps only four corners of a contact patch and keeps changing them. It is
# allowed TREMOR_REACH times its to-and-fro travel in one frame on top of each limit, up to MOST_TREMOR (mm).
TREMOR_REACH = 3.0
MOST_TREMOR = 0.12
# Below these, a piece is still under way if it is faster than REST_SPEED (mm/s), its net travel is more than
# STRAIGHT of its path, and it went GATHERING times as far as in the window before.
REST_SPEED = 0.01
STRAIGHT = 0.6
GATHERING = 1.2
# mm. Poses nearer than this are the same: too little to see, and a quarter of the ghost's promise.
SAME_POSE = 0.05
# Pieces that travelled ROCKING_TRAVEL (mm) in ROCKING_WINDOW (s) and got nowhere are rocking. The air then
# slows them at AIR_DRAG (1/s), which ends a swing within half a second.
ROCKING_TRAVEL = 0.5
ROCKING_WINDOW = 1.0
AIR_DRAG = 10.0
# s after letting go, or after the latest splash. Then everything stays as it lies.
TIME_LIMIT = 10.0
# mm. A bot's trial ends when anything has moved this far: more than a plank rocks when it takes a load.
TOPPLING = 3.0

# What is recorded

# mm. A piece that has moved this far has given way; the forces of that frame explain its fall.
GIVING_WAY = 0.5
# Frames in each early part of a track: a tenth of a second.
CHUNK_FRAMES = 3
# mm/s. The softest knock worth a sound, a drop of a third of a mm; and the s that one pair then keeps quiet.
KNOCK_SPEED = 25.0
KNOCK_PAUSE = 0.1
# g of weight. A pair that presses less is not listed: a 200th of a chest.
FAINTEST_FORCE = 0.002
