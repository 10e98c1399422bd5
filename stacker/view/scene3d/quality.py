"""Quality presets, and the choice of one by measured frame time."""

from __future__ import annotations

from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Quality:
    name: str
    shadow_texels: int
    soft_shadows: bool
    animated_sea: bool
    samples: int
    anisotropy: int
    # A larger picture is drawn at this many pixels and stretched.
    max_pixels: int
    # Whether a piece casts a shadow while it is aimed. The shadow map is then rendered in every frame.
    ghost_shadows: bool = True
    # The scene is drawn this many times as wide and high, and then shrunk.
    oversampling: float = 1.0


LOW = Quality(
    "low",
    1024,
    soft_shadows=False,
    animated_sea=False,
    samples=0,
    anisotropy=1,
    max_pixels=1920 * 1080,
    ghost_shadows=False,
)
MEDIUM = Quality(
    "medium", 2048, soft_shadows=False, animated_sea=True, samples=2, anisotropy=1, max_pixels=2560 * 1600
)
HIGH = Quality(
    "high", 2048, soft_shadows=True, animated_sea=True, samples=4, anisotropy=4, max_pixels=7680 * 4320
)
PRESETS = {preset.name: preset for preset in (LOW, MEDIUM, HIGH)}

_SOFTWARE_DRIVERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render", "gdi generic")
_SLOWEST_FRAME_SECONDS = 1 / 28
_SAMPLE_FRAMES = 24


class AutoQuality:
    """Guesses a preset from the driver's name, and lowers it while frames take too long."""

    def __init__(self, driver_name: str) -> None:
        self.quality = LOW if any(name in driver_name.lower() for name in _SOFTWARE_DRIVERS) else HIGH
        self._frame_times: list[float] = []

    def add_frame_time(self, seconds: float) -> None:
        """Takes the time between two frames that were drawn in a row."""
        self._frame_times.append(seconds)
        # A very slow machine decides early, since the full sample would take it too long.
        if len(self._frame_times) >= _SAMPLE_FRAMES or (
            len(self._frame_times) >= 5 and sum(self._frame_times) > 1.5
        ):
            if median(self._frame_times) > _SLOWEST_FRAME_SECONDS:
                self.quality = MEDIUM if self.quality is HIGH else LOW
            self._frame_times.clear()
