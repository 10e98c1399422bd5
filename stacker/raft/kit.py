"""The base and the pieces of a game: their ids, kinds, sizes, masses and marks. A record stores its kit."""

from __future__ import annotations

import math
from dataclasses import dataclass
from enum import Enum
from functools import cache, cached_property
from random import Random
from typing import TYPE_CHECKING

from boardgames.core.i18n import _
from boardgames.core.json_fields import Field
from stacker.raft.base import BASE_ID, BOX, Base, Block
from stacker.raft.kit_dealing import deal_kit
from stacker.raft.pose import Polygon, Pose, Vec2, Vec3

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# These counts are part of the stored format and of the move texts, so they never change.
PLANK_COUNT = 42
FIGURE_COUNT = 5
_COLOUR_COUNT = 6
_CHESTS_PER_COLOUR = 7
CHEST_COUNT = _COLOUR_COUNT * _CHESTS_PER_COLOUR

_MOST_CORNERS = 32
_MOST_PARTS = 8
_MOST_SOLIDS = 12


class Kind(Enum):
    BASE = "base"
    PLANK = "plank"
    CHEST = "chest"
    FIGURE = "figure"


@dataclass(frozen=True)
class PieceShape:
    """A piece in its own frame, whose origin is its centre of mass: flat parts, extruded along y."""

    size: Vec3
    mass: float
    # About its own x, y and z, in g mm².
    inertia: Vec3
    # Convex and anticlockwise, in (x, z).
    parts: tuple[Polygon, ...]
    name: str = ""

    @classmethod
    def box(cls, size: Vec3, mass: float) -> PieceShape:
        x, y, z = (side / 2 for side in size)
        outline = ((-x, -z), (x, -z), (x, z), (-x, z))
        xx, yy, zz = x * x / 3, y * y / 3, z * z / 3
        return cls(size, mass, (mass * (yy + zz), mass * (xx + zz), mass * (xx + yy)), (outline,))

    @cached_property
    def centre_height(self) -> float:
        """How far the centre of mass is above the underside."""
        return -min(z for part in self.parts for _x, z in part)

    @cached_property
    def foot(self) -> Vec2:
        """The lowest and highest x of its underside."""
        sole = [x for part in self.parts for x, z in part if z < 0.01 - self.centre_height]
        return min(sole), max(sole)

    def standing(self, x: float, y: float, z: float, yaw: float = 0.0) -> Pose:
        """Upright, with the point of its underside below its centre of mass at x, y, z."""
        return Pose.level(x, y, z + self.centre_height, yaw)


@dataclass(frozen=True)
class Marks:
    """The nails and the crack on a plank's +z side, in its own x and y."""

    nails: tuple[Vec2, ...]
    crack: tuple[Vec2, Vec2]


@dataclass(frozen=True)
class Kit:
    """A piece is known by its id, which counts from 0: first the planks, then chests, then figures."""

    base: Base
    plank: PieceShape
    chest: PieceShape
    figures: tuple[PieceShape, ...]
    # Between any two bodies.
    friction: float
    # One for each plank.
    marks: tuple[Marks, ...]
    # How far the forbidden zone reaches from a nail's middle, and from a crack's line.
    nail_radius: float
    crack_radius: float
    colour_count: int = _COLOUR_COUNT
    chests_per_colour: int = _CHESTS_PER_COLOUR

    @cached_property
    def plank_ids(self) -> tuple[int, ...]:
        return tuple(range(len(self.marks)))

    @cached_property
    def chest_ids(self) -> tuple[int, ...]:
        """In the order of their colours."""
        first = len(self.plank_ids)
        return tuple(range(first, first + self.colour_count * self.chests_per_colour))

    @cached_property
    def figure_ids(self) -> tuple[int, ...]:
        """In the order of `figures`."""
        first = len(self.plank_ids) + len(self.chest_ids)
        return tuple(range(first, first + len(self.figures)))

    @cached_property
    def piece_ids(self) -> tuple[int, ...]:
        return self.plank_ids + self.chest_ids + self.figure_ids

    def ids(self, kind: Kind) -> tuple[int, ...]:
        return self._ids[kind]

    def kind(self, piece: int) -> Kind:
        """Also answers for the base's id."""
        return self._kinds[piece]

    def is_plank(self, piece: int) -> bool:
        return self.kind(piece) is Kind.PLANK

    def is_chest(self, piece: int) -> bool:
        return self.kind(piece) is Kind.CHEST

    def is_figure(self, piece: int) -> bool:
        return self.kind(piece) is Kind.FIGURE

    def are(self, pieces: NDArray[np.intp], *kinds: Kind) -> NDArray[np.bool_]:
        """For each id in an array, the base's included, whether it is of one of these kinds."""
        if kinds not in self._masks:
            import numpy as np  # The launcher imports this module, and starts without numpy.

            # The base comes last, which is where its id of -1 points.
            self._masks[kinds] = np.array([self.kind(body) in kinds for body in (*self.piece_ids, BASE_ID)])
        return self._masks[kinds][pieces]

    def figure_index(self, figure: int) -> int:
        """Where a figure is in `figures`, which is also its number in the move `figure N`."""
        return self.figure_ids.index(figure)

    def colour(self, chest: int) -> int:
        return self.chest_ids.index(chest) // self.chests_per_colour

    def colours_of(self, seat: int, players: int) -> range:
        each = self.colour_count // players
        return range(seat * each, (seat + 1) * each)

    def chests_of(self, seat: int, players: int) -> tuple[int, ...]:
        colours = self.colours_of(seat, players)
        return tuple(chest for chest in self.chest_ids if self.colour(chest) in colours)

    def pieces_in_play(self, players: int) -> tuple[int, ...]:
        """All pieces but the chests of colours that nobody plays."""
        chests = (chest for seat in range(players) for chest in self.chests_of(seat, players))
        return (*self.plank_ids, *chests, *self.figure_ids)

    def shape(self, piece: int) -> PieceShape:
        kind = self.kind(piece)
        if kind is Kind.PLANK:
            return self.plank
        return self.chest if kind is Kind.CHEST else self.figures[self.figure_index(piece)]

    def standing_on_base(self, piece: int, x: float, y: float, yaw: float = 0.0) -> Pose:
        """The pose of a piece with its underside flat on the base at x, y, whatever the level or slope."""
        surface, shape = self.base.surface_at(x, y), self.shape(piece)
        if surface.qw == 1:
            return shape.standing(x, y, surface.z, yaw)
        centre = surface.to_world(0.0, 0.0, shape.centre_height)
        return surface.moved_to(centre).turned((0, 0, 1), math.radians(yaw))

    @cached_property
    def _ids(self) -> dict[Kind, tuple[int, ...]]:
        return {
            Kind.BASE: (BASE_ID,),
            Kind.PLANK: self.plank_ids,
            Kind.CHEST: self.chest_ids,
            Kind.FIGURE: self.figure_ids,
        }

    @cached_property
    def _kinds(self) -> dict[int, Kind]:
        return {piece: kind for kind, ids in self._ids.items() for piece in ids}

    @cached_property
    def _masks(self) -> dict[tuple[Kind, ...], NDArray[np.bool_]]:
        return {}


