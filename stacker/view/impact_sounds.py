"""The sounds of an outcome: knocks from the engine's real impacts, creaks from real motion, and splashes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from boardgames.ui import sound
from stacker.raft.kit import Kit
from stacker.raft.outcome import Outcome
from stacker.view.hand_motion import largest_shift

_LOUDEST_KNOCK_MM_S = 260.0
_KNOCKS_AT_ONCE = 2
# Under the hand, the pile creaks as its largest shift passes each of these, louder and higher each time.
_CREAKS_AT_MM = (0.6, 1.5, 3.0, 5.0, 8.0, 12.0)
# With no hand on it, it creaks once.
_GIVES_WAY_MM = 1.5


class Cue(NamedTuple):
    """The arguments of `sound.play`."""

    name: str
    volume: float = 1.0
    pitch: float = 1.0


def play_between(outcome: Outcome, start: float, end: float, kit: Kit) -> None:
    for cue in cues_between(outcome, start, end, kit):
        sound.play(*cue)


def cues_between(outcome: Outcome, start: float, end: float, kit: Kit) -> Iterator[Cue]:
    """The sounds of what happens from `start` seconds up to, but not including, `end`."""
    yield from _creak(outcome, start, end, kit)
    speeds = sorted(impact.speed for impact in outcome.impacts if start <= impact.seconds < end)
    for speed in speeds[-_KNOCKS_AT_ONCE:]:
        yield Cue("wood", min(1.0, 0.15 + speed / _LOUDEST_KNOCK_MM_S))
    if fallen := [splash.piece for splash in outcome.fallen if start <= splash.seconds < end]:
        yield Cue("splash", 0.55 if all(kit.is_chest(piece) for piece in fallen) else 1.0)


def _creak(outcome: Outcome, start: float, end: float, kit: Kit) -> Iterator[Cue]:
    if start >= min(end, outcome.track.seconds):
        return
    before, after = (largest_shift(outcome, seconds, kit).millimetres for seconds in (start, end))
    if not (outcome.hand and outcome.hand.holds(end)):
        if before < _GIVES_WAY_MM <= after:
            yield Cue("creak", 0.7)
    elif passed := [index for index, shift in enumerate(_CREAKS_AT_MM) if before < shift <= after]:
        strain = passed[-1] / (len(_CREAKS_AT_MM) - 1)
        yield Cue("creak", 0.3 + 0.7 * strain, 0.8 + 0.5 * strain)
