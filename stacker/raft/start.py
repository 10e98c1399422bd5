"""Deals a new game, and builds the first state from a stored set-up and an optional start position.

A position is `{"pieces": {"17": [x, y, z, qx, qy, qz, qw], ...}, "goal": {...}, "moved": [4, 0]}`, and
every key is optional. Planks and figures that it leaves out are in the sea, and chests in their owner's
supply. `moved` lists the figures that were taken before, by their index, the latest last.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from random import Random

from boardgames.core.game import Options
from boardgames.core.i18n import _
from boardgames.core.json_fields import Field, Json
from stacker.raft.base import BOX
from stacker.raft.goals import Goal, goal_json, read_goal
from stacker.raft.kit import FIGURE_COUNT, PLANK_COUNT, Kit, read_kit
from stacker.raft.kit_dealing import deal_kit, deal_stands
from stacker.raft.pose import FURTHEST_MM, Pose, Poses
from stacker.raft.reach import total_points
from stacker.raft.ruleset import read_ruleset, standard_ruleset
from stacker.raft.state import AdvancedRules, State
from stacker.raft.variants import Challenge, FigureRule


def deal(chance: Random, options: Options) -> Json:
    """The set-up that a record stores: the kit, the ruleset, and the x, y and yaw of each figure."""
    kit = deal_kit(chance, PLANK_COUNT, str(options.get("base", BOX)))
    ruleset = standard_ruleset().to_json(reach=_challenge(options) is Challenge.REACH)
    return {"kit": kit, "ruleset": ruleset, "figures": deal_stands(chance, kit)}


def start(players: int, options: Options, setup: Field, position: Field | None) -> State:
    kit = read_kit(setup["kit"])
    position = position or Field({})
    position.warn_of_other_keys(("pieces", "goal", "moved"))
    pieces, goal = position.get("pieces"), position.get("goal")
    if pieces.value is None:
        poses = _stand_figures(kit, setup["figures"])
    else:
        poses = _read_poses(pieces, kit.pieces_in_play(players))
    if goal.value is not None and players != 1:
        goal.refuse(_("left out, since only a solo game has a goal"))

    def off_raft(ids: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(piece for piece in ids if piece not in poses)

    state = State(
        kit=kit,
        ruleset=read_ruleset(setup.get("ruleset", {})),
        advanced=AdvancedRules(*(bool(options.get(name)) for name in ("no_swap", "nails", "cracks"))),
        poses=poses,
        supply=tuple(off_raft(kit.chests_of(seat, players)) for seat in range(players)),
        penalties=((),) * players,
        sea_planks=off_raft(kit.plank_ids),
        sea_figures=off_raft(kit.figure_ids),
        stacked=sum(map(kit.is_chest, poses)),
        goal=None if goal.value is None else read_goal(goal),
        live=options.get("hand") == "live",
        figure_rule=FigureRule(options.get("figures", FigureRule.ANY)),
        moved=_read_moved(position.get("moved", [])),
        challenge=_challenge(options),
        points=total_points(kit, poses) if _challenge(options) is Challenge.REACH else 0,
    )
    if not state.sea_planks or not state.supply[0]:
        pieces.refuse(_("a raft that leaves the first player a plank and a chest"))
    return state


def start_position(poses: Poses, goal: Goal | None = None, moved: Sequence[int] = ()) -> Json:
    """The start position with these pieces on the raft. `moved` is as in `State`."""
    position: Json = {"pieces": {str(piece): list(poses[piece]) for piece in sorted(poses)}}
    if goal:
        position["goal"] = goal_json(goal)
    if moved:
        position["moved"] = list(moved)
    return position


def _challenge(options: Options) -> Challenge:
    return Challenge(options.get("challenge", Challenge.STACK))


def _read_moved(field: Field) -> tuple[int, ...]:
    moved = tuple(figure.integer(0, FIGURE_COUNT - 1) for figure in field.items())
    if len(set(moved)) < len(moved):
        field.refuse(_("a list that has no figure twice"))
    return moved


def _stand_figures(kit: Kit, field: Field) -> Poses:
    poses = {}
    for figure, stand in zip(kit.figure_ids, field.items(len(kit.figures)), strict=True):
        x, y, yaw = (number.number(-360, 360) for number in stand.items(3))
        poses[figure] = kit.standing_on_base(figure, x, y, yaw)
    return poses


def _read_poses(field: Field, in_play: tuple[int, ...]) -> Poses:
    names = {str(piece): piece for piece in in_play}
    poses = {}
    for name, entry in field.entries().items():
        if name not in names:
            Field(name, entry.place).refuse(_("the number of a piece that is in this game"))
        pose = Pose(*(number.number(-FURTHEST_MM, FURTHEST_MM) for number in entry.items(7)))
        norm = math.hypot(*pose.quaternion)
        if abs(norm - 1) > 0.01:
            entry.refuse(_("a position and a quaternion of length 1"))
        # A quaternion typed by hand is normalised; an exact one keeps every bit.
        exact = abs(norm - 1) < 1e-6
        poses[names[name]] = pose if exact else Pose(*pose.position, *(q / norm for q in pose.quaternion))
    return dict(sorted(poses.items()))
