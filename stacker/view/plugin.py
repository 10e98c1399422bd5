"""The base of whatever is added to the Raft screen, such as instant replays, the X-ray or a goal panel."""

from __future__ import annotations

from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from boardgames.ui.result_dialog import MakeResult
from stacker.raft.moves import Move
from stacker.raft.pose import Vec3
from stacker.raft.state import State
from stacker.turn.snapshot import TurnSnapshot
from stacker.view.context import ScreenContext
from stacker.view.scene3d.piece_batch import Appearance


class ScreenPlugin:
    """Every hook does nothing unless it is overridden. `context` is set before `enter`."""

    context: ScreenContext

    def enter(self) -> None:
        """Called when the screen has opened."""

    def leave(self) -> None:
        """Called when the screen closes."""

    def update(self, dt: float) -> None:
        """Called on every tick while the screen is on top."""

    def on_step(self, state: State) -> None:
        """Called when a new state is shown: at the start, after a move, or after an undo."""

    def on_fall(self) -> None:
        """Called when a fall and its penalty have been shown. The game waits for a screen pushed here."""

    def result_screen(self) -> MakeResult | None:
        """Returns what makes the screen that replaces the usual result dialog, if any does."""
        return None

    def draw_under_hud(self, c: Canvas, turn: TurnSnapshot) -> None:
        """Draws between the scene and the HUD."""

    def draw(self, c: Canvas, side: Rect, turn: TurnSnapshot) -> None:
        """Draws over the HUD. `side` is the free part of the left column, below the players' panels."""

    def draw_beside_result(self, c: Canvas) -> None:
        """Draws what stays usable while a solo game's result dims the screen."""

    def prompt(self, usual: str, turn: TurnSnapshot) -> str:
        """Returns the text for the prompt bar."""
        return usual

    def appearances(self, turn: TurnSnapshot) -> dict[int, Appearance]:
        """Returns tints and opacities by piece. Those of the aim take precedence."""
        return {}

    def landmarks(self) -> list[Vec3]:
        """Returns the points that the camera must keep in frame besides the raft."""
        return []

    def veto(self, move: Move) -> str | None:
        """Returns why a person may not play this legal move, or None if they may."""
        return None
