"""A start position as a small SVG, seen from the same side as in the game."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator

from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.goals import Goal
from stacker.raft.kit import Kit
from stacker.raft.pose import Pose, Poses, Vec2, Vec3
from stacker.raft.prisms import Prism, prisms_of
from stacker.solo.buoy_colours import colour_of
from stacker.view import piece_icons

_WATER, _FOAM = "#46c8d2", "#d9f6f4"
_YAW, _PITCH = math.radians(-22), math.radians(40)
# The base is drawn less tall than it is, which leaves more space for the pieces.
_DEPTH = 20.0
_MARGIN = 5.0


def draw(c: Canvas, rect: Rect, source: str, radius: float) -> None:
    c.box(rect, _WATER, radius)
    c.art(source, rect.inset(3))


def svg(poses: Poses, kit: Kit, goal: Goal | None = None) -> str:
    """Returns the source of an SVG that shows the base, the pieces at `poses` and the buoys of `goal`."""
    # The view box is fitted around the points in `seen`.
    seen: list[Vec3] = []
    shapes: list[str] = []
    prisms = sorted(prisms_of(kit.base), key=lambda prism: (prism.is_deck, prism.top.corners[0][2]))
    for prism in prisms:
        if prism.is_wet:
            shapes.append(_polygon([(x, y, -_DEPTH) for x, y, _z in prism.top.corners], _FOAM, _FOAM, 12))
            seen += [(x + dx, y, -_DEPTH - 3) for x, y, _z in prism.top.corners for dx in (-5, 5)]
    for prism in prisms:
        shapes += _prism_svg(prism)
        seen += prism.top.corners
    if goal:
        for a, b in goal.buoys:
            shapes.append(_placed_at((a, b, -_DEPTH), _buoy_svg(colour_of(goal, (a, b)))))
            seen += [(a - 12, b, 6.0), (a + 12, b, -_DEPTH - 6)]
    length, width, _thickness = (side / 2 for side in kit.plank.size)
    for plank in sorted(filter(kit.is_plank, poses), key=lambda piece: poses[piece].z):
        outline = ((-length, -width), (length, -width), (length, width), (-length, width))
        corners = [poses[plank].to_world(u, v, 0) for u, v in outline]
        shapes.append(_polygon(corners, "#f9dca6", "#8a5a2b"))
        seen += corners
    standing = (piece for piece in poses if not kit.is_plank(piece))
    for piece in sorted(standing, key=lambda piece: _project((poses[piece].x, poses[piece].y, 0))[1]):
        shapes.append(_piece_svg(kit, piece, poses[piece]))
        seen.append(poses[piece].to_world(0, 0, kit.shape(piece).size[2] - kit.shape(piece).centre_height))
    xs, ys = zip(*map(_project, seen), strict=True)
    view_box = (
        min(xs) - _MARGIN,
        min(ys) - _MARGIN,
        max(xs) - min(xs) + 2 * _MARGIN,
        max(ys) - min(ys) + 2 * _MARGIN,
    )
    return piece_icons.svg("".join(shapes), " ".join(f"{number:.1f}" for number in view_box))


def _prism_svg(prism: Prism) -> Iterator[str]:
    for side in prism.sides:
        across, down = _project((*side.normal[:2], 0))
        if down > 0:
            colour = theme.mix("#b9783f", "#7a4825", abs(across) / 2)
            corners = [(x, y, max(z, -_DEPTH)) for x, y, z in side.corners]
            yield _polygon(corners, colour, colour if prism.circle else "#7a4825")
    yield _polygon(prism.top.corners, "#d09455", "#7a4825")


def _piece_svg(kit: Kit, piece: int, pose: Pose) -> str:
    shape = kit.shape(piece)
    foot = pose.to_world(0, 0, -shape.centre_height)
    if kit.is_chest(piece):
        return _placed_at(foot, piece_icons.chest_shapes(kit.colour(piece), 1), 1.15)
    up_x, up_y = _project(pose.axes()[2])
    lean = math.degrees(math.atan2(up_x, -up_y))
    figure = piece_icons.figure_shapes(kit.figure_index(piece))
    return _placed_at(foot, f'<g transform="rotate({lean:.0f})">{figure}</g>', 0.85)


def _project(point: Vec3) -> Vec2:
    x, y, z = point
    away = y * math.cos(_YAW) - x * math.sin(_YAW)
    return x * math.cos(_YAW) + y * math.sin(_YAW), -away * math.sin(_PITCH) - z * math.cos(_PITCH)


def _placed_at(point: Vec3, shapes: str, scale: float = 1.0) -> str:
    x, y = _project(point)
    return f'<g transform="translate({x:.1f} {y + 2:.1f}) scale({scale})">{shapes}</g>'


def _polygon(corners: Iterable[Vec3], fill: str, edge: str, width: float = 0.9) -> str:
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in map(_project, corners))
    stroke = f'stroke="{edge}" stroke-width="{width}" stroke-linejoin="round"'
    return f'<polygon points="{points}" fill="{fill}" {stroke}/>'


def _buoy_svg(colour: str) -> str:
    return (
        '<ellipse rx="11" ry="5" fill="#d9f6f4"/>'
        f'<path d="M-7-1Q0 5 7-1L2-15H-2z" fill="{colour}"/>'
        '<path d="M-5.2-6h10.4l-1.6-4.5h-7.2z" fill="#fff"/>'
        f'<ellipse cy="-17.5" rx="10" ry="6" fill="{colour}" fill-opacity=".3"'
        ' stroke="#fff" stroke-width="1.6"/>'
    )
