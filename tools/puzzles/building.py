"""Turns a design into a stored puzzle: builds its start, lets it settle and plays its solution."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from boardgames.core.errors import Refusal
from boardgames.core.json_fields import Json
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import Player
from stacker.game import GAME
from stacker.physics import settle
from stacker.raft import placing
from stacker.raft.goals import Goal
from stacker.raft.kit import Kit, PieceShape
from stacker.raft.moves import Move, PutChest, Stand, TakeFigure, TakePlank, format_move
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.plank_pose import lower_plank
from stacker.raft.pose import Pose, Poses, Vec2
from stacker.raft.start import start_position
from stacker.raft.state import State
from stacker.solo.puzzles import SEED
from tools.puzzles.design_types import Design, Load, Plank

# A solution stays this far from every nail and crack, in mm.
_CLEARANCE_MM = 2.0
# A start that settles this near to the stored one is the same start: in mm, and between quaternions.
_SAME_PLACE, _SAME_ROTATION = 0.8, 0.005


class Unbuildable(Exception):
    pass


def build(design: Design, stored: Json = None) -> Json:
    """Returns the puzzle as JSON, or raises Unbuildable.

    `stored` is the puzzle's start position so far. Records are matched with their puzzle by it, so it is
    kept unless the design has changed.

    With nails or cracks in play, the start gets the most heavily marked planks that the solution allows.
    """
    kit = _new_match(design, None).state.kit
    by_marks = sorted(kit.plank_ids, key=lambda plank: -len(kit.marks[plank].nails))
    for skipped in range(len(kit.plank_ids) - len(design.planks)):
        try:
            puzzle = _play_solution(design, _start_poses(design, kit, by_marks[skipped:]), skipped)
        except Unbuildable:
            if not design.advanced:
                raise
        else:
            return {**puzzle, "position": stored} if _is_near(puzzle["position"], stored) else puzzle
    raise Unbuildable("no planks have their marks where the solution needs them")


def _is_near(one: Json, other: Json) -> bool:
    """Whether two start positions differ by no more than a small change of the physics would make them."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_is_near(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list) and one and isinstance(one[0], float):
        return math.dist(one[:3], other[:3]) < _SAME_PLACE and math.dist(one[3:], other[3:]) < _SAME_ROTATION
    return bool(one == other)


