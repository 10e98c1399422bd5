"""Deals a new game, and builds the first state from a stored set-up and an optional start position.

A position is `{"pieces": {"17": [x, y, z, qx, qy, qz, qw], ...}, "goal": {...}}`, and both keys are optional.
Planks and figures that it leaves out are in the sea, and chests in their owner's supply.
"""

from __future__ import annotations

import math
from random import Random

from boardgames.core.game import Options
from boardgames.core.i18n import _
from boardgames.core.json_fields import Field, Json
from stacker.raft.goals import Goal, goal_json, read_goal
from stacker.raft.kit import PLANK_COUNT, Kit, read_kit
from stacker.raft.kit_dealing import deal_kit
from stacker.raft.pose import FURTHEST_MM, Pose, Poses
from stacker.raft.ruleset import read_ruleset, standard_ruleset
from stacker.raft.state import AdvancedRules, State


def deal(chance: Random) -> Json:
    """The set-up that a record stores: the kit, the ruleset, and the x, y and yaw of each figure.

    A figure stands at each corner and one on a long side, which leaves room for the first plank.
    """
    kit = deal_kit(chance, PLANK_COUNT)
    length, width = kit["raft"]["size"]
    places = [(along, side) for along in (-1, 1) for side in (-1, 1)] + [(0, chance.choice((-1, 1)))]
    chance.shuffle(places)
    stands = []
    for figure, (along, side) in zip(kit["figures"], places, strict=True):
        wide, deep, _height = figure["size"]
        x = along * (length / 2 - wide / 2 - 1 - 3 * chance.random()) or length / 5 * (chance.random() - 0.5)
        y = side * (width / 2 - deep / 2 - 1 - chance.random())
        stands.append([round(x, 1), round(y, 1), round(16 * (chance.random() - 0.5))])
    return {"kit": kit, "ruleset": standard_ruleset().to_json(), "figures": stands}


def start(players: int, options: Options, setup: Field, position: Field | None) -> State:
    kit = read_kit(setup["kit"])
    position = position or Field({})
    position.warn_of_other_keys(("pieces", "goal"))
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
    )
    if not state.sea_planks or not state.supply[0]:
        pieces.refuse(_("a raft that leaves the first player a plank and a chest"))
    return state


def start_position(poses: Poses, goal: Goal | None = None) -> Json:
    """The start position with these pieces on the raft."""
    position: Json = {"pieces": {str(piece): list(poses[piece]) for piece in sorted(poses)}}
    if goal:
        position["goal"] = goal_json(goal)
    return position


def _stand_figures(kit: Kit, field: Field) -> Poses:
    poses = {}
    for figure, stand in zip(kit.figure_ids, field.items(len(kit.figures)), strict=True):
        x, y, yaw = (number.number(-360, 360) for number in stand.items(3))
        poses[figure] = kit.shape(figure).standing(x, y, 0.0, yaw)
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
