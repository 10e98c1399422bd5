"""Raft's frontend. Importing this is cheap, because each screen is imported when it is first opened."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from boardgames.core.i18n import N_
from boardgames.ui import theme
from boardgames.ui.frontend import GameFrontend, RulesPage
from stacker.game import GAME
from stacker.replay.key_actions import SAVE_CLIP, WATCH_AGAIN, XRAY
from stacker.view import key_actions, side_views, variant_chooser

if TYPE_CHECKING:
    from boardgames.core.match import AnyMatch
    from boardgames.ui.record_presenter import RecordPresenter
    from boardgames.ui.screen import Screen
    from stacker.raft.kit import Kit
    from stacker.raft.outcome import Contact
    from stacker.raft.pose import Poses
    from stacker.view.plugin import ScreenPlugin


def _rest_contacts(kit: Kit, poses: Poses) -> tuple[Contact, ...]:
    from stacker.physics import settle

    return settle(kit, poses, {}).rest_contacts


def _plugins(match: AnyMatch) -> list[ScreenPlugin]:
    from stacker.replay.screens.after_fall import AfterFall
    from stacker.replay.screens.ending import EndingPlugin
    from stacker.replay.screens.instant_replay import InstantReplayPlugin
    from stacker.replay.screens.live_xray import LiveXRay

    return [
        LiveXRay(_rest_contacts),
        AfterFall(),
        InstantReplayPlugin(),
        EndingPlugin(partial(_review, match)),
    ]


def _review(match: AnyMatch, seconds: float = 0.0) -> Screen:
    from stacker.replay.screens.viewer import Viewer
    from stacker.solo.shelf.solving import scenario_at

    viewer = Viewer(match, scenario_at)
    viewer.playhead.seek(seconds)
    return viewer


def _play(match: AnyMatch) -> Screen:
    from stacker.solo.play import screen_for

    return screen_for(match, _plugins(match))


def _reel(match: AnyMatch) -> Screen:
    from stacker.replay.clip.request import ClipKind
    from stacker.replay.screens.export_dialog import ExportDialog
    from stacker.replay.timeline import Timeline

    return ExportDialog(match, Timeline(match), kind=ClipKind.REEL)


def _rules() -> list[RulesPage]:
    from stacker.view.rules_pages import pages

    return pages()


def _presenter() -> RecordPresenter:
    from stacker.app.raft_presenter import RaftPresenter

    return RaftPresenter()


FRONTEND = GameFrontend(
    GAME,
    side_views.cover(),
    theme.SEA,
    _play,
    _review,
    _rules,
    (*key_actions.ACTIONS, XRAY, WATCH_AGAIN, SAVE_CLIP),
    N_("Allow hints and the X-ray"),
    presenter=_presenter,
    reel=_reel,
    draw_picture_options=variant_chooser.draw,
    when_time_is_up=N_(
        "You still finish your turn. The first time is a warning, and the next closes a penalty slot."
    ),
)