def _start_poses(design: Design, kit: Kit, plank_ids: Sequence[int]) -> Poses:
    """Returns the settled start of a design, whose planks get the ids in `plank_ids`."""
    # Chests are taken from each colour in turn, starting at the end of the supply.
    colours = kit.colour_count
    spare_chests = (kit.chest_ids[-1 - n % colours * kit.chests_per_colour - n // colours] for n in count())
    poses: dict[int, Pose] = {}
    _add_loads(poses, kit, None, design.deck, spare_chests)
    for plank_id, plank in zip(plank_ids, design.planks, strict=False):
        poses[plank_id] = _plank_pose(kit, poses, plank)
        _add_loads(poses, kit, poses[plank_id], plank.loads, spare_chests)
    outcome = settle(kit, poses, {})
    if outcome.fallen:
        raise Unbuildable(f"the start loses pieces {[splash.piece for splash in outcome.fallen]}")
    return outcome.rest


def _plank_pose(kit: Kit, poses: Poses, plank: Plank) -> Pose:
    """Returns the pose of a plank lowered with its load. If chests are in the way, it lies level on them."""
    masses = [_shape(kit, load).mass for load in plank.loads]
    total = sum(masses) + kit.plank.mass
    u = sum(mass * load.u for mass, load in zip(masses, plank.loads, strict=True)) / total
    v = sum(mass * load.v for mass, load in zip(masses, plank.loads, strict=True)) / total
    lowered = lower_plank(geometry_of(kit, dict(poses)), plank.lay, (u, v, 0.0))
    if lowered is None:
        raise Unbuildable(f"{plank.lay} is over open water")
    if lowered.gaps.min() > -placing.TOUCH:
        return lowered.pose
    if kit.is_figure(int(lowered.owners[lowered.gaps.argmin()])):
        raise Unbuildable(f"{plank.lay} runs into a figure")
    top = float(lowered.points[:, 2].max())
    return Pose.level(plank.lay.x, plank.lay.y, top + kit.plank.size[2] / 2, plank.lay.yaw)


def _add_loads(
    poses: dict[int, Pose],
    kit: Kit,
    plank: Pose | None,
    loads: Sequence[Load],
    spare_chests: Iterator[int],
) -> None:
    """Stands `loads` on `plank`, or on the bare base."""
    for load in loads:
        shape = _shape(kit, load)
        piece = next(spare_chests) if load.figure is None else kit.figure_ids[load.figure]
        if plank is None:
            pose = kit.standing_on_base(piece, load.u, load.v, load.yaw)
        else:
            pose = placing.pose_on_plank(plank, kit.plank.size[2], shape, Stand(load.u, load.v, load.yaw))
        if load.tipped:
            raised = pose.to_world(0, 0, (shape.size[1] - shape.size[2]) / 2)
            pose = pose.moved_to(raised).turned((1, 0, 0), math.pi / 2)
        if (other := geometry_of(kit, dict(poses)).obstacle(shape, pose, placing.TOUCH)) is not None:
            raise Unbuildable(f"{load} runs into piece {other}")
        poses[piece] = pose


def _play_solution(design: Design, poses: Poses, skipped: int) -> Json:
    match = _new_match(design, start_position(poses, moved=design.moved))
    buoys: list[Vec2] = []
    passenger = None
    for number, turn in enumerate(design.solution, 1):
        figure, chest = turn.loads
        assert figure.figure is not None
        _play(match, number, TakeFigure(figure.figure))
        stand, put = Stand(figure.u, figure.v, figure.yaw), PutChest(chest.u, chest.v, chest.yaw)
        plank = _fitting_plank(match.state, turn, stand, put, skipped)
        for move in (TakePlank(plank), turn.lay, stand, put):
            _play(match, number, move)
        if figure.buoy is not None:
            passenger = figure.figure
            buoys.insert(0, _buoy(match.state.poses[plank], figure))
        if chest.buoy is not None:
            buoys.append(_buoy(match.state.poses[plank], chest))
    par = len(design.solution)
    counts_chests = not buoys and design.free is None
    goal = Goal(
        chests=match.state.stacked if counts_chests else None,
        buoy=buoys[0] if buoys else None,
        second_buoy=buoys[1] if len(buoys) > 1 else None,
        reach=design.reach,
        free=design.free,
        turns=par if counts_chests else par + design.spare_turns,
        passenger=passenger,
    )
    return {
        "id": design.id,
        "title": design.title,
        "text": design.tip,
        "options": design.options,
        "par": par,
        "solution": [format_move(step.move) for step in match.history],
        "position": start_position(poses, goal, design.moved),
    }


def _buoy(plank: Pose, load: Load) -> Vec2:
    assert load.buoy is not None
    x, y, _z = plank.to_world(load.u + load.buoy, load.v + load.aside, 0)
    return round(x, 1), round(y, 1)


def _fitting_plank(state: State, turn: Plank, stand: Stand, put: PutChest, skipped: int) -> int:
    if not (state.advanced.nails or state.advanced.cracks):
        return state.sea_planks[0]
    kit = state.kit
    enlarged_marks = replace(
        kit, nail_radius=kit.nail_radius + _CLEARANCE_MM, crack_radius=kit.crack_radius + _CLEARANCE_MM
    )
    for plank in state.sea_planks[skipped:] + state.sea_planks[:skipped]:
        held = replace(state, kit=enlarged_marks, plank=plank)
        if not (placing.stand(held, turn.lay, stand).fault or placing.touched_mark(held, kit.chest, put)):
            return plank
    raise Unbuildable(f"no plank can lie at {turn.lay}")


def _play(match: AnyMatch, turn: int, move: Move) -> None:
    try:
        match.play(move)
    except Refusal as refusal:
        raise Unbuildable(f"turn {turn}, {format_move(move)}: {refusal}") from None
    if match.state.falls:
        raise Unbuildable(f"turn {turn}, {format_move(move)}: something falls")


def _shape(kit: Kit, load: Load) -> PieceShape:
    return kit.chest if load.figure is None else kit.figures[load.figure]


def _new_match(design: Design, position: Json) -> AnyMatch:
    return Match.new(GAME, [Player("Builder")], design.options, SEED, position)
