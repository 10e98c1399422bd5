"""Shows one point of a match, and plays the move that led there."""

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
    def __init__(self, match: PoolMatch, number: int, start_tween: Callable[[float], Tween]) -> None:
        self._match, self._start_tween = match, start_tween
        self.show(number)

    def show(self, number: int, animated: bool = False) -> None:
        self._still = Snapshot.of(self._match, number)
        self._logs: dict[tuple[str, int], list[LogLine]] = {}
        self._heard = 0.0
        self._tween: Tween | None = self._start_tween(self._still.seconds) if animated else None

    @property
    def moment(self) -> Snapshot:
        if self._tween is None or prefs.REDUCED_MOTION.get():
            return self._still
        return replace(self._still, t=self._tween.t)

    def log(self, revealing: bool = False) -> list[LogLine]:
        """While the cards turn over, the log does not run ahead of them."""
        key = language(), self._still.number - revealing
        if key not in self._logs:
            self._logs[key] = texts.log(self._match, key[1])
        return self._logs[key]

    def play_sounds(self) -> None:
        """Call on every tick."""
        if self._tween and self._heard < 1:
            for seconds, name in _cues(self._still):
                if self._heard <= seconds / self._still.seconds < self._tween.t:
                    sound.play(name)
            self._heard = self._tween.t


def _cues(moment: Snapshot) -> list[tuple[float, str]]:
    if moment.is_reveal:
        return [(turn_order.FLIPS, "card"), (turn_order.HAS_GIVEN - 0.1, "coin")]
    if moment.is_swap:
        return [(terrace.LANDS * 0.6, "whoosh"), (terrace.SPLASHES, "splash")]
    if moment.laid_place is not None:
        return [(terrace.LANDS * 0.7, "place")]
    return [] if moment.before.turn else [(0, "card")]
