"""The three views of each base. Decks are darker than planks, so that the pile stands out from them."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from stacker.raft.base import BOX
from tools.base_art.strokes import (
    BRASS,
    CREAM,
    IRON,
    RED,
    ROPE,
    anchor,
    barnacles,
    boards,
    disc,
    lifebuoy,
    line,
    placed,
    porthole,
    rect,
    ring,
    shape,
    starfish,
    stones,
    waterline,
)


@dataclass(frozen=True)
class View:
    """SVG elements that fill `box`: left, top, width and height. They are stretched to the base's bounds."""

    shapes: str
    box: tuple[float, float, float, float]
    # The direction of the wood's grain in the 3D scene, in degrees: 0 or 90. None for stone.
    grain: int | None = None


# In the order of `Direction`.
Painting: TypeAlias = tuple[View, View, View]


@cache
def painting_of(name: str) -> Painting:
    painters = {
        BOX: _box,
        "jetty": _jetty,
        "barrel": _barrel,
        "twins": _twins,
        "steps": _steps,
        "wreck": _wreck,
    }
    return painters[name]()


def _ground(colour: str) -> str:
    return rect(-100, -100, 200, 200, colour)


def _box() -> Painting:
    """After platform.jpg, which the box wears in the 3D scene."""
    tones = ("#b9783f", "#c08147", "#b3713a", "#c2834a")
    deck = _ground("#7a4825") + placed(0, 0, boards(range(-30, 31, 12), -50, 100, tones), 90)
    deck += line("M-49-29H49V29H-49z", "#d39a5c", 2.2)
    wall = _ground("#6b3f20") + boards([12.5 * pile for pile in range(-4, 5)], 0, 70, tones)
    for y in (0, 35):
        wall += rect(-50, y + 7, 100, 2, "#3d200c66") + rect(-50, y, 100, 7.5, "#d79c5c")
        wall += "".join(line(f"M{x} {y + 1}l5 5.5m0-5.5l-5 5.5", ROPE, 1.7) for x in (-46, 41))
    wall += waterline(70)
    return (
        View(deck, (-50, -30, 100, 60), 0),
        View(wall + lifebuoy(-33, 22), (-50, 0, 100, 70), 90),
        View(wall, (-25, 0, 50, 70), 90),
    )


def _jetty() -> Painting:
    """Weathered boards and a blue edge beam, on posts that are wound with rope."""
    deck = _ground("#40322a")
    deck += boards(range(-80, 81, 8), -14, 28, ("#9a8068", "#8d745e", "#a3896f", "#937b66", "#877059"))
    deck += "".join(disc(x, y, 0.55, "#40322a") for x in range(-76, 80, 8) for y in (-9, 9))
    deck += line("M-79.4-13.4H79.4V13.4H-79.4z", "#c9b79c", 1.2)

    def wall(posts: tuple[int, ...], bolts: range) -> str:
        shapes = _ground("#4d3423")
        for x in posts:
            shapes += rect(x - 3.3, 0, 6.6, 60, "#8a5d3b") + rect(x - 2.2, 0, 2, 60, "#a0704a")
            for y in (21, 23, 25, 27):
                shapes += line(f"M{x - 5} {y}h10", "#6b5230", 2.4) + line(f"M{x - 5} {y}h10", ROPE, 1.4)
            shapes += barnacles(x - 0.5, 42 + x % 3)
        shapes += rect(-80, 6, 160, 3, "#00000050") + rect(-80, 0, 160, 6, "#2b6cb0")
        shapes += rect(-80, 0, 160, 1.1, CREAM) + "".join(disc(x, 3.6, 0.8, CREAM) for x in bolts)
        return shapes + waterline(60)

    return (
        View(deck, (-80, -14, 160, 28), 90),
        View(wall((-68, 0, 68), range(-68, 69, 17)), (-80, 0, 160, 60), 90),
        View(wall((-9, 9), range(-9, 10, 18)), (-14, 0, 28, 60), 90),
    )


