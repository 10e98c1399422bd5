"""Small SVG side views of the raft for the launcher and the rules. Units are millimetres, with y down."""

from __future__ import annotations

from stacker.view import piece_icons

_WATER = 44


def scene(shapes: str, view_box: str = "-78 -82 156 143", rounded: bool = True) -> str:
    """An SVG of the sky, the sea and the platform with `shapes` on top. The platform's top is at y = 0."""
    x, y, width, height = view_box.split()
    frame = f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{7 * rounded}"'
    piles = "".join(
        f'<rect x="{-36 + 12 * i}" width="12" height="60" rx="3" fill="{("#b06f39", "#c2834a")[i % 2]}"/>'
        for i in range(6)
    )
    lashings = "".join(f"M{left} 1.5l4 4m0-4l-4 4M{left} 23.5l4 4m0-4l-4 4" for left in (-32, 28))
    return piece_icons.svg(
        '<linearGradient id="sky" x2="0" y2="1"><stop stop-color="#8fd3f4"/>'
        '<stop offset=".7" stop-color="#e6f7f2"/>'
        f'</linearGradient><clipPath id="frame">{frame}/></clipPath><g clip-path="url(#frame)">'
        f'{frame} fill="url(#sky)"/>{_cloud(-74, -46, 0.9)}{_cloud(42, -50, 0.7)}'
        f'<rect x="-150" y="16" width="300" height="99" fill="#4fcfd6"/>{_waves(28, "#2fc0cf", 5)}'
        f'<g stroke="#7a4825" stroke-width=".8">{piles}'
        '<rect x="-37" width="74" height="7" rx="1.5" fill="#d79c5c"/>'
        '<rect x="-37" y="22" width="74" height="7" rx="1.5" fill="#d79c5c"/></g>'
        f'<path d="{lashings}" stroke="#fbefd0" stroke-width="1.5" stroke-linecap="round"/>'
        f"{shapes}{_waves(_WATER, '#ffffff', 0)}{_waves(_WATER + 2.5, '#19aec4', 0)}"
        f"{_waves(_WATER + 12, '#1299b8', 7)}</g>",
        view_box,
    )


def plank(x: float, y: float, angle: float = 0, load: str = "", length: float = 66) -> str:
    """A plank that carries the SVG elements in `load`, whose x is measured from the plank's middle."""
    board = f'<rect x="{-length / 2}" width="{length}" height="2.6" rx="1" fill="#f9d79c"'
    return at(x, y - 2.6, f'{board} stroke="#8a5a2b" stroke-width=".8"/>{load}', angle)


def figure(index: int, x: float, y: float = -0.6, angle: float = 0) -> str:
    return at(x, y, piece_icons.figure_shapes(index), angle)


def chest(seat: int, x: float, y: float = -0.4, angle: float = 0) -> str:
    return at(x, y, f'<g transform="scale(1.15)">{piece_icons.chest_shapes(seat, 6)}</g>', angle)


def splash(x: float) -> str:
    drops = ((-11, -13, 1.7), (-5, -19, 1.3), (6, -20, 1.8), (12, -12, 1.3))
    crown = '<path d="M-14 4Q-9 0-10-9Q-6-5-4-4Q-3-10 0-14Q3-10 4-4Q6-5 10-9Q9 0 14 4z"/>'
    return at(x, _WATER, f'<g fill="#fff">{crown}{"".join(_disc(*drop) for drop in drops)}</g>')


def arrow(x: float, y: float, angle: float = 0) -> str:
    """An arrow that points up, turned clockwise by `angle` degrees."""
    shape = '<path d="M0-7l6 7h-3.4v7h-5.2v-7H-6z" fill="#ffc83d" stroke="#1d3149" stroke-linejoin="round"/>'
    return at(x, y, shape, angle)


def at(x: float, y: float, shapes: str, angle: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({angle})">{shapes}</g>'


def cover() -> str:
    """The picture on Raft's card in the launcher."""
    return scene(
        plank(-22, 0)
        + plank(20, -2.6, 0)
        + plank(-42, -3.4, -2, chest(0, -26) + chest(2, -13) + figure(2, 14))
        + plank(42, -5, 5, figure(4, -22) + chest(1, 2) + figure(0, 24))
        + figure(3, -4, -5.6)
        + splash(60)
        + chest(0, 62, 25, 35)
        + figure(1, -66, _WATER + 11, -14),
        "-90 -70 180 135",
        rounded=False,
    )


def _disc(x: float, y: float, radius: float) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}"/>'


def _cloud(x: float, y: float, scale: float) -> str:
    puffs = "M0 0a6 6 0 0 1 5-9.5a10 10 0 0 1 18-5a7.5 7.5 0 0 1 12.5 4.5a5.5 5.5 0 0 1 4 10z"
    return f'<path transform="translate({x} {y}) scale({scale})" d="{puffs}" fill="#fff"/>'


def _waves(y: float, colour: str, shift: float) -> str:
    return f'<path d="M{-130 + shift} {y}{"q9 5 18 0" * 15}V120H-130z" fill="{colour}"/>'
