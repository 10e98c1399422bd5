"""Animates the last move of a match, with its sounds and its log."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from boardgames.core.i18n import language
from boardgames.pool.scene import terrace, texts, turn_order
from boardgames.pool.scene.snapshot import PoolMatch, Snapshot
from boardgames.ui import prefs, sound
from boardgames.ui.motion import Tween
from boardgames.ui.texts import LogLine


class MoveAnimation:
    """Provides each frame's snapshot. `start_tween` starts a tween of the given seconds on the screen."""

    def __init__(self, match: PoolMatch, move_count: int, start_tween: Callable[[float], Tween]) -> None:
        self._match, self._start_tween = match, start_tween
        self.show(move_count)

    def show(self, move_count: int, animated: bool = False) -> None:
        """Shows the state after `move_count` moves. If `animated`, the last of them is played first."""
        self._at_rest = Snapshot.of(self._match, move_count)
        self._logs: dict[tuple[str, int], list[LogLine]] = {}
        self._sounded = 0.0  # the progress up to which sounds have been played
        self._tween: Tween | None = self._start_tween(self._at_rest.seconds) if animated else None

    @property
    def snapshot(self) -> Snapshot:
        if self._tween is None or prefs.REDUCED_MOTION.get():
            return self._at_rest
        return replace(self._at_rest, progress=self._tween.t)

    def log_lines(self, revealing: bool = False) -> list[LogLine]:
        """The log up to the move shown. While `revealing` it leaves that move out, which would name the
        cards.
        """
        key = language(), self._at_rest.move_count - revealing
        if key not in self._logs:
            self._logs[key] = texts.log_lines(self._match, key[1])
        return self._logs[key]

    def play_sounds(self) -> None:
        """Plays the sounds that the animation has reached since the last call. Call it on every tick."""
        if self._tween and self._sounded < 1:
            for seconds, name in _sound_times(self._at_rest):
                if self._sounded <= seconds / self._at_rest.seconds < self._tween.t:
                    sound.play(name)
            self._sounded = self._tween.t


def _sound_times(snapshot: Snapshot) -> list[tuple[float, str]]:
    """The move's sounds, each as seconds into the animation and a name."""
    if snapshot.is_reveal:
        return [(turn_order.FLIP_BEGINS, "card"), (turn_order.PASSING_ENDS - 0.1, "coin")]
    if snapshot.is_swap:
        return [(terrace.TOWEL_LANDS * 0.6, "whoosh"), (terrace.TOWEL_SPLASHES, "splash")]
    if snapshot.laid_place is not None:
        return [(terrace.TOWEL_LANDS * 0.7, "place")]
    return [] if snapshot.before.turn else [(0, "card")]
