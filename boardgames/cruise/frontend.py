"""Cruise's entry in the launcher. Its screens are imported only when they are opened."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames.core.i18n import N_
from boardgames.cruise.game import GAME
from boardgames.cruise.scene.preferences import ALL_SHIPS, END_TURN, SEAT_GUESTS, TIPS
from boardgames.ui.frontend import GameFrontend, RulesPage

if TYPE_CHECKING:
    from boardgames.cruise.scene.snapshot import CruiseMatch
    from boardgames.ui.screen import Screen


def _play(match: CruiseMatch) -> Screen:
    from boardgames.cruise.scene.play_screen import CruiseScreen

    return CruiseScreen(match)


def _review(match: CruiseMatch) -> Screen:
    from boardgames.cruise.scene.review_screen import CruiseReview

    return CruiseReview(match)


def _tutorial() -> Screen:
    from boardgames.cruise.scene.tutorial import tutorial_screen

    return tutorial_screen()


def _rules() -> list[RulesPage]:
    from boardgames.cruise.scene.rules_pages import pages

    return pages()


FRONTEND = GameFrontend(
    GAME,
    "cruise/art/cover.svg",
    "#2b7de9",
    _play,
    _review,
    _rules,
    (SEAT_GUESTS, END_TURN, ALL_SHIPS),
    tutorial=_tutorial,
    switches=[(TIPS, N_("Tips for beginners"), N_("Each step of the first round is explained."))],
)
