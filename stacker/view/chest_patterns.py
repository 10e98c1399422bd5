"""How a chest is painted, as SVG shapes on a 100 by 80 face. The scene and the player cards share them.

A chest shows its owner's colour and emblem. Where a player has several colours, its own shows on the straps.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache

from boardgames.core.assets import asset_path
from boardgames.ui import theme

_BRASS = "#ffd66b"
_COLOUR_COUNT = len(theme.PLAYERS)


@dataclass(frozen=True)
class ChestPattern:
    body: str
    straps: str
    ink: str
    emblem: str


def chest_pattern(colour: int, players: int, styles: theme.Styles = theme.PLAYERS) -> ChestPattern:
    seat, rank = divmod(colour, _COLOUR_COUNT // players)
    # Further colours are those of the empty seats, so none is ever an opponent's.
    own = styles[(seat + rank * players) % _COLOUR_COUNT]
    owner = own if players == 1 else styles[seat % _COLOUR_COUNT]
    straps = theme.mix(own.colour, "#000000", 0.35) if own is owner else own.colour
    return ChestPattern(owner.colour, straps, owner.ink, owner.emblem)


def chest_top(pattern: ChestPattern) -> str:
    return _panel(pattern, theme.mix(pattern.body, "#ffffff", 0.08)) + _emblem(pattern, 50, 40, 58)


def chest_front(pattern: ChestPattern) -> str:
    return (
        _panel(pattern, pattern.body)
        + _lid_seam(pattern)
        + _emblem(pattern, 50, 53, 40)
        + f'<rect x="41" y="14" width="18" height="17" rx="4" fill="{_BRASS}"'
        ' stroke="#8a5a12" stroke-width="2"/>'
        '<circle cx="50" cy="23" r="3" fill="#5a3a0c"/>'
    )


def chest_side(pattern: ChestPattern) -> str:
    return _panel(pattern, pattern.body) + _lid_seam(pattern) + _emblem(pattern, 50, 52, 44)


def _panel(pattern: ChestPattern, fill: str) -> str:
    studs = "".join(f'<circle cx="{x}" cy="{y}" r="3" fill="{_BRASS}"/>' for x in (8, 92) for y in (11, 69))
    return (
        f'<rect width="100" height="80" fill="{fill}"/>'
        f'<path d="M7 0V80M93 0V80" stroke="{pattern.straps}" stroke-width="14"/>{studs}'
        f'<rect width="100" height="80" fill="none" stroke="{_dark(pattern)}" stroke-width="5"/>'
    )


def _lid_seam(pattern: ChestPattern) -> str:
    return f'<path d="M0 22H100" stroke="{_dark(pattern)}" stroke-width="4"/>'


def _dark(pattern: ChestPattern) -> str:
    return theme.mix(pattern.body, "#101820", 0.55)


def _emblem(pattern: ChestPattern, x: float, y: float, size: float) -> str:
    place = f"translate({x - size / 2} {y - size / 2}) scale({size / 256})"
    return f'<g transform="{place}" fill="{pattern.ink}">{_icon_shapes(pattern.emblem)}</g>'


@cache
def _icon_shapes(name: str) -> str:
    return re.sub(r"</?svg[^>]*>", "", asset_path("icons", f"{name}.svg").read_text(encoding="utf-8"))
