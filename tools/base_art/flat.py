"""A base as a flat picture, seen from the front left and from above as in the game."""

from __future__ import annotations

import math

from stacker.raft.base import Base
from stacker.raft.pose import Vec2, Vec3
from stacker.raft.prisms import Face, prisms_of
from stacker.view.scene3d.base_views import Direction, share_of_view
from tools.base_art.paintings import painting_of

_YAW, _PITCH = math.radians(-22), math.radians(27)
_EDGE, _FOAM = "#1d314980", "#e6fbf8"


def project(point: Vec3) -> Vec2:
    """Where a point is in the picture, in millimetres with y down."""
    x, y, z = point
    away = y * math.cos(_YAW) - x * math.sin(_YAW)
    return x * math.cos(_YAW) + y * math.sin(_YAW), -away * math.sin(_PITCH) - z * math.cos(_PITCH)


def base_shapes(base: Base) -> str:
    """SVG elements for the base and the foam at its foot. Use them only once in one SVG."""
    views = zip(Direction, painting_of(base.name), strict=True)
    shapes = "<defs>" + "".join(f'<g id="{way.name}">{view.shapes}</g>' for way, view in views) + "</defs>"
    # Posts and hulls come before the decks that they carry, and far prisms before near ones.
    prisms = sorted(
        prisms_of(base), key=lambda prism: (prism.is_deck, _nearness(prism.solids[0].pose.position))
    )
    for prism in prisms:
        if prism.is_wet:
            stroke = f'stroke="{_FOAM}" stroke-width="11" stroke-linejoin="round"'
            shapes += f'<polygon points="{_points(prism.bottom)}" fill="{_FOAM}" {stroke}/>'
    faces = [face for prism in prisms for face in (*prism.sides, prism.top) if _nearness(face.normal) > 0.01]
    return shapes + "".join(_painted(base, face, number) for number, face in enumerate(faces))


def _nearness(point: Vec3) -> float:
    x, y, z = point
    return (x * math.sin(_YAW) - y * math.cos(_YAW)) * math.cos(_PITCH) + z * math.sin(_PITCH)


def _points(face: Face) -> str:
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in map(project, face.corners))


def _painted(base: Base, face: Face, number: int) -> str:
    """The face's part of its view, skewed so that three of its corners land where they belong."""
    direction = Direction.facing(face.normal)
    left, top, width, height = painting_of(base.name)[direction].box
    corners = [face.corners[third * len(face.corners) // 3] for third in range(3)]
    shares = (share_of_view(base, direction, corner) for corner in corners)
    (u, v), (u1, v1), (u2, v2) = ((left + a * width, top + b * height) for a, b in shares)
    start, first, second = (complex(*project(corner)) for corner in corners)
    determinant = (u1 - u) * (v2 - v) - (u2 - u) * (v1 - v)
    across = ((first - start) * (v2 - v) - (second - start) * (v1 - v)) / determinant
    down = ((second - start) * (u1 - u) - (first - start) * (u2 - u)) / determinant
    matrix = " ".join(f"{z.real:.4f} {z.imag:.4f}" for z in (across, down, start - across * u - down * v))
    x, _y, z = face.normal
    outline, shade = f'<polygon points="{_points(face)}"', max(0.0, (0.13 + 0.15 * x) * (1 - z))
    return (
        f'<clipPath id="face{number}">{outline}/></clipPath>'
        f'<g clip-path="url(#face{number})"><use href="#{direction.name}" transform="matrix({matrix})"/></g>'
        f'{outline} fill="#10203a" fill-opacity="{shade:.2f}" stroke="{_EDGE}" stroke-width=".7"'
        ' stroke-linejoin="round"/>'
    )
