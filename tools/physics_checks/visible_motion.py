"""When the motion of a track is over to the eye, and when that moment is on screen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from stacker.physics.kinematics import Extents
from stacker.raft.kit import standard_kit
from stacker.raft.track import FRAME_RATE

VISIBLE_MM = 0.2


def visible_seconds(result: dict[str, Any]) -> float:
    """The time in the track at which its visible motion ends."""
    if not result["moving"]:
        return 0.0
    frames, extents = np.array(result["frames"]), Extents(standard_kit(), result["moving"])
    away = [extents.shifted(frame, frames[-1]).max() >= VISIBLE_MM for frame in frames]
    return max((frame + 1 for frame, visible in enumerate(away) if visible), default=0) / FRAME_RATE


def shown_at(seconds: float, sent: Sequence[Sequence[float]]) -> float:
    """When that time of a track is on screen. `sent` has the end of each part, and when it was ready."""
    clock = shown = 0.0
    for end, ready in sent:
        if shown < seconds:
            clock = max(clock, ready) + min(end, seconds) - shown
            shown = end
    return clock
