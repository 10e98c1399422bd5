"""Set-up, and start positions.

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
from stacker.raft.kit import Kit, deal_kit, read_kit
from stacker.raft.pieces import CHESTS, FIGURES, PLANKS, Pose, Poses
from stacker.raft.ruleset import read_ruleset, standard_ruleset
from stacker.raft.state import AdvancedRules, State, chests_of, pieces_in_play

# No piece of a real game comes to rest further from the origin than this, in mm.
FURTHEST = 2000.0


def deal(chance: Random) -> Json:
    """A figure stands at each corner and one on a long side, which leaves room for the first plank."""
    kit = deal_kit(chance)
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
    pieces, goal = position.get("pieces"), position.get("goal")
    poses = _stand_figures(kit, setup["figures"]) if pieces.value is None else _read_pieces(pieces, players)
    if goal.value is not None and players != 1:
        goal.refuse(_("left out, since only a solo game has a goal"))
    state = State(
        kit=kit,
        ruleset=read_ruleset(setup.get("ruleset", {})),
        advanced=AdvancedRules(*(bool(options.get(name)) for name in ("no_swap", "nails", "cracks"))),
        poses=poses,
        supply=tuple(tuple(c for c in chests_of(seat, players) if c not in poses) for seat in range(players)),
        penalties=((),) * players,
        sea_planks=tuple(plank for plank in PLANKS if plank not in poses),
        sea_figures=tuple(figure for figure in FIGURES if figure not in poses),
        stacked=sum(piece in CHESTS for piece in poses),
        goal=None if goal.value is None else read_goal(goal),
    )
    if not state.sea_planks or not state.supply[0]:
        pieces.refuse(_("a raft that leaves the first player a plank and a chest"))
    return state


def position_of(poses: Poses, goal: Goal | None = None) -> Json:
    """The start position with these pieces on the raft."""
    position: Json = {"pieces": {str(piece): list(poses[piece]) for piece in sorted(poses)}}
    if goal:
        position["goal"] = goal_json(goal)
    return position


def _stand_figures(kit: Kit, field: Field) -> Poses:
    poses = {}
    for figure, stand in zip(FIGURES, field.items(len(FIGURES)), strict=True):
        x, y, yaw = (number.number(-360, 360) for number in stand.items(3))
        poses[figure] = kit.shape(figure).standing(x, y, 0.0, yaw)
    return poses


def _read_pieces(field: Field, players: int) -> Poses:
    names = {str(piece): piece for piece in pieces_in_play(players)}
    poses = {}
    for name, entry in field.entries().items():
        if name not in names:
            Field(name, entry.place).refuse(_("the number of a piece that is in this game"))
        pose = Pose(*(number.number(-FURTHEST, FURTHEST) for number in entry.items(7)))
        norm = math.hypot(*pose.quaternion)
        if abs(norm - 1) > 0.01:
            entry.refuse(_("a position and a quaternion of length 1"))
        # Typed numbers are mended; exact ones keep every bit.
        exact = abs(norm - 1) < 1e-6
        poses[names[name]] = pose if exact else Pose(*pose.position, *(q / norm for q in pose.quaternion))
    return dict(sorted(poses.items()))
