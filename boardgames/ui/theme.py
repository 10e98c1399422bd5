"""The colours and player styles of all games. A colour is "#rrggbb" or "#rrggbbaa", as in SVG."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeAlias

from boardgames.core.bot_characters import character_of
from boardgames.core.players import Player, style_order

Colour: TypeAlias = str

INK = "#1d3149"
MUTED = "#5d6e80"
WHITE = "#ffffff"
PAPER = "#fffaf0"
SAND = "#f3e7d0"
LINE = "#dccdb0"
SEA = "#25b7c4"
DEEP = "#0e6a85"
SUN = "#ffc83d"
GOLD = "#c8860d"
PALE_GOLD = "#ffe9a8"
CORAL = "#f2674a"
GOOD = "#1f9163"
BAD = "#d23b3b"
SHADOW = "#0a28404d"
SCRIM = "#0b2238a6"


@lru_cache(maxsize=4096)
def rgba(colour: Colour) -> tuple[float, float, float, float]:
    digits = colour[1:] if len(colour) > 5 else "".join(2 * digit for digit in colour[1:])
    red, green, blue, opacity = bytes.fromhex(digits.ljust(8, "f"))
    return red / 255, green / 255, blue / 255, opacity / 255


@lru_cache(maxsize=4096)
def mix(first: Colour, second: Colour, share: float) -> Colour:
    """Interpolates from `first` (`share` 0) to `second` (`share` 1)."""
    share = min(1.0, max(0.0, share))
    parts = bytes(round(255 * (a + (b - a) * share)) for a, b in zip(rgba(first), rgba(second), strict=True))
    return "#" + (parts[:3] if parts[3] == 255 else parts).hex()


def alpha(colour: Colour, opacity: float) -> Colour:
    solid = mix(colour, colour, 0)[:7]
    return mix(solid + "00", solid, opacity)


@dataclass(frozen=True)
class PlayerStyle:
    """A seat's colour, emblem and pattern, since colour alone is not enough. `ink` reads on `colour`."""

    colour: Colour
    ink: Colour
    emblem: str
    tile: str
    # A bot's face, as an SVG file under assets/.
    face: str = ""

    def pattern(self, width: float, height: float, size: float = 20) -> str:
        """Returns SVG elements that fill a box at the origin with the seat's colour and pattern."""
        name = f"p{self.colour[1:]}s{round(size * 10)}"
        box = f'<rect width="{width}" height="{height}"'
        return (
            f'<pattern id="{name}" width="{size}" height="{size}" viewBox="0 0 20 20" '
            f'patternUnits="userSpaceOnUse"><g fill="{self.ink}" opacity=".4">{self.tile}</g></pattern>'
            f'{box} fill="{self.colour}"/>{box} fill="url(#{name})"/>'
        )


PLAYERS = (
    PlayerStyle("#dc4426", WHITE, "heart-fill", '<path d="M0 6h20v8H0z"/>'),
    PlayerStyle("#2b7de9", WHITE, "anchor", '<circle cx="10" cy="10" r="4.5"/>'),
    PlayerStyle("#ffcb1f", INK, "star-fill", '<path d="M0 0h10v20h10V10H0z"/>'),
    PlayerStyle("#6fdcb4", INK, "club-fill", '<path d="M0 10l10-8 10 8v7L10 9 0 17z"/>'),
    PlayerStyle("#54278f", WHITE, "moon-fill", '<path d="M10 3l7 7-7 7-7-7z"/>'),
    PlayerStyle(
        "#33302e", WHITE, "lightning-fill", '<path d="M0 0h5L0 5zM15 0h5v5L5 20H0v-5zM20 15v5h-5z"/>'
    ),
)


# Six styles: one for each seat, and then those of the empty seats.
Styles: TypeAlias = tuple[PlayerStyle, ...]


def seat_styles(players: Sequence[Player]) -> Styles:
    faces = {seat: character_of(player.bot).face for seat, player in enumerate(players) if player.bot}
    return tuple(
        replace(PLAYERS[style], face=faces[seat]) if seat in faces else PLAYERS[style]
        for seat, style in enumerate(style_order(players))
    )