def _barrel() -> Painting:
    """Sixteen oak staves in iron hoops, one for each side of the prism."""
    oak = ("#b5612f", "#a85629", "#bf6c36", "#ad5c2e")
    corner = 33 / math.cos(math.pi / 16)
    lid = _ground("#4f2612") + placed(0, 0, boards(range(-33, 34, 11), -33, 66, oak), 90)
    lid += placed(0, 0, anchor("#4f261259"), scale=1.3) + ring(0, 0, 28.6, "#3a1a0a70", 2)
    lid += ring(0, 0, 32, "#cf8a4e", 5.6) + ring(0, 0, 34, IRON, 3.2)
    lid += "".join(placed(0, 0, line("M29.3 0H32.3", "#6b3a1a", 0.4), 22.5 * (n + 0.5)) for n in range(16))
    edges = [corner * math.sin((n + 0.5) * math.pi / 8) for n in range(-4, 4)]
    wall = _ground("#4f2612") + boards(edges, 0, 70, oak)
    for y, height in ((0, 4.5), (12, 5.5), (47, 5.5)):
        wall += rect(-33, y + height, 66, 1.2, "#00000050") + rect(-33, y, 66, height, IRON)
        wall += rect(-33, y + 0.4, 66, 0.8, "#7d8896")
        wall += "".join(
            disc(33 * math.sin(n * math.pi / 8), y + height * 0.6, 0.8, "#aab4c0") for n in range(-2, 3)
        )
    wall += waterline(70)
    bung = disc(0, 33.6, 4.2, "#3a1a0a") + disc(0, 33, 3.3, "#e3b877") + ring(0, 33, 1.7, "#b98a4c", 0.4)
    return (
        View(lid, (-33, -33, 66, 66), 0),
        View(wall + placed(0, 32, anchor(CREAM), scale=1.05) + starfish(15, 58, 20), (-33, 0, 66, 70), 90),
        View(wall + bung + barnacles(-12, 56), (-33, 0, 66, 70), 90),
    )


def _twins() -> Painting:
    """Two striped beacon towers with slate tops."""
    points = "".join(
        placed(0, 0, shape("M0-13L2.4-2.4L0 0z", "#93a6b8") + shape("M0-13L-2.4-2.4L0 0z", "#42546a"), 90 * n)
        for n in range(4)
    )
    slates = ("#667a90", "#60748a", "#6c8096")
    top = stones(-20, -28, 3, 5, (40 / 3, 11.2), slates) + ring(0, 0, 9, "#93a6b8", 0.7) + points
    top += line("M-19-27H19V27H-19z", "#b9c4cc", 2.2)

    def tower(half: float, features: str) -> str:
        shapes = rect(-half, 0, 2 * half, 70, CREAM)
        shapes += rect(-half, 6, 2 * half, 13, RED) + rect(-half, 32, 2 * half, 13, RED)
        shapes += stones(
            -half, 6, round(half / 5), 6, (2 * half / round(half / 5), 6.5), ("#0000", "#00000010")
        )
        shapes += rect(-half, 55, 2 * half, 15, "#4c5560")
        shapes += stones(-half, 55, 3, 2, (2 * half / 3, 7.5), ("#8f99a3", "#9aa4ad"))
        shapes += rect(-half, 6, 2 * half, 1.6, "#00000040") + rect(-half, 0, 2 * half, 6, "#42546a")
        shapes += "".join(
            rect(x - 1.5, 1.6, 3, 2.8, "#ffd75e", 0.7) for x in range(4 - int(half), int(half), 8)
        )
        return shapes + features

    door = shape("M-6 55V43a6 6 0 0 1 12 0V55z", "#b9c4cc") + shape(
        "M-4.6 55V43a4.6 4.6 0 0 1 9.2 0V55z", "#25476b"
    )
    door += line("M-1.5 39V54.6M1.5 39V54.6", "#183250", 0.35) + disc(3, 48, 0.55, BRASS)
    front = tower(20, door + porthole(0, 25.5, 2.8))
    return (
        View(_ground("#42546a") + placed(-45, 0, top) + placed(45, 0, top), (-65, -28, 130, 56)),
        View(
            _ground(CREAM) + placed(-45, 0, front) + placed(45, 0, front) + waterline(70), (-65, 0, 130, 70)
        ),
        View(tower(28, porthole(-11, 25.5, 2.8) + porthole(11, 25.5, 2.8)) + waterline(70), (-28, 0, 56, 70)),
    )


