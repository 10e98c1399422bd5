"""The models of the ending: a sailor for each player, their boat, its gangplank and the life rings."""

from __future__ import annotations

import math

from boardgames.ui import theme
from stacker.view.figures.crew import arm, boot, head
from stacker.view.figures.faces import band, faces, patch
from stacker.view.figures.model import Model, Part, limbs
from stacker.view.figures.shapes import Picture, ball, lathe

# Sailors are larger than the figures, so that nobody takes them for pieces. Their origin is their middle.
_SCALE = 1.5
SAILOR_HALF_HEIGHT_MM = 12.0 * _SCALE
DECK_MM, GANGPLANK_MM = 24.0, 52.0
_WOOD, _DARK_WOOD, _WHITE, _RED = "#e3b271", "#8a5a2b", "#fffaf0", "#e8412f"


def sailor(style: theme.PlayerStyle) -> Model:
    """A wooden doll in the seat's colour. A bot's is made of tin, and has an aerial."""
    skin, nose = ("#c9d3dc", "#9aa8b5") if style.face else ("#efc690", "#d9a566")
    stripes = "".join(band(z, z + 0.7, style.ink) for z in (8.2, 10.6, 13))
    shirt = Picture(style.colour, (stripes,), stripes)
    rings = (5.6, 0), (5.8, 4.4, 3.8), (9, 4.6, 4.1), (13.5, 4.3, 3.8), (15.8, 3), (16.4, 0)
    trouser = lathe(_WHITE, (1.4, 2.1, 2.8), (7, 2.1, 3.2), (7.6, 0), sides=8).at(2.2, 0, 0)
    hat = [
        lathe(_WHITE, (21.8, 0), (21.8, 4, 3.8), (21.8, 4, 3.8), (23.6, 5, 4.8), (23.6, 5, 4.8), (23.2, 0)),
        ball(style.colour, 3.4, 3.3, 2, sides=8).at(0, 0, 23.4),
    ]
    if style.face:
        hat += [lathe(nose, (24, 0.3), (27, 0.3), sides=4), ball(_RED, 0.9).at(0, 0, 27.4)]
    return Model(
        {
            **limbs([boot(theme.INK, 5, 2), trouser], arm(style.colour, skin, (4.2, 14.2), 6, 12)),
            Part.BODY: [lathe(shirt, *rings, boxy=True)],
            Part.HEAD: head(Picture(skin, faces(19.5, 17.3)), 19.2, 4.6, nose),
            Part.HAT: hat,
        },
        hip=(2.2, 7.0),
        shoulder=(4.2, 14.2),
        neck=16.0,
        scale=(_SCALE, _SCALE, _SCALE),
        origin=SAILOR_HALF_HEIGHT_MM,
    )


def boat(half_length: float) -> Model:
    """Its origin is on the waterline, and its length lies along x."""

    def ring(z: float, inset: float) -> tuple[float, float, float]:
        return z, half_length - inset, 19 - inset * 0.55

    seams = "".join(band(z, z + 0.5, _DARK_WOOD) for z in (5, 10, 15))
    side = seams + band(-9, 2.5, _RED) + band(17.5, 30, theme.DEEP)
    top = DECK_MM + 1.5
    hull = lathe(Picture("#b9793c", (side,), side), ring(-4, 15), ring(8, 6), ring(DECK_MM, 0), sides=28)
    rail = lathe(_WHITE, ring(DECK_MM - 1.5, -0.8), ring(top, -0.8), ring(top, 2), ring(DECK_MM, 2), sides=28)
    deck = lathe(_WOOD, ring(DECK_MM, 1), (DECK_MM, 0), sides=28)
    pole = lathe(_DARK_WOOD, (0, 0.9), (44, 0.7), (45, 0), sides=6).at(7 - half_length, 0, DECK_MM, roll=-8)
    flag = lathe(theme.SUN, (0, 0), (0, 5.5, 0.8), (19, 0), sides=6).at(
        1.5 - half_length, 0, DECK_MM + 38, roll=-98
    )
    return Model({Part.BODY: [hull, rail, deck, pole, flag]})


def gangplank() -> Model:
    """It runs along x from its origin, which is on its upper side."""
    board = (
        (0, 0),
        (0, 1.1, 7),
        (0, 1.1, 7),
        (GANGPLANK_MM, 1.1, 7),
        (GANGPLANK_MM, 1.1, 7),
        (GANGPLANK_MM, 0),
    )
    return Model({Part.BODY: [lathe("#a9672f", *board, sides=8, boxy=True).at(0, 0, -1.1, roll=90)]})


def life_ring() -> Model:
    stripes = patch("M-4.5 -9h9v18h-9zM-30 -9h18.5v18H-30zM11.5 -9H30v18H11.5z", _RED)
    angles = [math.tau * (step / 8 - 0.25) for step in range(9)]
    rings = [(3.3 * math.sin(angle), 10.6 + 3.3 * math.cos(angle)) for angle in angles]
    return Model({Part.BODY: [lathe(Picture(_WHITE, (stripes,), stripes), *rings, sides=16)]})
