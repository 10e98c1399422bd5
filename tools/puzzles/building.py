"""From a design to a stored puzzle: the raft is built, left to settle, and solved in the real physics."""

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
from stacker.raft.pieces import CHESTS, CHESTS_PER_COLOUR, COLOURS, FIGURES, PLANKS, Pose, Poses, Vec2
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.plank_pose import lower_plank
from stacker.raft.start import position_of
from stacker.raft.state import State
from stacker.solo.puzzles import SEED
from tools.puzzles.drafting import Design, Load, Plank

# A solution stays this far from every nail and crack, in mm.
_BERTH = 2.0


class Unbuildable(Exception):
    pass


def build(design: Design) -> Json:
    """With nails or cracks in play, the start gets the most marked planks that the solution allows."""
    kit = _match(design, None).state.kit
    by_marks = sorted(PLANKS, key=lambda plank: -len(kit.marks[plank].nails))
    for skipped in range(len(PLANKS) - len(design.planks)):
        try:
            return _solved(design, _raft(design, kit, by_marks[skipped:]), skipped)
        except Unbuildable:
            if not design.advanced:
                raise
    raise Unbuildable("no planks have their marks where the solution needs them")


def _raft(design: Design, kit: Kit, numbers: Sequence[int]) -> Poses:
    # Every colour in turn, and from the end of the supply.
    spare = (CHESTS[-1 - n % COLOURS * CHESTS_PER_COLOUR - n // COLOURS] for n in count())
    poses: dict[int, Pose] = {}
    _load(poses, kit, Pose(0, 0, 0), 0.0, design.deck, spare)
    for number, plank in zip(numbers, design.planks, strict=False):
        poses[number] = _lowered(kit, poses, plank)
        _load(poses, kit, poses[number], kit.plank.size[2], plank.loads, spare)
    outcome = settle(kit, poses, {})
    if outcome.fallen:
        raise Unbuildable(f"the start loses pieces {[splash.piece for splash in outcome.fallen]}")
    return outcome.rest


def _lowered(kit: Kit, poses: Poses, plank: Plank) -> Pose:
    """As the hand would lay it with all its load; where chests are in the way, level on top of them."""
    masses = [_shape(kit, load).mass for load in plank.loads]
    total = sum(masses) + kit.plank.mass
    u = sum(mass * load.u for mass, load in zip(masses, plank.loads, strict=True)) / total
    v = sum(mass * load.v for mass, load in zip(masses, plank.loads, strict=True)) / total
    lying = lower_plank(geometry_of(kit, dict(poses)), plank.lay, (u, v, 0.0))
    if lying is None:
        raise Unbuildable(f"{plank.lay} is over open water")
    if lying.gaps.min() > -placing.TOUCH:
        return lying.pose
    if lying.owners[lying.gaps.argmin()] in FIGURES:
        raise Unbuildable(f"{plank.lay} runs into a figure")
    top = float(lying.points[:, 2].max())
    return Pose.level(plank.lay.x, plank.lay.y, top + kit.plank.size[2] / 2, plank.lay.yaw)


def _load(
    poses: dict[int, Pose],
    kit: Kit,
    base: Pose,
    thickness: float,
    loads: Sequence[Load],
    spare: Iterator[int],
) -> None:
    for load in loads:
        shape = _shape(kit, load)
        pose = placing.on_plank(base, thickness, shape, Stand(load.u, load.v, load.yaw))
        if load.tipped:
            raised = pose.to_world(0, 0, (shape.size[1] - shape.size[2]) / 2)
            pose = pose.moved_to(raised).turned((1, 0, 0), math.pi / 2)
        piece = next(spare) if load.figure is None else FIGURES[load.figure]
        if (other := geometry_of(kit, dict(poses)).obstacle(shape, pose, placing.TOUCH)) is not None:
            raise Unbuildable(f"{load} runs into piece {other}")
        poses[piece] = pose


def _solved(design: Design, poses: Poses, skipped: int) -> Json:
    match = _match(design, position_of(poses))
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
    counted = not buoys and design.free is None
    goal = Goal(
        chests=match.state.stacked if counted else None,
        buoy=buoys[0] if buoys else None,
        second_buoy=buoys[1] if len(buoys) > 1 else None,
        reach=design.reach,
        free=design.free,
        turns=par if counted else par + design.spare_turns,
    )
    return {
        "id": design.id,
        "title": design.title,
        "text": design.tip,
        "switches": list(design.advanced),
        "par": par,
        "solution": [format_move(step.move) for step in match.history],
        "position": position_of(poses, goal),
    }


def _fitting_plank(state: State, turn: Plank, stand: Stand, put: PutChest, skipped: int) -> int:
    if not (state.advanced.nails or state.advanced.cracks):
        return state.sea_planks[0]
    kit = state.kit
    wary = replace(kit, nail_radius=kit.nail_radius + _BERTH, crack_radius=kit.crack_radius + _BERTH)
    for plank in state.sea_planks[skipped:] + state.sea_planks[:skipped]:
        held = replace(state, kit=wary, plank=plank)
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


def _match(design: Design, position: Json) -> AnyMatch:
    return Match.new(GAME, [Player("Builder")], dict.fromkeys(design.advanced, True), SEED, position)
