"""Makes the kit of a new game and its figures' places, in their stored form, from the data in assets/."""

from __future__ import annotations

from random import Random

from boardgames.core.assets import asset_path
from boardgames.core.json_fields import Json, parse_json
from stacker.raft.base import BOX


def deal_kit(chance: Random, planks: int, base: str = BOX) -> Json:
    """What `kit.read_kit` reads. `chance` decides which plank bears which marks."""
    kit = parse_json(asset_path("raft", "sizes.json").read_bytes())
    if base != BOX:
        design = _base_design(base)
        kit["raft"] = {"name": base, **{key: design[key] for key in ("height", "solids", "outline")}}
    drawings = parse_json(asset_path("meshes", "figures.json").read_bytes())
    kit["figures"] = [
        _fit_figure(drawn, figure) for drawn, figure in zip(drawings, kit["figures"], strict=True)
    ]
    length, width, _thickness = kit["plank"]["size"]
    kit["marks"] = [_random_marks(Random(plank), 1 + plank % 3, length, width) for plank in range(planks)]
    chance.shuffle(kit["marks"])
    return kit


def deal_stands(chance: Random, kit: Json) -> Json:
    """The x, y and yaw at which each figure starts. They leave room for the first plank."""
    if "name" not in kit["raft"]:
        return _stands_on_box(chance, kit)
    design = _base_design(kit["raft"]["name"])
    widths = [figure["size"][0] for figure in kit["figures"]]
    free, stands = list(design["stands"]), {}
    # The widest choose first, since some stands are too narrow for them.
    for index, width in sorted(enumerate(widths), key=lambda entry: -entry[1]):
        stand = chance.choice([stand for stand in free if width <= stand.get("widest", width)] or free)
        free.remove(stand)
        exact = (*stand["at"], stand.get("yaw", 0))
        stands[index] = [
            round(value + chance.uniform(-most, most), 1)
            for value, most in zip(exact, design["scatter"], strict=True)
        ]
    return [stands[index] for index in range(len(widths))]


def _stands_on_box(chance: Random, kit: Json) -> Json:
    """A figure stands at each corner, and one on a long side."""
    length, width = kit["raft"]["size"]
    places = [(along, side) for along in (-1, 1) for side in (-1, 1)] + [(0, chance.choice((-1, 1)))]
    chance.shuffle(places)
    stands = []
    for figure, (along, side) in zip(kit["figures"], places, strict=True):
        wide, deep, _height = figure["size"]
        x = along * (length / 2 - wide / 2 - 1 - 3 * chance.random()) or length / 5 * (chance.random() - 0.5)
        y = side * (width / 2 - deep / 2 - 1 - chance.random())
        stands.append([round(x, 1), round(y, 1), round(16 * (chance.random() - 0.5))])
    return stands


def _base_design(name: str) -> Json:
    return parse_json(asset_path("raft", "bases.json").read_bytes())[name]


def _fit_figure(drawn: Json, figure: Json) -> Json:
    """A drawing, stretched to the figure's size and moved to its centre of mass."""
    width, depth, height = figure["size"]
    wider, taller = width / drawn["size"][0], height / drawn["size"][2]
    centre_x, _centre_y, centre_z = drawn["centre_of_mass"]

    def fit(polygon: Json) -> Json:
        return [[round((x - centre_x) * wider, 3), round((z - centre_z) * taller, 3)] for x, z in polygon]

    about_x, about_y, about_z = drawn["inertia_per_mass"]
    along_x, along_z = (about_y + about_z - about_x) / 2, (about_x + about_y - about_z) / 2
    xx, yy, zz = along_x * wider**2, depth**2 / 12, along_z * taller**2
    return {
        **figure,
        "name": drawn["name"],
        "inertia": [round(figure["mass"] * moment, 3) for moment in (yy + zz, xx + zz, xx + yy)],
        "parts": [fit(part) for part in drawn["parts"]],
    }


def _random_marks(chance: Random, nails: int, length: float, width: float) -> Json:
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
