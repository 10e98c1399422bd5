"""Cruise in the launcher. The scene is imported only when it is wanted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames.core.i18n import N_
from boardgames.core.json_fields import Field
from boardgames.cruise.game import GAME
from boardgames.ui.frontend import GameFrontend, RulesPage
from boardgames.ui.keys import KeyAction
from boardgames.ui.prefs import Pref

if TYPE_CHECKING:
    from boardgames.core.match import AnyMatch
    from boardgames.ui.screen import Screen

SEAT_GUESTS = KeyAction("cruise_seat", N_("Seat my guests"), "s")
END_TURN = KeyAction("cruise_done", N_("End turn"), "e")
TIPS = Pref("cruise_tips", True, Field.flag)


def _play(match: AnyMatch) -> Screen:
    from boardgames.cruise.scene.play_screen import CruiseScreen

    return CruiseScreen(match)


def _review(match: AnyMatch) -> Screen:
    from boardgames.cruise.scene.review_screen import CruiseReview

    return CruiseReview(match)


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
    (SEAT_GUESTS, END_TURN),
    switches=[(TIPS, N_("Tips for beginners"), N_("Each step of the first round is explained."))],
)
