"""Quality presets, and the choice of one by measured frame time."""

from __future__ import annotations

from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Quality:
    name: str
    shadow_texels: int
    soft_shadows: bool
    rich_sea: bool
    samples: int
    anisotropy: int
    # A larger picture is drawn at this many pixels and stretched.
    most_pixels: int


LOW = Quality(
    "low", 1024, soft_shadows=False, rich_sea=False, samples=0, anisotropy=1, most_pixels=1920 * 1080
)
MEDIUM = Quality(
    "medium", 2048, soft_shadows=False, rich_sea=True, samples=2, anisotropy=1, most_pixels=2560 * 1600
)
HIGH = Quality(
    "high", 2048, soft_shadows=True, rich_sea=True, samples=4, anisotropy=4, most_pixels=7680 * 4320
)
PRESETS = {preset.name: preset for preset in (LOW, MEDIUM, HIGH)}

_SOFTWARE = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render", "gdi generic")
_SLOWEST_FRAME_SECONDS = 1 / 28
_FRAMES_TO_JUDGE = 24


class AutoQuality:
    """Starts from what the renderer is likely to manage, and steps down while frames take too long."""

    def __init__(self, renderer: str) -> None:
        self.quality = LOW if any(name in renderer.lower() for name in _SOFTWARE) else HIGH
        self._frames: list[float] = []

    def measured(self, seconds: float) -> None:
        """Takes the time between two frames that were drawn in a row."""
        self._frames.append(seconds)
        # A very slow machine must not have to sit through the whole count.
        if len(self._frames) >= _FRAMES_TO_JUDGE or (len(self._frames) >= 5 and sum(self._frames) > 1.5):
            if median(self._frames) > _SLOWEST_FRAME_SECONDS:
                self.quality = MEDIUM if self.quality is HIGH else LOW
            self._frames.clear()
