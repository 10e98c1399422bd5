"""Raft for the launcher. Importing this is cheap: the scene is loaded when a game begins.

The replay viewer and solo play stand on this package, so stacker.app.raft_look adds them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames.core.i18n import N_
from boardgames.ui import theme
from boardgames.ui.look import Look, RulesPage
from stacker.game import GAME
from stacker.view import controls, diorama

if TYPE_CHECKING:
    from boardgames.core.match import AnyMatch
    from boardgames.ui.screen import Screen


def _play(match: AnyMatch) -> Screen:
    from stacker.view.screen import RaftScreen

    return RaftScreen(match)


def _rules() -> list[RulesPage]:
    from stacker.view.rules_pages import pages

    return pages()


LOOK = Look(
    GAME,
    diorama.cover(),
    theme.SEA,
    _play,
    _play,
    _rules,
    controls.ACTIONS,
    N_("Allow hints and the X-ray"),
)
