"""Pool's entry in the launcher. Its screens are imported only when they are opened."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames.pool.game import GAME
from boardgames.pool.scene.preferences import END_TURN
from boardgames.ui.frontend import GameFrontend, RulesPage

if TYPE_CHECKING:
    from boardgames.pool.scene.snapshot import PoolMatch
    from boardgames.ui.screen import Screen


def _play(match: PoolMatch) -> Screen:
    from boardgames.pool.scene.play_screen import PoolScreen

    return PoolScreen(match)


def _review(match: PoolMatch) -> Screen:
    from boardgames.pool.scene.review_screen import PoolReview

    return PoolReview(match)


def _tutorial() -> Screen:
    from boardgames.pool.scene.tutorial import PoolTutorial

    return PoolTutorial()


def _rules() -> list[RulesPage]:
    from boardgames.pool.scene.rules_pages import pages

    return pages()


FRONTEND = GameFrontend(
    GAME, "pool/cover.svg", "#2f9e5b", _play, _review, _rules, (END_TURN,), tutorial=_tutorial
)
