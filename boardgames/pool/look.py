"""Pool in the launcher. The scene is imported only when it is wanted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames.core.i18n import N_
from boardgames.pool.game import GAME
from boardgames.ui.keys import Action
from boardgames.ui.look import Look, RulesPage

if TYPE_CHECKING:
    from boardgames.core.match import AnyMatch
    from boardgames.ui.screen import Screen

END_TURN = Action("pool_done", N_("End turn"), "e")


def _play(match: AnyMatch) -> Screen:
    from boardgames.pool.scene.play import PlayScreen

    return PlayScreen(match)


def _review(match: AnyMatch) -> Screen:
    from boardgames.pool.scene.review import PoolReview

    return PoolReview(match)


def _rules() -> list[RulesPage]:
    from boardgames.pool.scene.pages import pages

    return pages()


LOOK = Look(GAME, "pool/cover.svg", "#2f9e5b", _play, _review, _rules, (END_TURN,))
