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


class Unbuildable(Exception):
    pass


def build(design: Design) -> Json:
    """Returns the puzzle as JSON, or raises Unbuildable.

    With nails or cracks in play, the start gets the most heavily marked planks that the solution allows.
    """
    kit = _new_match(design, None).state.kit
    by_marks = sorted(kit.plank_ids, key=lambda plank: -len(kit.marks[plank].nails))
    for skipped in range(len(kit.plank_ids) - len(design.planks)):
        try:
            return _play_solution(design, _start_poses(design, kit, by_marks[skipped:]), skipped)
        except Unbuildable:
            if not design.advanced:
                raise
    raise Unbuildable("no planks have their marks where the solution needs them")


def _start_poses(design: Design, kit: Kit, plank_ids: Sequence[int]) -> Poses:
    """Returns the settled start of a design, whose planks get the ids in `plank_ids`."""
    # Chests are taken from each colour in turn, starting at the end of the supply.
    colours = kit.colour_count
    spare_chests = (kit.chest_ids[-1 - n % colours * kit.chests_per_colour - n // colours] for n in count())
    poses: dict[int, Pose] = {}
    _add_loads(poses, kit, Pose(0, 0, 0), 0.0, design.deck, spare_chests)
    for plank_id, plank in zip(plank_ids, design.planks, strict=False):
        poses[plank_id] = _plank_pose(kit, poses, plank)
        _add_loads(poses, kit, poses[plank_id], kit.plank.size[2], plank.loads, spare_chests)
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
    surface: Pose,
    thickness: float,
    loads: Sequence[Load],
    spare_chests: Iterator[int],
) -> None:
    for load in loads:
        shape = _shape(kit, load)
        pose = placing.pose_on_plank(surface, thickness, shape, Stand(load.u, load.v, load.yaw))
        if load.tipped:
            raised = pose.to_world(0, 0, (shape.size[1] - shape.size[2]) / 2)
            pose = pose.moved_to(raised).turned((1, 0, 0), math.pi / 2)
        piece = next(spare_chests) if load.figure is None else kit.figure_ids[load.figure]
        if (other := geometry_of(kit, dict(poses)).obstacle(shape, pose, placing.TOUCH)) is not None:
            raise Unbuildable(f"{load} runs into piece {other}")
        poses[piece] = pose


def _play_solution(design: Design, poses: Poses, skipped: int) -> Json:
    match = _new_match(design, start_position(poses))
    buoys: list[Vec2] = []
    for number, turn in enumerate(design.solution, 1):
        figure, chest = turn.loads
        assert figure.figure is not None
        _play(match, number, TakeFigure(figure.figure))
        stand, put = Stand(figure.u, figure.v, figure.yaw), PutChest(chest.u, chest.v, chest.yaw)
        plank = _fitting_plank(match.state, turn, stand, put, skipped)
        for move in (TakePlank(plank), turn.lay, stand, put):
            _play(match, number, move)
        if chest.buoy is not None:
            x, y, _z = match.state.poses[plank].to_world(chest.u + chest.buoy, chest.v, 0)
            buoys.append((round(x, 1), round(y, 1)))
    par = len(design.solution)
    counts_chests = not buoys and design.free is None
    goal = Goal(
        chests=match.state.stacked if counts_chests else None,
        buoy=buoys[0] if buoys else None,
        second_buoy=buoys[1] if len(buoys) > 1 else None,
        reach=design.reach,
        free=design.free,
        turns=par if counts_chests else par + design.spare_turns,
    )
    return {
        "id": design.id,
        "title": design.title,
        "text": design.tip,
        "options": dict.fromkeys(design.advanced, True),
        "par": par,
        "solution": [format_move(step.move) for step in match.history],
        "position": start_position(poses, goal),
    }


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
    return Match.new(GAME, [Player("Builder")], dict.fromkeys(design.advanced, True), SEED, position)
