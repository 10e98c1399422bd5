"""Explains a fall: which piece gave way first, and how the move caused that.

The motion is read from the stored track, and what rested on what from the stored forces.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from enum import Enum, auto

from stacker.raft.base import BASE_ID
from stacker.raft.displacement import DISPLACED_MM, corner_displacement, displaced_pieces
from stacker.raft.kit import Kit
from stacker.raft.moves import Stand
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.pose import Pose
from stacker.raft.track import FRAME_RATE
from stacker.replay.loads_at_time import loads_at_fall_start, recorded_poses
from stacker.replay.timeline import TimedMove, cached_per_move
from stacker.statics import Balance

# A support that moved by less than this share of the falling piece's displacement has only flexed.
_FLEXED_SHARE = 0.15


class Cause(Enum):
    # A figure was lifted, and either it had held planks down or something else lost its balance.
    HELD_DOWN = auto()
    UNBALANCED = auto()
    # The plank of this turn tipped, and took the figure or the chest down with it, or raised the figure.
    TOO_FAR_OUT = auto()
    TOO_LIGHT = auto()
    # An older plank gave way under the new weight, or something gave way that did not bear it.
    OVERLOADED = auto()
    DISTURBED = auto()
    # The released piece moved, and its support did not.
    PLANK_SLID = auto()
    NO_FOOTING = auto()


@dataclass(frozen=True)
class FallExplanation:
    cause: Cause
    # The piece that gave way first.
    first_piece: int
    # The planks that bore the lifted figure's weight, or lay on planks that did, and then left their place.
    held_planks: frozenset[int] = frozenset()


@cached_per_move
def explain(timed_move: TimedMove) -> FallExplanation:
    """Finds the cause of the fall in `timed_move`, which must have one."""
    state, move = timed_move.before, timed_move.move
    since, first = _first_to_give_way(timed_move)
    if timed_move.taken_figure is not None:
        held = _planks_held_by(timed_move, timed_move.taken_figure)
        return FallExplanation(Cause.HELD_DOWN if held else Cause.UNBALANCED, first, held)
    added = state.figure if isinstance(move, Stand) else state.next_chest
    start, now = recorded_poses(timed_move, 0), recorded_poses(timed_move, since)
    if first == added:
        return FallExplanation(Cause.NO_FOOTING, first)
    if added is None or not state.kit.is_plank(first) or added not in start or first not in start:
        return FallExplanation(Cause.DISTURBED, first)
    if first != state.plank:
        pressed = first in loads_at_fall_start(timed_move).planks_bearing(added)
        return FallExplanation(Cause.OVERLOADED if pressed else Cause.DISTURBED, first)
    if added not in now or first not in now:
        # The hand had drawn them away before anything gave way.
        return FallExplanation(Cause.DISTURBED, first)
    if not _tipped(state.kit, first, start[first], now[first]):
        return FallExplanation(Cause.PLANK_SLID, first)
    foot = (0.0, 0.0, -state.kit.shape(added).centre_height)
    if now[added].to_world(*foot)[2] < start[added].to_world(*foot)[2]:
        return FallExplanation(Cause.TOO_FAR_OUT, first)
    return FallExplanation(Cause.TOO_LIGHT if isinstance(move, Stand) else Cause.DISTURBED, first)


def _first_to_give_way(timed_move: TimedMove) -> tuple[float, int]:
    """Returns the seconds after the release at which a piece first gave way, and that piece.

    The search starts at the first fallen piece to move, and follows its supports down while they moved too.
    """
    outcome, kit, start = timed_move.outcome, timed_move.kit, recorded_poses(timed_move, 0)
    fallen = [splash.piece for splash in outcome.fallen if splash.piece in start]
    since, moved = 0.0, dict.fromkeys(start, 0.0)
    for frame in range(int(outcome.fall_began * FRAME_RATE), outcome.track.frames):
        since = frame / FRAME_RATE
        now = outcome.track.poses_at(since)
        moved |= {
            piece: corner_displacement(kit, piece, start[piece], now[piece])
            for piece in now
            if piece in start
        }
        if any(moved[piece] > DISPLACED_MM for piece in fallen):
            break
    if not fallen:
        return since, outcome.fallen[0].piece
    chain = [max(fallen, key=moved.__getitem__)]
    # A piece in free fall presses on nothing, so the forces at rest are needed to find its supports.
    forces = loads_at_fall_start(timed_move).under, timed_move.loads_before.under
    while True:
        least = _FLEXED_SHARE * moved[chain[0]]
        under = [
            c for source in forces for c in source.get(chain[-1], ()) if c.other not in (BASE_ID, *chain)
        ]
        moving = [contact for contact in under if moved.get(contact.other, 0.0) > least]
        if not moving:
            return since, chain[-1]
        chain.append(max(moving, key=lambda contact: contact.force[2]).other)


def _planks_held_by(timed_move: TimedMove, figure: int) -> frozenset[int]:
    loads, outcome, kit = timed_move.loads_before, timed_move.outcome, timed_move.kit
    displaced = set(filter(kit.is_plank, displaced_pieces(kit, loads.poses, outcome.rest)))
    if not loads.contacts:
        # No move has stored the forces of a start position, so there the plank under its foot is looked up.
        load = Balance.of(geometry_of(kit, loads.poses)).loads.get(figure)
        return frozenset(displaced & {load.plank} if load else ())
    held = displaced & loads.planks_bearing(figure)
    while more := {c.piece for plank in held for c in loads.over.get(plank, ())} & (displaced - held):
        held |= more
    return frozenset(held)


def _tipped(kit: Kit, plank: int, start: Pose, end: Pose) -> bool:
    """Whether it turned over an edge, rather than slid along itself."""
    return (
        math.dist(start.axes()[2], end.axes()[2]) * kit.plank.size[0]
        > corner_displacement(kit, plank, start, end) / 2
    )
