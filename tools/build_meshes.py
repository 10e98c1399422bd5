"""Cuts the five figures from their outlines and writes assets/meshes/figures.json.

A figure's icon, collision shape and mass properties all come from one outline, extruded like a wooden
meeple. Millimetres; x across, y through the wood, z up from the foot; the centre of mass is over x = 0.
"""

import json
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import trimesh
from shapely import Point, Polygon, affinity, box, unary_union
from shapely.geometry.polygon import orient

TARGET = Path(__file__).resolve().parent.parent / "assets" / "meshes" / "figures.json"
THICKNESS_MM = 10.0
CORNERS_PER_PART = 8  # every corner costs time in each contact test


@dataclass(frozen=True)
class Cutout:
    name: str
    shapes: list[Polygon]
    split_heights: tuple[float, ...]  # heights at which it is cut into convex parts


def oval(x: float, z: float, across: float, up: float | None = None) -> Polygon:
    return affinity.scale(Point(x, z).buffer(1, quad_segs=12), across, up or across)


def mirrored(*right_side: tuple[float, float]) -> Polygon:
    return Polygon([*right_side, *((-x, z) for x, z in reversed(right_side))])


CUTOUTS = [
    Cutout(
        "parrot",
        [
            mirrored((4.2, 0), (4.2, 1.4), (2.8, 3)),
            oval(0, 7.2, 5, 5.8),
            oval(0, 14.2, 3.9),
            mirrored((1.2, 17), (2.4, 19.2), (0.9, 19), (0.1, 20)),
        ],
        (),
    ),
    Cutout(
        "deckhand",
        [
            mirrored((5.4, 0), (5.4, 1.5), (4.4, 7.6), (7, 8), (7, 11), (4.6, 15.6), (2, 16.4)),
            oval(0, 19.6, 4.6),
            oval(0, 24.6, 1.4),
        ],
        (7.9, 16.0),
    ),
    Cutout(
        "captain",
        [
            mirrored((6.4, 0), (6.4, 2), (5.8, 4), (7, 5), (6.4, 10), (7, 18.4), (2.5, 19.8)),
            oval(0, 22.8, 4.5),
            mirrored((4, 25), (8, 25.4), (8, 27.4), (5, 28.6), (3, 31.4), (0.5, 32)),
        ],
        (20.0, 25.4),
    ),
    Cutout(
        "lookout",
        [
            mirrored((6, 0), (6, 2), (4.2, 3.4), (4.2, 19), (7, 19.6), (7, 23), (5.4, 32), (2, 33.4)),
            oval(0, 37.2, 4.2, 4.8),
            mirrored((5.2, 40), (5.2, 41.4), (3.6, 41.8), (3.2, 45)),
        ],
        (19.0, 33.0),
    ),
    Cutout(
        "cook",
        [
            mirrored((7.6, 0), (7.6, 2), (6, 5)),
            oval(0, 11.6, 10, 9.6),
            oval(0, 23.4, 5, 4.6),
            box(-4.4, 26, 4.4, 31),
            oval(-3.8, 32, 2.8),
            oval(3.8, 32, 2.8),
            oval(0, 33, 3.2, 3),
        ],
        (20.6,),
    ),
]


def outline_of(cutout: Cutout) -> Polygon:
    """The shapes joined, with corners rounded everywhere but at the foot, which must stay flat and sharp."""
    rough = unary_union(cutout.shapes)
    smoothed = rough.buffer(0.6).buffer(-1.1).buffer(0.5)
    joined = unary_union([smoothed, rough.intersection(box(-50, 0, 50, 1))]).simplify(0.05)
    left, _, right, top = joined.bounds
    whole_mm = (round(right - left) / (right - left), round(top) / top)
    return orient(affinity.scale(joined, *whole_mm, origin=(0, 0)))


def convex_part(band: Polygon) -> list[list[float]]:
    """The band's hull, thinned evenly on both sides by dropping the corners that add least area."""
    hull = orient(band.intersection(box(0, -1, 50, 99)).convex_hull).exterior.coords[:-1]
    side = sorted(((x, z) for x, z in hull if x > 0.05), key=lambda corner: corner[1])
    while 2 * len(side) > CORNERS_PER_PART:
        del side[min(range(1, len(side) - 1), key=lambda i: Polygon(side[i - 1 : i + 2]).area)]
    return rounded(orient(mirrored(*side).convex_hull).exterior.coords[:-1])


def rounded(values: Any) -> Any:
    return (np.round(np.asarray(values, float), 3) + 0.0).tolist()


def describe(cutout: Cutout) -> dict[str, Any]:
    outline = outline_of(cutout)
    left, _, right, top = outline.bounds
    corners = [tuple(corner) for corner in outline.exterior.coords[:-1]]
    points, faces = trimesh.creation.triangulate_polygon(outline, engine="earcut")
    solid = trimesh.creation.extrude_triangulation(points, faces, THICKNESS_MM)
    # trimesh extrudes along z, so its y is our height.
    across, up, through = np.diag(solid.moment_inertia) / solid.mass
    return {
        "name": cutout.name,
        "size": rounded([right - left, THICKNESS_MM, top]),
        "foot": rounded(2 * max(x for x, z in corners if z < 1e-6)),
        "outline": rounded(corners),
        "parts": [
            convex_part(outline.intersection(box(-50, low, 50, high)))
            for low, high in pairwise((0, *cutout.split_heights, top))
        ],
        "centre_of_mass": rounded([0, 0, solid.center_mass[1]]),
        "inertia_per_mass": rounded([across, through, up]),
        "volume": rounded(solid.volume),
    }


def figures_text() -> str:
    return "[\n" + ",\n".join(json.dumps(describe(cutout)) for cutout in CUTOUTS) + "\n]\n"


if __name__ == "__main__":
    TARGET.write_text(figures_text(), encoding="utf-8")
