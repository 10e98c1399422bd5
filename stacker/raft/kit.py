"""What is in the box: every size, mass and mark. Each record keeps its own kit."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from functools import cache, cached_property
from random import Random
from typing import TYPE_CHECKING

from boardgames.core.assets import asset_path
from boardgames.core.i18n import _
from boardgames.core.json_fields import Field, Json, parse_json
from stacker.raft.base import Base
from stacker.raft.pieces import RAFT, Polygon, Pose, Vec2, Vec3

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# These counts are part of the stored format and of the move texts, so they never change.
PLANK_COUNT = 42
FIGURE_COUNT = 5
_COLOUR_COUNT = 6
_CHESTS_PER_COLOUR = 7

_MOST_CORNERS = 32
_MOST_PARTS = 8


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
        return cls(size, mass, _inertia(mass, (x * x / 3, y * y / 3, z * z / 3)), (outline,))

    @cached_property
    def centre_height(self) -> float:
        """How far the centre of mass is above the underside."""
        return -min(z for part in self.parts for _x, z in part)

    @cached_property
    def foot(self) -> Vec2:
        """The stretch of x on which it stands."""
        sole = [x for part in self.parts for x, z in part if z < 0.01 - self.centre_height]
        return min(sole), max(sole)

    def standing(self, x: float, y: float, z: float, yaw: float = 0.0) -> Pose:
        """Upright, with the point of its underside below its centre of mass at x, y, z."""
        return Pose.level(x, y, z + self.centre_height, yaw)


@dataclass(frozen=True)
class Marks:
    """The plank face, which is the plank's +z side, in its (u, v)."""

    nails: tuple[Vec2, ...]
    crack: tuple[Vec2, Vec2]


@dataclass(frozen=True)
class Kit:
    """The base and the pieces. A piece's id counts from 0: first the planks, then chests, then figures."""

    base: Base
    plank: PieceShape
    chest: PieceShape
    figures: tuple[PieceShape, ...]
    # Between any two bodies.
    friction: float
    marks: tuple[Marks, ...]
    # How far the forbidden zone reaches from a nail's middle, and from a crack's line.
    nail_radius: float
    crack_radius: float
    colour_count: int = _COLOUR_COUNT
    chests_per_colour: int = _CHESTS_PER_COLOUR

    @property
    def raft_size(self) -> Vec2:
        return self.base.solids[0].size[:2]

    @property
    def raft_height(self) -> float:
        return -self.base.water_level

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
        return tuple(body for body, its_kind in self._kinds.items() if its_kind is kind)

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
            self._masks[kinds] = np.array([self.kind(body) in kinds for body in (*self.piece_ids, RAFT)])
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

    @cached_property
    def _kinds(self) -> dict[int, Kind]:
        return {
            RAFT: Kind.BASE,
            **dict.fromkeys(self.plank_ids, Kind.PLANK),
            **dict.fromkeys(self.chest_ids, Kind.CHEST),
            **dict.fromkeys(self.figure_ids, Kind.FIGURE),
        }

    @cached_property
    def _masks(self) -> dict[tuple[Kind, ...], NDArray[np.bool_]]:
        return {}


@cache
def standard_kit() -> Kit:
    """Today's pieces, with the planks in a fixed order."""
    return read_kit(Field(deal_kit(Random(0))))


def deal_kit(chance: Random) -> Json:
    """Today's pieces in their stored form, with the planks shuffled."""
    kit = parse_json(asset_path("raft", "sizes.json").read_bytes())
    drawings = parse_json(asset_path("meshes", "figures.json").read_bytes())
    kit["figures"] = [_fit(drawn, figure) for drawn, figure in zip(drawings, kit["figures"], strict=True)]
    length, width, _thickness = kit["plank"]["size"]
    kit["marks"] = [_draw_marks(Random(plank), 1 + plank % 3, length, width) for plank in range(PLANK_COUNT)]
    chance.shuffle(kit["marks"])
    return kit


