"""The buttons of the set-up screen behind which the rarely used choices are folded."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from boardgames.core.game import AnyGame
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.rect import Rect
    from boardgames.ui.screen import ScreenHost
    from stacker.app.game_setup import GameSetup


class SetupContext(Protocol):
    """What the parts of the set-up screen may ask of it."""

    app: ScreenHost
    game: AnyGame
    setup: GameSetup

    def change(self, setup: GameSetup) -> None: ...


# They share the row at the foot of the house rules.
TABLE_BUTTONS: tuple[Callable[[Canvas, Rect, SetupContext], None], ...] = ()


def has_seat_button(ctx: SetupContext, index: int) -> bool:
    return False


def seat_button(c: Canvas, rect: Rect, ctx: SetupContext, index: int) -> None:
    """Draws the button beside a seat's name."""
