"""Cards and guests glide to wherever they are drawn next, and fly off or fade once they are drawn no more."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass

from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect

Paint = Callable[[Canvas, Rect], object]
CARDS, FIGURES, FLYING = range(3)
_SECONDS = 0.34


@dataclass(frozen=True)
class _Piece:
    here: Rect
    paint: Paint
    layer: int


class MovingPieces:
    """In each frame, call `begin`, then `put` for every piece, then `draw`."""

    def __init__(self) -> None:
        self._now: dict[Hashable, _Piece] = {}
        self._earlier: dict[Hashable, _Piece] = {}
        self._leaving: dict[Hashable, tuple[_Piece, Rect | None]] = {}
        self._viewer_key: Hashable = None

    def begin(self, viewer_key: Hashable) -> None:
        """Starts a frame. A new `viewer_key` drops all old pieces, so that no hand fades before another
        player.
        """
        self._earlier, self._now = self._now, {}
        if viewer_key != self._viewer_key:
            self._viewer_key, self._earlier, self._leaving = viewer_key, {}, {}

    def put(
        self,
        c: Canvas,
        key: Hashable,
        rect: Rect,
        paint: Paint,
        layer: int = CARDS,
        start: Rect | None = None,
        delay: float = 0,
        seconds: float = _SECONDS,
    ) -> None:
        """Adds a piece that glides to `rect`. A new piece sets out from `start` after `delay` seconds."""
        here = c.glide(key, rect, seconds, start, delay)
        self._leaving.pop(key, None)
        travels = abs(here.x - rect.x) + abs(here.y - rect.y) > 40
        if here != start or not delay:
            self._now[key] = _Piece(here, paint, FLYING if travels else layer)

    def earlier(self, key: Hashable) -> Rect | None:
        """Where the piece was in the last frame, or None."""
        return piece.here if (piece := self._earlier.get(key)) else None

    def where(self, key: Hashable) -> Rect | None:
        return piece.here if (piece := self._now.get(key)) else None

    def draw(self, c: Canvas, exit_targets: Mapping[Hashable, Rect]) -> None:
        """Draws all pieces. One that was not put in this frame flies to its exit target, or else fades."""
        for key in self._earlier.keys() - self._now.keys():
            self._leaving[key] = self._earlier[key], exit_targets.get(key)
        self._earlier = {}
        for key in [key for key, (_piece, goal) in self._leaving.items() if goal is None]:
            self._leave(c, key)
        for piece in sorted(self._now.values(), key=lambda piece: piece.layer):
            piece.paint(c, piece.here)
        for key in [key for key, (_piece, goal) in self._leaving.items() if goal]:
            self._leave(c, key)

    def _leave(self, c: Canvas, key: Hashable) -> None:
        piece, goal = self._leaving[key]
        share = c.glide((MovingPieces, key), 1.0, 0.8 if goal else 0.22, start=0.0)
        if share >= 1:
            del self._leaving[key]
            return
        here = piece.here
        x, y = goal.centre if goal else here.centre
        scale = 1 - share * (0.7 if goal else 0.1)
        opacity = min(1, 8 * (1 - share)) if goal else 1 - share
        with c.at(here.cx + (x - here.cx) * share, here.cy + (y - here.cy) * share, scale, opacity=opacity):
            piece.paint(c, Rect.around(0, 0, here.w, here.h))
