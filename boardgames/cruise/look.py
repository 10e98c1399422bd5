"""Cruise in the launcher. The scene is imported only when it is wanted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames.core.data import Field
from boardgames.core.i18n import N_
from boardgames.cruise.game import GAME
from boardgames.ui.keys import Action
from boardgames.ui.look import Look, RulesPage
from boardgames.ui.prefs import Pref

if TYPE_CHECKING:
    from boardgames.core.match import AnyMatch
    from boardgames.ui.screen import Screen

SEAT_GUESTS = Action("cruise_seat", N_("Seat my guests"), "s")
END_TURN = Action("cruise_done", N_("End turn"), "e")
TIPS = Pref("cruise_tips", True, Field.flag)


def _play(match: AnyMatch) -> Screen:
    from boardgames.cruise.scene.play import CruiseScreen

    return CruiseScreen(match)


def _review(match: AnyMatch) -> Screen:
    from boardgames.cruise.scene.review import CruiseReview

    return CruiseReview(match)


def _rules() -> list[RulesPage]:
    from boardgames.cruise.scene.pages import pages

    return pages()


LOOK = Look(
    GAME,
    "cruise/art/cover.svg",
    "#2b7de9",
    _play,
    _review,
    _rules,
    (SEAT_GUESTS, END_TURN),
    switches=[(TIPS, N_("Tips for beginners"), N_("Each step of the first round is explained."))],
)
