"""Raft for the launcher. Importing this is cheap: scene, solo play and replays load when a game begins."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames.core.i18n import N_
from boardgames.ui import theme
from boardgames.ui.look import Look, RulesPage
from stacker.game import GAME
from stacker.replay.controls import XRAY
from stacker.view import controls, diorama

if TYPE_CHECKING:
    from boardgames.core.match import AnyMatch
    from boardgames.ui.screen import Screen
    from stacker.raft.kit import Kit
    from stacker.raft.outcome import Contact
    from stacker.raft.pieces import Poses
    from stacker.view.extra import Extra


def _weigh(kit: Kit, poses: Poses) -> tuple[Contact, ...]:
    from stacker.physics import settle

    return settle(kit, poses, {}).rest_contacts


def _extras(match: AnyMatch) -> list[Extra]:
    from stacker.replay.screens.instant import InstantReplays
    from stacker.replay.screens.live import LiveXRay

    return [LiveXRay(_weigh), InstantReplays()]


def _review(match: AnyMatch) -> Screen:
    from stacker.replay.screens.viewer import Viewer

    return Viewer(match)


def _play(match: AnyMatch) -> Screen:
    from stacker.solo.play import screen_for

    return screen_for(match, _extras(match))


def _rules() -> list[RulesPage]:
    from stacker.view.rules_pages import pages

    return pages()


LOOK = Look(
    GAME,
    diorama.cover(),
    theme.SEA,
    _play,
    _review,
    _rules,
    (*controls.ACTIONS, XRAY),
    N_("Allow hints and the X-ray"),
)
