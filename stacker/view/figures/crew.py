"""The models of the five figures. Each stands on the origin, and fills the outline that it collides with."""

from __future__ import annotations

from dataclasses import replace
from functools import cache

from stacker.raft.kit import Kit
from stacker.view.figures.faces import band, dot, faces, line, patch
from stacker.view.figures.model import Model, Part, limbs
from stacker.view.figures.shapes import Picture, Shape, ball, lathe
from stacker.view.scene3d.figure_art import art_of

_CREAM, _GOLD, _RED, _BLACK = "#fff8ec", "#ffc93e", "#e8412f", "#26262e"
_PALE, _TAN, _BROWN = "#f4c39a", "#c98a5b", "#a86f48"
_DEPTH_MM = 10.0


def models(kit: Kit) -> list[Model]:
    """The kit's figures at its sizes, each with its centre of mass at the origin."""
    fitted = []
    for index, shape in enumerate(kit.figures):
        art, (width, depth, height) = art_of(shape.name, index), shape.size
        factors = width / art.width, depth / _DEPTH_MM, height / art.height
        fitted.append(replace(_model(art.name), scale=factors, origin=shape.centre_height))
    return fitted


def boot(colour: str, half_width: float, height: float) -> Shape:
    """The right boot. A pair covers the sole on which the figure stands in the physics."""
    x = half_width / 2
    rings = (0, 0), (0, x, 4.9), (0, x, 4.9), (height * 0.65, x, 4.7), (height, x * 0.7, 2.8), (height, 0)
    return lathe(colour, *rings, sides=8, boxy=True).at(x, 0, 0)


def arm(sleeve: str, skin: str, shoulder: tuple[float, float], length: float, roll: float) -> list[Shape]:
    """The right arm and its hand, hanging `roll` degrees out from the shoulder."""
    x, z = shoulder
    tube = lathe(sleeve, (1 - length, 0), (1 - length, 1.45, 1.8), (0, 1.6, 2.1), (1.3, 0), sides=6)
    return [part.at(x, 0, z, roll=-roll) for part in (tube, ball(skin, 1.6).at(0, 0, -length))]


def head(picture: Picture, z: float, radius: float, nose: str) -> list[Shape]:
    skull = ball(picture, radius, 4.2, radius, sides=12).at(0, 0, z)
    return [skull, ball(nose, 0.95).at(0, -4.3, z - 0.7)]


@cache
def _model(name: str) -> Model:
    builders = {
        "parrot": _parrot,
        "deckhand": _deckhand,
        "captain": _captain,
        "lookout": _lookout,
        "cook": _cook,
    }
    return builders[name]()


def _parrot() -> Model:
    yellow, green, blue = "#ffd23e", "#2fb36b", "#2277d4"
    breast = '<ellipse cy="6.6" rx="2.4" ry="3.8" fill="#ff9a66"/>'
    feathers = Picture(_RED, (breast,), line("M-2.4 9q1.2 -1.6 2.4 0q1.2 -1.6 2.4 0", "#b92c20"))
    stripes = band(0, 6.2, blue) + band(6.2, 8.6, green)
    wing = ball(Picture(yellow, (stripes,), stripes), 1.3, 3.2, 4.4, sides=8).at(3.8, 0.3, 7.2)
    mask = dot(-1.7, 15, 1.5, "#fff") + dot(1.7, 15, 1.5, "#fff")
    skull = ball(Picture(_RED, faces(15, None, mask)), 3.9, 3.6, 3.9, sides=12).at(0, 0.4, 14.2)
    beak = lathe(yellow, (-2.8, 0), (-1.2, 1.1), (0.4, 1.5), (1.4, 0), sides=6).at(0, -3.7, 13.2, tilt=-14)
    plume = ball(yellow, 0.8, 1.9, 1.9)
    tail = ball(blue, 1.9, 1, 3.4).at(0, 3.7, 3.8, tilt=18)
    return Model(
        {
            **limbs([boot("#f7a823", 4.2, 1.7)], [wing]),
            Part.BODY: [ball(feathers, 4.2, 4.5, 5.8, sides=10).at(0, -0.2, 7), tail],
            Part.HEAD: [skull, beak],
            Part.HAT: [plume.at(x, 0.3, 18.1 - abs(x) / 3, roll=24 * x) for x in (-1.2, 0, 1.2)],
        },
        hip=(1.6, 3.0),
        shoulder=(3.6, 10.4),
        neck=11.5,
    )


