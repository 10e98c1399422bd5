"""Raft's look, with what stands on its scene: solo play and replays. Those load when a game begins."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from stacker.replay.controls import XRAY
from stacker.view import look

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


LOOK = replace(look.LOOK, play=_play, review=_review, actions=(*look.LOOK.actions, XRAY))
