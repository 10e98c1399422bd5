"""Where everything is drawn, in the coordinates of `AREA`, which is centred in the window."""

from __future__ import annotations

from boardgames.cruise.state import BAYS, Spot
from boardgames.ui.rect import Rect

AREA = Rect(0, 0, 1280, 720)
PROMPT = Rect(10, 8, 998, 48)
PHASES = Rect(10, 62, 700, 28)
ROUND_COUNTER = Rect(720, 62, 288, 28)
CORNER = Rect(1018, 8, 252, 48)
SIDE = Rect(1018, 62, 252, 650)

SHIP = Rect(10, 94, 700, 410)
FLAG = Rect(572, 98, 138, 30)
BRIDGE = Rect(609, 205, 51, 68)
WATERLINE = 484
PORT = Rect(720, 98, 288, 396)
PORT_PICTURE = Rect(PORT.x, PORT.y, PORT.w, PORT.w * 110 / 300)

STRIP = Rect(10, 504, 998, 46)
TRAY = Rect(10, 556, 998, 156)
BUTTONS, HAND = TRAY.cut_right(216, 12)
# Where drawn cards come from.
DECK = Rect(TRAY.right - 60, TRAY.cy - 30, 44, 60)

FAMILY = Rect(0, 0, 174, 182)
CARD = Rect(0, 0, 110, 152)
DESTINATION = Rect(0, 0, 288, 152)
GUEST = 25, 31
_PLACE = 36
_PLAYER_STEP = 58


def cabin(index: int) -> Rect:
    return Rect(39 + 190 * index, 147, FAMILY.w, FAMILY.h)


def guest_step(guests: int) -> float:
    """How far apart a family's guests stand on its card."""
    return min(41, 165 / guests)


def waiting_guest(card: Rect, number: int, guests: int) -> Rect:
    scale = card.w / FAMILY.w
    x = card.cx + (number - (guests - 1) / 2) * guest_step(guests) * scale
    return Rect.around(x, card.y + 160 * scale, GUEST[0] * scale, GUEST[1] * scale)


def spot(where: Spot, at_sea: bool = False) -> Rect:
    if where in BAYS:
        return Rect(48 + 184 * where, 353, 178, 120)
    rows = PORT.cut_top(PORT_PICTURE.h)[1].inset(7).rows(2 if at_sea else 3, 6)
    return rows[min(where - (Spot.SLOT1 if at_sea else Spot.SHORE), len(rows) - 1)]


def spots(at_sea: bool | None) -> dict[Spot, Rect]:
    """The bays, and the rows of the destination if there is one."""
    ashore = {None: (), True: (Spot.SLOT1, Spot.SLOT2), False: (Spot.SHORE, Spot.DECK, Spot.SLOT1)}[at_sea]
    return {where: spot(where, bool(at_sea)) for where in (*BAYS, *ashore)}


def place(tile: Rect, index: int) -> Rect:
    return Rect(tile.x + 7 + index * (_PLACE + 1), tile.bottom - _PLACE - 6, _PLACE, _PLACE)


def captain_on(tile: Rect) -> Rect:
    return Rect(tile.right - 50, tile.bottom - 66, 48, 64)


def player(seat: int) -> Rect:
    return Rect(SIDE.x, SIDE.y + seat * _PLAYER_STEP, SIDE.w, _PLAYER_STEP - 5)


def routes(players: int) -> Rect:
    return Rect(SIDE.x, SIDE.y + players * _PLAYER_STEP + 2, SIDE.w, 190)


def log(players: int) -> Rect:
    top = routes(players).bottom + 8
    return Rect(SIDE.x, top, SIDE.w, SIDE.bottom - top)


def spread(area: Rect, count: int, w: float, h: float, gap: float = 8, align: float = 0.5) -> list[Rect]:
    """A row of cards, which overlap when there is no room for all."""
    step = min(w + gap, (area.w - w) / max(1, count - 1))
    left = area.x + (area.w - w - step * (count - 1)) * align
    return [Rect(left + index * step, area.cy - h / 2, w, h) for index in range(count)]
