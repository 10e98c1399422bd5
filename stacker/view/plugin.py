"""The seam for what is added to a game of Raft: replays, the X-ray, a record to beat, a coach."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from boardgames.core.live_match import MoveApplied
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.rect import Rect
    from stacker.raft.moves import Move
    from stacker.raft.pieces import Vec3
    from stacker.view.scene3d.piece_batch import Appearance
    from stacker.view.screen import RaftScreen


class ScreenPlugin:
    """Override what you need. `screen` is set before `enter`; `screen.refresh()` has the scene drawn anew."""

    screen: RaftScreen

    def enter(self) -> None:
        """The screen's viewport is ready."""

    def leave(self) -> None:
        """The screen is closing."""

    def update(self, dt: float) -> None:
        """Every tick."""

    def draw_under(self, c: Canvas) -> None:
        """Over the scene, and under the HUD."""

    def draw(self, c: Canvas, side: Rect) -> None:
        """Over the HUD. `side` is the free part of the left column, below the players' cards."""

    def prompt(self, usual: str) -> str:
        return usual

    def appearances(self) -> dict[int, Appearance]:
        """Tints and ghosting; those of the hand go over them."""
        return {}

    def landmarks(self) -> list[Vec3]:
        """What the camera must keep in frame besides the raft."""
        return []

    def refusal(self, move: Move) -> str | None:
        """Why a person may not play this legal move now."""
        return None

    def on_shown(self) -> None:
        """`screen.state` has changed: a move has been shown to its end, or undone."""

    def on_fall(self, played: MoveApplied, then: Callable[[], None]) -> bool:
        """The penalty chests have landed. True holds the game until `then` is called."""
        return False
