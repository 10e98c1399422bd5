"""The format and options of an export. Importing this module loads no renderer."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from boardgames.core.i18n import _

if TYPE_CHECKING:
    from stacker.view.scene3d.camera import CameraPose


class ClipFormat(Enum):
    GIF = ".gif"
    WEBP = ".webp"
    MP4 = ".mp4"
    PNG = ".png"

    @property
    def unavailable_reason(self) -> str:
        """A message that says why this format cannot be written here, or "" if it can."""
        if self is ClipFormat.MP4 and find_spec("av") is None:
            return _(
                'MP4 is not in Stacker’s downloads. If you installed with pip, run: pip install ".[mp4]"'
            )
        return ""


class ClipKind(Enum):
    FALL = auto()
    TIME_LAPSE = auto()
    REEL = auto()


class ClipShape(Enum):
    WIDE = "wide"
    SQUARE = "square"
    UPRIGHT = "upright"


# The long and the short side of a wide picture, the side of a square one, and frames a second.
# A GIF counts in hundredths of a second, which 20 divides.
_DEFAULT_SIZES = {
    ClipFormat.GIF: (640, 360, 480, 20),
    ClipFormat.WEBP: (854, 480, 640, 25),
    ClipFormat.MP4: (1280, 720, 960, 30),
    ClipFormat.PNG: (1920, 1080, 1440, 1),
}


@dataclass(frozen=True)
class ExportRequest:
    # Counted from 1. Only the clip of a fall has one.
    fall_number: int
    format: ClipFormat
    width: int
    height: int
    frame_rate: int
    caption: bool = True
    xray: bool = False
    # None is the automatic camera.
    camera_pose: CameraPose | None = None
    kind: ClipKind = ClipKind.FALL
    # A reel looks for the other games of the series among the player's own records, and in this folder.
    folder: Path | None = None

    @classmethod
    def with_defaults(
        cls, fall_number: int, format: ClipFormat, shape: ClipShape = ClipShape.WIDE
    ) -> ExportRequest:
        long, short, square, frame_rate = _DEFAULT_SIZES[format]
        sizes = {
            ClipShape.WIDE: (long, short),
            ClipShape.SQUARE: (square, square),
            ClipShape.UPRIGHT: (short, long),
        }
        return cls(fall_number, format, *sizes[shape], frame_rate)