def _steps() -> Painting:
    """A stone quay. The upper level is paved in another colour, so that the step shows from above too."""
    kerb, blocks = "#d8d3c4", ("#b3ab99", "#a59e8e", "#bdb5a2", "#9c978b")
    top = _ground("#4b5259") + stones(-55, -30, 4, 5, (13.75, 12), ("#76838c", "#6e7b85", "#7e8a92"))
    top += stones(0, -30, 4, 6, (13.75, 10), ("#b06a52", "#a8624c", "#b8735a"))
    top += (
        line("M0-29H-54V29H0", kerb, 2.2)
        + rect(-2.5, -30, 2.5, 60, "#00000030")
        + line("M1-29H54V29H1z", kerb, 2.2)
    )

    def wall(half: int, columns: int) -> str:
        shapes = _ground("#5f5c55") + stones(-half, -12, columns, 8, (2 * half / columns, 9), blocks)
        return shapes + rect(-half, -12, 2 * half, 3, kerb) + rect(-half, -9, 2 * half, 0.9, "#00000040")

    arch = shape("M14 60V32a14 14 0 0 1 28 0V60z", kerb) + shape("M18 60V32a10 10 0 0 1 20 0V60z", "#1c2f3a")
    arch += "".join(placed(28, 32, line("M10 0H14", "#5f5c55", 0.5), -30 * n) for n in range(7))
    arch += line("M23 24V60M28 22.5V60M33 24V60M18.5 34H37.5M18.5 44H37.5", "#56626e", 0.9)
    rungs = "M-42 1V60M-33 1V60" + "".join(f"M-42 {y}h9" for y in range(7, 60, 6))
    ladder = placed(0.7, 0.8, line(rungs, "#00000045", 1.4)) + line(rungs, "#c2402e", 1.3)
    mooring = disc(0, 0, 1.8, IRON) + ring(0, 4.6, 4, "#00000040", 1.3) + ring(0, 4, 4, IRON, 1.3)
    front = wall(55, 6) + rect(-55, 0, 55, 3, kerb) + rect(-55, 3, 55, 0.9, "#00000040")
    front += arch + ladder + placed(-12, 17, mooring) + waterline(60) + starfish(-4, 47, 10)
    end = wall(30, 3) + rect(-30, 0, 60, 3, kerb) + rect(-30, 3, 60, 0.9, "#00000040")
    end += lifebuoy(0, 22) + waterline(60) + barnacles(16, 46)
    return View(top, (-55, -30, 110, 60)), View(front, (-55, -12, 110, 72)), View(end, (-30, -12, 60, 72))


def _wreck() -> Painting:
    """A ship that is holed and sinking by the stern."""
    timber, hull = ("#86684a", "#7c5f43", "#8f7050", "#806548"), ("#27566e", "#234e65", "#2c5f78", "#255269")
    deck = _ground("#3b2b1e") + placed(0, 0, boards(range(-28, 29, 7), -56, 112, timber), 90)
    deck += line("M-30-21v7M8-14v7M-44 7v7M-6 14v7M30 0v7M-16 21v7M-2-28v7", "#3b2b1e", 0.4)
    deck += rect(-38, -9, 22, 18, "#a3835c", 1) + "".join(
        rect(-36 + 3.8 * column, -7 + 3.8 * row, 2.6, 2.6, "#3b2b1e")
        for column in range(5)
        for row in range(4)
    )
    deck += disc(14, 0, 6, IRON) + disc(14, 0, 4.8, "#b08d60") + ring(14, 0, 3, "#86684a", 0.4)
    deck += ring(14, 0, 1.4, "#86684a", 0.4)
    deck += shape("M-56-28H-43q-5 6-2 11t-4 12t2 14t-1 9t5 10H-56z", "#2f8f6c55")
    deck += line("M-53.4-27H26.4L53.2 0L26.4 27H-53.4z", "#c8503a", 2.4)
    strakes = _ground("#142f3e") + placed(0, 0, boards(range(-70, 1, 7), -70, 140, hull), -90)
    strakes += rect(-70, 14, 140, 2, "#00000055") + rect(-70, -9, 140, 12, "#c8503a")
    strakes += (
        rect(-70, 3, 140, 10.5, "#e9d9ae")
        + rect(-70, 3, 140, 0.8, "#00000040")
        + rect(-70, 12.4, 140, 1.4, BRASS)
    )
    strakes += rect(-70, 42, 140, 30, "#a8402fe0") + rect(-70, 41, 140, 1.3, CREAM)
    hole = "M-22 22l6-2.5l3 3l7-3l-1 4.5l6 2l-5 3l3 5l-8-1l-3 4l-4-4l-7 1.5l3-5.5l-4-3z"
    front = strakes + "".join(porthole(x, 8, 2.3) for x in (-42, -24, -6, 12))
    front += line(hole, "#b08d60", 1.6) + shape(hole, "#0c1c26") + line("M-16 21V34M-9 22V33", "#5c452e", 1.3)
    front += (
        disc(38, 8, 1.8, IRON) + line("M38 8V17", "#aab4c0", 0.9) + placed(38, 25, anchor("#c5ccd4"), 8, 0.8)
    )
    stern = strakes + "".join(
        rect(x - 5.5, 19, 11, 12, BRASS, 1.2)
        + rect(x - 4.5, 20, 9, 10, "#17465e", 0.6)
        + line(f"M{x} 20v10m-4.5-5h9", BRASS, 0.6)
        for x in (-14, 0, 14)
    )
    stern += placed(0, 8, line("M-14 0q3.5-3 7 0t7 0t7 0t7 0", "#c8503a", 1.1))
    return (
        View(deck, (-54.5, -28, 110.9, 56), 0),
        View(
            placed(0, 0, front, -8) + waterline(50) + barnacles(16, 37) + starfish(-38, 39, 0),
            (-54.5, -7.7, 110.9, 57.7),
            0,
        ),
        View(placed(0, 7.7, stern) + waterline(50), (-28, -7.7, 56, 57.7), 0),
    )