def _deckhand() -> Model:
    blue, navy, hair = "#2277d4", "#2b5fa8", "#4a2c18"
    stripes = band(0, 7.8, navy) + "".join(band(z, z + 1.1, blue) for z in (8.9, 11.1, 13.3))
    collar = patch("M-3.4 17V12.4H3.4V17z", _RED) + line("M-2.6 16V13.2H2.6V16", _CREAM, 0.35)
    shirt = Picture(_CREAM, (stripes + patch("M-4.4 16.4H4.4L0 12.6z", _RED),), stripes + collar)
    rings = (6, 0), (6.2, 4.3, 4.2), (9, 4.5, 4.7), (13.5, 4.3, 4.4), (15.8, 3.2), (16.4, 0)
    trouser = lathe(navy, (1.4, 2.2, 3.2), (7, 2.1, 3.6), (7.6, 0), sides=8).at(2.3, 0, 0)
    face = Picture(_TAN, faces(19.6, 17.5), band(17.6, 26, hair))
    cap = lathe(_RED, (21.2, 0), (21.2, 4.6, 4.4), (21.2, 4.6, 4.4), (22.6, 3.8), (23.8, 2.1), (24.2, 0))
    return Model(
        {
            **limbs([boot("#5b3a22", 5.4, 2.2), trouser], arm(blue, _TAN, (4, 14.2), 5.4, 16)),
            Part.BODY: [lathe(shirt, *rings, boxy=True)],
            Part.HEAD: head(face, 19.4, 4.5, "#b5744a"),
            Part.HAT: [cap, ball(_CREAM, 1.45).at(0, 0, 24.55)],
        },
        hip=(2.3, 7.0),
        shoulder=(4.0, 14.2),
        neck=16.0,
    )


def _captain() -> Model:
    coat, beard = "#24467e", "#d9661f"
    belt = band(8, 10, "#c8372a")
    buttons = "".join(dot(x, z, 0.6, _GOLD) for x in (-3.2, 3.2) for z in (12, 14.2))
    front = patch("M-1.8 20L-2.6 4H2.6L1.8 20z", _CREAM) + belt + line("M-.3 9h.6", _GOLD, 1.9) + buttons
    back = belt + line("M0 4V8", _GOLD) + dot(-1.8, 11.4, 0.6, _GOLD) + dot(1.8, 11.4, 0.6, _GOLD)
    rings = (4.2, 0), (4.4, 6.8, 5), (4.4, 6.8, 5), (10, 5.2, 4.6), (17, 5, 4.6), (19.4, 3.6), (20, 0)
    whiskers = patch("M-5 23.4Q-3 21 0 22Q3 21 5 23.4V17H-5z", beard)
    eye_patch = line("M-1 26L5 22.6", _BLACK, 0.4) + dot(1.8, 23.6, 1.3, _BLACK)
    face = Picture(_PALE, faces(23.6, 20.7, whiskers, eye_patch), band(17, 28, beard))
    braid = band(25.3, 26.2, _GOLD)
    anchor = line("M0 30.6V27.4M-1 29.8H1M-1.8 28.5Q0 26.3 1.8 28.5", "#fff", 0.55)
    felt = Picture("#2d2f45", (braid + anchor,), braid)
    bicorne = (25, 0), (25.3, 8, 4.6), (25.3, 8, 4.6), (27.2, 7.8, 3.9), (28.7, 5, 3), (31.2, 3, 1.7), (32, 0)
    sleeve = [*arm(coat, _PALE, (5.2, 17), 7.6, 2), ball(_GOLD, 1.9, 2.6, 1).at(5.2, 0, 18.2)]
    return Model(
        {
            **limbs([boot(_BLACK, 6.4, 4.6)], sleeve),
            Part.BODY: [lathe(Picture(coat, (front,), back), *rings, boxy=True)],
            Part.HEAD: [*head(face, 22.8, 4.5, "#e89a78"), ball(beard, 2.9, 1.9, 2.3).at(0, -3.2, 17.7)],
            Part.HAT: [lathe(felt, *bicorne), ball(_RED, 0.9, 2.6, 1.3).at(0, 2.2, 30.4, tilt=-25)],
        },
        hip=(3.0, 6.0),
        shoulder=(5.2, 17.0),
        neck=19.5,
    )


