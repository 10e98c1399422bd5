"""The expressions that every head has, as SVG elements in millimetres with z up."""

from __future__ import annotations

from enum import IntEnum

_INK = "#22303c"
_MOUTH = "#6e1f22"


class Face(IntEnum):
    CALM = 0
    WORRIED = 1
    SCREAMING = 2
    # The eyes are squeezed shut.
    WINCING = 3
    SOAKED = 4
    HAPPY = 5


def faces(eyes: float, mouth: float | None, under: str = "", over: str = "") -> tuple[str, ...]:
    """One picture for each `Face`, with eyes and mouth at these heights, between `under` and `over`."""
    return tuple(
        f'{under}<g transform="translate(0 {eyes})">{_EYES[face]}</g>'
        f'<g transform="translate(0 {eyes}) scale(-1 1)">{_EYES[face]}</g>'
        + ("" if mouth is None else f'<g transform="translate(0 {mouth})">{_MOUTHS[face]}</g>')
        + over
        for face in Face
    )


def line(path: str, colour: str = _INK, width: float = 0.42) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def patch(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="{colour}"/>'


def dot(x: float, z: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x}" cy="{z}" r="{radius}" fill="{colour}"/>'


def band(low: float, high: float, colour: str) -> str:
    """A stripe that runs right across a picture."""
    return f'<rect x="-150" y="{low}" width="300" height="{high - low}" fill="{colour}"/>'


def _wide_eye(radius: float, pupil: float) -> str:
    return dot(1.7, 0, radius + 0.16, _INK) + dot(1.7, 0, radius, "#fff") + dot(1.6, 0, pupil, _INK)


_EYES = {
    Face.CALM: dot(1.7, 0, 0.7, _INK) + dot(1.55, 0.25, 0.2, "#fff"),
    Face.WORRIED: _wide_eye(1.1, 0.52) + line("M.7 2L2.9 1.3"),
    Face.SCREAMING: _wide_eye(1.4, 0.36),
    Face.WINCING: line("M2.7 .8L.9 0L2.7 -.8", width=0.55),
    Face.SOAKED: patch("M.6 .3A1.15 1.15 0 0 0 2.9 .3z", "#fff")
    + patch("M1.05 .3A.66 .66 0 0 0 2.35 .3z", _INK)
    + line("M.5 .3H3"),
    Face.HAPPY: line("M.8 -.3Q1.75 1.3 2.7 -.3", width=0.55),
}
_MOUTHS = {
    Face.CALM: line("M-1.4 .3Q0 -1.2 1.4 .3", _MOUTH, 0.5),
    Face.WORRIED: line("M-1.3 -.2H1.3", _MOUTH, 1.6)
    + line("M-1.3 -.2H1.3", "#fff", 1.1)
    + line("M-.6 -.7v1M.6 -.7v1", _MOUTH, 0.18),
    Face.SCREAMING: dot(0, -0.5, 1.45, _MOUTH) + dot(0, -1.2, 0.7, "#f0727a"),
    Face.WINCING: line("M-1.7 -.3l.85 .5l.85 -.6l.85 .6l.85 -.5", _MOUTH, 0.45),
    Face.SOAKED: line("M-1.3 -.5Q0 .6 1.3 -.5", _MOUTH, 0.5),
    Face.HAPPY: patch("M-1.9 .6H1.9Q1.7 -1.7 0 -1.7Q-1.7 -1.7 -1.9 .6z", _MOUTH)
    + patch("M-1.6 .5H1.6V-.1H-1.6z", "#fff"),
}