def _fit(drawn: Json, figure: Json) -> Json:
    """A drawing, stretched to the figure's size and moved to its centre of mass."""
    width, depth, height = figure["size"]
    wider, taller = width / drawn["size"][0], height / drawn["size"][2]
    centre_x, _centre_y, centre_z = drawn["centre_of_mass"]

    def fit(polygon: Json) -> Json:
        return [[round((x - centre_x) * wider, 3), round((z - centre_z) * taller, 3)] for x, z in polygon]

    about_x, about_y, about_z = drawn["inertia_per_mass"]
    along_x, along_z = (about_y + about_z - about_x) / 2, (about_x + about_y - about_z) / 2
    spread = (along_x * wider**2, depth**2 / 12, along_z * taller**2)
    return {
        **figure,
        "name": drawn["name"],
        "inertia": [round(moment, 3) for moment in _inertia(figure["mass"], spread)],
        "parts": [fit(part) for part in drawn["parts"]],
    }


def _inertia(mass: float, spread: Vec3) -> Vec3:
    x, y, z = spread
    return mass * (y + z), mass * (x + z), mass * (x + y)


def _draw_marks(chance: Random, nails: int, length: float, width: float) -> Json:
    def spot(u: float, v: float) -> list[float]:
        return [round(u * length, 1), round(v * width, 1)]

    def between(low: float, high: float) -> float:
        return low + (high - low) * chance.random()

    # Each mark has a sixth of the plank to itself, so that no two run together.
    slots = sorted(((slot - 2.5) / 6.4 for slot in range(6)), key=lambda _slot: chance.random())
    across, slant = between(-0.25, 0.25), between(-0.1, 0.1)
    return {
        "nails": [spot(u + between(-0.03, 0.03), between(-0.32, 0.32)) for u in slots[1 : 1 + nails]],
        "crack": [spot(slots[0] - 0.06, across - slant), spot(slots[0] + 0.06, across + slant)],
    }


def read_kit(field: Field) -> Kit:
    length, width = (side.number(20, 500) for side in field["raft"]["size"].items(2))
    return Kit(
        base=Base.box(length, width, field["raft"]["height"].number(5, 300)),
        plank=_read_box(field["plank"]),
        chest=_read_box(field["chest"]),
        figures=tuple(_read_figure(figure) for figure in field["figures"].items(FIGURE_COUNT)),
        friction=field["friction"].number(0.01, 5),
        marks=tuple(_read_marks(marks) for marks in field["marks"].items(PLANK_COUNT)),
        nail_radius=field["nail_radius"].number(0, 20),
        crack_radius=field["crack_radius"].number(0, 20),
    )


def _read_box(field: Field) -> PieceShape:
    x, y, z = (side.number(0.1, 300) for side in field["size"].items(3))
    return PieceShape.box((x, y, z), field["mass"].number(0.001, 1000))


def _read_figure(field: Field) -> PieceShape:
    box = _read_box(field)
    x, y, z = (moment.number(0.001, 1e8) for moment in field["inertia"].items(3))
    parts = tuple(_read_polygon(part) for part in _some(field["parts"], 1, _MOST_PARTS))
    name = field["name"].text()
    if len(name) > 40 or not name.isprintable():
        field["name"].refuse(_("a short name"))
    return PieceShape(box.size, box.mass, (x, y, z), parts, name)


def _read_marks(field: Field) -> Marks:
    start, end = (_read_point(point) for point in field["crack"].items(2))
    return Marks(tuple(_read_point(nail) for nail in _some(field["nails"], 1, 3)), (start, end))


def _read_polygon(field: Field) -> Polygon:
    corners = tuple(_read_point(point) for point in _some(field, 3, _MOST_CORNERS))
    twice_area = sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(corners, corners[1:] + corners, strict=False))
    if abs(twice_area) < 1e-6:
        field.refuse(_("an outline that has an area"))
    return corners if twice_area > 0 else corners[::-1]


def _read_point(field: Field) -> Vec2:
    x, y = (value.number(-300, 300) for value in field.items(2))
    return x, y


def _some(field: Field, fewest: int, most: int) -> list[Field]:
    items = field.items()
    if not fewest <= len(items) <= most:
        field.refuse(_("a list of {low} to {high}").format(low=fewest, high=most))
    return items