def _lookout() -> Model:
    oilskin, seam, glass = "#ffc62e", "#d9960f", "#2d2f45"
    front = line("M0 19V27", seam) + line("M-2.4 33L-1.4 29M2.4 33L1.4 29", "#5b3a22")
    front += dot(1.1, 21.4, 0.45, "#5b3a22") + dot(1.1, 23.8, 0.45, "#5b3a22")
    back = line("M-3.4 32Q0 25 3.4 32M0 19V22", seam, 0.55)
    rings = (18.8, 0), (19, 5.3, 5), (19, 5.3, 5), (26, 4.4, 4), (31.4, 4, 3.8), (33.2, 2.2), (33.6, 0)
    leg = [
        boot("#d2452f", 6, 2.8),
        lathe("#d2452f", (2, 2, 2.9), (6.4, 2.2, 3.3), (6.5, 0), sides=8).at(2.15, 0, 0),
        lathe("#23806f", (6, 1.9, 2.8), (19.5, 2.1, 3.8), (20.5, 0), sides=8).at(2.1, 0, 0),
    ]
    barrel = lathe(glass, (-2, 0), (-2, 1.15), (1.6, 0.9), (1.8, 0), sides=6).at(1.25, -4.2, 27.6)
    face = Picture(_BROWN, faces(37.7, 35.2), band(34.8, 43, "#1f1a1c"))
    brim = (39.8, 0), (39.8, 5.3, 5.1), (39.8, 5.3, 5.1), (41.4, 3.7), (41.4, 3.7), (44.2, 3.2), (45, 0)
    return Model(
        {
            **limbs(leg, arm(oilskin, _BROWN, (4, 30.6), 9.8, 9)),
            Part.BODY: [lathe(Picture(oilskin, (front,), back), *rings, boxy=True), barrel, barrel.mirrored],
            Part.HEAD: head(face, 37.2, 4.3, "#8f5a38"),
            Part.HAT: [lathe(oilskin, *brim)],
        },
        hip=(2.1, 19.0),
        shoulder=(4.0, 30.6),
        neck=33.0,
    )


def _cook() -> Model:
    pink, white, grey = "#ef7f9b", "#fffaf0", "#4a4e66"
    strings = band(0, 4.4, grey) + band(12.2, 13.1, white)
    apron = patch("M-3.8 18H3.8L4.4 13Q7.4 9 5.4 4H-5.4Q-7.4 9 -4.4 13z", white)
    fish = patch("M-3.4 8.6Q-.8 11.4 2 8.6Q-.8 5.8 -3.4 8.6zM1.8 8.6L3.6 10V7.2z", "#2aa7c4")
    front = strings + apron + fish + dot(-2, 8.9, 0.3, "#fff") + patch("M-4 20.6H4L0 16.2z", "#c8372a")
    bow = line("M0 12.6q-5 3.4 -3.6 -1.2zq5 3.4 3.6 -1.2zl-1.6 -4.4M0 12.6l1.6 -4.4", white, 0.8)
    rings = (2.4, 0), (3.4, 5.6, 3.6), (6.6, 8.2, 4.7), (11, 8.6, 5), (16, 7, 4.6), (19.8, 4.4, 3.4), (21, 0)
    cheeks = dot(-3.2, 23, 0.95, "#f09a8a") + dot(3.2, 23, 0.95, "#f09a8a")
    curl = "q1.6 .5 2.4 -.5q.8 -.5 1.5 .3q-.9 -2 -3.9 -.7z"
    moustache = "".join(
        f'<g transform="scale({side} 1)">{patch(f"M0 22.9{curl}", "#4a2c18")}</g>' for side in (1, -1)
    )
    face = Picture(_PALE, faces(24.5, 21.1, cheeks, moustache), band(22, 29, "#4a2c18"))
    pleats = line("M-3.4 28.6V32M0 28.6V33M3.4 28.6V32", "#d5cfc4") + band(27.6, 28.1, "#d5cfc4")
    toque = (26.2, 0), (26.2, 4.4, 4), (26.2, 4.4, 4), (29.6, 4.4, 3.9), (31, 6.5, 4.9), (33.4, 6.3, 4.7)
    parts = limbs([boot(grey, 7.6, 3.8)], arm(pink, _PALE, (6.2, 16.8), 6.2, 22))
    spoon = lathe("#8a5a2b", (-1, 0.4), (3.4, 0.4), (4.6, 1.2, 0.6), (6, 0), sides=6)
    parts[Part.RIGHT_ARM].append(spoon.at(8.6, -1, 11, tilt=32))
    return Model(
        {
            **parts,
            Part.BODY: [lathe(Picture(pink, (front,), strings + bow), *rings, boxy=True)],
            Part.HEAD: head(face, 23.4, 4.8, "#e89a78"),
            Part.HAT: [lathe(Picture(white, (pleats,), pleats), *toque, (35.3, 3.6, 2.9), (36, 0))],
        },
        hip=(3.4, 5.0),
        shoulder=(6.2, 16.8),
        neck=20.0,
    )
