"""Bases that the game does not ship, to show that nothing assumes the box."""

import math

from stacker.raft.base import Base, Block
from stacker.raft.pose import Pose

WATER = -70.0
BARREL_RADIUS, BARREL_SIDES = 30, 16
SLOPE = math.radians(10)


def rectangle(left, right, half_width):
    return (left, -half_width), (right, -half_width), (right, half_width), (left, half_width)


def column(left, right, top):
    return Block((right - left, 60, top - WATER), Pose((left + right) / 2, 0, (top + WATER) / 2))


def barrel():
    """A regular prism: one block for each pair of opposite sides, which are BARREL_RADIUS from the middle."""
    step = 2 * math.pi / BARREL_SIDES
    size = (2 * BARREL_RADIUS, 2 * BARREL_RADIUS * math.tan(step / 2), -WATER)
    yaws = (math.degrees(side * step) for side in range(BARREL_SIDES // 2))
    reach = BARREL_RADIUS / math.cos(step / 2)
    angles = ((side + 0.5) * step for side in range(BARREL_SIDES))
    outline = tuple((reach * math.cos(angle), reach * math.sin(angle)) for angle in angles)
    return Base(tuple(Block(size, Pose.level(0, 0, WATER / 2, yaw)) for yaw in yaws), (outline,), WATER)


def wreck():
    """A deck through the origin that rises towards +x."""
    deck = Pose(0, 0, 0).turned((0, -1, 0), SLOPE)
    block = Block((100, 60, 10), deck.moved_to(deck.to_world(0, 0, -5)))
    xs = [x for x, _y, _z in block.corners]
    return Base((block,), (rectangle(min(xs), max(xs), 30),), WATER)


BOX = Base.box(100, 60, -WATER)
TWINS = Base(
    (column(-60, -20, 0), column(20, 60, 0)), (rectangle(-60, -20, 30), rectangle(20, 60, 30)), WATER
)
STEPS = Base((column(-50, 0, 0), column(0, 50, 15)), (rectangle(-50, 50, 30),), WATER)
BARREL, WRECK = barrel(), wreck()
