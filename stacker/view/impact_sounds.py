"""The sounds of an outcome: knocks from the engine's real impacts, a creak, and splashes."""

from __future__ import annotations

from boardgames.ui import sound
from stacker.raft.kit import Kit
from stacker.raft.outcome import Outcome

_LOUDEST_KNOCK_MM_S = 260.0
_KNOCKS_AT_ONCE = 2
# A quiet move is over by then, so a pile that still moves is shifting or on its way down.
_CREAKS_AT_SECONDS = 0.3


def play_between(outcome: Outcome, start: float, end: float, kit: Kit) -> None:
    """Plays what happens from `start` seconds up to, but not including, `end`."""
    if start <= _CREAKS_AT_SECONDS < min(end, outcome.track.seconds):
        sound.play("creak", 0.7)
    speeds = sorted(impact.speed for impact in outcome.impacts if start <= impact.seconds < end)
    for speed in speeds[-_KNOCKS_AT_ONCE:]:
        sound.play("wood", min(1.0, 0.15 + speed / _LOUDEST_KNOCK_MM_S))
    if fallen := [splash.piece for splash in outcome.fallen if start <= splash.seconds < end]:
        sound.play("splash", 0.55 if all(kit.is_chest(piece) for piece in fallen) else 1.0)
