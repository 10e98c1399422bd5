"""What the parts of the set-up screen may ask of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from boardgames.core.game import AnyGame
    from boardgames.ui.screen import ScreenHost
    from stacker.app.game_setup import GameSetup


class SetupContext(Protocol):
    app: ScreenHost
    game: AnyGame
    setup: GameSetup

    def change(self, setup: GameSetup) -> None: ...
