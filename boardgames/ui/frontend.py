"""What a game gives the shell. Importing this is cheap."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from boardgames.core.game import AnyGame
    from boardgames.core.match import AnyMatch
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.keys import KeyAction
    from boardgames.ui.prefs import Pref
    from boardgames.ui.rect import Rect
    from boardgames.ui.screen import Screen


@dataclass(frozen=True)
class RulesPage:
    """Translated text, with a blank line between paragraphs. `picture` draws into 480 by 440 units."""

    title: str
    text: str
    picture: Callable[[Canvas, Rect], object] | None = None


@dataclass(frozen=True)
class GameFrontend:
    game: AnyGame
    # A 4:3 SVG: its text, or its path under assets/. Its edges may be cropped.
    art: str
    colour: str
    play: Callable[[AnyMatch], Screen]
    review: Callable[[AnyMatch], Screen]
    rules: Callable[[], Sequence[RulesPage]]
    actions: Sequence[KeyAction] = ()
    # The untranslated label of a set-up switch by which the table agrees to hints. Empty: no such switch.
    hints_switch: str = ""
    # The game's own settings, which set-up shows: each with its untranslated label and explanation.
    switches: Sequence[tuple[Pref[bool], str, str]] = ()
