"""Runs bodies in the game's own world, or prints the game's pieces. docs/physics.md has the file format."""

from __future__ import annotations

import argparse
import json
import sys
import time
from dataclasses import dataclass, fields
from pathlib import Path

from boardgames.core.errors import BadData
from boardgames.core.json_fields import Field, Json, parse_json
from stacker.physics.simulation import Simulation
from stacker.raft.kit import Kind, Kit, PieceShape, standard_kit
from stacker.raft.pose import Pose

MOST_BODIES = 500
MOST_SECONDS = 3600
FURTHEST_MM = 10_000


@dataclass(frozen=True)
class SceneKit(Kit):
    """A kit whose pieces are a scene's bodies, so that a scene may use a figure twice."""

    bodies: tuple[tuple[Kind, PieceShape], ...] = ()

    def kind(self, piece: int) -> Kind:
        return self.bodies[piece][0]

    def shape(self, piece: int) -> PieceShape:
        return self.bodies[piece][1]


@dataclass(frozen=True)
class Scene:
    kit: SceneKit
    poses: dict[int, Pose]
    seconds: float


def read_scene(field: Field, kit: Kit) -> Scene:
    bodies = field["bodies"].items()
    if len(bodies) > MOST_BODIES:
        field["bodies"].refuse(f"a list of at most {MOST_BODIES}")
    shapes, poses = [], {}
    for index, body in enumerate(bodies):
        kind = body["kind"].choice(("plank", "chest", "figure"))
        if kind == "figure":
            shape = kit.figures[body["index"].integer(0, len(kit.figures) - 1)]
        else:
            shape = kit.plank if kind == "plank" else kit.chest
        x, y, z = (value.number(-FURTHEST_MM, FURTHEST_MM) for value in body["at"].items(3))
        shapes.append((Kind(kind), shape))
        poses[index] = shape.standing(x, y, z, body.get("yaw", 0).number())
    numbers = {part.name: getattr(kit, part.name) for part in fields(Kit)}
    return Scene(SceneKit(**numbers, bodies=tuple(shapes)), poses, field["seconds"].number(0, MOST_SECONDS))


def run_scene(scene: Scene) -> Json:
    began = time.perf_counter()
    with Simulation(scene.kit, scene.poses) as simulation:
        simulation.run_for(scene.seconds)
    return {
        "fell": sorted(splash.piece for splash in simulation.fallen),
        "moved_mm": simulation.shifted().round(5).tolist(),
        "wall_seconds": round(time.perf_counter() - began, 4),
    }


def describe(kit: Kit) -> Json:
    def piece(shape: PieceShape) -> Json:
        return {"size": shape.size, "mass": shape.mass}

    return {
        "raft": {"size": [2 * half for half in kit.base.half_extent], "height": -kit.base.water_level},
        "plank": piece(kit.plank),
        "chest": piece(kit.chest),
        "figures": [{**piece(figure), "name": figure.name, "foot": figure.foot} for figure in kit.figures],
        "friction": kit.friction,
    }


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("scenes", nargs="?", type=Path, metavar="SCENE.json", help="a list of scenes")
    what.add_argument("--pieces", action="store_true", help="print the sizes and masses")
    args = parser.parse_args(arguments)
    kit = standard_kit()
    if args.pieces:
        print(json.dumps(describe(kit)))
        return 0
    try:
        scenes = [read_scene(field, kit) for field in Field(parse_json(args.scenes.read_bytes())).items()]
    except (BadData, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        print(f"Cannot run {args.scenes}: {cause}", file=sys.stderr)
        return 2
    print(json.dumps([run_scene(scene) for scene in scenes]))
    return 0


if __name__ == "__main__":
    sys.exit(main())