@cache
def standard_kit(base: str = BOX) -> Kit:
    """The kit of a new game on the base of that name, with the planks in a fixed order."""
    return read_kit(Field(deal_kit(Random(0), PLANK_COUNT, base)))


def read_kit(field: Field) -> Kit:
    """Reads a kit in its stored form. Raises BadData."""
    return Kit(
        base=_read_base(field["raft"]),
        plank=_read_box(field["plank"]),
        chest=_read_box(field["chest"]),
        figures=tuple(_read_figure(figure) for figure in field["figures"].items(FIGURE_COUNT)),
        friction=field["friction"].number(0.01, 5),
        marks=tuple(_read_marks(marks) for marks in field["marks"].items(PLANK_COUNT)),
        nail_radius=field["nail_radius"].number(0, 20),
        crack_radius=field["crack_radius"].number(0, 20),
    )


def _read_base(field: Field) -> Base:
    height = field["height"].number(5, 300)
    if field.get("solids").value is None:
        length, width = (side.number(20, 500) for side in field["size"].items(2))
        return Base.box(length, width, height)
    solids = tuple(_read_block(solid, -height) for solid in _items_between(field["solids"], 1, _MOST_SOLIDS))
    outline = tuple(_read_convex(part) for part in _items_between(field["outline"], 1, _MOST_PARTS))
    return Base(solids, outline, -height, _read_name(field["name"]))


def _read_block(field: Field, water_level: float) -> Block:
    """`top` is the middle of its top, which rises towards +x by `slope` and is then turned by `yaw`."""
    length, width, height = (side.number(1, 500) for side in field["size"].items(3))
    x, y, z = field["top"].items(3)
    top = Pose(x.number(-300, 300), y.number(-300, 300), z.number(water_level + 1, 100))
    top = top.turned((0, -1, 0), math.radians(field.get("slope", 0).number(-25, 25)))
    top = top.turned((0, 0, 1), math.radians(field.get("yaw", 0).number(-360, 360)))
    return Block((length, width, height), top.moved_to(top.to_world(0.0, 0.0, -height / 2)))


def _read_convex(field: Field) -> Polygon:
    corners = _read_polygon(field)
    for (ax, ay), (bx, by) in zip(corners, corners[1:] + corners[:1], strict=True):
        to_the_left = ((bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in corners)
        if math.hypot(bx - ax, by - ay) < 0.01 or min(to_the_left) < -1e-6:
            field.refuse(_("a convex outline with no corner twice"))
    return corners


def _read_name(field: Field) -> str:
    name = field.text()
    if len(name) > 40 or not name.isprintable():
        field.refuse(_("a short name"))
    return name


def _read_box(field: Field) -> PieceShape:
    x, y, z = (side.number(0.1, 300) for side in field["size"].items(3))
    return PieceShape.box((x, y, z), field["mass"].number(0.001, 1000))


def _read_figure(field: Field) -> PieceShape:
    box = _read_box(field)
    x, y, z = (moment.number(0.001, 1e8) for moment in field["inertia"].items(3))
    parts = tuple(_read_polygon(part) for part in _items_between(field["parts"], 1, _MOST_PARTS))
    return PieceShape(box.size, box.mass, (x, y, z), parts, _read_name(field["name"]))


def _read_marks(field: Field) -> Marks:
    start, end = (_read_point(point) for point in field["crack"].items(2))
    return Marks(tuple(_read_point(nail) for nail in _items_between(field["nails"], 1, 3)), (start, end))


def _read_polygon(field: Field) -> Polygon:
    corners = tuple(_read_point(point) for point in _items_between(field, 3, _MOST_CORNERS))
    twice_area = sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(corners, corners[1:] + corners, strict=False))
    if abs(twice_area) < 1e-6:
        field.refuse(_("an outline that has an area"))
    return corners if twice_area > 0 else corners[::-1]


def _read_point(field: Field) -> Vec2:
    x, y = (value.number(-300, 300) for value in field.items(2))
    return x, y


def _items_between(field: Field, fewest: int, most: int) -> list[Field]:
    items = field.items()
    if not fewest <= len(items) <= most:
        field.refuse(_("a list of {low} to {high}").format(low=fewest, high=most))
    return items
