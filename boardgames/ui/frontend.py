"""What a game supplies to the launcher, the set-up screen and the library. Importing this is cheap."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from boardgames.core.i18n import N_
from boardgames.ui.record_presenter import RecordPresenter

if TYPE_CHECKING:
    from boardgames.core.game import AnyGame, Options, OptionValue
    from boardgames.core.match import AnyMatch
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.keys import KeyAction
    from boardgames.ui.prefs import Pref
    from boardgames.ui.rect import Rect
    from boardgames.ui.screen import Screen


@dataclass(frozen=True)
class RulesPage:
    """One page of a game's rules.

    Its texts are translated, and a blank line separates paragraphs. `picture` draws into 480 by 440 units.
    """

    title: str
    text: str
    picture: Callable[[Canvas, Rect], object] | None = None


@dataclass(frozen=True)
class GameFrontend:
    """A game's art, screens and keys. Its callables import what they need only when they are called."""

    game: AnyGame
    # The cover, a 4:3 SVG, given as its source or as its path under assets/. Its edges may be cropped.
    art: str
    colour: str
    play: Callable[[AnyMatch], Screen]
    review: Callable[[AnyMatch], Screen]
    rules: Callable[[], Sequence[RulesPage]]
    actions: Sequence[KeyAction] = ()
    # The untranslated label of the set-up switch that allows hints. It is empty if the game has no hints.
    hints_switch: str = ""
    # The game's own settings. Set-up shows each with its untranslated label and explanation.
    switches: Sequence[tuple[Pref[bool], str, str]] = ()
    # Makes the play screen of the game's tutorial, which has a `Coach`.
    tutorial: Callable[[], Screen] | None = None
    presenter: Callable[[], RecordPresenter] = RecordPresenter
    # What `GameScreen.on_time_up` does in this game, untranslated.
    when_time_is_up: str = N_("The easy bot finishes the turn.")
    # Makes the dialog that exports the best moments of the series that a match belongs to.
    reel: Callable[[AnyMatch], Screen] | None = None
    # Draws the `pictured` options for set-up, into 360 by 122 units. It is given all options, the number of
    # players, and a callback that takes an option's name and new value.
    draw_picture_options: (
        Callable[[Canvas, Rect, Options, int, Callable[[str, OptionValue], None]], object] | None
    ) = None
