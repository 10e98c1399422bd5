"""Raft's look, with what stands on its scene: solo play and replays. Those load when a game begins."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from stacker.view import look

if TYPE_CHECKING:
    from boardgames.core.match import AnyMatch
    from boardgames.ui.screen import Screen
    from stacker.view.extra import Extra


def _extras(match: AnyMatch) -> list[Extra]:
    return []


def _play(match: AnyMatch) -> Screen:
    from stacker.view.screen import RaftScreen

    return RaftScreen(match, _extras(match))


LOOK = replace(look.LOOK, play=_play)
